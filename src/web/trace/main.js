// The stand-alone page: it mounts the trace that it holds, and keeps the place in its address.

import { mount } from "./mount.js";

/** Browsers refuse an address that changes too often, as it would under the scrubber. */
const ADDRESS_MILLISECONDS = 350;

/** @type {() => Place} */
function placeInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [caseNumber, step] = ["case", "step"].map((name) => Math.trunc(Number(fields.get(name))));
  return { case: caseNumber, step };
}

/** @type {Place | undefined} */
let unwritten;
let isWaiting = false;

function writeAddress() {
  isWaiting = unwritten !== undefined;
  if (!unwritten) return;
  history.replaceState(null, "", `#case=${unwritten.case}&step=${unwritten.step}`);
  unwritten = undefined;
  setTimeout(writeAddress, ADDRESS_MILLISECONDS);
}

/** @type {Trace} */
const pageTrace = JSON.parse(document.getElementById("trace")?.textContent ?? "");
document.title = `${pageTrace.file} - cubec trace`;
const page = mount(pageTrace, /** @type {Element} */ (document.querySelector("main")), {
  place: placeInAddress(),
  keys: document,
  onMove(place) {
    unwritten = place;
    if (!isWaiting) writeAddress();
  },
});
addEventListener("hashchange", () => page.go(placeInAddress()));
