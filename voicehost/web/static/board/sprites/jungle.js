// Monkeys, and the animals of the parade.
import { SIGNS } from "./dice.js";
import { all, ball, cheek, dot, eye, limb, line, oval, pair, put, shape } from "./pen.js";

const monkeyHead = (fur) =>
  all(
    pair(ball(-35, 0, 13, fur) + dot(-36, 0, 7, "skin")),
    oval(0, 0, 34, 32, fur),
    shape("M0 -12C-10 -28 -32 -18 -22 4C-32 32 32 32 22 4C32 -18 10 -28 0 -12Z", "skin"),
    eye(-10, -6, 6.5),
    eye(10, -6, 6.5),
    pair(dot(-3, 6, 1.5) + cheek(-17, 11)),
    line("M-10 13Q0 23 10 13"),
  );

/** It hangs by one arm, and holds out its colour's shape. */
const hangingMonkey = (colour) =>
  `<g stroke-width="1.6">${all(
    limb("M-8 26C-30 36 -40 18 -30 12C-24 9 -20 16 -25 18", colour, 2.5),
    limb("M-8 6Q-30 -12 -22 -50", colour, 4.5),
    limb("M-6 26Q-13 36 -7 44M6 26Q15 32 12 42M8 8Q18 18 27 14", colour, 4.5),
    oval(0, 16, 13, 17, colour),
    oval(0, 19, 7, 10, "skin"),
  )}</g>` +
  put(monkeyHead(colour), 3, -13, 0.58, 8) +
  `<g stroke-width="5">${put(SIGNS[colour](colour), 32, 16, 0.32)}</g>`;

export default {
  "monkey-red": hangingMonkey("red"),
  "monkey-green": hangingMonkey("green"),
  "monkey-yellow": hangingMonkey("yellow"),
  monkey: monkeyHead("wood"),
  "emblem-jungle": monkeyHead("wood"),
  frog: all(
    pair(oval(-32, 26, 15, 15, "green")),
    oval(0, 18, 28, 24, "green"),
    oval(0, 24, 15, 16, "cream"),
    pair(oval(-24, 41, 15, 5, "green") + ball(-19, -28, 14, "green")),
    oval(0, -8, 39, 22, "green"),
    eye(-19, -28, 9),
    eye(19, -28, 9),
    pair(cheek(-28, -4)),
    line("M-20 -6Q0 12 20 -6"),
  ),
  parrot: all(
    shape("M-14 14L-34 48L-18 42L-12 50L2 22Z", "blue"),
    limb("M-6 36H32", "wood", 4),
    shape("M-14 -22C-16 -54 28 -54 26 -20C30 6 22 32 4 32C-20 32 -22 0 -14 -22Z", "red"),
    shape("M-12 -12C10 -16 14 16 -22 30C-26 14 -22 -4 -12 -12Z", "yellow"),
    shape("M20 -34C42 -38 46 -14 34 -6Q32 -16 20 -16Z", "cream"),
    eye(9, -29, 7),
  ),
};
