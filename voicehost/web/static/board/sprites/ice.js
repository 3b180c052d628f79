// Floes, cards, the penguin and the igloo.
import { all, box, cheek, eye, faint, flat, ground, line, oval, pair, put, scenery, shadow, shape, starPath } from "./pen.js";

const FLOE = "M-49 -8L-36 -36L-6 -44L30 -39L48 -14L46 20L26 39L-16 41L-42 26Z";
const floe = scenery(faint(0.45, oval(0, 34, 55, 20, "ice")), put(flat(FLOE, "ice"), 0, 8)) + ground(shape(FLOE, "white"));

const penguin = all(
  shadow(46, 30),
  line("M0 -45C-40 -45 -40 44 0 44C40 44 40 -45 0 -45", "halo", 8),
  pair(shape("M-24 -8Q-46 4 -44 24Q-32 20 -24 12Z", "raven") + oval(-14, 44, 12, 5.5, "orange")),
  shape("M0 -46C-26 -46 -25 -16 -30 6C-36 34 -18 43 0 43C18 43 36 34 30 6C25 -16 26 -46 0 -46Z", "raven"),
  shape("M0 -28C-8 -42 -24 -30 -17 -10C-30 22 -18 38 0 38C18 38 30 22 17 -10C24 -30 8 -42 0 -28Z", "white"),
  eye(-8, -23, 5),
  eye(8, -23, 5),
  pair(cheek(-14, -14, 3)),
  shape("M-7 -16Q0 -20 7 -16L0 -7Z", "orange"),
  shape("M-26 -7Q0 4 26 -7L28 2Q22 6 18 7L20 24L9 25L8 9Q-12 11 -28 2Z", "red"),
);

const card = (fill) => box(-37, -48, 74, 96, 9, fill);

export default {
  penguin,
  "emblem-antarctic": penguin,
  dare: penguin,
  floe: { art: floe, inset: [0, -1, 68] },
  "floe-wanted": { art: line(FLOE, "ink", 17) + line(FLOE, "yellow", 13) + ground(shape(FLOE, "white")), inset: [0, -1, 72] },
  igloo: all(
    scenery(oval(0, 34, 52, 14, "white")),
    line("M0 -26V-48", "wood", 3),
    shape("M1 -49L26 -41L1 -33Z", "red"),
    shape("M-45 34C-46 -48 46 -48 45 34Q0 42 -45 34Z", "white"),
    line("M-41 12Q0 20 41 12M-32 -9Q0 -2 32 -9M-10 -26L-13 -6M14 -24L17 -7M-26 -7L-29 13M2 -5V6M30 14L31 35M-32 15V35", "sea", 2),
    shape("M-17 39V24A17 17 0 0 1 17 24V39Z", "ice"),
    shape("M-10 39V25A10 10 0 0 1 10 25V39Z", "yellow"),
  ),
  "card-face": ({ number }) => ({
    art: ground(card("white")),
    inset: [0, number ? -10 : 0, 66],
    number: [0, 34, 22],
  }),
  "card-back": ({ inset }) => ({
    art: all(
      card("lilac"),
      scenery(...[[-25, -37], [25, -37], [-25, 37], [25, 37]].map(([x, y]) => put(flat(starPath(7, 3, 6), "white"), x, y))),
      ground(oval(0, inset ? -9 : 0, inset ? 32 : 28, inset ? 32 : 28, "cream")),
    ),
    inset: [0, -9, 52],
    number: inset ? [0, 34, 19, "badge"] : [0, 0, 38],
  }),
};
