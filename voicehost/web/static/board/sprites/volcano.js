// The volcano, the catapult and its drops.
import { all, ball, cheek, dot, eye, faint, flat, ground, limb, line, oval, pair, put, scenery, shadow, shape, starPath } from "./pen.js";

const drop = all(
  shape("M0 -46C12 -22 32 -6 32 14A32 32 0 0 1 -32 14C-32 -6 -12 -22 0 -46Z", "blue"),
  eye(-11, 10, 8),
  eye(11, 10, 8),
  line("M-8 26Q0 34 8 26"),
);

const volcano = `<g stroke-width="1.3">${all(
  scenery(faint(0.8, ball(2, -35, 7, "white"), ball(11, -42, 8, "white"), ball(23, -45, 6, "white"))),
  ground(shape("M-54 42C-32 24 -22 0 -16 -24H16C22 0 32 24 54 42Q0 49 -54 42Z", "basalt")),
  scenery(faint(0.16, flat("M16 -24C22 0 32 24 54 42Q38 44 26 44.5C22 24 14 4 10 -24Z", "ink"))),
  shape("M-16 -24Q-19 -10 -24 1Q-20 9 -15 -1Q-11 -7 -9 1Q-5 11 -1 0Q2 -7 6 0Q9 6 12 -1Q15 -5 17 2Q23 9 24 1Q19 -10 16 -24Z", "orange"),
  oval(0, -24, 16, 5, "yellow"),
  scenery(put(all(eye(-14, 0, 8), eye(14, 0, 8), pair(cheek(-27, 10, 6)), line("M-9 13Q0 22 9 13", "ink", 3)), 0, 13, 0.45)),
)}</g>`;

/** A drop's flight, as long as the push is hard. */
const push = (reach) =>
  limb(`M-44 40Q${reach / 2 - 44} ${20 - reach * 1.3} ${reach - 48} 10`, "white", 4) + put(drop, reach - 48, 22, 0.5);

export default {
  "push-gently": push(36),
  "push-medium": push(60),
  "push-hard": push(84),
  volcano,
  "emblem-volcanoes": put(volcano, 0, 0, 0.95),
  drop,
  splash: line(starPath(50, 34, 9), "ink", 4) + flat(starPath(50, 34, 9), "white") + put(drop, 0, -2, 0.72),
  catapult: all(
    shadow(44, 46),
    limb("M22 26L-28 -8", "plank", 5),
    shape("M-47 -15H-18C-18 4 -47 4 -47 -15Z", "red"),
    limb("M-4 28L14 -8L32 28", "wood", 5),
    limb("M-38 29H40", "wood", 7),
    ball(14, -8, 5, "yellow"),
    pair(ball(-25, 34, 11, "plank") + dot(-25, 34, 3.5)),
  ),
  rock: {
    art: shadow(42, 44) + ground(shape("M-47 -6L-30 -38L10 -44L42 -26L48 12L28 40L-14 43L-42 26Z", "cream")),
    number: [0, 0, 44],
  },
  "beat-target": { art: shape(starPath(54, 38, 8), "yellow"), number: [0, 0, 54, "on-paint"] },
  wind: shape("M-46 -12H6V-32L48 0L6 32V12H-46L-36 0Z", "white") + line("M-26 0H14", "sea", 4),
};
