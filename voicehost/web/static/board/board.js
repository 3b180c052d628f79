// Draws a picture from the host. It knows sprites, and no game.
import "./contrast.js";
import { arrange, html, icon, seatBadge } from "./elements.js";
import { SceneView } from "./scene.js";

export { icon, seatBadge };

const TITLE = {
  players: [],
  description: "",
  scenes: [
    {
      backdrop: "meadow",
      kind: "board",
      sprites: [
        { name: "volcano", at: [960, 400], size: 400 },
        { name: "guardian", at: [610, 460], size: 360 },
        { name: "monkey-red", at: [400, 165], size: 330 },
        { name: "raven", at: [250, 580], size: 320 },
        { name: "penguin", at: [860, 630], size: 260 },
        { name: "roll", at: [520, 705], size: 130 },
      ].map((sprite) => ({ id: sprite.name, ...sprite })),
    },
  ],
};

const boards = new WeakMap();

/** Shows a picture in an element, moving on from the last one. Null shows the title picture. */
export function drawBoard(element, picture, { onTap } = {}) {
  if (!boards.has(element)) boards.set(element, layOut(element));
  const board = boards.get(element);
  const { players, scenes, description } = picture ?? TITLE;
  const seats = (wanted) => players.filter(({ standing }) => standing === wanted).map(({ seat }) => seat);
  const marks = new Map(seats("winner").map((seat) => [seat, "crown"]));
  const won = marks.size > 0;
  if (seats("turn").length === 1) marks.set(seats("turn")[0], "pointer");
  board.views = new Map(scenes.map((scene) => [scene.backdrop, board.views.get(scene.backdrop) ?? new SceneView(scene)]));
  for (const scene of scenes) board.views.get(scene.backdrop).draw(scene, marks, onTap);
  const ofKind = (kind) => scenes.filter((scene) => scene.kind === kind).map((scene) => board.views.get(scene.backdrop).element);
  arrange(board.near, [...ofKind("close-up"), ...ofKind("strip")]);
  arrange(board.scenes, ofKind("board"));
  board.scenes.dataset.count = ofKind("board").length;
  if (won && !board.won) board.views.get(scenes.findLast(({ kind }) => kind === "board")?.backdrop)?.celebrate();
  board.won = won;
  board.description.textContent = description;
  showPlayers(board, players);
}

function layOut(element) {
  const parts = {
    players: html("ul", "players"),
    near: html("div", "near"),
    scenes: html("div", "scenes"),
    description: html("p", "unseen"),
  };
  element.classList.add("picture");
  element.replaceChildren(...Object.values(parts));
  return { ...parts, views: new Map(), cards: new Map() };
}

// An unchanged card is kept, so that only news is animated.
function showPlayers(board, players) {
  const keys = players.map((player) => JSON.stringify(player));
  board.cards = new Map(keys.map((key, index) => [key, board.cards.get(key) ?? playerCard(players[index])]));
  arrange(board.players, [...board.cards.values()]);
  board.players.hidden = !players.length;
}

function playerCard({ seat, name, label, standing, holds, score }) {
  const card = html("li", `player ${standing}`);
  card.dataset.seat = seat;
  const shownName = html("bdi", "name", name);
  shownName.setAttribute("aria-hidden", "true");
  const belongings = html("span", "belongings");
  belongings.setAttribute("aria-hidden", "true");
  belongings.append(...holds.map((sprite) => icon(sprite) ?? ""), score ?? "");
  const mark = icon(standing === "winner" ? "crown" : "pointer");
  mark.classList.add("mark");
  card.append(mark, seatBadge(seat), shownName, belongings, html("span", "unseen", label));
  return card;
}
