// A die unfolded, flat beside the picture.

import { figure, svg } from "../elements.js";
import { facesInWords } from "../words.js";
import { SIDES } from "./geometry.js";
import { fittedLabel } from "./label.js";

/**
 * The row and column of each side in the usual net.
 * @type {BySide<[number, number]>}
 */
const CROSS = { N: [1, 2], W: [2, 1], T: [2, 2], E: [2, 3], B: [2, 4], S: [3, 2] };

/** @type {(caption: string, net: Net, faces: Faces, marks: Marks) => Element} */
export function drawNet(caption, { rows, columns, squares }, faces, marks) {
  const parts = squares.map(({ row, column, side }) => {
    const mark = marks[side] ?? (side in faces ? "" : "unknown");
    return svg(
      "g",
      {
        class: `net-face ${mark}`,
        "data-label": faces[side] ?? "",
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
  const squares = SIDES.map((side) => ({ side, row: CROSS[side][0], column: CROSS[side][1] }));
  return drawNet(caption, { rows: 3, columns: 4, squares }, faces, marks);
}
