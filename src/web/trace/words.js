// Wording that several kinds of case share.

import { SIDE_NAMES, SIDES } from "./drawing/geometry.js";
import { clippedLabel } from "./drawing/label.js";

/** @type {(text: string) => string} */
export const sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** @type {(step: number, total: number) => string} */
export const stepHeading = (step, total) => (step === 0 ? "Start" : `Step ${step} of ${total}`);

/** @type {(label: string, angle?: string) => string} */
export const labelInWords = (label, angle = "0") =>
  `${clippedLabel(label)}${angle === "0" ? "" : `@${angle}`}`;

/** @type {(faces: Faces, angles?: Faces | null) => string} */
export const facesInWords = (faces, angles) =>
  SIDES.map(
    (side) => `${SIDE_NAMES[side]} ${labelInWords(faces[side] ?? "unknown", angles?.[side])}`,
  ).join(", ");

/** @type {KeyEntry} */
export const SIDES_KEY = ["T B N S E W", "The sides: top, bottom, north, south, east and west."];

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
