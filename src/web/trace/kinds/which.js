// A choice among options. A die's net folds first. Then each step is an option, beside the die, both as its sentence has them.

import { CORNER_ORBIT, cameraFollowing } from "../drawing/camera.js";
import { asWritten, drawCube, drawName, marking } from "../drawing/cube.js";
import { drawFloor } from "../drawing/floor.js";
import { drawFolding, FOLD_BEATS } from "../drawing/fold.js";
import { levelPose, SIDES, UP } from "../drawing/geometry.js";
import { drawNet, drawUnfolded } from "../drawing/net.js";
import { drawPair } from "../drawing/pair.js";
import { eased, Timeline, turnInPlaceBeat } from "../timeline.js";
import { NET_FOLDS, pointingKey, SIDES_KEY, sentence } from "../words.js";

/** @type {Moment} */
const AT_REST = { pose: levelPose(UP), trail: [] };

/** @type {(option: WhichStep) => string} */
const verdict = ({ right }) => (right ? "✓ right" : "✗ wrong");

/**
 * How many steps come before the options.
 * @type {(which: WhichCase) => number}
 */
const openingSteps = ({ die }) => (die?.net ? 1 : 0);

/** @type {(which: WhichCase, posed: Posed) => Look} */
const optionLook = ({ points }, { faces, angles }) => ({ faces, angles: points ? angles : null });

/** @type {(which: WhichCase) => KeyEntry[]} */
function whichKey({ asks, die, points }) {
  /** @type {KeyEntry} */
  const beside = [
    "The die",
    "It is turned to lie as the sentence says, and otherwise as much like the option as it can. Faces that still differ have an orange rim, and ≠ where they lie flat. Grey faces are not shown by the option.",
  ];
  return [
    SIDES_KEY,
    ["✓ ✗", asks],
    ...(die ? [beside] : []),
    ["A net", "It shows the outside. Squares that land on one side have an orange rim and ≠."],
    ...pointingKey(points),
  ];
}

/** @type {(which: WhichCase, posed: Posed | null) => string} */
function whichNote({ die }, posed) {
  const isTurned = posed && SIDES.some((side) => posed.position[side] !== side);
  const notes = [
    die && die.left > 1 && `The views leave ${die.left} dice, and this is one of them.`,
    isTurned && "The option is turned too, to lie as its picture or the sentence has it.",
  ];
  return notes.filter(Boolean).join(" ");
}

/** @type {(which: WhichCase, stop: number) => Story} */
function whichStory(which, stop) {
  const { steps, comment, answer, expect } = which;
  const number = stop - openingSteps(which);
  const option = steps[number - 1];
  if (!option) {
    const [heading, rule] = stop === 0 ? ["Start", which.asks] : ["The die", NET_FOLDS];
    return { heading, rule, statement: which, note: whichNote(which, null), comment };
  }
  return {
    heading: `Option ${option.letter}, ${number} of ${steps.length}`,
    badge: verdict(option),
    rule: sentence(option.text),
    statement: option,
    facts: steps.slice(0, number).map((each) => [each.letter, verdict(each)]),
    note: option.posed ? whichNote(which, option.posed) : "",
    comment,
    ...(number === steps.length ? { answer, expect } : {}),
  };
}

/**
 * The squares that fold onto some sides, once the cube has that position.
 * @type {(net: Net, position: BySide<Side>, sides: Side[]) => number[]}
 */
const squaresOn = ({ squares }, position, sides) =>
  sides.map((side) => squares.findIndex((square) => square.side === position[side]));

/** @type {(which: WhichCase, option: WhichStep) => Element[]} */
function drawOptionFlat(which, { letter, net, posed, collide }) {
  const caption = `Option ${letter}`;
  if (net) {
    const differing = posed ? squaresOn(net, posed.position, posed.closest.differs) : collide;
    return [drawNet(caption, net, which.points, { differing, namesSides: !posed })];
  }
  if (!posed) return [];
  return [
    drawUnfolded(caption, optionLook(which, posed), marking(posed.closest.differs, "differs")),
  ];
}

/** @type {(which: WhichCase, closest: Closest | undefined) => Element[]} */
function drawDieFlat({ name, die, points }, closest) {
  if (!die) return [];
  if (die.net) {
    const differing = closest && squaresOn(die.net, closest.after.position, closest.differs);
    return [drawNet(`${name}, as drawn`, die.net, points, { differing })];
  }
  const marks = marking(closest?.differs ?? [], "differs");
  return [drawUnfolded(`${name}, unfolded`, closest?.after ?? die.start, marks)];
}

/** @type {(which: WhichCase, stop: number) => Element[]} */
function drawWhichFlat(which, stop) {
  const { die, steps, points } = which;
  const option = steps[stop - openingSteps(which) - 1];
  if (option)
    return [...drawDieFlat(which, option.posed?.closest), ...drawOptionFlat(which, option)];
  if (die) return drawDieFlat(which, undefined);
  return steps.flatMap(({ letter, net }) => (net ? drawNet(`Option ${letter}`, net, points) : []));
}

/**
 * An option's net folds, and then the die turns.
 * @type {(option: WhichStep) => {folding: number, length: number}}
 */
function beatsOf({ net, posed }) {
  const folding = net ? FOLD_BEATS : 0;
  return { folding, length: folding + (posed?.closest.turns.length ?? 0) };
}

/** @type {(which: WhichCase, option: WhichStep, progress: number, orbit: Orbit) => Picture} */
function drawOption(which, option, progress, orbit) {
  const { posed, net, letter, collide } = option;
  const { folding, length } = beatsOf(option);
  const beat = progress * length;
  if (net && (!posed || beat < folding)) {
    return drawFolding(net, which.points, eased(beat / folding), orbit, collide);
  }
  if (!posed) return drawStart(which, orbit);
  const { closest } = posed;
  const turning = new Timeline(AT_REST);
  turning.addStep(closest.turns.map((turn) => (from) => turnInPlaceBeat(from, turn)));
  return drawPair(
    { name: which.name, look: asWritten(closest) },
    { name: `${letter} ${verdict(option)}`, look: optionLook(which, posed) },
    turning.at(progress === 1 ? 1 : (beat - folding) / (length - folding || 1)),
    // Until the die has come to rest, other faces are on the marked sides.
    marking(progress === 1 ? closest.differs : [], "differs"),
    orbit,
  );
}

/** @type {(which: WhichCase, orbit: Orbit) => Picture} */
function drawStart({ die, name }, orbit) {
  const camera = cameraFollowing(AT_REST, orbit);
  const parts = [
    ...drawFloor(camera, AT_REST),
    drawCube(camera, AT_REST.pose, die?.start ?? { faces: {}, angles: null }, {}),
    drawName(camera, AT_REST.pose, name ?? ""),
  ];
  return { camera, parts };
}

/** @type {Renderer<WhichCase>} */
export const whichRenderer = {
  summarise(which) {
    const { test, name, steps, answer, expect } = which;
    return {
      title: `which ${test} ${name ?? ""}`.trim(),
      results: [{ step: openingSteps(which) + steps.length, answer, expect }],
    };
  },

  present: (which) => ({
    beats: [...(which.die?.net ? [{ length: FOLD_BEATS }] : []), ...which.steps.map(beatsOf)],
    firstStep: 0,
    orbit: CORNER_ORBIT,
    key: whichKey(which),
    stopToldAt: Math.ceil,
    story: (stop) => whichStory(which, stop),
    flat: (stop) => drawWhichFlat(which, stop),
    picture(time, orbit) {
      const { die, steps, points } = which;
      const done = time - openingSteps(which);
      if (die?.net && done <= 0) return drawFolding(die.net, points, eased(time), orbit);
      if (die && done === 0) return drawStart(which, orbit);
      const index = Math.max(0, Math.ceil(done) - 1);
      return drawOption(which, steps[index], done - index, orbit);
    },
  }),
};
