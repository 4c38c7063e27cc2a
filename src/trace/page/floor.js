// The floor, the marks on it, and the compass.

/** Tiles fade out at this distance, well before they could pass behind the eye. */
const FLOOR_RADIUS = 9;
const TILES_EACH_WAY = Math.ceil(FLOOR_RADIUS / 2);

/** @type {(centre: Vector) => Vector[]} */
const tileUnder = (centre) => square(onFloor(centre), TOWARD.E, TOWARD.N);

/** @type {(camera: Camera, pose: Pose) => Element[]} */
function drawTiles(camera, { centre }) {
  const [column, row] = centre.map((length) => Math.round(length / 2));
  const tiles = [];
  for (let x = column - TILES_EACH_WAY; x <= column + TILES_EACH_WAY; x++) {
    for (let y = row - TILES_EACH_WAY; y <= row + TILES_EACH_WAY; y++) {
      /** @type {Vector} */
      const middle = [2 * x, 2 * y, 0];
      const opacity = 1 - (distance(middle, onFloor(centre)) / FLOOR_RADIUS) ** 2;
      if (opacity <= 0) continue;
      const points = outline(camera, tileUnder(middle));
      tiles.push(svg("polygon", { class: (x + y) % 2 ? "tile dark" : "tile", points, opacity }));
    }
  }
  return tiles;
}

/** @type {(camera: Camera, moment: Moment) => Element[]} */
function drawTrail(camera, { pose, trail }) {
  const seen = trail.filter((centre) => distance(centre, pose.centre) < FLOOR_RADIUS);
  const prints = new Set(seen.map((centre) => outline(camera, tileUnder(centre))));
  return [...prints].map((points) => svg("polygon", { class: "footprint", points }));
}

/** @type {(camera: Camera, moment: Moment) => Element} */
function drawShadow(camera, { pose, seat }) {
  const patches = SIDES.map((side) => cubeFace(pose, pose.centre, 1, side))
    .filter(({ normal }) => normal[2] < 0)
    .map(({ corners }) => svg("polygon", { points: outline(camera, corners.map(onFloor)) }));
  if (seat) {
    const { x, y, scale } = project(camera, onFloor(seat));
    const rx = 1.3 * SPHERE_RADIUS * scale;
    patches.push(svg("ellipse", { cx: x, cy: y, rx, ry: -rx * camera.forward[2] }));
  }
  return svg("g", { class: "shadow" }, ...patches);
}

/** @type {(camera: Camera, moment: Moment) => Element[]} */
function drawHinge(camera, { turning }) {
  if (!turning || !(turning.turn in TOWARD)) return [];
  const { pivot, axis } = hinge(turning.from, turning.turn);
  const ends = [-1.15, 1.15].map((length) => add(pivot, times(axis, length)));
  return [svg("polyline", { class: "hinge", points: outline(camera, ends) })];
}

/** @type {(camera: Camera, moment: Moment) => Element[]} */
const drawFloor = (camera, moment) => [
  ...drawTiles(camera, moment.pose),
  ...drawTrail(camera, moment),
  drawShadow(camera, moment),
  ...drawHinge(camera, moment),
];

/** @type {(camera: Camera, moment: Moment) => Element} */
function drawCompass({ right, forward }, { turning }) {
  // It tilts with the floor, but never so far that its letters meet.
  const tilt = Math.max(0.6, -forward[2]);
  /** @type {(v: Vector) => number[]} */
  const onDial = (v) => [dot(v, right), -dot(v, cross(UP, right)) * tilt];
  const needles = SIDES.filter((side) => TOWARD[side][2] === 0).map((side) => {
    const base = times(cross(UP, TOWARD[side]), 6);
    const points = [base, times(TOWARD[side], 29), times(base, -1)].map(onDial).join(" ");
    const [x, y] = onDial(times(TOWARD[side], 48));
    return svg(
      "g",
      { class: turning?.turn === side ? "heading" : "" },
      svg("polygon", { points }),
      svg("text", { x, y }, side),
    );
  });
  const dial = svg("ellipse", { class: "dial", rx: 65, ry: 50 * tilt + 15 });
  const transform = `translate(-245 ${235 - 50 * tilt})`;
  return svg("g", { class: "compass", transform }, dial, ...needles);
}
