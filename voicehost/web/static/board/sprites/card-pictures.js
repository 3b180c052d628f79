// The ten pictures on floes and cards. Each has an outline unlike the others'.
import { all, ball, box, cheek, dot, eye, limb, line, oval, pair, put, shape } from "./pen.js";

export default {
  whale: all(
    line("M-16 -18V-32Q-18 -44 -28 -38M-16 -32Q-14 -46 -3 -39", "blue", 5),
    shape("M-47 10C-47 -26 6 -26 16 2Q26 10 29 -8Q16 -14 18 -28Q30 -26 33 -18Q38 -27 49 -26Q50 -12 40 -7C40 44 -47 50 -47 10Z", "blue"),
    shape("M-45 19Q-20 28 8 24Q12 30 6 34C-16 40 -40 34 -45 19Z", "white"),
    eye(-24, 4, 6),
  ),
  seal: all(
    shape("M30 28L48 12L46 30L50 42L26 40Z", "grey"),
    shape("M-36 -16C-40 -50 8 -50 6 -16C8 6 22 16 38 30C30 44 -6 42 -20 38C-42 28 -36 4 -36 -16Z", "grey"),
    shape("M-16 20Q-16 40 -2 46Q6 42 -2 22", "grey"),
    eye(-25, -24, 5),
    eye(-6, -24, 5),
    oval(-16, -10, 11, 7, "white"),
    dot(-16, -14, 4),
    line("M-27 -10L-44 -14M-27 -7L-43 -3M-5 -10L12 -14M-5 -7L11 -3", "ink", 1.8),
  ),
  ship: all(
    box(-6, -38, 17, 26, 2, "yellow"),
    box(-26, -16, 50, 28, 4, "white"),
    shape("M-48 6H48L33 38H-35Z", "red"),
    dot(-14, -5, 4),
    dot(0, -5, 4),
    dot(14, -5, 4),
    limb("M-44 40q7 -8 15 0t15 0t15 0t15 0t15 0t14 0", "blue", 4),
    ball(19, -43, 6, "white"),
  ),
  bell: all(
    ball(0, -38, 8, "orange"),
    ball(0, 35, 10, "orange"),
    shape("M-42 30C-22 12 -36 -35 0 -35C36 -35 22 12 42 30Z", "yellow"),
    box(-44, 23, 88, 10, 5, "yellow"),
    line("M-16 4Q-16 -18 -6 -23", "white", 4),
  ),
  sledge: all(
    limb("M-24 8V30M16 8V30", "wood", 5),
    limb("M-45 32H28C52 32 50 0 34 4", "orange", 5),
    shape("M-42 -32Q-24 -34 -22 -10H12Q20 -10 24 -20Q36 -20 30 0Q27 14 12 14H-28Q-42 14 -42 -32Z", "green"),
  ),
  dog: all(
    oval(0, -2, 31, 35, "orange"),
    pair(shape("M-18 -34C-44 -42 -54 0 -42 12C-28 14 -26 -12 -18 -34Z", "wood")),
    shape("M-8 26V37A8 8 0 0 0 8 37V26Z", "pink"),
    oval(0, 16, 20, 15, "white"),
    eye(-12, -10, 6),
    eye(12, -10, 6),
    oval(0, 9, 7, 5, "ink"),
    line("M-10 21Q-3 26 0 19Q3 26 10 21M0 12V19"),
  ),
  fish: all(
    shape("M22 0L48 -24Q41 0 48 24ZM-16 -22Q2 -46 14 -16ZM-8 22Q4 40 12 16Z", "red"),
    shape("M-48 0C-28 -36 14 -32 30 0C14 32 -28 36 -48 0Z", "orange"),
    shape("M-10 -25Q0 0 -10 25L2 23Q12 0 2 -23Z", "white"),
    eye(-28, -5, 6.5),
  ),
  bird: all(
    limb("M-6 28V44M10 28V44", "orange", 2),
    shape("M26 -24L48 -16L26 -8Z", "orange"),
    shape("M-48 -12L-12 -6C-16 -48 36 -48 31 -10C38 40 -38 50 -48 -12Z", "pink"),
    shape("M-24 4Q-4 -4 10 4C6 24 -18 24 -24 4Z", "white"),
    eye(14, -20, 6),
  ),
  snow: all(
    line("M-48 -14H-36M-50 2H-38M-46 18H-34", "blue", 4),
    ball(8, 0, 38, "white"),
    shape("M-22 23C8 34 40 14 42 -16A38 38 0 0 1 -22 23Z", "ice"),
    put(line("M0 -17V17M-15 -9L15 9M15 -9L-15 9", "sea", 4), 4, -6),
  ),
  plane: put(
    all(
      shape("M-2 -6L-18 -38H-6L22 -6ZM-46 -26H-36L-22 -6L-42 2Z", "red"),
      shape("M-44 -8H24C54 -8 56 16 24 16H-18Q-40 12 -44 -8Z", "white"),
      shape("M-2 8L-22 40H-8L22 8Z", "red"),
      dot(32, 0, 4),
      dot(18, -1, 3),
      dot(6, -1, 3),
      cheek(38, 8, 3),
    ),
    0, 0, 1, -14,
  ),
};
