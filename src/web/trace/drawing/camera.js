// From the floor's space to the screen.

import { add, clamp, cross, distance, dot, minus, onFloor, times, UP, unit } from "./geometry.js";

/** @type {Orbit} */
export const DEFAULT_ORBIT = { yaw: 0.38, pitch: 0.52 };
/** Nearer the corner, for a die whose east face has to be read. */
export const CORNER_ORBIT = { ...DEFAULT_ORBIT, yaw: 0.62 };
export const EYE_DISTANCE = 14;
const FOCAL_LENGTH = 1650;

/** @type {(orbit: Orbit, yaw: number, pitch: number) => Orbit} */
export const orbitedBy = (orbit, yaw, pitch) => ({
  yaw: orbit.yaw + yaw,
  pitch: clamp(orbit.pitch + pitch, 0.1, 1.5),
});

/** @type {(target: Vector, range: number, orbit: Orbit) => Camera} */
export function cameraOn(target, range, { yaw, pitch }) {
  /** @type {Vector} */
  const right = [Math.cos(yaw), Math.sin(yaw), 0];
  const forward = minus(times(cross(UP, right), Math.cos(pitch)), times(UP, Math.sin(pitch)));
  return { eye: minus(target, times(forward, range)), right, up: cross(right, forward), forward };
}

/**
 * It keeps its height, so that the body is seen to rise as it tips, and draws back to keep a
 * sphere that has left in sight.
 * @type {(moment: Moment, orbit: Orbit) => Camera}
 */
export function cameraFollowing({ pose, seat = pose.centre }, orbit) {
  const lead = Math.max(0, distance(seat, pose.centre) - 1.7);
  const lean = times(unit(minus(seat, pose.centre)), 0.5 * lead);
  const target = add(onFloor(pose.centre), times(UP, 1.15), lean);
  return cameraOn(target, EYE_DISTANCE + 1.9 * lead, orbit);
}

/** @type {(camera: Camera, point: Vector) => Point} */
export function project({ eye, right, up, forward }, point) {
  const ray = minus(point, eye);
  const scale = FOCAL_LENGTH / dot(ray, forward);
  return { x: dot(ray, right) * scale, y: -dot(ray, up) * scale, scale };
}

/** @type {(camera: Camera, face: Pick<Face, "centre" | "normal">) => boolean} */
export const facesViewer = ({ eye }, { centre, normal }) => dot(minus(eye, centre), normal) > 0;

/** @type {(camera: Camera, points: Vector[]) => string} */
export const outline = (camera, points) =>
  points
    .map((point) => project(camera, point))
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
