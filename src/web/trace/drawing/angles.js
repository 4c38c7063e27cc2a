// Which way a label points. An angle is in degrees clockwise from upright, seen from outside, or "any".

import { TOWARD } from "./geometry.js";

/** @type {BySide<Vector>} */
export const UPRIGHT = {
  T: TOWARD.N,
  N: TOWARD.T,
  E: TOWARD.T,
  W: TOWARD.T,
  S: TOWARD.T,
  B: TOWARD.S,
};

/** @type {(angle: string, degrees: number) => string} */
export const turnedBy = (angle, degrees) =>
  angle === "any" ? angle : `${(Number(angle) + degrees + 360) % 360}`;
