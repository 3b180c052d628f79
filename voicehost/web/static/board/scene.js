// One scene, kept from picture to picture so that its sprites can move.
import { arrange, html, svg } from "./elements.js";
import { perform, rain, standing, travel } from "./motion.js";
import BACKDROPS from "./sprites/backdrops.js";
import { markup } from "./sprites/index.js";
import { line, scatter, shape, starPath } from "./sprites/pen.js";

const GLIMPSE_MS = 4000;
const CONFETTI = 30;

export class SceneView {
  #shown = new Map(); // by id: { sprite, look, outer, sized, inner }
  #buttons = new Map();
  #glimpsed = null;
  #drawn = false;

  constructor({ backdrop, kind }) {
    const { art = "", size = [1200, 800], trail } = BACKDROPS[backdrop] ?? BACKDROPS.meadow;
    this.size = size;
    this.trailPaint = trail;
    this.element = html("div", `scene ${kind}`);
    this.canvas = svg("svg", { class: "drawing", viewBox: `0 0 ${size.join(" ")}` });
    this.canvas.innerHTML = art;
    this.trail = svg("g", { class: "trail" });
    this.sprites = svg("g");
    this.glimpse = svg("g", { class: "glimpse" });
    this.taps = html("div", "taps");
    this.canvas.append(this.trail, this.sprites, this.glimpse);
    this.element.append(this.canvas, this.taps);
  }

  /** `marks` maps a seat to the sprite that its piece has overhead. */
  draw({ label, sprites, trail = [] }, marks, onTap) {
    this.canvas.setAttribute(...(label ? ["aria-label", label] : ["aria-hidden", "true"]));
    this.canvas.setAttribute("role", "img");
    if (this.trailPaint) this.#drawTrail(trail);
    const lasting = sprites.filter((sprite) => !sprite.fleeting);
    this.#shown = new Map(lasting.map((sprite) => [sprite.id, this.#place(sprite, trail, marks)]));
    arrange(this.sprites, [...this.#shown.values()].map(({ outer }) => outer));
    this.#showOnce(sprites.find((sprite) => sprite.fleeting));
    this.#offer(sprites.filter((sprite) => sprite.tap), onTap);
    this.#drawn = true;
  }

  celebrate() {
    for (let index = 0; index < CONFETTI; index++) {
      const piece = svg("g");
      piece.innerHTML = shape(starPath(24, 12), ["yellow", "pink", "blue", "green", "orange"][index % 5]);
      this.canvas.append(piece);
      rain(piece, (this.size[0] * (index + 0.5)) / CONFETTI, this.size[1], scatter(index));
    }
  }

  #drawTrail(points) {
    const d = curveThrough(points);
    if (d !== this.curve) this.trail.innerHTML = line(d, this.trailPaint, 26);
    this.curve = d;
  }

  #place(sprite, trail = [], marks = new Map()) {
    const before = this.#shown.get(sprite.id);
    const { outer, sized, inner } = before ?? nestedGroups(sprite.id);
    const { name, at, size = 100, width = size, mirrored, seat, inset, number, place } = sprite;
    const mark = place === undefined ? undefined : marks.get(seat);
    const look = JSON.stringify([name, seat, inset, number]);
    if (look !== before?.look) inner.innerHTML = markup(sprite);
    if (mark !== before?.mark) putOverhead(sized, mark);
    outer.dataset.name = name;
    outer.dataset.seat = seat ?? "";
    outer.style.transform = standing(at);
    sized.setAttribute("transform", `scale(${(mirrored ? -width : width) / 100} ${size / 100})`);
    if (before && String(before.sprite.at) !== String(at)) {
      travel(outer, [before.sprite.at, ...between(trail, before.sprite.place, place), at]);
    } else if (this.#drawn && !before && sprite.origin) {
      travel(outer, [sprite.origin, at]);
    } else if (this.#drawn && look !== before?.look) {
      perform(inner, sprite.motion);
    }
    return { sprite, look, mark, outer, sized, inner };
  }

  // A reload must not give a second look, so a scene's first picture shows none.
  #showOnce(sprite) {
    if (!sprite || sprite.id === this.#glimpsed) return;
    this.#glimpsed = sprite.id;
    if (!this.#drawn) return;
    const { outer } = this.#place(sprite);
    this.glimpse.replaceChildren(outer);
    setTimeout(() => outer.remove(), GLIMPSE_MS);
  }

  #offer(sprites, onTap) {
    const [across, down] = this.size;
    const buttons = sprites.map(({ tap, label, at: [x, y], size = 100 }) => {
      const button = this.#buttons.get(tap) ?? html("button", "tap");
      button.type = "button";
      button.setAttribute("aria-label", label);
      button.onclick = () => onTap?.(tap);
      Object.assign(button.style, {
        left: `${(100 * x) / across}%`,
        top: `${(100 * y) / down}%`,
        width: `${(82 * size) / across}%`,
        height: `${(114 * size) / down}%`,
      });
      return [tap, button];
    });
    this.#buttons = new Map(buttons);
    arrange(this.taps, [...this.#buttons.values()]);
  }
}

// Position, size and performance each have a group, so that they can change apart.
function nestedGroups(id) {
  const [outer, sized, inner] = [svg("g", { "data-id": id }), svg("g"), svg("g")];
  outer.append(sized);
  sized.append(inner);
  return { outer, sized, inner };
}

function putOverhead(sized, name) {
  sized.querySelector(".overhead")?.remove();
  if (!name) return;
  const transform = `translate(0 -54) scale(${name === "crown" ? 0.6 : 0.36})`;
  const mark = svg("g", { class: "overhead", transform, "stroke-width": 6 });
  mark.innerHTML = markup({ name });
  sized.append(mark);
}

function between(trail, from, to) {
  if (from === undefined || to === undefined) return [];
  return from < to ? trail.slice(from + 1, to) : trail.slice(to + 1, from).reverse();
}

function curveThrough(points) {
  const at = (index) => points[Math.min(Math.max(index, 0), points.length - 1)].map(Number);
  const handle = (index, way) => at(index).map((value, axis) => value + (way * (at(index + 1)[axis] - at(index - 1)[axis])) / 5);
  return points.map((_, index) => (index ? `C${handle(index - 1, 1)} ${handle(index, -1)} ${at(index)}` : `M${at(0)}`)).join("");
}
