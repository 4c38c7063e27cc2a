// A net or a die unfolded, flat beside the picture.

import { CROSS } from "../../generated/cross.js";
import { figure, svg } from "../elements.js";
import { facesInWords, labelInWords } from "../words.js";
import { turnedBy } from "./angles.js";
import { drawEmblem, isPips } from "./emblem.js";
import { SIDES } from "./geometry.js";
import { paint } from "./paint.js";

/** How far each side's upright is turned on the page, once the cross is laid out round the top. */
const TURN_IN_CROSS = { T: 0, N: 180, E: 270, W: 90, S: 0, B: 180 };

/** @typedef {Cell & {side: Side | null, label?: string, angle?: string, mark?: Mark}} FlatSquare */

/** @type {(square: FlatSquare) => Element} */
function drawSquare({ row, column, side, label, angle, mark }) {
  // These fill a face, and would run into the side's name.
  const isWide = angle !== undefined || isPips(label ?? "");
  return svg(
    "g",
    {
      class: `net-face ${mark ?? (label === undefined ? "unknown" : "")}`,
      style: paint(label),
      transform: `translate(${104 * (column - 1)} ${104 * (row - 1)})`,
    },
    svg("rect", { class: "plate", width: 100, height: 100, rx: 8 }),
    svg("text", { class: "side-name", x: 16, y: 17 }, side ?? ""),
    ...(mark === "differs" ? [svg("text", { class: "sign", x: 83, y: 17 }, "≠")] : []),
    drawEmblem(
      label ?? (mark === "asked" ? "?" : ""),
      angle,
      isWide ? "translate(52 58) scale(0.8)" : "translate(50 56)",
    ),
  );
}

/** @type {(caption: string, description: string, squares: FlatSquare[]) => Element} */
function drawSquares(caption, description, squares) {
  const rows = Math.max(...squares.map(({ row }) => row));
  const columns = Math.max(...squares.map(({ column }) => column));
  const viewBox = `-3 -3 ${104 * columns + 2} ${104 * rows + 2}`;
  return figure("net", caption, viewBox, description, squares.map(drawSquare));
}

/** @type {(caption: string, net: Net, points: boolean, marks: Marks) => Element} */
export function drawNet(caption, net, points, marks) {
  const squares = net.squares.map((square) => ({
    ...square,
    angle: points ? square.angle : undefined,
    mark: square.side ? marks[square.side] : undefined,
  }));
  const words = squares.map(
    ({ row, column, label, angle }) => `row ${row} column ${column} ${labelInWords(label, angle)}`,
  );
  return drawSquares(caption, words.join(", "), squares);
}

/** @type {(caption: string, look: Look, marks: Marks) => Element} */
export function drawUnfolded(caption, { faces, angles }, marks) {
  const squares = SIDES.map((side) => ({
    side,
    row: CROSS[side][0] + 1,
    column: CROSS[side][1] + 1,
    label: faces[side],
    angle: angles?.[side] && turnedBy(angles[side], TURN_IN_CROSS[side]),
    mark: marks[side],
  }));
  return drawSquares(caption, facesInWords(faces, angles), squares);
}
