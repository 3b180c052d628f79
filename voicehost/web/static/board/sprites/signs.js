// Signs for buttons, so that they need no reading.
import { all, ball, box, dot, limb, line, pair, shape } from "./pen.js";

export default {
  yes: ball(0, 0, 45, "green") + line("M-22 2L-6 19L23 -17", "ink", 10),
  no: ball(0, 0, 45, "red") + line("M-17 -17L17 17M17 -17L-17 17", "ink", 10),
  repeat: limb("M28 18A33 33 0 1 1 22 -24", "blue", 11) + shape("M42 -40L44 0L5 -8Z", "blue"),
  help: ball(0, 0, 45, "yellow") + line("M-15 -13C-14 -34 20 -32 16 -12C14 -2 0 -2 0 10", "ink", 9) + dot(0, 27, 6),
  pause: pair(box(-32, -38, 23, 76, 7, "lilac")),
  continue: shape("M-28 -40L40 0L-28 40Z", "green"),
  stay: limb("M-24 44V-42", "wood", 5) + shape("M-21 -42L40 -20L-21 4Z", "red"),
  blank: all(
    shape("M-46 0Q0 -52 46 0Q0 52 -46 0Z", "white"),
    ball(0, 0, 16, "blue"),
    dot(0, 0, 7),
    limb("M-34 36L34 -36", "red", 7),
  ),
  contrast: ball(0, 0, 42, "white") + shape("M0 -36A36 36 0 0 1 0 36Z", "ink"),
  ear: all(
    shape("M-28 -14C-28 -56 36 -56 34 -12C32 10 14 14 10 30C4 52 -26 48 -26 26Z", "skin"),
    line("M-12 -12C-12 -34 18 -34 17 -12M-12 -10Q6 -4 -8 16", "ink", 5),
  ),
};
