// What a die's face shows for a label, as `src/draw/face.rs` draws it: with exactly the symmetry that the checker counts.

import { SHAPES } from "../../generated/shapes.js";
import { svg } from "../elements.js";
import { clippedLabel, fittedLabel, widthInEms } from "./label.js";
import { isPlainColour } from "./paint.js";

const PIPS = [..."⚀⚁⚂⚃⚄⚅"];
/** These show which way they point in any font. */
const PLAINLY_POINTING = /^[A-Za-z0-9↑→↓←▲▶▼◀△▷▽◁★☆♥]$/;

/** @type {(label: string) => boolean} */
export const isPips = (label) => PIPS.includes(label);

/** @type {(count: number) => Element[]} */
function drawPips(count) {
  const pairs = [
    [1, -1],
    [1, 1],
    [1, 0],
  ].slice(0, Math.floor(count / 2));
  const places = pairs.flatMap(([x, y]) => [
    [x, y],
    [-x, -y],
  ]);
  if (count % 2 === 1) places.push([0, 0]);
  return places.map(([x, y]) => svg("circle", { class: "pip", cx: 25 * x, cy: 25 * y, r: 9 }));
}

/** @type {(name: string) => Element[]} */
function alongEachEdge(name) {
  const size = Math.min(17, 58 / widthInEms(name));
  return [0, 90, 180, 270].map((angle) =>
    svg("text", { y: 35, "font-size": size, transform: `rotate(${angle})` }, name),
  );
}

/**
 * Nothing if the label is written as plain text.
 * @type {(label: string, points: boolean) => Element[] | undefined}
 */
function drawnParts(label, points) {
  if (label === "_") return [];
  if (isPips(label)) return drawPips(PIPS.indexOf(label) + 1);
  if (!points) return undefined;
  const [, isFilled, d] = SHAPES.find(([each]) => each === label) ?? [];
  if (d) return [svg("path", { class: isFilled ? "shape filled" : "shape", d: `${d}` })];
  return isPlainColour(label) ? alongEachEdge(label) : undefined;
}

/**
 * For a face 100 wide around the origin, whose upright is up. On a die that does not point there is no angle.
 * @type {(label: string, angle: string | undefined, transform: string) => Element}
 */
export function drawEmblem(label, angle, transform) {
  const points = angle !== undefined;
  const turned = `${transform} ${angle === "any" ? "scale(0.72)" : `rotate(${angle ?? 0})`}`;
  const parts = drawnParts(label, points);
  const emblem = parts
    ? svg("g", { class: "label", transform: turned }, ...parts)
    : fittedLabel(label, turned, points && !PLAINLY_POINTING.test(label));
  emblem.setAttribute("data-label", clippedLabel(label));
  if (angle === "any") emblem.append(svg("circle", { class: "open-ring", r: 60 }));
  return emblem;
}
