// The strokes that all drawings are made of. Each returns SVG markup.
// A sprite fills the square from -50 to 50. Paints are named in style/paints.css.

const paint = (name) => `var(--${name})`;

export const shape = (d, fill) => `<path d="${d}" fill="${paint(fill)}"/>`;
export const flat = (d, fill) => `<path d="${d}" fill="${paint(fill)}" stroke="none"/>`;
export const ball = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${paint(fill)}"/>`;
export const box = (x, y, width, height, round, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}" fill="${paint(fill)}"/>`;
export const oval = (x, y, across, down, fill) =>
  `<ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}" fill="${paint(fill)}"/>`;
export const line = (d, stroke = "ink", width = 2.5) =>
  `<path d="${d}" fill="none" stroke="${paint(stroke)}" stroke-width="${width}"/>`;

export const bare = (...parts) => `<g stroke="none">${parts.join("")}</g>`;
export const dot = (x, y, r, fill = "ink") => bare(ball(x, y, r, fill));
/** A thick line with an outline. */
export const limb = (d, stroke, width) => line(d, "ink", width + 5) + line(d, stroke, width);

export const put = (art, x, y, scale = 1, turn = 0) =>
  `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${art}</g>`;
export const mirror = (art) => `<g transform="scale(-1 1)">${art}</g>`;
/** A left half, and its reflection. */
export const pair = (art) => art + mirror(art);
export const all = (...parts) => parts.join("");
export const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");

/** What others stand on. High contrast makes it black with a white edge. */
export const ground = (...parts) => `<g class="ground">${parts.join("")}</g>`;
/** What tells nothing about the game. High contrast leaves it out. */
export const scenery = (...parts) => `<g class="scenery" stroke="none">${parts.join("")}</g>`;
export const faint = (opacity, ...parts) => `<g opacity="${opacity}">${parts.join("")}</g>`;
export const shadow = (y, across) => scenery(faint(0.18, oval(0, y, across, across / 5, "ink")));

export const eye = (x, y, r = 6) =>
  `<g stroke-width="1.5">${ball(x, y, r, "white")}</g>` +
  dot(x + r * 0.15, y + r * 0.1, r * 0.58) +
  dot(x + r * 0.35, y - r * 0.18, r * 0.2, "white");
export const cheek = (x, y, r = 4) => scenery(faint(0.75, ball(x, y, r, "pink")));

export function starPath(outer, inner, points = 5) {
  const corner = (index) => {
    const angle = (Math.PI * index) / points;
    const reach = index % 2 ? inner : outer;
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)} `;
  };
  return `M${times(points * 2, corner)}Z`;
}

/** The same scatter every time, from 0 to 1. */
export const scatter = (index) => Math.abs((Math.sin(index * 127.1 + 3) * 43758.5) % 1);
