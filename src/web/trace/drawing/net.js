// A net or a die unfolded, flat beside the picture.

import { CROSS } from "../../generated/cross.js";
import { figure, svg } from "../elements.js";
import { facesInWords, labelInWords } from "../words.js";
import { turnedBy } from "./angles.js";
import { SIDES } from "./geometry.js";
import { faceLabel, paint } from "./label.js";

/** How far each side's upright is turned on the page, once the cross is laid out round the top. */
const TURN_IN_CROSS = { T: 0, N: 180, E: 270, W: 90, S: 0, B: 180 };

/** @typedef {Cell & {side: Side | null, label?: string, angle?: string, mark?: Mark, sign?: string}} FlatSquare */

/** @type {(square: FlatSquare) => Element} */
function drawSquare(square) {
  const { row, column, side, label, mark, sign = mark === "differs" ? "≠" : "" } = square;
  return svg(
    "g",
    {
      class: `net-face ${mark ?? (label === undefined ? "unknown" : "")}`,
      transform: `translate(${104 * (column - 1)} ${104 * (row - 1)})`,
      ...paint(label),
    },
    svg("rect", { class: "plate", width: 100, height: 100, rx: 8 }),
    svg("text", { class: "side-name", x: 16, y: 17 }, side ?? ""),
    svg("text", { class: "sign", x: 92, y: 17 }, sign),
    faceLabel(square, "translate(51 58) scale(0.8)"),
  );
}

/** @type {(caption: string, description: string, squares: FlatSquare[]) => Element} */
function drawSquares(caption, description, squares) {
  const rows = Math.max(...squares.map(({ row }) => row));
  const columns = Math.max(...squares.map(({ column }) => column));
  const viewBox = `-3 -3 ${104 * columns + 2} ${104 * rows + 2}`;
  return figure("net", caption, viewBox, description, squares.map(drawSquare));
}

/**
 * `differing` has the indices of the squares to mark.
 * @type {(caption: string, net: Net, points: boolean, options?: {differing?: number[], namesSides?: boolean}) => Element}
 */
export function drawNet(caption, net, points, { differing = [], namesSides = false } = {}) {
  /** @type {(FlatSquare & {label: string})[]} */
  const squares = net.squares.map((square, index) => ({
    ...square,
    side: namesSides ? square.side : null,
    angle: points ? square.angle : undefined,
    mark: differing.includes(index) ? "differs" : undefined,
  }));
  const words = squares.map(
    ({ row, column, label, angle }) => `row ${row} column ${column} ${labelInWords(label, angle)}`,
  );
  return drawSquares(caption, words.join(", "), squares);
}

/**
 * `signs` are for the corners of some squares.
 * @type {(caption: string, look: Look, marks: Marks, signs?: Faces) => Element}
 */
export function drawUnfolded(caption, { faces, angles }, marks, signs = {}) {
  const squares = SIDES.map((side) => ({
    side,
    row: CROSS[side][0] + 1,
    column: CROSS[side][1] + 1,
    label: faces[side],
    angle: angles?.[side] && turnedBy(angles[side], TURN_IN_CROSS[side]),
    mark: marks[side],
    sign: signs[side],
  }));
  return drawSquares(caption, facesInWords(faces, angles), squares);
}
