// Wording that several kinds of case share.

import { SIDE_NAMES, SIDES } from "./drawing/geometry.js";
import { clippedLabel } from "./drawing/label.js";

/** @type {(text: string) => string} */
export const sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** @type {(step: number, total: number) => string} */
export const stepHeading = (step, total) => (step === 0 ? "Start" : `Step ${step} of ${total}`);

/** @type {(faces: Faces) => string} */
export const facesInWords = (faces) =>
  SIDES.map((side) => `${SIDE_NAMES[side]} ${clippedLabel(faces[side] ?? "unknown")}`).join(", ");

/** @type {KeyEntry} */
export const SIDES_KEY = ["T B N S E W", "The sides: top, bottom, north, south, east and west."];
