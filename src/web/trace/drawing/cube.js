// A die in the picture.

import { svg } from "../elements.js";
import { clipped } from "../words.js";
import { UPRIGHT } from "./angles.js";
import { facesViewer, outline, project } from "./camera.js";
import {
  add,
  cubeFace,
  distance,
  dot,
  nearestSide,
  orient,
  SIDE_NAMES,
  SIDES,
  TOWARD,
  times,
  UP,
  unit,
} from "./geometry.js";
import { faceLabel, ontoFace, paint } from "./label.js";

/** @type {(sides: Side[], mark: Mark) => Marks} */
export const marking = (sides, mark) => Object.fromEntries(sides.map((side) => [side, mark]));

/** @type {(die: {labels: Faces, angles: Faces | null}) => Look} */
export const asWritten = ({ labels, angles }) => ({ faces: labels, angles });

/** @type {(camera: Camera, plates: Plate[]) => Element[]} */
export const drawPlates = (camera, plates) =>
  plates
    .toSorted((a, b) => distance(b.centre, camera.eye) - distance(a.centre, camera.eye))
    .map((plate) => {
      const shade = 12 * (1 - dot(plate.normal, unit([-0.4, -0.6, 1])));
      const classes = ["die-face", plate.mark, facesViewer(camera, plate) ? "" : "inside"];
      const isTurned = plate.angle !== undefined && plate.angle !== "any";
      const transform = ontoFace(camera, plate, isTurned ? plate.upright : undefined);
      return svg(
        "g",
        {
          class: classes.join(" "),
          style: `--shade: ${shade.toFixed(1)}%`,
          ...paint(plate.label),
        },
        svg("polygon", { class: "plate", points: outline(camera, plate.corners) }),
        faceLabel(plate, transform),
      );
    });

/**
 * `look` is by side as written, and `marks` by side as the die lies.
 * @type {(camera: Camera, pose: Pose, look: Look, marks: Marks, opacity?: number) => Element}
 */
export function drawCube(camera, pose, { faces, angles }, marks, opacity = 1) {
  const plates = SIDES.map((side) => {
    const face = cubeFace(pose, pose.centre, 1, side);
    const mark = faces[side] === undefined ? "unknown" : undefined;
    return {
      ...face,
      label: faces[side],
      angle: angles?.[side],
      upright: orient(pose, UPRIGHT[side]),
      mark: marks[nearestSide(face.normal)] ?? mark,
    };
  });
  return svg("g", { class: "cube", opacity }, ...drawPlates(camera, plates));
}

/** @type {(camera: Camera, pose: Pose, name: string) => Element} */
export function drawName(camera, { centre }, name) {
  const { x, y, scale } = project(camera, add(centre, times(UP, 1)));
  return svg("text", { class: "die-name", x, y: y - 1.1 * scale - 16 }, clipped(name));
}

/**
 * Copies of the faces that matter but are turned away, down the picture's edge. Each has its upright at the top.
 * @type {(camera: Camera, centre: Vector, look: Look, marks: Marks) => Element[]}
 */
export const drawHiddenFaces = (camera, centre, { faces, angles }, marks) =>
  SIDES.filter((side) => side in marks)
    .filter(
      (side) => !facesViewer(camera, { centre: add(centre, TOWARD[side]), normal: TOWARD[side] }),
    )
    .map((side, row) =>
      svg(
        "g",
        {
          class: `hidden-face ${marks[side]}`,
          ...paint(faces[side]),
          transform: `translate(262 ${130 * row - 110}) scale(0.85)`,
        },
        svg("text", { class: "hidden-side", y: -68 }, SIDE_NAMES[side]),
        svg("rect", { class: "plate", x: -50, y: -50, width: 100, height: 100, rx: 8 }),
        faceLabel({ label: faces[side], angle: angles?.[side], mark: marks[side] }, ""),
      ),
    );
