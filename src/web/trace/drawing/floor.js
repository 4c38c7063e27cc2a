// The floor and the marks on it.

import { svg } from "../elements.js";
import { SPHERE_RADIUS } from "./body.js";
import { outline, project } from "./camera.js";
import {
  add,
  cubeFace,
  distance,
  hinge,
  onFloor,
  SIDES,
  square,
  TOWARD,
  times,
} from "./geometry.js";

/** Tiles fade out at this distance, well before they could pass behind the eye. */
const FLOOR_RADIUS = 9;
const TILES_EACH_WAY = Math.ceil(FLOOR_RADIUS / 2);

/** @type {(centre: Vector) => Vector[]} */
export const tileUnder = (centre) => square(onFloor(centre), TOWARD.E, TOWARD.N);

/** @type {(camera: Camera, centre: Vector) => Element[]} */
export function drawTiles(camera, centre) {
  const [column, row] = centre.map((length) => Math.round(length / 2));
  const tiles = [];
  for (let x = column - TILES_EACH_WAY; x <= column + TILES_EACH_WAY; x++) {
    for (let y = row - TILES_EACH_WAY; y <= row + TILES_EACH_WAY; y++) {
      /** @type {Vector} */
      const middle = [2 * x, 2 * y, 0];
      const opacity = 1 - (distance(middle, onFloor(centre)) / FLOOR_RADIUS) ** 2;
      if (opacity <= 0) continue;
      const points = outline(camera, tileUnder(middle));
      tiles.push(svg("polygon", { class: (x + y) % 2 ? "tile dark" : "tile", points, opacity }));
    }
  }
  return tiles;
}

/** @type {(camera: Camera, moment: Moment) => Element[]} */
function drawTrail(camera, { pose, trail }) {
  const seen = trail.filter((centre) => distance(centre, pose.centre) < FLOOR_RADIUS);
  const prints = new Set(seen.map((centre) => outline(camera, tileUnder(centre))));
  return [...prints].map((points) => svg("polygon", { class: "footprint", points }));
}

/** @type {(camera: Camera, moment: Moment) => Element} */
export function drawShadow(camera, { pose, seat }) {
  const patches = SIDES.map((side) => cubeFace(pose, pose.centre, 1, side))
    .filter(({ normal }) => normal[2] < 0)
    .map(({ corners }) => svg("polygon", { points: outline(camera, corners.map(onFloor)) }));
  if (seat) {
    const { x, y, scale } = project(camera, onFloor(seat));
    const rx = 1.3 * SPHERE_RADIUS * scale;
    patches.push(svg("ellipse", { cx: x, cy: y, rx, ry: -rx * camera.forward[2] }));
  }
  return svg("g", { class: "shadow" }, ...patches);
}

/** @type {(camera: Camera, moment: Moment) => Element[]} */
export function drawHinge(camera, { turning }) {
  if (!turning || turning.isInPlace || !(turning.turn in TOWARD)) return [];
  const { pivot, axis } = hinge(turning.from, turning.turn);
  const ends = [-1.15, 1.15].map((length) => add(pivot, times(axis, length)));
  return [svg("polyline", { class: "hinge", points: outline(camera, ends) })];
}

/** @type {(camera: Camera, moment: Moment) => Element[]} */
export const drawFloor = (camera, moment) => [
  ...drawTiles(camera, moment.pose.centre),
  ...drawTrail(camera, moment),
  drawShadow(camera, moment),
  ...drawHinge(camera, moment),
];
