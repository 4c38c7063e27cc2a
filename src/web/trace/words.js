// Wording that several kinds of case share.

import { SIDE_NAMES, SIDES } from "./drawing/geometry.js";
import { html } from "./elements.js";

/** Of a label or a name within other words. */
const LONGEST = 40;

export const NET_FOLDS = "The net folds away from you, with its first square on top.";

/** @type {(text: string) => string} */
export function clipped(text) {
  const letters = [...text];
  return letters.length > LONGEST ? `${letters.slice(0, LONGEST).join("")}…` : text;
}

/** @type {(text: string) => string} */
export const sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** @type {(step: number, total: number) => string} */
export const stepHeading = (step, total) => (step === 0 ? "Start" : `Step ${step} of ${total}`);

/** @type {(label: string, angle?: string) => string} */
export const labelInWords = (label, angle = "0") =>
  `${clipped(label)}${angle === "0" ? "" : `@${angle}`}`;

/** @type {(faces: Faces, angles?: Faces | null) => string} */
export const facesInWords = (faces, angles) =>
  SIDES.map(
    (side) => `${SIDE_NAMES[side]} ${labelInWords(faces[side] ?? "unknown", angles?.[side])}`,
  ).join(", ");

/** @type {KeyEntry} */
export const SIDES_KEY = [
  "T B N S E W",
  "The sides: top, bottom, north, south, east and west. South is the front, and east the right.",
];

/** @type {(rule: Citation, meaning?: string | null) => KeyEntry} */
export const ruleEntry = ({ line, source }, meaning) => [
  `Rule, line ${line}`,
  html("span", {}, html("code", {}, source), meaning ? ` ${meaning}` : ""),
];

/**
 * The entry for a die that points, or none.
 * @type {(points: unknown) => KeyEntry[]}
 */
export const pointingKey = (points) =>
  points
    ? [
        [
          "F@90",
          "F is turned a quarter clockwise. Upright is toward T on the four sides, N on top, and S at the bottom. A line under a label marks its foot, and a dashed ring means that it may point any way.",
        ],
      ]
    : [];
