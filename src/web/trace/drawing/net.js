// A die unfolded, flat beside the picture.

import { CROSS } from "../../generated/cross.js";
import { figure, svg } from "../elements.js";
import { facesInWords } from "../words.js";
import { SIDES } from "./geometry.js";
import { fittedLabel } from "./label.js";
import { paint } from "./paint.js";

/** @typedef {Omit<Net, "squares"> & {squares: Omit<NetSquare, "label">[]}} Layout */

/** @type {(caption: string, net: Layout, faces: Faces, marks: Marks) => Element} */
export function drawNet(caption, { rows, columns, squares }, faces, marks) {
  const parts = squares.map(({ row, column, side }) => {
    const mark = marks[side] ?? (side in faces ? "" : "unknown");
    return svg(
      "g",
      {
        class: `net-face ${mark}`,
        style: paint(faces[side]),
        transform: `translate(${104 * (column - 1)} ${104 * (row - 1)})`,
      },
      svg("rect", { class: "plate", width: 100, height: 100, rx: 8 }),
      svg("text", { class: "side-name", x: 16, y: 17 }, side),
      ...(mark === "differs" ? [svg("text", { class: "sign", x: 83, y: 17 }, "≠")] : []),
      fittedLabel(faces[side] ?? (mark === "asked" ? "?" : ""), "translate(50 56)"),
    );
  });
  const viewBox = `-3 -3 ${104 * columns + 2} ${104 * rows + 2}`;
  return figure("net", caption, viewBox, facesInWords(faces), parts);
}

/** @type {(caption: string, faces: Faces, marks: Marks) => Element} */
export function drawUnfolded(caption, faces, marks) {
  const squares = SIDES.map((side) => ({
    side,
    row: CROSS[side][0] + 1,
    column: CROSS[side][1] + 1,
  }));
  const rows = Math.max(...squares.map(({ row }) => row));
  const columns = Math.max(...squares.map(({ column }) => column));
  return drawNet(caption, { rows, columns, squares }, faces, marks);
}
