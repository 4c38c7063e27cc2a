// The stand-alone page: it mounts the trace that it holds, and keeps the place in its address.

import { mount } from "./mount.js";
import { indexOfDance } from "./numbering.js";

/** Browsers refuse an address that changes too often, as it would under the scrubber. */
const ADDRESS_MILLISECONDS = 350;

/** @type {Trace} */
const pageTrace = JSON.parse(document.getElementById("trace")?.textContent ?? "");

/** @type {() => Place} */
function placeInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [dance, entry, step] = ["dance", "entry", "step"].map((name) =>
    Math.trunc(Number(fields.get(name))),
  );
  return { case: 1 + indexOfDance(pageTrace.cases, dance) || entry, step };
}

/** @type {(place: Place) => string} */
function addressOf(place) {
  const shown = pageTrace.cases[place.case - 1];
  const name = shown.kind === "dance" ? `dance=${shown.number}` : `entry=${place.case}`;
  return `#${name}&step=${place.step}`;
}

/** @type {Place | undefined} */
let unwritten;
let isWaiting = false;

function writeAddress() {
  isWaiting = unwritten !== undefined;
  if (!unwritten) return;
  history.replaceState(null, "", addressOf(unwritten));
  unwritten = undefined;
  setTimeout(writeAddress, ADDRESS_MILLISECONDS);
}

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
