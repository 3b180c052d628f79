// What lies behind the sprites. A board is 1200 by 800.
import { all, ball, box, faint, flat, ground, limb, line, mirror, oval, put, scatter, scenery, shape, starPath, times } from "./pen.js";

const wash = (fill, top = 0) => flat(`M0 ${top}H1200V800H0Z`, fill);
const cloud = (x, y, scale = 1) =>
  put(flat("M-70 20C-96 20 -94 -14 -66 -12C-62 -46 -18 -50 -6 -26C14 -52 58 -36 52 -8C86 -16 92 20 66 20Z", "white"), x, y, scale);
const sun = (x, y) =>
  put(faint(0.5, flat(starPath(78, 54, 12), "yellow")) + ball(0, 0, 46, "yellow") + line("M-20 -6q5 -8 10 0M10 -6q5 -8 10 0M-13 13Q0 25 13 13", "wood", 4), x, y);
const strew = (count, [left, top, width, height], draw) =>
  times(count, (n) => put(draw(n), Math.round(left + width * scatter(n + top)), Math.round(top + height * scatter(n + 99 + left))));
const flower = (n) =>
  times(5, (petal) => put(ball(0, -7, 5.5, ["white", "pink", "yellow"][n % 3]), 0, 0, 1, petal * 72)) + ball(0, 0, 4, "orange");
const tuft = () => line("M-9 0L-13 -13M0 0V-18M9 0L13 -13", "leaf", 4);
const leaf = (fill) => flat("M0 0C-50 -40 -40 -120 0 -170C40 -120 50 -40 0 0Z", fill) + faint(0.35, line("M0 -5V-140M0 -40L-22 -70M0 -70L20 -100", "cream", 3));
const fern = (x, y, scale, turn = 0) => put(times(5, (n) => put(leaf(n % 2 ? "leaf" : "leaf-dark"), 0, 0, 1, n * 34 - 68)), x, y, scale, turn);
const bricks = (count, area) => strew(count, area, (n) => box(-26, -11, 52, 22, 6, n % 2 ? "wall-light" : "wall-dark"));
const thick = (...parts) => `<g stroke-width="4">${parts.join("")}</g>`;
const bothSides = (art) => art + put(mirror(art), 1200, 0);

const hills = all(
  flat("M0 520Q200 380 460 500T1200 440V800H0Z", "hill"),
  flat("M0 660Q300 600 620 650T1200 630V800H0Z", "grass"),
);

const castle = all(
  scenery(wash("sky"), sun(850, 82), cloud(320, 80), cloud(985, 130, 0.7), hills),
  thick(
    ground(shape(`M171 690V280${times(11, () => "h9v-33h60v33h9")}V690Z`, "wall")),
    bothSides(ground(shape("M4 700V250H-2V185H34V212H68V185H102V212H136V185H174V250H168V700Z", "wall-dark"))),
  ),
  scenery(
    faint(0.55, bricks(34, [205, 300, 790, 360])),
    bothSides(faint(0.5, strew(9, [36, 270, 100, 390], () => box(-24, -10, 48, 20, 6, "wall")))),
    flat("M0 690Q150 668 300 686T600 686T900 686T1200 680V800H0Z", "grass"),
    strew(16, [20, 720, 1160, 70], tuft),
    strew(18, [21, 705, 1160, 85], flower),
  ),
);

const jungle = scenery(
  wash("jungle-air"),
  faint(0.35, times(7, (n) => flat(`M${n * 190 + 10} 0h${36 + (n % 3) * 12}q-12 170 14 310h-76q24 -140 14 -310Z`, "leaf"))),
  times(11, (n) => ball(n * 120, 310, 62 + scatter(n) * 30, n % 2 ? "leaf" : "hill")),
  flat("M0 300Q300 262 600 292T1200 280V800H0Z", "grass"),
  strew(30, [20, 330, 1160, 460], tuft),
  strew(22, [21, 320, 1160, 470], flower),
  times(13, (n) => put(leaf(n % 2 ? "leaf" : "leaf-dark"), n * 100, -50, 0.55 + scatter(n) * 0.2, 160 + scatter(n + 7) * 40)),
  line("M440 -6Q800 26 1210 2", "wood", 20),
  fern(-10, 300, 0.8, 50),
  fern(1215, 300, 0.8, -50),
  fern(-10, 820, 0.6, 40),
  fern(1210, 820, 0.6, -40),
);

const antarctic = scenery(
  wash("sky"),
  put(sun(0, 0), 900, 58, 0.62),
  flat("M0 125L70 50L120 84L200 18L300 100L360 66L440 125ZM660 125L740 60L800 125ZM960 125L1050 36L1100 76L1150 48L1200 90V125Z", "white"),
  flat("M200 18L300 100L250 125H190L220 70ZM1050 36L1100 76L1090 125H1040L1066 80ZM740 60L800 125H745Z", "far-hill"),
  cloud(540, 55, 0.65),
  wash("sea", 122),
  faint(0.4, strew(40, [0, 140, 1200, 470], () => line("M-24 0q8 -10 16 0t16 0t16 0", "white", 3.5))),
  flat("M0 628Q150 606 300 622T600 622T900 622T1200 618V800H0Z", "ice"),
  flat("M0 642Q150 620 300 636T600 636T900 636T1200 632V800H0Z", "white"),
  strew(26, [0, 5, 1200, 110], () => ball(0, 0, 3.5, "white")),
);

// The ropes hang in the curve that the planks follow.
const rope = (y) => `M200 ${y}Q600 ${y + 140} 1000 ${y}`;
const ravine = all(
  scenery(
    wash("sky"),
    sun(120, 105),
    cloud(350, 90),
    cloud(850, 150, 0.8),
    flat("M0 420L190 210L330 340L470 230L640 380L800 240L1000 400V800H0Z", "far-hill"),
    flat("M190 210L232 249L204 244L186 262L172 242L156 248ZM800 240L850 280L818 276L800 292L784 274L760 275Z", "white"),
    flat("M0 520L400 470L600 620L820 460L1200 520V800H0Z", "gorge"),
    flat("M585 620H615C600 690 760 720 780 800H440C470 730 600 690 585 620Z", "sea"),
    faint(0.6, line("M560 760q10 -10 20 0t20 0M630 735q10 -10 20 0M650 780q10 -10 20 0t20 0", "white", 4)),
    flat("M0 370H205L240 520L215 570L290 680L275 730L330 800H0Z", "cliff"),
    flat("M1200 380H995L965 520L985 580L915 690L930 740L880 800H1200Z", "cliff"),
    faint(0.25, line("M1000 560H1090M1060 630H1170M970 700H1080M1090 755H1180M215 690H260", "ink", 5)),
    fern(1150, 815, 0.65, -15),
    fern(345, 820, 0.45, 10),
  ),
  thick(
    ground(
      shape("M-10 322Q120 300 200 334Q214 560 198 810H-10Z", "grass"),
      shape("M1210 10Q1040 -10 1012 90Q985 300 1000 486Q1100 516 1210 490Z", "grass"),
    ),
  ),
  scenery(strew(8, [15, 350, 170, 430], flower), strew(8, [1025, 60, 160, 410], flower)),
  limb(rope(350) + rope(470), "rope", 5),
  times(9, (n) => line(`M${280 + n * 80} ${Math.round(250 + 2.8 * (n + 1) * (9 - n))}v100`, "rope", 4)),
  limb(rope(250), "rope", 7),
  thick(bothSides(box(188, 225, 22, 140, 9, "wood") + box(188, 440, 22, 60, 9, "wood"))),
);

const volcanoes = scenery(
  wash("dusk"),
  faint(0.5, flat("M0 190Q300 150 600 190T1200 170V400H0Z", "yellow")),
  faint(0.8, cloud(1080, 70, 0.9), cloud(560, 130, 0.55)),
  faint(0.55, flat("M0 360L130 220H170L300 340L400 250H430L560 360H900L1060 190H1105L1200 300V400H0Z", "basalt")),
  flat("M0 350Q300 325 600 345T1200 335V800H0Z", "ash"),
  faint(0.5, strew(26, [0, 390, 1200, 400], (n) => oval(0, 0, 12 + (n % 4) * 5, 7, n % 3 ? "basalt" : "orange"))),
  fern(1190, 385, 0.5, -20),
  fern(0, 400, 0.35, 30),
);

const closeUp = (fill, art) => ({ size: [1000, 580], art: scenery(wash(fill), art) });

export default {
  meadow: { art: scenery(wash("sky"), sun(1040, 130), cloud(220, 140, 1.4), cloud(760, 100), hills, line("M-10 40Q300 -20 560 16", "wood", 26), fern(10, 10, 0.8, 130), fern(540, 0, 0.45, 150), strew(20, [20, 690, 1160, 100], tuft), strew(26, [21, 680, 1160, 110], flower)) },
  castle: { art: castle },
  "my-side": closeUp("wall", bricks(40, [0, 10, 1000, 520])),
  jungle: { art: jungle, trail: "path" },
  antarctic: { art: antarctic, trail: "ice" },
  cards: closeUp("ice", strew(40, [0, 10, 1000, 520], () => ball(0, 0, 6, "white"))),
  ravine: { art: ravine },
  volcanoes: { art: volcanoes, trail: "orange" },
  route: { size: [1200, 100], art: scenery(wash("cream")), trail: "path" },
};
