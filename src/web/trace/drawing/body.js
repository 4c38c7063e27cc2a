// The eight blocks and the sphere. All 48 faces in colour would blur together, so only the sphere's
// block is painted strongly; the others show, faintly, just the outer faces toward the viewer.

import { svg } from "../elements.js";
import { sphereIsInside } from "../timeline.js";
import { facesViewer, outline, project } from "./camera.js";
import {
  add,
  clamp,
  cornerOffset,
  cross,
  cubeFace,
  distance,
  dot,
  inPlane,
  minus,
  nearestSide,
  orient,
  SIDES,
  times,
  UP,
  unit,
} from "./geometry.js";

export const SPHERE_RADIUS = 0.23;

/** @typedef {Face & {colour: string}} ColouredFace */
/** @typedef {{centre: Vector, faces: ColouredFace[]}} Block */

/** @type {(dance: DanceCase, pose: Pose) => Block[]} */
const placeBlocks = (dance, pose) =>
  dance.blocks.map(({ block, colours }) => {
    const centre = add(pose.centre, orient(pose, cornerOffset(block)));
    const faces = SIDES.map((side) => ({
      ...cubeFace(pose, centre, 0.5, side),
      colour: colours[side],
    }));
    return { centre, faces };
  });

/** @type {(camera: Camera, face: ColouredFace, role: string) => Element} */
const drawFace = (camera, { colour, corners }, role) =>
  svg("polygon", { class: `face ${colour} ${role}`, points: outline(camera, corners) });

/** @type {(camera: Camera, seat: Vector, squash: number) => Element} */
function drawSphere(camera, seat, squash) {
  const height = SPHERE_RADIUS * (1 - squash);
  const { x, y, scale } = project(camera, add(seat, times(UP, height - 0.5)));
  const rx = SPHERE_RADIUS * (1 + squash) * scale;
  return svg("ellipse", { class: "sphere", cx: x, cy: y, rx, ry: height * scale });
}

/**
 * From 0 for a face that lies over the sphere on the screen, to 1 for one well clear of it.
 * @type {(camera: Camera, face: Face, seat: Vector) => number}
 */
function clearance(camera, face, seat) {
  const [a, b] = [project(camera, face.centre), project(camera, seat)];
  return clamp((Math.hypot(a.x - b.x, a.y - b.y) / b.scale - 0.8) / 0.15, 0, 1);
}

/** @type {(camera: Camera, block: Block, pose: Pose, seat: Vector) => Element} */
function drawEmptyBlock(camera, { faces }, pose, seat) {
  const parts = faces.map((face) => {
    const isOuter = dot(minus(face.centre, pose.centre), face.normal) > 0.5;
    if (!isOuter || !facesViewer(camera, face)) return drawFace(camera, face, "");
    const { x, y } = project(camera, face.centre);
    // A face seen edge-on has no room for its letter.
    const breadth = clamp(6 * dot(unit(minus(camera.eye, face.centre)), face.normal) - 0.5, 0, 1);
    return svg(
      "g",
      { style: `--strength: ${breadth * clearance(camera, face, seat)}` },
      drawFace(camera, face, "skin"),
      svg("text", { class: "faint-letter", x, y }, face.colour),
    );
  });
  return svg("g", { class: "block" }, ...parts);
}

/**
 * Set high on a wall and at the front of the floor, clear of the sphere.
 * @type {(camera: Camera, face: ColouredFace, isKey: boolean) => Element}
 */
function drawLetter(camera, { centre, normal, colour }, isKey) {
  const toFront = times(cross(camera.right, UP), 0.45 * Math.max(0, -normal[2]) ** 2);
  const { x, y } = project(camera, add(centre, inPlane(add(times(UP, 0.22), toFront), normal)));
  return svg(
    "g",
    { class: `letter ${colour}`, transform: `translate(${x} ${y})` },
    ...(isKey ? [svg("circle", { r: "0.76em" })] : []),
    svg("text", {}, colour),
  );
}

/**
 * A room seen from outside: its far walls are painted, and its near ones are clear unless white.
 * @type {(camera: Camera, block: Block, sphere: Element, isLevel: boolean) => Element}
 */
function drawOccupiedBlock(camera, { faces }, sphere, isLevel) {
  const under = faces.find(({ normal }) => isLevel && nearestSide(normal) === "B");
  const walls = faces.filter((face) => face !== under && !facesViewer(camera, face));
  const windows = faces.filter((face) => face !== under && facesViewer(camera, face));
  const keyFaces = faces.filter((face) => face === under || face.colour === "W");
  return svg(
    "g",
    { class: "block occupied" },
    ...walls.map((face) => drawFace(camera, face, "wall")),
    ...windows.map((face) => drawFace(camera, face, "window")),
    // Over the near faces, so that a white one cannot wash them out.
    ...(under ? [drawFace(camera, under, "under")] : []),
    sphere,
    ...walls.filter((face) => face.colour !== "W").map((face) => drawLetter(camera, face, false)),
    ...keyFaces.map((face) => drawLetter(camera, face, true)),
  );
}

/** @type {(camera: Camera, dance: DanceCase, moment: Moment) => Element[]} */
export function drawBody(camera, dance, moment) {
  const { pose, seat = pose.centre, squash = 0, turning } = moment;
  const blocks = placeBlocks(dance, pose);
  const nearest = blocks.reduce((a, b) =>
    distance(b.centre, seat) < distance(a.centre, seat) ? b : a,
  );
  const occupied = sphereIsInside(moment) ? nearest : undefined;
  const sphere = drawSphere(camera, seat, squash);
  const parts = blocks.map((block) => ({
    centre: block.centre,
    element:
      block === occupied
        ? drawOccupiedBlock(camera, block, sphere, !turning)
        : drawEmptyBlock(camera, block, pose, seat),
  }));
  if (!occupied) parts.push({ centre: seat, element: sphere });
  return parts
    .sort((a, b) => distance(b.centre, camera.eye) - distance(a.centre, camera.eye))
    .map(({ element }) => element);
}
