// The stand-alone page: it mounts the trace that it holds, and keeps the place in its address.

import { mount } from "./mount.js";
import { indexOfDance } from "./numbering.js";

/** Browsers refuse an address that changes too often, as it would under the scrubber. */
const ADDRESS_MILLISECONDS = 350;

/** @type {Trace} */
const pageTrace = JSON.parse(document.getElementById("trace")?.textContent ?? "");

const notice = /** @type {Element} */ (document.querySelector("#notice"));

/** Where the page lacks that place, it says so and shows another. */
function followAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [dance, entry, step] = ["dance", "entry", "step"].map((name) =>
    Math.trunc(Number(fields.get(name))),
  );
  const wanted = fields.has("dance") ? 1 + indexOfDance(pageTrace.cases, dance) : entry;
  const isMissing = pageTrace.cases[wanted - 1] === undefined;
  isFollowing = true;
  page.go(isMissing ? {} : { case: wanted, step });
  isFollowing = false;
  const kind = ["dance", "entry"].find((name) => fields.has(name));
  let lack = "";
  if (location.hash && isMissing) lack = kind ? `${kind} ${fields.get(kind)}` : "such case";
  else if (step > (page.place?.step ?? 0)) lack = `step ${step} in that case`;
  notice.textContent = lack && `This page has no ${lack}, so the link shows another place.`;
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
/** A link that is followed stays in the address as it was given. */
let isFollowing = false;

function writeAddress() {
  isWaiting = unwritten !== undefined;
  if (!unwritten) return;
  history.replaceState(null, "", addressOf(unwritten));
  unwritten = undefined;
  setTimeout(writeAddress, ADDRESS_MILLISECONDS);
}

document.title = `${pageTrace.file} - cubec trace`;
const page = mount(pageTrace, /** @type {Element} */ (document.querySelector("main")), {
  keys: document,
  onMove(place) {
    unwritten = isFollowing ? undefined : place;
    notice.textContent = "";
    if (!isWaiting) writeAddress();
  },
});
followAddress();
addEventListener("hashchange", followAddress);
