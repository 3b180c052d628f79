// Dice and colour cards. A colour always comes with a shape of its own.
import { raven } from "./castle.js";
import { all, box, dot, line, put, shadow, shape, starPath } from "./pen.js";

export const SIGNS = {
  red: (fill) => shape("M0 38C-60 0 -40 -52 0 -22C40 -52 60 0 0 38Z", fill),
  green: (fill) =>
    shape("M-32 32C-46 -14 -10 -38 38 -38C40 10 14 44 -32 32Z", fill) +
    line("M-38 38L18 -18M-14 14V-10M-14 14H10"),
  yellow: (fill) =>
    shape("M20 -42L30 -40L29 -30C52 8 10 54 -42 26L-42 17C-4 18 20 0 20 -30Z", fill) +
    line("M27 -16C28 12 0 30 -26 26"),
};

const PIPS = [
  [[0, 0]],
  [[-1, 1], [1, -1]],
  [[-1, 1], [0, 0], [1, -1]],
  [[-1, -1], [1, -1], [-1, 1], [1, 1]],
  [[-1, -1], [1, -1], [0, 0], [-1, 1], [1, 1]],
  [[-1, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [1, 1]],
];

const die = (face, fill = "white") => put(all(shadow(46, 42), box(-43, -43, 86, 86, 17, fill), face), 0, 0, 1, -5);
const pips = (places, pip) => places.map(([x, y]) => put(pip, x * 23, y * 24)).join("");
const leafPip = `<g stroke-width="7">${put(SIGNS.green("sign"), 0, 0, 0.3)}</g>`;

const dice = {
  "die-unknown": die(shape(starPath(28, 10, 4), "lilac") + dot(24, -24, 4) + dot(-24, 24, 4)),
  "die-white": die(put(raven("white", "white"), 0, 0, 0.76), "blue"),
  "die-black": die(put(raven("ink", "raven-wing"), 0, 0, 0.76)),
  "die-knock": die(shape(starPath(39, 27, 9), "yellow") + put(raven("ink", "raven-wing"), 0, 0, 0.56, 150)),
  "die-choice": die(line("M0 28V6L-22 -20M0 6L22 -20M-24 -3V-22H-6M24 -3V-22H6", "ink", 8)),
};
PIPS.forEach((places, index) => {
  dice[`die-dots-${index + 1}`] = die(pips(places, dot(0, 0, 9.5)));
  dice[`die-leaves-${index + 1}`] = die(pips(places, leafPip), "green");
});
for (const [colour, sign] of Object.entries(SIGNS)) {
  dice[`die-${colour}`] = die(put(sign("sign"), 0, 0, 0.8), colour);
  dice[`card-${colour}`] = box(-38, -47, 76, 94, 11, colour) + put(sign("sign"), 0, 0, 0.72);
  dice[colour] = sign(colour);
}
for (const [one, other] of [["red", "green"], ["red", "yellow"], ["green", "yellow"]]) {
  dice[`cards-${one}-${other}`] = put(dice[`card-${one}`], -26, 0, 0.78, -8) + put(dice[`card-${other}`], 26, 0, 0.78, 8);
}
dice.roll = dice.shake = dice["die-dots-5"];
dice.knock = dice["die-knock"];

export default dice;
