// The keys, and the list of them.

import { definitions, html } from "../elements.js";

/** @import { Viewer } from "../viewer.js" */

const RADIANS_PER_KEY = 0.15;

export const keyboardHelp = () =>
  html(
    "section",
    { class: "keyboard" },
    html("h2", {}, "Keyboard"),
    definitions("terms", [
      ["Space", "Play or pause"],
      ["← →", "Step back, step forward"],
      ["Home, End", "Start, end"],
      ["P, N", "Previous case, next case"],
      ["↑ ↓", "Move in the list of cases"],
      ["Shift + arrows", "Turn the view, as dragging does"],
      ["0", "Reset the view"],
    ]),
  );

/** @type {(event: KeyboardEvent) => boolean} */
function belongsToItsTarget(event) {
  const [target] = event.composedPath();
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (event.key === " " && target.matches("button")) return true;
  return target.isContentEditable || target.matches("input:not(.scrubber), textarea, select");
}

/** @type {(target: EventTarget, viewer: Viewer, signal: AbortSignal) => void} */
export function listenToKeys(target, viewer, signal) {
  const { player, stage } = viewer;
  /** @type {Record<string, () => void>} */
  const actions = {
    " ": () => player.togglePlay(),
    arrowleft: () => player.step(-1),
    arrowright: () => player.step(1),
    home: () => player.seek(0),
    end: () => player.seek(player.end),
    p: () => viewer.goToNeighbour(-1),
    n: () => viewer.goToNeighbour(1),
    0: () => stage.resetView(),
    "shift+arrowleft": () => stage.pull(-RADIANS_PER_KEY, 0),
    "shift+arrowright": () => stage.pull(RADIANS_PER_KEY, 0),
    "shift+arrowup": () => stage.pull(0, -RADIANS_PER_KEY),
    "shift+arrowdown": () => stage.pull(0, RADIANS_PER_KEY),
  };
  /** @type {(event: Event) => void} */
  const onKey = (event) => {
    if (!(event instanceof KeyboardEvent) || belongsToItsTarget(event)) return;
    const key = event.key.toLowerCase();
    const action = (event.shiftKey && actions[`shift+${key}`]) || actions[key];
    if (!action) return;
    event.preventDefault();
    action();
  };
  target.addEventListener("keydown", onKey, { signal });

  // A clicked button would keep the focus, and Space would press it again. One reached by Tab does.
  viewer.element.addEventListener("click", (event) => {
    const isOnButton = event.target instanceof Element && event.target.closest("button");
    if (isOnButton && event.detail > 0) viewer.element.focus({ preventScroll: true });
  });
}
