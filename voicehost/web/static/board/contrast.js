// The high-contrast theme. It follows the system until the switch is used.

const KEY = "contrast";
const system = matchMedia("(prefers-contrast: more), (forced-colors: active)");
const switches = [];
let chosen = withStorage((storage) => storage.getItem(KEY));

// A browser may refuse storage. The choice then lasts until the page is closed.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const isHigh = () => (chosen ? chosen === "more" : system.matches);

function show() {
  document.documentElement.dataset.contrast = isHigh() ? "more" : "normal";
  for (const button of switches) button.setAttribute("aria-pressed", isHigh());
}

export function wireContrastSwitch(button) {
  switches.push(button);
  button.addEventListener("click", () => {
    chosen = isHigh() ? "normal" : "more";
    withStorage((storage) => storage.setItem(KEY, chosen));
    show();
  });
  show();
}

system.addEventListener("change", show);
show();
