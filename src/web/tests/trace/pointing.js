// Which way labels point, read from their transforms and held against the manual's meaning of an angle.

import assert from "node:assert/strict";
import { bySide, COMPASS, centreOf, dot, mean, minus, SIDES } from "./measure.js";

/** For each side seen from outside, the sides that 0, 90, 180 and 270 degrees point to. */
const CLOCKWISE = { T: "NESW", B: "SENW", S: "TEBW", E: "TNBS", N: "TWBE", W: "TSBN" };
/** The same for up, right, down and left on the page, in a cross that is laid out round the top. */
const IN_CROSS = { T: "NESW", N: "BETW", S: "TEBW", E: "NBST", W: "NTSB", B: "NWSE" };

const QUARTER = /^([_●○◎■□◆◇✚×⚀⚃⚄]|red|blue)$/;
const HALF = /^[HINOSXZlosxz08↔↕⚁⚂⚅]$/;
const period = (label) => (QUARTER.test(label) ? 1 : HALF.test(label) ? 2 : 4);

const cosine = (a, b) => dot(a, b) / Math.hypot(...a) / Math.hypot(...b);
const best = (items, score) => items.reduce((a, b) => (score(b) > score(a) ? b : a));

/** Clockwise quarters from the top of the page. */
export const quartersOnPage = ({ top: [x, y] }) =>
  (Math.round(Math.atan2(x, -y) / (Math.PI / 2)) + 4) % 4;

/** In space, from a face's centre to the edge that its label's top points at. */
export function towardEdge(face) {
  const { corners, top } = face;
  const edges = corners.map((corner, index) => [corner, corners[(index + 1) % 4]]);
  const arm = (edge, where) => minus(mean(edge.map((end) => end[where])), centreOf([face], where));
  const edge = best(edges, (each) => cosine(arm(each, "screen"), top));
  return arm(edge, "space");
}

function checkAngle(face, side, angle, toward) {
  if (angle === "any") return assert.equal(face.top, null, `${side} has no ring`);
  const drawn = CLOCKWISE[side].indexOf(toward(face));
  const turns = period(face.label);
  assert.equal(drawn % turns, (angle / 90) % turns, `${side}=${face.label}@${angle}`);
}

/** A level cube. */
export function checkSolidAngles(drawnFaces, angles) {
  const faces = bySide(drawnFaces, 1);
  const toward = (face) => best(SIDES, (side) => dot(COMPASS[side], towardEdge(face)));
  for (const [side, angle] of Object.entries(angles)) checkAngle(faces[side], side, angle, toward);
}

export function checkCrossAngles(net, angles) {
  for (const [side, angle] of Object.entries(angles)) {
    const face = net.find((each) => each.side === side);
    checkAngle(face, side, angle, () => IN_CROSS[side][quartersOnPage(face)]);
  }
}

/** The angles that a level cube is drawn with. */
export function solidAngles(drawnFaces) {
  const entries = Object.entries(bySide(drawnFaces, 1)).map(([side, face]) => {
    const toward = best(SIDES, (each) => dot(COMPASS[each], towardEdge(face)));
    return [side, `${90 * CLOCKWISE[side].indexOf(toward)}`];
  });
  return Object.fromEntries(entries);
}

/** While a die moves, each label keeps pointing at the same neighbour. The labels must all differ. */
export function checkRigid(before, during) {
  const neighbours = (faces) =>
    faces
      .filter((face) => period(face.label) === 4 && face.isInSight)
      .map((face) => {
        const next = best(faces, (each) => dot(centreOf([each]), towardEdge(face)));
        return `${face.label} to ${next.label}`;
      });
  const all = neighbours(before.map((face) => ({ ...face, isInSight: true })));
  for (const pair of neighbours(during)) assert.ok(all.includes(pair), `${pair}, not ${all}`);
}
