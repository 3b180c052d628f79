// A seat's answers as buttons. A double or late tap never reaches the next question.
import { icon } from "./board/board.js";
import { element, labelled } from "./parts.js";
import { moment } from "./link.js";

const REST_AFTER_TAP_MS = 500;
const REST_WHEN_NEW_MS = 250; // a finger may already be on its way to the old buttons

export class Answers {
  constructor(area, board, send) {
    Object.assign(this, { area, board, send, question: null, shown: "", restUntil: 0 });
    // A tap belongs to the question at which the finger came down.
    addEventListener("pointerdown", () => (this.touched = this.isResting ? -1 : this.question), true);
    addEventListener("keydown", ({ repeat }) => (this.touched = repeat ? -1 : undefined), true);
    addEventListener("click", () => (this.touched = undefined));
  }

  get isResting() {
    return this.kind === "answers" && performance.now() < this.restUntil;
  }

  show({ question = null, kind = "answers", answers = [] }) {
    Object.assign(this, { question, kind });
    const shown = JSON.stringify([kind, answers]);
    if (shown === this.shown) return this.markRest();
    this.shown = shown;
    const hadFocus = this.area.contains(document.activeElement);
    this.area.replaceChildren(...answers.map((answer) => this.button(answer)));
    Object.assign(this.area.dataset, { kind, count: answers.length });
    // On the area, and not on a button, which a screen reader would read out over the host.
    if (hadFocus) this.area.focus({ preventScroll: true });
    this.rest(REST_WHEN_NEW_MS);
  }

  /** A button's name, or a move on the picture. */
  give(answer, event) {
    const isLate = this.touched !== undefined && this.touched !== this.question;
    if (this.kind === "answers" && (this.isResting || isLate)) return;
    this.send("tap", { question: this.question, answer, at: moment(event) });
    this.rest(REST_AFTER_TAP_MS);
  }

  rest(ms) {
    this.restUntil = Math.max(this.restUntil, performance.now() + ms);
    this.markRest();
  }

  markRest() {
    const { isResting } = this;
    const buttons = [...this.area.children, ...this.board.querySelectorAll("button")];
    for (const button of buttons) button.setAttribute("aria-disabled", isResting);
    clearTimeout(this.timer);
    if (isResting) this.timer = setTimeout(() => this.markRest(), this.restUntil - performance.now());
  }

  button({ name, key, thing, meant, plain }) {
    const hasNumber = Number.isInteger(meant);
    const text = meant && !hasNumber && !plain ? `${meant}: ${name}` : name;
    const button = labelled(text[0].toLocaleUpperCase() + text.slice(1), hasNumber ? null : (icon(key) ?? icon(thing)));
    button.dataset.key = key;
    if (hasNumber) {
      const digits = element("span", "number", meant);
      if (plain) digits.setAttribute("aria-hidden", "true"); // or it would be read twice
      button.prepend(digits, " ");
    }
    // A buzzer counts from the touch. The click is for keys and screen readers.
    if (this.kind !== "answers") button.addEventListener("pointerdown", (event) => this.give(name, event));
    button.addEventListener("click", (event) => this.give(name, event));
    return button;
  }
}
