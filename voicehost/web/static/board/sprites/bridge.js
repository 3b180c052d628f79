// The rope bridge's planks, and its guardian.
import { all, ball, box, cheek, dot, eye, limb, line, oval, scenery, shadow, shape } from "./pen.js";

// A troll in a toadstool hat. He faces right, and the page turns him round.
const guardian = all(
  shadow(48, 24),
  limb("M-8 32L-12 45H-5M8 32L12 45H19", "moss", 5),
  limb("M32 47V-22", "wood", 2.5),
  ball(32, -27, 6.5, "yellow"),
  shape("M-14 0H14L23 34H-25Z", "green"),
  box(-19, 17, 37, 6, 2, "wood"),
  box(-3, 15, 9, 10, 2, "yellow"),
  limb("M10 8Q20 16 30 9", "moss", 4.5),
  shape("M-18 -18L-32 -20Q-30 -6 -18 -6Z", "moss"),
  box(-21, -28, 42, 35, 14, "moss"),
  eye(0, -14, 6),
  eye(13, -14, 5.5),
  shape("M-30 -24C-28 -58 26 -58 28 -24Q0 -19 -30 -24Z", "red"),
  dot(-14, -32, 4.5, "white"),
  dot(1, -41, 4, "white"),
  dot(14, -31, 4, "white"),
  oval(20, -6, 7, 5, "moss"),
  cheek(-9, -5),
  line("M-2 -2Q5 3 12 0"),
);

export default {
  guardian,
  "emblem-ravine": guardian,
  plank: all(
    box(-45, -44, 90, 88, 5, "plank"),
    scenery(line("M-16 -30Q-24 -4 -14 14M18 -10Q26 12 16 30", "wood", 2)),
    dot(0, -36, 2.5),
    dot(0, 36, 2.5),
  ),
  // Two stumps and a gap, so that it differs from a whole one in shape.
  "plank-broken": all(
    scenery(`<g stroke-dasharray="2 7">${line("M-36 -24V26M36 -26V22", "white", 3)}</g>`),
    shape("M-36 -44H36V-30L20 -22L6 -31L-14 -18L-36 -27ZM-36 44H36V25L18 31L-2 21L-18 32L-36 27Z", "wood"),
  ),
};
