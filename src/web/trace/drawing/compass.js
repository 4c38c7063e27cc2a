// The compass, which turns with the floor.

import { svg } from "../elements.js";
import { cross, dot, SIDES, TOWARD, times, UP } from "./geometry.js";

/** @type {(camera: Camera, heading: Turn | undefined) => Element[]} */
export function drawCompass({ right, forward }, heading) {
  // It tilts with the floor, but never so far that its letters meet.
  const tilt = Math.max(0.7, -forward[2]);
  /** @type {(v: Vector) => number[]} */
  const onDial = (v) => [dot(v, right), -dot(v, cross(UP, right)) * tilt];
  const needles = SIDES.filter((side) => TOWARD[side][2] === 0).map((side) => {
    const base = times(cross(UP, TOWARD[side]), 6);
    const points = [base, times(TOWARD[side], 27), times(base, -1)].map(onDial).join(" ");
    const [x, y] = onDial(times(TOWARD[side], 47));
    return svg(
      "g",
      { class: heading === side ? "heading" : "" },
      svg("polygon", { points }),
      svg("text", { x, y }, side),
    );
  });
  return [svg("ellipse", { class: "dial", rx: 65, ry: 48 * tilt + 17 }), ...needles];
}
