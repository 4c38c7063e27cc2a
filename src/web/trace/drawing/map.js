// A whole board from above, beside the picture. A cell is 100 wide.

import { figure, svg } from "../elements.js";
import { cellClasses } from "./grid.js";
import { cellLabel, paint } from "./label.js";

/** On a longer board, labels could not be read, so a labelled cell is only shaded. */
const LONGEST_LABELLED_MAP = 20;

/** @type {(cell: Cell) => string} */
const onMap = ({ row, column }) => `${100 * column - 50},${100 * row - 50}`;

/** @type {(view: BoardView) => Element} */
export function drawMap(view) {
  const { cells, route } = view;
  const [rows, columns] = [cells.length, cells[0].length];
  const longest = Math.max(rows, columns);
  const hasLabels = longest <= LONGEST_LABELLED_MAP;
  /**
   * One path for all cells that look alike, since there may be 10,000.
   * @type {Map<string, string>}
   */
  const paths = new Map();
  /** @type {Map<string, string>} */
  const patches = new Map();
  const labels = [];
  for (const [rowIndex, line] of cells.entries()) {
    for (const [columnIndex, label] of line.entries()) {
      const cell = { row: rowIndex + 1, column: columnIndex + 1 };
      const isLabelled = label !== "." && label !== "#";
      const classes = `square ${cellClasses(view, cell)}${isLabelled && !hasLabels ? " labelled" : ""}`;
      paths.set(classes, `${paths.get(classes) ?? ""}M${onMap(cell)}m-50,-50h100v100h-100z`);
      if (view.isPainted(label))
        patches.set(label, `${patches.get(label) ?? ""}M${onMap(cell)}m-40,-40h80v80h-80z`);
      if (label !== "." && hasLabels) labels.push(cellLabel(label, `translate(${onMap(cell)})`));
    }
  }
  const here = route[route.length - 1];
  const size = Math.max(84, 3 * longest);
  const transform = `translate(${onMap(here)})`;
  const description = `${rows} by ${columns} cells, with the die at row ${here.row}, column ${here.column}`;
  return figure(
    hasLabels ? "map" : "map dense",
    "From above, north up",
    `-8 -8 ${100 * columns + 16} ${100 * rows + 16}`,
    description,
    [
      ...[...paths].map(([classes, d]) => svg("path", { class: classes, d })),
      ...[...patches].map(([label, d]) => svg("path", { class: "patch", ...paint(label), d })),
      svg("polyline", { class: "route", points: route.map(onMap).join(" ") }),
      svg("rect", {
        class: "here",
        x: -size / 2,
        y: -size / 2,
        width: size,
        height: size,
        rx: 14,
        transform,
      }),
      svg("g", { class: "cell-labels" }, ...labels),
    ],
  );
}
