// A net as it folds up into its die, or tries to.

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

export const FOLD_BEATS = 3;
/** A shape that does not fold stops this far along, so that squares which land on one face can both be seen. */
const ALMOST = 0.9;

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
  /** @type {(square: NetSquare) => Sheet} */
  const sheetOf = ({ hinge, row, column }) => {
    if (hinge === null) return { centre: [0, 0, 0], east: TOWARD.E, north: TOWARD.N };
    const from = squares[hinge];
    return bent(sheetOf(from), column - from.column, from.row - row, fold * QUARTER_TURN);
  };
  const sheets = squares.map(sheetOf);
  const corners = sheets.flatMap(({ centre, east, north }) => square(centre, east, north));
  const lift = times(UP, -Math.min(...corners.map((corner) => corner[2])));
  return sheets.map(({ centre, east, north }, index) => ({
    label: squares[index].label,
    angle: points ? squares[index].angle : undefined,
    upright: north,
    centre: add(centre, lift),
    normal: cross(east, north),
    corners: square(add(centre, lift), east, north),
  }));
}

/**
 * From 0, flat and seen from high above, to 1, where it looks just as the die does. There the squares with the indices
 * in `colliding` are marked, and show through the others.
 * @type {(net: Net, points: boolean, fold: number, orbit: Orbit, colliding?: number[]) => Picture}
 */
export function drawFolding(net, points, fold, orbit, colliding = []) {
  const plates = foldedPlates(net, points, net.folds ? fold : ALMOST * fold);
  if (fold === 1 && colliding.length > 0) {
    for (const [index, plate] of plates.entries()) {
      plate.mark = colliding.includes(index) ? "differs" : "faint";
    }
  }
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
