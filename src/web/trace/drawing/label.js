// Fits a die's label on a face.

import { LONGEST_LABEL } from "../../generated/labels.js";
import { svg } from "../elements.js";
import { project } from "./camera.js";
import { add, cross, inPlane, nearestSide, onFloor, TOWARD, times, UP, unit } from "./geometry.js";

const LONGEST_SINGLE_LINE = 8;
/** Three lines of seven hold any 64-bit number. */
const LINE_LENGTH = 7;
const MOST_LINES = 4;

/** A browser that lacks it may part a letter from its accent, at the end of a line. */
const graphemes = Intl.Segmenter ? new Intl.Segmenter() : undefined;
/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/** @type {(text: string) => number} */
export function widthInEms(text) {
  if (!ruler) {
    ruler = /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d")
    );
    ruler.font = "bold 100px system-ui, sans-serif";
  }
  return ruler.measureText(text).width / 100;
}

/**
 * Four letters made from the whole of a label, which tell apart two that are cut.
 * @type {(label: string) => string}
 */
function tagOf(label) {
  let hash = 0;
  for (const letter of label) hash = (131 * hash + (letter.codePointAt(0) ?? 0)) % 1_679_609;
  return hash.toString(36).padStart(4, "0");
}

/** @type {(label: string) => string[]} */
function labelLines(label) {
  let letters = [];
  for (const letter of graphemes?.segment(label) ?? label) {
    if (letters.length === LONGEST_LABEL) {
      letters = [...letters.slice(0, -5), "…", ...tagOf(label)];
      break;
    }
    letters.push(typeof letter === "string" ? letter : letter.segment);
  }
  if (letters.length <= LONGEST_SINGLE_LINE) return [label];
  const count = Math.min(MOST_LINES, Math.ceil(letters.length / LINE_LENGTH));
  const length = Math.ceil(letters.length / count);
  const lines = [];
  while (letters.length > 0) lines.push(letters.splice(0, length).join(""));
  return lines;
}

/** @type {(label: string) => string} */
export const clippedLabel = (label) => labelLines(label).join("");

/**
 * The label for a face 100 wide around the origin.
 * @type {(label: string, transform: string, isUnderlined?: boolean) => Element}
 */
export function fittedLabel(label, transform, isUnderlined = false) {
  const lines = labelLines(label);
  const ems = Math.max(...lines.map(widthInEms));
  const size = Math.min(46, 56 / lines.length, 78 / ems);
  const rows = lines.map((line, row) =>
    svg("text", { y: (row - (lines.length - 1) / 2) * size * 1.1 }, line),
  );
  if (isUnderlined) {
    const [width, y] = [0.8 * ems * size, 0.55 * lines.length * size + 2];
    rows.push(svg("rect", { class: "underline", x: -width / 2, y, width, height: 4 }));
  }
  return svg("g", { class: "label", transform, "font-size": size }, ...rows);
}

/**
 * The transform that lays a label on a face 2 wide. With no `upright`, the label stands up however
 * the face lies: a 6 must not be taken for a 9.
 * @type {(camera: Camera, face: Pick<Face, "centre" | "normal">, upright?: Vector) => string}
 */
export function ontoFace(camera, { centre, normal }, upright) {
  const away = TOWARD[nearestSide(onFloor(camera.forward))];
  const up = upright ?? unit(inPlane(add(UP, times(away, normal[2] ** 3)), normal));
  const origin = project(camera, centre);
  const axes = [cross(up, normal), times(up, -1)].flatMap((direction) => {
    const { x, y } = project(camera, add(centre, times(direction, 2 / 100)));
    return [x - origin.x, y - origin.y];
  });
  return `matrix(${axes} ${origin.x} ${origin.y})`;
}
