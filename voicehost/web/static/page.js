// The page: a visitor's word, the board, or one player's seat, as the host says.
import { Answers } from "./answers.js";
import { drawBoard, icon, seatBadge } from "./board/board.js";
import { wireContrastSwitch } from "./board/contrast.js";
import { keep, kept } from "./kept.js";
import { Link } from "./link.js";
import { fill, labelled, setText, showLines } from "./parts.js";
import { Sound } from "./sound.js";

const COMMANDS = ["repeat", "help", "pause"];
const SPOKEN_CAPTIONS = 2; // they keep step with the voice, so the latest are enough

const fetchWords = async () => (await fetch("words.json", { cache: "no-store" })).json();
let words = await fetchWords();
const $ = (selector) => document.querySelector(selector);
const word = (id, name = "") => words[id].replace("{name}", () => name);

let state = { role: "visitor" };
let trouble = "connecting";
let isBlank = kept("sessionStorage", "blank") === "true";
let toldReady = null;
let wantsWord = false;

const sound = new Sound(update);
const link = new Link({
  onOpen: () => (toldReady = null),
  onMessage(message) {
    if (message.type === "stop") return sound.stop(message.clip);
    if (message.language !== state.language) followLanguage();
    [state, trouble] = [message, null];
    update();
  },
  onClip(data) {
    if (state.role === "visitor") sound.stopAll();
    sound.play(data);
  },
  onClose(reason) {
    sound.stopAll();
    if (["over", "full", "replaced"].includes(reason)) trouble = reason;
    trouble ??= "connecting";
    state = { ...state, word: null, seats: [], answers: [], commands: [], listening: null, turn: null };
    update();
  },
});
const answers = new Answers($("#answers"), $("#board"), (type, fields) => link.send(type, fields));

function update() {
  if (state.voiced && state.role !== "board") sound.start({ byTap: false });
  const ready = !document.hidden && (!state.voiced || sound.running);
  if (!trouble && ready !== toldReady) link.send("presence", { ready: (toldReady = ready) });
  if (wantsWord && ready) link.send("wordwanted");
  wantsWord &&= !ready;
  render();
}

function render() {
  const { role, me, voiced } = state;
  const isBlanked = isBlank && role === "seat";
  document.body.dataset.role = role;
  setSeat(document.body, me);
  document.body.toggleAttribute("data-blank", isBlanked);
  document.body.toggleAttribute("data-offline", Boolean(trouble));
  setText($("#title"), me?.name ?? state.title ?? words.title);
  setText($("#notice"), notice());
  showOrHide($("#turn"), state.turn && word("turn", state.turn.name));
  setSeat($("#turn"), state.turn);
  showOrHide($("#listening"), words[state.listening]);
  $("#listening").dataset.state = state.listening ?? "";
  renderJoining();
  for (const part of ["#board", "#captions"]) $(part).hidden = role === "visitor";
  for (const part of ["#answers", "#commands", "#blank"]) $(part).hidden = role !== "seat";
  const picture = isBlanked ? null : state.picture;
  drawBoard($("#board"), picture ?? null, { onTap: (move) => answers.give(move) });
  const latest = (lines = []) => (voiced ? lines.slice(-SPOKEN_CAPTIONS) : lines);
  showLines($("#caption"), latest(state.captions), { announced: !voiced });
  // With a blank screen, a whisper that is not played is still there for a screen reader.
  const whispers = isBlanked && state.whispered ? [] : state.whispers;
  showLines($("#whisper"), latest(whispers), { announced: !state.whispered });
  $("#whisper").classList.toggle("unseen", isBlanked);
  $("#blank").setAttribute("aria-pressed", isBlank);
  answers.show(state);
  for (const button of $("#commands").children) {
    button.setAttribute("aria-disabled", !state.commands?.includes(button.dataset.key));
  }
}

function notice() {
  if (trouble) return words[trouble];
  if (state.claiming) return words.claiming;
  if (state.role === "visitor" && !state.word) return words["no-word"];
  return "";
}

function renderJoining() {
  const { role, voiced, seats = [], invite } = state;
  $("#pairing").hidden = !state.word;
  setText($("#pairing-hint"), words[voiced ? "say-word" : "type-word"]);
  setText($("#word"), state.word ?? "");
  const isMute = role === "seat" && !sound.running;
  $("#wake").hidden = !voiced || Boolean(trouble) || !(state.word || isMute);
  fill($("#wake"), [state.word ? words["hear-word"] : word("wake", state.me?.name)], (text) => text);
  $("#seats").hidden = !seats.length;
  fill($("#seats .buttons"), seats, seatButton);
  $("#invite").hidden = !invite;
  if (invite && $("#qr").src !== invite.qr) $("#qr").src = invite.qr;
  setText($("#invite figcaption"), invite?.address ?? "");
}

function seatButton({ seat, name }) {
  const button = labelled(name, seatBadge(seat));
  button.dataset.seat = seat;
  button.addEventListener("click", () => link.send("seatwanted", { seat }));
  return button;
}

function commandButton(command) {
  const button = labelled(words[command], icon(command));
  button.dataset.key = command;
  button.addEventListener("click", () => link.send("commandtap", { command }));
  return button;
}

function setSeat(target, player) {
  if (player) target.dataset.seat = player.seat;
  else delete target.dataset.seat;
}

function showOrHide(target, text) {
  target.hidden = !text;
  setText(target, text ?? "");
}

function keepAwake() {
  // Only the board can: browsers allow it on this computer's own address alone.
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

async function followLanguage() {
  const latest = await fetchWords().catch(() => words);
  if (JSON.stringify(latest) === JSON.stringify(words)) return;
  words = latest;
  label();
  render();
}

function label() {
  document.documentElement.lang = words.language;
  document.title = words.title;
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = words[each.dataset.word];
  for (const each of document.querySelectorAll("[data-label]")) each.setAttribute("aria-label", words[each.dataset.label]);
  $("#qr").alt = words.qr;
  $("#commands").replaceChildren(...COMMANDS.map(commandButton));
  labelled(words.contrast, icon("contrast"), $("#contrast"));
  labelled(words.blank, icon("blank"), $("#blank"));
}

label();
wireContrastSwitch($("#contrast"));
$("#blank").addEventListener("click", () => {
  isBlank = !isBlank;
  keep("sessionStorage", "blank", isBlank);
  render();
});
$("footer").hidden = false;

// Any tap will do to start the sound, so a blind thumb cannot miss.
addEventListener("click", ({ target }) => {
  if (!state.voiced || state.role === "board") return;
  wantsWord = Boolean(state.word) && !target.closest("footer");
  sound.start({ byTap: true });
});
document.addEventListener("visibilitychange", () => {
  if (document.hidden) sound.stopAll();
  keepAwake();
  update();
});
keepAwake();
update();
