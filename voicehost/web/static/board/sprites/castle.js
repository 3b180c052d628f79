// Ravens, their perches and their towers' flags.
import { all, ball, box, cheek, eye, faint, ground, limb, line, oval, pair, put, scenery, shadow, shape } from "./pen.js";
import { seatShape } from "./players.js";

export const raven = (body = "raven", wing = "raven-wing") =>
  all(
    limb("M-2 30V43H6M13 28V43H21", "orange", 2),
    shape("M8 -35Q0 -46 -4 -44Q6 -48 12 -38Q12 -48 18 -48Q16 -42 18 -35Z", body),
    shape("M-48 14L-26 6C-24 -8 -14 -14 -7 -16C-9 -44 33 -46 31 -16C37 6 28 32 2 32C-10 32 -18 28 -22 24L-44 29L-39 21Z", body),
    shape("M-20 4C-8 -8 14 -4 12 10C9 23 -12 22 -28 15Q-20 12 -20 4Z", wing),
    shape("M26 -27Q44 -27 49 -14Q38 -11 26 -13Q29 -20 26 -27Z", "yellow"),
    eye(15, -22, 7.5),
  );

const peeking = all(
  shape("M-5 -27Q-12 -40 -8 -42Q0 -38 0 -30Q4 -42 11 -40Q6 -34 6 -27Z", "raven"),
  oval(0, 0, 27, 30, "raven"),
  eye(-10, -8, 9),
  eye(10, -8, 9),
  shape("M-8 3Q0 -2 8 3L0 18Z", "yellow"),
);

const flyingRaven = all(
  pair(shape("M-20 -4Q-34 -34 -49 -32Q-48 -20 -42 -16L-49 -13Q-46 -4 -38 -2L-44 3Q-34 14 -20 12Z", "raven-wing")),
  pair(limb("M-9 26L-14 41", "orange", 2)),
  peeking,
);

const arch = (half, top, bottom) => `M${-half} ${bottom}V${top + half}A${half} ${half} 0 0 1 ${half} ${top + half}V${bottom}Z`;
const frame = scenery(shape(arch(44, -52, 47), "wall-light"));
const sill = box(-43, 41, 86, 9, 4, "wood");

function shutter({ seat, inset }) {
  const badge = !seat ? "" : inset ? put(seatShape(seat, "sign"), -23, 29, 0.27) : put(seatShape(seat, "sign"), 0, -27, 0.34);
  const art = all(
    frame,
    shape(arch(38, -46, 44), seat ? "seat" : "grey"),
    scenery(faint(0.2, line("M-19 -40V42M0 -46V42M19 -40V42"))),
    sill,
    ground(inset ? ball(0, -10, 31, "cream") : ball(0, 14, 24, "cream")),
    badge,
  );
  return { art, inset: [0, -10, 50], number: inset ? [24, 30, 20, "badge"] : [0, 14, 32] };
}

/** An open window, as its owner sees it. Its name hangs below the perch. */
const openWindow = (sitter) => ({ inset }) => ({
  art: put(all(
    frame,
    ground(shape(arch(38, -46, 44), "window")),
    pair(shape("M0 -46A38 38 0 0 0 -38 -8V8H-31Q-28 -36 0 -46Z", "seat")),
    limb("M-33 8H33", "wood", 5),
    sitter,
    ground(ball(0, 33, inset ? 24 : 20, "cream")),
  ), 0, -4),
  inset: [0, 29, 40],
  number: inset ? [28, 40, 14, "badge"] : [0, 29, 28],
});

export default {
  raven: shadow(44, 30) + raven(),
  hide: peeking,
  "raven-safe": ({ seat }) =>
    all(raven(), limb("M-5 -12Q12 -1 30 -8M-3 -10L-16 -20", "seat", 6), put(seatShape(seat), 20, 8, 0.3)),
  "raven-hiding": all(
    ground(shape(arch(44, -48, 46), "window")),
    put(peeking, 0, 8, 1.15),
    box(-46, 26, 92, 22, 6, "seat"),
  ),
  "raven-startled": line("M-24 -4A26 30 0 1 1 -24 -3", "halo", 10) + flyingRaven,
  feather: shape("M-30 34C-36 -10 0 -42 36 -40C38 -10 10 36 -30 34Z", "white") + line("M-40 44L20 -22M-10 10L-12 -12M2 -2L20 0"),
  flag: ({ seat }) =>
    all(
      limb("M-30 52V-44", "wood", 3.5),
      shape("M-28 -42Q-6 -50 12 -42T48 -42V10Q30 18 12 10T-28 10Z", "seat"),
      put(seatShape(seat, "sign"), 10, -16, 0.48),
      ball(-30, -46, 5, "yellow"),
    ),
  shutter,
  perch: openWindow(""),
  "perch-taken": openWindow(put(raven() + cheek(18, -10, 3), -1, -21, 0.68)),
};
