// A board in the picture, under the die. A cell is 2 wide, with the first at the origin.

import { svg } from "../elements.js";
import { cameraOn, outline } from "./camera.js";
import { tileUnder } from "./floor.js";
import { add, clamp, TOWARD, times, UP } from "./geometry.js";
import { cellLabel, ontoFace, paint } from "./label.js";

/** On a longer board the camera follows the die, or its labels would be too small to read. */
const CELLS_IN_VIEW = 8;
const CELLS_DRAWN_EACH_WAY = 9;

/** @type {(cell: Cell) => Vector} */
export const cellCentre = ({ row, column }) => [2 * (column - 1), 2 * (1 - row), 0];

/** @type {(a: Cell, b: Cell) => boolean} */
const isSameCell = (a, b) => a.row === b.row && a.column === b.column;

/** @type {(view: BoardView, cell: Cell) => string} */
export const cellClasses = ({ cells, reachable, changed }, cell) =>
  [
    cells[cell.row - 1][cell.column - 1] === "#" ? "walled" : "",
    reachable?.[cell.row - 1][cell.column - 1] ? "reachable" : "",
    changed.some((each) => isSameCell(each, cell)) ? "changed" : "",
  ]
    .join(" ")
    .trim();

/** @type {(board: BoardCase, die: Vector, orbit: Orbit) => {camera: Camera, middle: Cell}} */
export function cameraOverBoard({ rows, columns }, die, orbit) {
  const [high, wide] = [rows, columns].map((length) => Math.min(length, CELLS_IN_VIEW));
  // A little past the edge, where a refused roll is marked.
  /** @type {(at: number, length: number) => number} */
  const follow = (at, length) =>
    length > CELLS_IN_VIEW
      ? clamp(at, CELLS_IN_VIEW / 2 - 0.5, length + 1.5 - CELLS_IN_VIEW / 2)
      : (length + 1) / 2;
  const middle = { row: follow(1 - die[1] / 2, rows), column: follow(1 + die[0] / 2, columns) };
  const range = Math.max(22, 4 + Math.max(5.2 * wide + 1.7 * high, 5.2 * high + 1.6 * wide));
  return { camera: cameraOn(add(cellCentre(middle), times(UP, 0.3)), range, orbit), middle };
}

/** @type {(camera: Camera, refusal: Refusal) => Element[]} */
function drawRefusal(camera, { from, roll }) {
  // North of the die, it has to be far enough off to be seen over it.
  const centre = add(cellCentre(from), times(TOWARD[roll], roll === "N" ? 2.4 : 2));
  const [a, b, c, d] = tileUnder([0, 0, 0]).map((corner) => add(centre, times(corner, 0.5)));
  const strokes = `M${outline(camera, [a, c])}M${outline(camera, [b, d])}`;
  return ["refusal halo", "refusal"].map((classes) => svg("path", { class: classes, d: strokes }));
}

/**
 * Only what is near `middle` is drawn: the rest is out of sight, or behind the eye.
 * @type {(camera: Camera, view: BoardView, middle: Cell) => Element[]}
 */
export function drawGrid(camera, view, middle) {
  /** @type {(at: number, length: number) => number[]} */
  const around = (at, length) => {
    const first = Math.max(1, Math.ceil(at - CELLS_DRAWN_EACH_WAY));
    const last = Math.min(length, Math.floor(at + CELLS_DRAWN_EACH_WAY));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  };
  const { cells, route, refusal } = view;
  const [rows, columns] = [
    around(middle.row, cells.length),
    around(middle.column, cells[0].length),
  ];
  const near = rows.flatMap((row) => columns.map((column) => ({ row, column })));
  const tiles = near.map((cell) => {
    const points = outline(camera, tileUnder(cellCentre(cell)));
    return svg("polygon", { class: `square ${cellClasses(view, cell)}`, points });
  });
  // Smaller than its cell, whose rim still shows whether it is changed or can be reached.
  const patches = near.flatMap((cell) => {
    const label = cells[cell.row - 1][cell.column - 1];
    if (!view.isPainted(label)) return [];
    const corners = tileUnder([0, 0, 0]).map((corner) => add(cellCentre(cell), times(corner, 0.8)));
    return svg("polygon", { class: "patch", ...paint(label), points: outline(camera, corners) });
  });
  const labels = near.flatMap((cell) => {
    const label = cells[cell.row - 1][cell.column - 1];
    if (label === ".") return [];
    return cellLabel(label, ontoFace(camera, { centre: cellCentre(cell), normal: UP }));
  });
  /** @type {(cell: Cell) => boolean} */
  const isNear = ({ row, column }) => rows.includes(row) && columns.includes(column);
  const legs = route
    .slice(1)
    .map((to, index) => [route[index], to])
    .filter((leg) => leg.every(isNear));
  const path = new Set(legs.map((leg) => `M${outline(camera, leg.map(cellCentre))}`));
  return [
    ...tiles,
    ...patches,
    svg("path", { class: "route", d: [...path].join("") }),
    svg("g", { class: "cell-labels" }, ...labels),
    ...(refusal ? drawRefusal(camera, refusal) : []),
  ];
}
