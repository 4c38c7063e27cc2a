// A net as it folds up into its die.

import { cameraOn, EYE_DISTANCE, orbitedBy } from "./camera.js";
import { drawPlates } from "./cube.js";
import { drawTiles } from "./floor.js";
import {
  add,
  between,
  cross,
  minus,
  onFloor,
  QUARTER_TURN,
  square,
  TOWARD,
  times,
  UP,
} from "./geometry.js";

/** @typedef {{centre: Vector, east: Vector, north: Vector}} Sheet */

/**
 * The square next to `sheet` on the paper, with their edge bent away from the reader.
 * @type {(sheet: Sheet, eastward: number, northward: number, angle: number) => Sheet}
 */
function bent({ centre, east, north }, eastward, northward, angle) {
  const out = add(times(east, eastward), times(north, northward));
  const on = minus(times(out, Math.cos(angle)), times(cross(east, north), Math.sin(angle)));
  return {
    centre: add(centre, out, on),
    east: eastward ? times(on, eastward) : east,
    north: northward ? times(on, northward) : north,
  };
}

/**
 * The first square stays level, and rises as the others fold under it.
 * @type {(net: Net, points: boolean, fold: number) => Plate[]}
 */
function foldedPlates({ squares }, points, fold) {
  /** @type {Map<NetSquare, Sheet>} */
  const sheets = new Map([[squares[0], { centre: [0, 0, 0], east: TOWARD.E, north: TOWARD.N }]]);
  const byPlace = new Map(squares.map((each) => [`${each.row} ${each.column}`, each]));
  for (const [from, sheet] of sheets) {
    for (const [eastward, northward] of [TOWARD.N, TOWARD.W, TOWARD.E, TOWARD.S]) {
      const next = byPlace.get(`${from.row - northward} ${from.column + eastward}`);
      if (!next || sheets.has(next)) continue;
      sheets.set(next, bent(sheet, eastward, northward, fold * QUARTER_TURN));
    }
  }
  const corners = [...sheets.values()].flatMap(({ centre, east, north }) =>
    square(centre, east, north),
  );
  const lift = times(UP, -Math.min(...corners.map((corner) => corner[2])));
  return [...sheets].map(([{ label, angle }, { centre, east, north }]) => ({
    label,
    angle: points ? angle : undefined,
    upright: north,
    centre: add(centre, lift),
    normal: cross(east, north),
    corners: square(add(centre, lift), east, north),
  }));
}

/**
 * From 0, flat and seen from high above, to 1, where it looks just as the die does.
 * @type {(net: Net, points: boolean, fold: number, orbit: Orbit) => Picture}
 */
export function drawFolding(net, points, fold, orbit) {
  const plates = foldedPlates(net, points, fold);
  const corners = plates.flatMap((plate) => plate.corners);
  const [low, high] = [Math.min, Math.max].map(
    (pick) =>
      /** @type {Vector} */ (
        [0, 1, 2].map((axis) => pick(...corners.map((corner) => corner[axis])))
      ),
  );
  const target = add(between(low, high, 0.5), times(UP, 0.15 * fold));
  const range = EYE_DISTANCE + 2.3 * (Math.max(...minus(high, low)) - 2);
  const camera = cameraOn(target, range, orbitedBy(orbit, -0.25 * (1 - fold), 0.6 * (1 - fold)));
  return { camera, parts: [...drawTiles(camera, onFloor(target)), ...drawPlates(camera, plates)] };
}
