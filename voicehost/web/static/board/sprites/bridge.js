// The rope bridge's planks, and its guardian.
import { all, ball, box, cheek, dot, eye, limb, line, oval, put, scenery, shadow, shape, times } from "./pen.js";

// He faces right, and the page turns him round.
const guardian = all(
  shadow(48, 24),
  limb("M-8 32L-12 45H-5M8 32L12 45H19", "moss", 5),
  limb("M32 47V-22", "wood", 2.5),
  ball(32, -27, 6.5, "yellow"),
  times(3, (plume) => put(oval(0, -16, 5, 12, ["red", "yellow", "blue"][plume]), -2, -22, 1, plume * 32 - 42)),
  shape("M-14 0H14L23 34H-25Z", "green"),
  line("M-19 23l6 -6l6 6l6 -6l6 6l6 -6l6 6", "yellow", 3),
  limb("M10 8Q20 16 30 9", "moss", 4.5),
  box(-21, -28, 42, 35, 14, "moss"),
  eye(0, -14, 6),
  eye(13, -14, 5.5),
  line("M-7 -23L4 -21M10 -21L19 -23"),
  oval(20, -6, 7, 5, "moss"),
  cheek(-9, -5),
  line("M-2 -2Q5 3 12 0"),
);

export default {
  guardian,
  "emblem-ravine": put(guardian, 0, 0, 1),
  plank: all(
    box(-45, -44, 90, 88, 5, "plank"),
    scenery(line("M-16 -30Q-24 -4 -14 14M18 -10Q26 12 16 30", "wood", 2)),
    dot(0, -36, 2.5),
    dot(0, 36, 2.5),
  ),
  // Two stumps and a gap, so that it differs from a whole one in shape.
  "plank-broken": shape("M-45 -44H45V-30L26 -18L10 -30L-10 -16L-26 -30L-45 -22ZM-45 44H45V24L28 32L8 20L-10 32L-28 22L-45 32Z", "wood"),
};
