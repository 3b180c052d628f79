// What little ones call perches and cards, in place of numbers.
import { all, ball, box, dot, limb, line, oval, pair, put, shape, times } from "./pen.js";

export default {
  drum: all(
    shape("M-38 -10V28C-38 46 38 46 38 28V-10Z", "red"),
    line("M-36 0L-22 35L-10 6L2 38L14 6L25 34L36 0", "white", 3.5),
    oval(0, -10, 38, 14, "white"),
    pair(limb("M-38 -44L-12 -18", "wood", 3) + ball(-10, -16, 5, "yellow")),
  ),
  clock: all(
    pair(limb("M-22 32L-30 44", "blue", 4) + ball(-26, -31, 14, "yellow")),
    ball(0, 4, 38, "blue"),
    ball(0, 4, 29, "white"),
    line("M0 -16V4L14 13", "ink", 5),
  ),
  kettle: all(
    limb("M-16 -12C-22 -52 34 -52 28 -12", "wood", 5),
    shape("M-22 6L-38 -16L-49 -14Q-42 22 -24 28Z", "green"),
    ball(6, -21, 6, "yellow"),
    shape("M-28 40C-42 -36 54 -36 40 40Z", "green"),
    line("M-28 24H40", "white", 5),
  ),
  trumpet: put(
    all(
      limb("M-20 0C-38 0 -36 24 -20 24H4C18 24 18 2 6 2", "yellow", 5),
      limb("M-18 -16V20M-6 -16V20M6 -16V20", "orange", 3),
      shape("M-47 -9L-40 -4H8Q32 -6 43 -27V27Q32 6 8 4H-40L-47 9Z", "yellow"),
      oval(43, 0, 6, 27, "orange"),
    ),
    0, 0, 1, -18,
  ),
  door: all(
    box(-30, -46, 60, 92, 5, "wood"),
    box(-19, -35, 38, 28, 3, "ice"),
    line("M0 -35V-7M-19 -21H19"),
    box(-19, 15, 38, 22, 3, "orange"),
    ball(20, 4, 5, "yellow"),
  ),
  train: all(
    shape("M20 -6L15 -30H37L32 -6Z", "yellow"),
    box(-14, -10, 58, 36, 12, "green"),
    box(-42, -30, 36, 56, 3, "red"),
    box(-47, -37, 46, 9, 4, "blue"),
    box(-33, -21, 18, 17, 3, "white"),
    ball(-24, 28, 16, "yellow"),
    ball(8, 33, 11, "yellow"),
    ball(33, 33, 11, "yellow"),
    dot(-24, 28, 4),
    ball(17, -42, 7, "white"),
  ),
  hammer: put(box(-7, -22, 14, 72, 6, "orange") + shape("M-34 -44H12Q34 -42 40 -18Q24 -28 12 -20H-34Z", "grey"), 0, 0, 1, 28),
  piano: all(
    box(-47, -34, 94, 68, 8, "lilac"),
    times(5, (key) => box(-40 + key * 16, -16, 16, 44, 2, "white")),
    [0, 1, 3].map((key) => box(-28 + key * 16, -16, 8, 25, 1, "ink")).join(""),
  ),
  balloon: all(
    line("M0 26Q-10 36 0 40T-2 50", "wood", 3),
    shape("M0 18L-7 29H7Z", "red"),
    shape("M0 22C-48 2 -36 -48 0 -48C36 -48 48 2 0 22Z", "red"),
    line("M-19 -18Q-19 -32 -8 -36", "white", 5),
  ),
  phone: all(
    shape("M-18 -18H18L38 26V40H-38V26Z", "pink"),
    shape("M-47 -8C-52 -46 52 -46 47 -8H24L21 -20Q0 -25 -21 -20L-24 -8Z", "pink"),
    ball(0, 14, 18, "white"),
    times(7, (hole) => put(dot(0, -11, 2.8), 0, 14, 1, hole * 45 - 200)),
  ),
};
