// From the floor's space to the screen.

/** @type {Orbit} */
const DEFAULT_ORBIT = { yaw: 0.38, pitch: 0.52 };
const EYE_DISTANCE = 14;
const FOCAL_LENGTH = 1650;

/** @type {(orbit: Orbit, yaw: number, pitch: number) => Orbit} */
const orbitedBy = (orbit, yaw, pitch) => ({
  yaw: orbit.yaw + yaw,
  pitch: clamp(orbit.pitch + pitch, 0.1, 1.5),
});

/**
 * It keeps its height, so that the body is seen to rise as it tips, and draws back to keep a
 * sphere that has left in sight.
 * @type {(moment: Moment, orbit: Orbit) => Camera}
 */
function cameraFollowing({ pose, seat = pose.centre }, { yaw, pitch }) {
  /** @type {Vector} */
  const right = [Math.cos(yaw), Math.sin(yaw), 0];
  const forward = minus(times(cross(UP, right), Math.cos(pitch)), times(UP, Math.sin(pitch)));
  const lead = Math.max(0, distance(seat, pose.centre) - 1.7);
  const lean = times(unit(minus(seat, pose.centre)), 0.5 * lead);
  const target = add(onFloor(pose.centre), times(UP, 1.15), lean);
  const eye = minus(target, times(forward, EYE_DISTANCE + 1.9 * lead));
  return { eye, right, up: cross(right, forward), forward };
}

/** @type {(camera: Camera, point: Vector) => Point} */
function project({ eye, right, up, forward }, point) {
  const ray = minus(point, eye);
  const scale = FOCAL_LENGTH / dot(ray, forward);
  return { x: dot(ray, right) * scale, y: -dot(ray, up) * scale, scale };
}

/** @type {(camera: Camera, face: Face) => boolean} */
const facesViewer = ({ eye }, { centre, normal }) => dot(minus(eye, centre), normal) > 0;

/** @type {(camera: Camera, points: Vector[]) => string} */
const outline = (camera, points) =>
  points
    .map((point) => project(camera, point))
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
