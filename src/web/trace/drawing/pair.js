// Two dice side by side, to be compared.

import { cameraOn } from "./camera.js";
import { drawCube, drawName } from "./cube.js";
import { drawShadow, drawTiles } from "./floor.js";
import { distance, levelPose } from "./geometry.js";

/** @typedef {{name: string | null, look: Look}} Named */

/**
 * The first lies as `moment` has it, and the second as written.
 * @type {(first: Named, second: Named, moment: Moment, marks: Marks, orbit: Orbit) => Picture}
 */
export function drawPair(first, second, moment, marks, orbit) {
  const camera = cameraOn([2, 0, 1.3], 21, orbit);
  const dice = [
    { ...first, pose: moment.pose },
    { ...second, pose: levelPose([4, 0, 1]) },
  ].sort((a, b) => distance(b.pose.centre, camera.eye) - distance(a.pose.centre, camera.eye));
  const parts = [
    ...drawTiles(camera, [2, 0, 0]),
    ...dice.map(({ pose }) => drawShadow(camera, { pose, trail: [] })),
    ...dice.map(({ pose, look }) => drawCube(camera, pose, look, marks)),
    ...dice.map(({ pose, name }) => drawName(camera, pose, name ?? "")),
  ];
  return { camera, parts, heading: moment.turning?.turn };
}
