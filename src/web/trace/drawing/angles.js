// Which way a label points. An angle is in degrees clockwise from upright, seen from outside, or "any".

import { cross, dot, orient, SIDES, startingPose, TOWARD } from "./geometry.js";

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

/**
 * From the angles by side as written, to those by side as the die lies.
 * @type {(angles: BySide<string>, position: BySide<Side>) => Faces}
 */
export function anglesAsLying(angles, position) {
  const pose = startingPose(position);
  const entries = SIDES.map((side) => {
    const carried = orient(pose, UPRIGHT[position[side]]);
    const right = cross(UPRIGHT[side], TOWARD[side]);
    const radians = Math.atan2(dot(carried, right), dot(carried, UPRIGHT[side]));
    return [side, turnedBy(angles[position[side]], Math.round((180 * radians) / Math.PI))];
  });
  return Object.fromEntries(entries);
}
