// Shows a trace inside an element of any page that has its style sheets. It touches
// nothing outside that element unless its options say so.

import { html } from "./elements.js";
import { keyboardHelp, listenToKeys } from "./panels/keyboard.js";
import { Viewer } from "./viewer.js";

/** @type {WeakMap<Element, Mounted>} */
const mountedIn = new WeakMap();

/**
 * Replaces whatever `host` holds, and first unmounts a trace that is already there.
 * @type {(trace: Trace, host: Element, options?: MountOptions) => Mounted}
 */
export function mount(trace, host, { place = {}, keys, onMove } = {}) {
  mountedIn.get(host)?.unmount();
  const life = new AbortController();
  const viewer = trace.cases.length > 0 ? new Viewer(trace) : undefined;
  const empty = "There is no die, board, stack or dance here, so there is nothing to show.";
  const root = html(
    "div",
    { class: "cubec-trace" },
    viewer?.element ?? html("p", { class: "empty" }, empty),
  );
  host.replaceChildren(root);
  if (viewer) {
    viewer.go(place);
    viewer.onMove = onMove;
    if (keys) {
      listenToKeys(keys, viewer, life.signal);
      viewer.help.append(keyboardHelp());
    }
  }
  /** @type {Mounted} */
  const mounted = {
    get place() {
      return viewer?.place;
    },
    go(next) {
      if (!life.signal.aborted) viewer?.go(next);
    },
    unmount() {
      life.abort();
      viewer?.player.halt();
      root.remove();
      if (mountedIn.get(host) === mounted) mountedIn.delete(host);
    },
  };
  mountedIn.set(host, mounted);
  return mounted;
}
