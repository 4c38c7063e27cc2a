// Vectors, and how a cube turns.

/** @type {BySide<Vector>} */
export const TOWARD = {
  T: [0, 0, 1],
  N: [0, 1, 0],
  E: [1, 0, 0],
  W: [-1, 0, 0],
  S: [0, -1, 0],
  B: [0, 0, -1],
};
export const SIDES = /** @type {Side[]} */ (Object.keys(TOWARD));
/** @type {BySide<string>} */
export const SIDE_NAMES = { T: "top", N: "north", E: "east", W: "west", S: "south", B: "bottom" };
export const UP = TOWARD.T;
export const QUARTER_TURN = Math.PI / 2;

/** @type {(...vectors: Vector[]) => Vector} */
export const add = (...vectors) =>
  vectors.reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]);
/** @type {(v: Vector, factor: number) => Vector} */
export const times = (v, factor) => [v[0] * factor, v[1] * factor, v[2] * factor];
/** @type {(a: Vector, b: Vector) => Vector} */
export const minus = (a, b) => add(a, times(b, -1));
/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
/** @type {(a: Vector, b: Vector) => number} */
export const distance = (a, b) => Math.hypot(...minus(a, b));
/** @type {(v: Vector) => Vector} */
export const unit = (v) => times(v, 1 / (Math.hypot(...v) || 1));
/** @type {(v: Vector) => Vector} */
export const onFloor = (v) => [v[0], v[1], 0];
/** @type {(v: Vector, normal: Vector) => Vector} */
export const inPlane = (v, normal) => minus(v, times(normal, dot(v, normal)));
/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @type {(from: Vector, to: Vector, fraction: number) => Vector} */
export const between = (from, to, fraction) => add(times(from, 1 - fraction), times(to, fraction));

/** @type {(direction: Vector) => Side} */
export const nearestSide = (direction) =>
  SIDES.reduce((a, b) => (dot(TOWARD[b], direction) > dot(TOWARD[a], direction) ? b : a));

/**
 * From a body's centre to that of its block at a corner such as `TNE`.
 * @param {string} corner
 */
export function cornerOffset(corner) {
  const sides = SIDES.filter((side) => corner.includes(side));
  return times(add(...sides.map((side) => TOWARD[side])), 0.5);
}

/** @type {(pose: Pose, written: Vector) => Vector} */
export const orient = ({ axes }, [east, north, top]) =>
  add(times(axes[0], east), times(axes[1], north), times(axes[2], top));

/** @type {(centre: Vector) => Pose} */
export const levelPose = (centre) => ({ centre, axes: [TOWARD.E, TOWARD.N, UP] });

/** @type {(position: BySide<Side>) => Pose} */
export function startingPose(position) {
  /** @type {(written: Side) => Vector} */
  const axis = (written) => TOWARD[SIDES.find((side) => position[side] === written) ?? written];
  return { centre: UP, axes: [axis("E"), axis("N"), axis("T")] };
}

/**
 * The line that a body turns about, counterclockwise: a bottom edge, or the vertical.
 * @type {(pose: Pose, turn: Turn) => {pivot: Vector, axis: Vector}}
 */
export function hinge({ centre }, turn) {
  if (turn === "cw") return { pivot: centre, axis: TOWARD.B };
  if (turn === "ccw") return { pivot: centre, axis: UP };
  return { pivot: add(onFloor(centre), TOWARD[turn]), axis: cross(UP, TOWARD[turn]) };
}

/**
 * A point's place once the body has made that fraction of a turn.
 * @type {(point: Vector, pose: Pose, turn: Turn, fraction: number) => Vector}
 */
export function carried(point, pose, turn, fraction) {
  const { pivot, axis } = hinge(pose, turn);
  const arm = inPlane(minus(point, pivot), axis);
  // Exact for a whole turn, so that thousands of them gather no error.
  const cosine = fraction === 1 ? 0 : Math.cos(fraction * QUARTER_TURN);
  const sine = Math.sin(fraction * QUARTER_TURN);
  return add(minus(point, arm), times(arm, cosine), times(cross(axis, arm), sine));
}

/** @type {(pose: Pose, turn: Turn, fraction: number) => Pose} */
export function turned(pose, turn, fraction) {
  const centre = carried(pose.centre, pose, turn, fraction);
  /** @type {(axis: Vector) => Vector} */
  const swing = (axis) => minus(carried(add(pose.centre, axis), pose, turn, fraction), centre);
  return { centre, axes: [swing(pose.axes[0]), swing(pose.axes[1]), swing(pose.axes[2])] };
}

/** @type {(centre: Vector, a: Vector, b: Vector) => Vector[]} */
export const square = (centre, a, b) =>
  [add(a, b), minus(a, b), times(add(a, b), -1), minus(b, a)].map((arm) => add(centre, arm));

/**
 * The face written as `side` of a cube that lies as the body does.
 * @type {(pose: Pose, cubeCentre: Vector, halfWidth: number, side: Side) => Face}
 */
export function cubeFace(pose, cubeCentre, halfWidth, side) {
  const [x, y, z] = TOWARD[side];
  const normal = orient(pose, [x, y, z]);
  const along = times(orient(pose, [z, x, y]), halfWidth);
  const centre = add(cubeCentre, times(normal, halfWidth));
  return { normal, centre, corners: square(centre, along, cross(normal, along)) };
}
