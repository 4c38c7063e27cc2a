// A dance's two layers from above, where no face is hidden.

import { figure, svg } from "../elements.js";
import { facesInWords } from "../words.js";
import { cornerOffset, SIDES } from "./geometry.js";

/**
 * A block from above, 84 wide: each side's patch, and the place of its letter.
 * @type {BySide<[string, number, number]>}
 */
const PATCHES = {
  N: ["-42,-42 42,-42 22,-22 -22,-22", 0, -32],
  S: ["-42,42 42,42 22,22 -22,22", 0, 32],
  W: ["-42,-42 -42,42 -22,22 -22,-22", -32, 0],
  E: ["42,-42 42,42 22,22 22,-22", 32, 0],
  T: ["-22,-22 22,-22 22,-4 -22,-4", 0, -13],
  B: ["-22,-4 22,-4 22,22 -22,22", 0, 9],
};

/** @type {(colours: BySide<string>, offset: Vector, isOccupied: boolean) => Element} */
function drawBlockFromAbove(colours, [east, north], isOccupied) {
  const patches = SIDES.map((side) => {
    const [points, x, y] = PATCHES[side];
    const letter = svg("text", { x: isOccupied && side === "B" ? 11 : x, y }, colours[side]);
    return svg("g", { class: colours[side] }, svg("polygon", { points }), letter);
  });
  const marks = [
    svg("rect", { class: "rim", x: -43, y: -43, width: 86, height: 86 }),
    svg("circle", { class: "sphere", cx: -9, cy: 9, r: 10 }),
  ];
  const transform = `translate(${92 * east} ${-92 * north})`;
  return svg(
    "g",
    { class: isOccupied ? "cell occupied" : "cell", transform },
    ...patches,
    ...(isOccupied ? marks : []),
  );
}

/** @type {(state: DanceState) => Element[]} */
export const drawLayers = ({ corners, sphere }) =>
  Object.entries({ T: "Upper layer", B: "Lower layer" }).map(([layer, caption]) => {
    const blocks = ["NW", "NE", "SW", "SE"].map((quarter) => {
      const corner = layer + quarter;
      const [T, N, E, W, S, B] = corners[corner].colours;
      const colours = { T, N, E, W, S, B };
      return {
        words: `${corner}${corner === sphere ? ", with the sphere" : ""}: ${facesInWords(colours)}.`,
        element: drawBlockFromAbove(colours, cornerOffset(corner), corner === sphere),
      };
    });
    const description = blocks.map(({ words }) => words).join(" ");
    return figure(
      "layer",
      caption,
      "-92 -92 184 184",
      description,
      blocks.map(({ element }) => element),
    );
  });
