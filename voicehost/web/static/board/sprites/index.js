// Every sprite by name. One is markup, or { art, inset, number } with the places of what it
// carries as [x, y, size], or a function from a picture's sprite to either.
import bridge from "./bridge.js";
import cardPictures from "./card-pictures.js";
import castle from "./castle.js";
import dice from "./dice.js";
import ice from "./ice.js";
import jungle from "./jungle.js";
import { ball, put } from "./pen.js";
import players from "./players.js";
import signs from "./signs.js";
import things from "./things.js";
import volcano from "./volcano.js";

const SPRITES = new Map(
  [bridge, cardPictures, castle, dice, ice, jungle, players, signs, things, volcano].flatMap(Object.entries),
);

export const hasSprite = (name) => SPRITES.has(name);

/** A sprite's markup. Of the sprite itself, only a number is ever written into it. */
export function markup(sprite) {
  const entry = SPRITES.get(sprite.name) ?? SPRITES.get("tag");
  const drawing = typeof entry === "function" ? entry(sprite) : entry;
  if (typeof drawing === "string") return drawing;
  let { art } = drawing;
  if (sprite.inset && drawing.inset) {
    const [x, y, size] = drawing.inset;
    art += put(markup({ name: sprite.inset }), x, y, size / 100);
  }
  if (Number.isInteger(sprite.number) && drawing.number) art += numeral(sprite.number, ...drawing.number);
  return art;
}

function numeral(number, x, y, size, style = "on-ground") {
  const badge = style === "badge" ? ball(x, y, size * 0.68, "white") : "";
  const fitted = number > 9 ? size * 0.82 : size;
  return `${badge}<text class="${style}" x="${x}" y="${y}" dy=".35em" font-size="${fitted}">${number}</text>`;
}
