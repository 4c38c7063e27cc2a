// The dice of a stack, where they stand, or pulled apart to show the faces that touch.

import { svg } from "../elements.js";
import { cameraOn, EYE_DISTANCE, facesViewer, outline } from "./camera.js";
import { drawCube } from "./cube.js";
import { drawShadow } from "./floor.js";
import { add, cubeFace, distance, levelPose, SIDES, TOWARD, times } from "./geometry.js";
import { ontoFace, paint } from "./label.js";

/** From this many times its radius away, a ball just fits the picture. */
const RANGE_PER_RADIUS = 6.8;
const WIDEST_GAP = 1.5;

/** @typedef {StackedDie & {number: number, look: Look, marks: Marks}} PiledDie */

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
    const place = { transform: ontoFace(camera, face), x: -44, y: -38 };
    return svg("text", { class: "die-number", ...place, ...paint(look.faces[side]) }, `#${number}`);
  });

/**
 * Across the gap from each face that touches a later die.
 * @type {(camera: Camera, pose: Pose, die: PiledDie, gap: number) => {centre: Vector, parts: Element[]}[]}
 */
const drawLinks = (camera, { centre }, { number, touches }, gap) =>
  SIDES.filter((side) => gap > 0 && (touches[side] ?? 0) > number).map((side) => {
    const along = (/** @type {number} */ length) => add(centre, times(TOWARD[side], length));
    const points = outline(camera, [along(1 + gap / 4), along(1 + gap)]);
    return { centre: along(1 + gap / 2), parts: [svg("polyline", { class: "link", points })] };
  });

/**
 * `apart` goes from 0 to 1.
 * @type {(dice: PiledDie[], apart: number, orbit: Orbit) => Picture}
 */
export function drawPile(dice, apart, orbit) {
  const gap = WIDEST_GAP * apart;
  const poses = dice.map(({ row, column, level }) =>
    levelPose(add(times([column, -row, level - 1], 2 + gap), TOWARD.T)),
  );
  const camera = cameraOnAll(
    poses.map(({ centre }) => centre),
    orbit,
  );
  const shadows = poses
    .filter((_, index) => dice[index].level === 1)
    .map((pose) => drawShadow(camera, { pose, trail: [] }));
  const solids = dice.flatMap((die, index) => {
    const pose = poses[index];
    const parts = [drawCube(camera, pose, die.look, die.marks), ...drawNumber(camera, pose, die)];
    return [{ centre: pose.centre, parts }, ...drawLinks(camera, pose, die, gap)];
  });
  solids.sort((a, b) => distance(b.centre, camera.eye) - distance(a.centre, camera.eye));
  return { camera, parts: [...shadows, ...solids.flatMap(({ parts }) => parts)] };
}
