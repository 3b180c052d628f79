// Pieces, and what every board has. Each seat has a shape as well as a colour.
import { all, ball, box, cheek, eye, ground, limb, line, oval, pair, put, shadow, shape, starPath } from "./pen.js";

const SEAT_SHAPES = [
  "M0 -36A36 36 0 1 0 0 36A36 36 0 1 0 0 -36Z",
  "M-27 -33H27Q33 -33 33 -27V28Q33 34 27 34H-27Q-33 34 -33 28V-27Q-33 -33 -27 -33Z",
  "M-5 -42Q0 -50 5 -42L43 26Q47 34 38 34H-38Q-47 34 -43 26Z",
  starPath(48, 26),
];
const FACE_HEIGHTS = [0, 0, 8, 2];

export const seatShape = (seat, fill = "seat") => shape(SEAT_SHAPES[seat - 1], fill);

const face = all(
  pair(cheek(-17, 8)),
  eye(-9, -5, 7.5),
  eye(9, -5, 7.5),
  shape("M-8 9Q0 12 8 9Q6 19 0 19Q-6 19 -8 9Z", "white"),
);

const piece = ({ seat }) =>
  all(
    shadow(46, 32),
    line(SEAT_SHAPES[seat - 1], "halo", 11),
    pair(limb("M-13 24V40", "seat", 4) + oval(-17, 43, 10, 5.5, "wood")),
    seatShape(seat),
    put(face, 0, FACE_HEIGHTS[seat - 1], seat > 2 ? 0.9 : 1.1),
  );

const tent = (fill) =>
  all(shape("M0 -26L44 36H-44Z", fill), shape("M0 -2Q4 22 17 36H-17Q-4 22 0 -2Z", "ink"));

export default {
  piece,
  camp: all(shadow(37, 48), limb("M-6 -35L0 -26L6 -35", "wood", 2.5), tent("cream")),
  goal: all(
    shadow(43, 48),
    limb("M0 -16V-46", "wood", 2.5),
    shape("M2 -48L36 -37L2 -25Z", "red"),
    put(tent("yellow"), 0, 10, 0.92),
    put(shape(starPath(9, 4.5), "white"), 24, 34),
  ),
  stone: {
    art: all(
      shadow(42, 44),
      ground(shape("M-46 2C-48 -28 -22 -43 4 -42C32 -42 48 -24 47 4C46 32 22 43 -2 42C-28 42 -45 28 -46 2Z", "cream")),
    ),
    number: [0, 0, 44],
  },
  tag: { art: ground(ball(0, 0, 44, "cream")), number: [0, 0, 56] },
  bubble: { art: ground(ball(0, 0, 48, "cream")), inset: [0, 0, 76] },
  crown: all(
    shape("M-36 28L-44 -22L-20 0L0 -34L20 0L44 -22L36 28Z", "yellow"),
    box(-38, 24, 76, 13, 5, "orange"),
    ball(0, 8, 7, "red"),
  ),
  pointer: shape("M-14 -42H14V-4H36L0 42L-36 -4H-14Z", "yellow"),
};
