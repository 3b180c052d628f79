// Small helpers for making elements.
import { hasSprite, markup } from "./sprites/index.js";

export function html(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function svg(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** One sprite by itself, for use beside words, or null if there is none of that name. */
export function icon(name, seat = null) {
  if (!hasSprite(name)) return null;
  const element = svg("svg", { class: "icon drawing", viewBox: "-54 -54 108 108", "aria-hidden": "true" });
  if (seat) element.dataset.seat = seat;
  element.innerHTML = markup({ name, seat });
  return element;
}

export const seatBadge = (seat) => icon("piece", seat);

/** Puts children in order, moving as few as it can, so that focus stays where it is. */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}
