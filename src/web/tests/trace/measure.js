// Reads the picture back from its SVG. Nothing here looks at the trace or shares the page's geometry.

import assert from "node:assert/strict";
import { evaluate } from "../harness.js";

/** East, north, up; in the order of a corner's `colours`. */
export const COMPASS = {
  T: [0, 0, 1],
  N: [0, 1, 0],
  E: [1, 0, 0],
  W: [-1, 0, 0],
  S: [0, -1, 0],
  B: [0, 0, -1],
};
export const SIDES = Object.keys(COMPASS);

export const minus = (a, b) => a.map((value, axis) => value - b[axis]);
export const dot = (a, b) => a.reduce((sum, value, axis) => sum + value * b[axis], 0);
export const near = (a, b) => Math.hypot(...minus(a, b)) < 1e-6;
export const mean = (points) =>
  points[0].map((_, axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

/** Runs in the page. The step may be a fraction. */
function readPicture(place) {
  mounted.go(place);
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const point = (pair) => ({ space: inSpace.get(pair), screen: pair.split(",").map(Number) });
  const corners = (polygon) => polygon.getAttribute("points").split(" ").map(point);
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const sphere = document.querySelector(".scene .sphere");
  const words = {
    counter: ".counter",
    badge: ".badge",
    line: ".statement .line",
    source: ".source",
    rule: ".rule",
    ending: ".ending",
    answer: ".answer code",
    expect: ".expect",
    comment: ".comment",
    question: ".question p",
  };
  const markOf = (face) =>
    ["asked", "differs", "used", "found"].find((mark) => face.classList.contains(mark)) ?? null;
  const labelOf = (face) => {
    const { dataset, textContent, childElementCount } = face.querySelector(".label");
    if (childElementCount === 0 && dataset.label !== "_") return `${dataset.label} is not drawn`;
    return dataset.label ?? textContent;
  };
  /** The way that a label's top points on the screen, or null in a dashed ring. */
  const topOf = (label) => {
    const { c, d } = label.getScreenCTM();
    return label.querySelector("circle[stroke-dasharray]") ? null : [-c, -d];
  };
  const text = (selector) => document.querySelector(selector)?.textContent ?? "";
  return {
    blocks: all(".scene .block").map((block) =>
      all(".face", block).map((face) => ({
        corners: corners(face),
        fill: getComputedStyle(face).fill,
        isUnder: face.matches(".under"),
      })),
    ),
    sphere: sphere && {
      ...point(`${sphere.getAttribute("cx")},${sphere.getAttribute("cy")}`),
      flatness: sphere.getAttribute("rx") / sphere.getAttribute("ry"),
    },
    dieFaces: all(".scene .die-face").map((face) => {
      const { a, b, c, d } = face.querySelector(".label").transform.baseVal.getItem(0).matrix;
      return {
        corners: corners(face.querySelector("polygon")),
        label: labelOf(face),
        mark: markOf(face),
        top: topOf(face.querySelector(".label")),
        isInSight: !face.matches(".inside"),
        isReadable: a * d - b * c > 0 && a > 0 && d > 0,
      };
    }),
    nets: all(".net").map((net) =>
      all(".net-face", net).map((face) => ({
        side: face.querySelector(".side-name").textContent,
        label: labelOf(face),
        mark: markOf(face),
        top: topOf(face.querySelector(".label")),
      })),
    ),
    layers: all(".layer").map((layer) =>
      all(".cell", layer).map((cell) => ({
        screen: middle(cell),
        colours: cell.textContent,
        hasSphere: cell.querySelector(".sphere") !== null,
      })),
    ),
    compass: Object.fromEntries(all(".compass text").map((n) => [n.textContent, middle(n)])),
    hiddenFaces: all(".hidden-face").map(labelOf),
    footprints: all(".footprint").length,
    squares: all(".scene .square").map((square) => ({
      corners: corners(square),
      classes: [...square.classList],
    })),
    cellLabels: all(".scene .cell-labels .label").map((label) => {
      const [x, y] = label.getAttribute("transform").slice(0, -1).split(" ").slice(1);
      return { label: label.textContent, space: inSpace.get(`${x},${y}`) };
    }),
    mapLabels: all(".map .label").map((label) => label.textContent),
    isRefused: document.querySelector(".refusal") !== null,
    facts: Object.fromEntries(
      all(".facts div").map(({ children }) => [...children].map((part) => part.textContent)),
    ),
    words: Object.fromEntries(
      Object.entries(words).map(([name, selector]) => [name, text(selector)]),
    ),
  };
}

export const centreOf = (faces, where = "space") =>
  mean(faces.flatMap(({ corners }) => corners.map((corner) => corner[where])));

export async function measure(caseNumber, step) {
  const picture = await evaluate(readPicture, { case: caseNumber, step });
  const faces = [...picture.blocks.flat(), ...picture.dieFaces];
  const vertices = faces.flatMap(({ corners }) => corners.map(({ space }) => space));
  return { ...picture, faces, vertices, centre: mean(vertices) };
}

/** The faces of a level cube, by the side that each is on. */
export function bySide(faces, halfWidth) {
  const entries = SIDES.map((side) => {
    const offset = COMPASS[side].map((value) => value * halfWidth);
    const face = faces.find((each) => near(minus(centreOf([each]), centreOf(faces)), offset));
    assert.ok(face, `no face is drawn on side ${side}`);
    return [side, face];
  });
  return Object.fromEntries(entries);
}

/** The corner of a level body that holds a point, or null outside it. */
export function cornerAt(point, centre) {
  const [east, north, up] = minus(point, centre);
  if (Math.max(...[east, north, up].map(Math.abs)) > 1) return null;
  return `${up > 0 ? "T" : "B"}${north > 0 ? "N" : "S"}${east > 0 ? "E" : "W"}`;
}

/** The colour that a person would call a CSS `rgb(...)`. */
export function colourLetter(fill) {
  const channels = fill.match(/\d+/g).map((value) => (value > 180 ? 1 : 0));
  return { 100: "R", 111: "W", "001": "B", 110: "Y" }[channels.join("")];
}
