// A die in the picture.

/**
 * Lays a label on a face, upright however the die lies: a 6 must not be taken for a 9.
 * @type {(camera: Camera, face: Face) => string}
 */
function labelTransform(camera, { centre, normal }) {
  const away = TOWARD[nearestSide(onFloor(camera.forward))];
  const up = unit(inPlane(add(UP, times(away, normal[2] ** 3)), normal));
  const origin = project(camera, centre);
  const axes = [cross(up, normal), times(up, -1)].flatMap((direction) => {
    // A label is laid out 100 wide, for a face 2 wide.
    const { x, y } = project(camera, add(centre, times(direction, 2 / 100)));
    return [x - origin.x, y - origin.y];
  });
  return `matrix(${axes} ${origin.x} ${origin.y})`;
}

/** @type {(camera: Camera, die: DieCase, pose: Pose, asked: Side[]) => Element[]} */
const drawDie = (camera, die, pose, asked) =>
  SIDES.map((side) => ({ ...cubeFace(pose, pose.centre, 1, side), label: die.labels[side] }))
    .sort((a, b) => distance(b.centre, camera.eye) - distance(a.centre, camera.eye))
    .map((face) => {
      const points = outline(camera, face.corners);
      const shade = 0.12 * (1 - dot(face.normal, unit([-0.4, -0.6, 1])));
      return svg(
        "g",
        { class: asked.includes(nearestSide(face.normal)) ? "die-face asked" : "die-face" },
        svg("polygon", { class: "plate", points, style: `filter: brightness(${1 - shade})` }),
        fittedLabel(face.label, labelTransform(camera, face)),
      );
    });
