// The dice of a stack, where they stand.

import { svg } from "../elements.js";
import { cameraOn, EYE_DISTANCE, facesViewer } from "./camera.js";
import { drawCube } from "./cube.js";
import { drawShadow } from "./floor.js";
import { add, cubeFace, distance, levelPose, SIDES, times } from "./geometry.js";
import { ontoFace } from "./label.js";
import { paint } from "./paint.js";

/** From this many times its radius away, a ball just fits the picture. */
const RANGE_PER_RADIUS = 6.8;

/** @typedef {StackedDie & {number: number, look: Look, marks: Marks}} PiledDie */

/** @type {(die: StackedDie) => Vector} */
const centreOf = ({ row, column, level }) => [2 * column, -2 * row, 2 * level - 1];

/** @type {(centres: Vector[], orbit: Orbit) => Camera} */
function cameraOnAll(centres, orbit) {
  const corner = (/** @type {typeof Math.min} */ extreme) =>
    /** @type {Vector} */ ([0, 1, 2].map((axis) => extreme(...centres.map((it) => it[axis]))));
  const middle = times(add(corner(Math.min), corner(Math.max)), 0.5);
  const radius = Math.sqrt(3) + Math.max(...centres.map((centre) => distance(centre, middle)));
  return cameraOn(middle, Math.max(EYE_DISTANCE, RANGE_PER_RADIUS * radius), orbit);
}

/**
 * On every face that is turned this way, since other dice may hide any of them.
 * @type {(camera: Camera, pose: Pose, die: PiledDie) => Element[]}
 */
const drawNumber = (camera, pose, { number, look }) =>
  SIDES.flatMap((side) => {
    const face = cubeFace(pose, pose.centre, 1, side);
    if (!facesViewer(camera, face)) return [];
    const [transform, style] = [ontoFace(camera, face), paint(look.faces[side])];
    return svg("text", { class: "die-number", transform, style, x: -44, y: -38 }, `#${number}`);
  });

/** @type {(dice: PiledDie[], orbit: Orbit) => Picture} */
export function drawPile(dice, orbit) {
  const camera = cameraOnAll(dice.map(centreOf), orbit);
  const placed = dice
    .map((die) => ({ die, pose: levelPose(centreOf(die)) }))
    .sort((a, b) => distance(b.pose.centre, camera.eye) - distance(a.pose.centre, camera.eye));
  const parts = [
    ...placed
      .filter(({ die }) => die.level === 1)
      .map(({ pose }) => drawShadow(camera, { pose, trail: [] })),
    ...placed.flatMap(({ die, pose }) => [
      drawCube(camera, pose, die.look, die.marks),
      ...drawNumber(camera, pose, die),
    ]),
  ];
  return { camera, parts };
}
