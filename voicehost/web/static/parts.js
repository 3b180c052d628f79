// Small pieces of the page. All that comes from the host is set as text.

export function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function labelled(text, picture, button = document.createElement("button")) {
  button.replaceChildren(...(picture ? [picture] : []), element("bdi", "label", text));
  return button;
}

/** Setting the same text again would make a screen reader say it again. */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** Fills an area anew only when its items change, so that focus stays where it is. */
export function fill(area, items, make) {
  const shown = JSON.stringify(items);
  if (area.shown !== shown) area.replaceChildren(...items.map(make));
  area.shown = shown;
}

/** Lines are [number, text]. Only new ones are added, so only they are announced. */
export function showLines(area, lines, { announced }) {
  area.setAttribute("aria-live", announced ? "polite" : "off");
  const wanted = new Map(lines.map((line) => [line.join(" "), line[1]]));
  for (const child of [...area.children]) if (!wanted.delete(child.line)) child.remove();
  for (const [line, text] of wanted) area.append(Object.assign(element("span", "line", `${text} `), { line }));
}
