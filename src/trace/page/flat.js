// The flat views beside the picture, where no face is hidden.

/** @type {BySide<string>} */
const SIDE_NAMES = { T: "top", N: "north", E: "east", W: "west", S: "south", B: "bottom" };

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

/**
 * The column and row of each side in a die's net.
 * @type {BySide<[number, number]>}
 */
const NET = { N: [1, 0], W: [0, 1], T: [1, 1], E: [2, 1], B: [3, 1], S: [1, 2] };

/** @type {(faces: BySide<string>) => string} */
const inWords = (faces) =>
  SIDES.map((side) => `${SIDE_NAMES[side]} ${labelLines(faces[side]).join("")}`).join(", ");

/** @type {(colours: BySide<string>, offset: Vector, isOccupied: boolean) => Element} */
function drawCell(colours, [east, north], isOccupied) {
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

/** @type {(dance: DanceCase, moment: Moment) => Element[]} */
function drawLayers(dance, { pose, seat, turning }) {
  const level = turning?.nearest ?? pose;
  const cells = dance.blocks.map(({ block, colours }) => {
    const offset = orient(level, cornerOffset(block));
    const centre = add(pose.centre, orient(pose, cornerOffset(block)));
    const isOccupied = seat !== undefined && distance(seat, centre) < 0.5;
    return { offset, isOccupied, colours: asItLies(level, colours) };
  });
  return Object.entries({ "Upper layer": 0.5, "Lower layer": -0.5 }).map(([name, height]) => {
    const layer = cells.filter(({ offset }) => offset[2] === height);
    const words = layer.map(({ offset: [east, north], isOccupied, colours }) => {
      const corner = `${north > 0 ? "North" : "South"}-${east > 0 ? "east" : "west"}`;
      return `${corner}${isOccupied ? ", with the sphere" : ""}: ${inWords(colours)}.`;
    });
    const drawing = svg(
      "svg",
      { viewBox: "-92 -92 184 184", role: "img", "aria-label": words.join(" ") },
      ...layer.map(({ colours, offset, isOccupied }) => drawCell(colours, offset, isOccupied)),
    );
    return figure("layer", name, drawing);
  });
}

/** @type {(caption: string, faces: BySide<string>, asked: Side[]) => Element} */
function drawNet(caption, faces, asked) {
  const squares = SIDES.map((side) => {
    const transform = `translate(${NET[side].map((index) => 104 * index)})`;
    return svg(
      "g",
      { class: asked.includes(side) ? "net-face asked" : "net-face", transform },
      svg("rect", { class: "plate", width: 100, height: 100, rx: 8 }),
      svg("text", { class: "side-name", x: 14, y: 14 }, side),
      fittedLabel(faces[side], "translate(50 54)"),
    );
  });
  const attributes = { viewBox: "-3 -3 418 314", role: "img", "aria-label": inWords(faces) };
  return figure("net", caption, svg("svg", attributes, ...squares));
}

/** @type {(die: DieCase, moment: Moment, asked: Side[], other: DieStep["other"]) => Element[]} */
function drawNets(die, { pose, turning }, asked, other) {
  const faces = asItLies(turning?.nearest ?? pose, die.labels);
  const own = drawNet(`${die.name ?? "The die"}, unfolded`, faces, asked);
  return other ? [own, drawNet(`${other.name}, as defined`, other.labels, [])] : [own];
}
