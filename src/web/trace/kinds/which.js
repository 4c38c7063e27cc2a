// A choice among options. Each step is one option, beside the die turned as near to it as it goes.

import { CORNER_ORBIT, cameraFollowing } from "../drawing/camera.js";
import { asWritten, drawCube, drawName, marking } from "../drawing/cube.js";
import { drawFloor } from "../drawing/floor.js";
import { drawFolding } from "../drawing/fold.js";
import { levelPose, SIDES, UP } from "../drawing/geometry.js";
import { drawNet, drawUnfolded } from "../drawing/net.js";
import { drawPair } from "../drawing/pair.js";
import { eased, Timeline, turnInPlaceBeat } from "../timeline.js";
import { pointingKey, SIDES_KEY, sentence } from "../words.js";

const FOLD_BEATS = 3;
/** @type {Moment} */
const AT_REST = { pose: levelPose(UP), trail: [] };

/** @type {Record<string, string>} */
const RIGHT_IF = {
  is: "the die can look so",
  "is not": "the die cannot look so",
  folds: "it folds into a cube",
  "does not fold": "it does not fold into a cube",
};

/** @type {(option: WhichStep) => string} */
const verdict = ({ right }) => (right ? "✓ right" : "✗ wrong");

/** @type {(option: WhichStep) => boolean} */
const folds = ({ net, reason }) => net !== null && reason !== "does not fold";

/** @type {(which: WhichCase, option: WhichStep) => Look} */
const optionLook = ({ points }, { faces, angles }) => ({ faces, angles: points ? angles : null });

/** @type {(which: WhichCase) => string} */
const dieName = ({ name, die }) =>
  die && die.left > 1 ? `${name}, one of ${die.left} dice left` : `${name}`;

/** @type {(which: WhichCase) => KeyEntry[]} */
function whichKey({ test, die, points }) {
  /** @type {KeyEntry} */
  const nearest = [
    "The die",
    "It is turned to look as much like the option as it can. Faces that still differ have an orange rim, and ≠ where they lie flat. Grey faces are not shown by the option.",
  ];
  return [
    SIDES_KEY,
    ["✓ ✗", `An option is right if ${RIGHT_IF[test]}.`],
    ...(die ? [nearest] : []),
    [
      "A net",
      "It shows the outside, and each square names the side that it folds onto. Squares that land on one side have an orange rim and ≠.",
    ],
    ...pointingKey(points),
  ];
}

/** @type {(which: WhichCase, stop: number) => Story} */
function whichStory(which, stop) {
  const { steps, comment, answer, expect } = which;
  const option = steps[stop - 1];
  if (!option) {
    const rule = `An option is right if ${RIGHT_IF[which.test]}.`;
    return { heading: "Start", rule, statement: which, comment };
  }
  return {
    heading: `Option ${option.letter}, ${stop} of ${steps.length}`,
    badge: verdict(option),
    rule: sentence(option.text),
    statement: option,
    facts: steps.slice(0, stop).map((each) => [each.letter, verdict(each)]),
    comment,
    ...(stop === steps.length ? { answer, expect } : {}),
  };
}

/** @type {(which: WhichCase, option: WhichStep) => Element} */
function drawOptionFlat(which, option) {
  const { letter, net, closest } = option;
  const caption = `Option ${letter}`;
  const differs = closest?.differs ?? [];
  if (!net) return drawUnfolded(caption, optionLook(which, option), marking(differs, "differs"));
  const shared = SIDES.filter((side) => net.squares.filter((it) => it.side === side).length > 1);
  return drawNet(caption, net, which.points, marking([...differs, ...shared], "differs"));
}

/** @type {(which: WhichCase, stop: number) => Element[]} */
function drawWhichFlat(which, stop) {
  const { die, steps, points } = which;
  const option = steps[stop - 1];
  if (!die) return (option ? [option] : steps).map((each) => drawOptionFlat(which, each));
  const [name, closest] = [dieName(which), option?.closest];
  let own;
  if (closest) own = drawUnfolded(name, closest.after, marking(closest.differs, "differs"));
  else if (die.net) own = drawNet(name, die.net, points, {});
  else own = drawUnfolded(name, asWritten(die), {});
  return option ? [own, drawOptionFlat(which, option)] : [own];
}

/** @type {(option: WhichStep) => Timeline} */
function turnsToward({ closest }) {
  const timeline = new Timeline(AT_REST);
  timeline.addStep((closest?.turns ?? []).map((turn) => (from) => turnInPlaceBeat(from, turn)));
  return timeline;
}

/** @type {(which: WhichCase, option: WhichStep, progress: number, orbit: Orbit) => Picture} */
function drawOption(which, option, progress, orbit) {
  const { closest, net, letter } = option;
  if (net && !closest) {
    return drawFolding(net, which.points, folds(option) ? eased(progress) : 0, orbit);
  }
  // Until the die has come to rest, other faces are on the marked sides.
  const marks = marking(progress === 1 ? (closest?.differs ?? []) : [], "differs");
  return drawPair(
    { name: which.name, look: closest ? asWritten(closest) : { faces: {}, angles: null } },
    { name: `${letter} ${verdict(option)}`, look: optionLook(which, option) },
    turnsToward(option).at(progress),
    marks,
    orbit,
  );
}

/** @type {(which: WhichCase, orbit: Orbit) => Picture} */
function drawStart(which, orbit) {
  if (!which.die) return drawOption(which, which.steps[0], 0, orbit);
  const camera = cameraFollowing(AT_REST, orbit);
  const parts = [
    ...drawFloor(camera, AT_REST),
    drawCube(camera, AT_REST.pose, asWritten(which.die), {}),
    drawName(camera, AT_REST.pose, which.name ?? ""),
  ];
  return { camera, parts };
}

/** @type {Renderer<WhichCase>} */
export const whichRenderer = {
  summarise: ({ test, name, steps, answer, expect }) => ({
    title: `which ${test} ${name ?? ""}`.trim(),
    results: [{ step: steps.length, answer, expect }],
  }),

  present: (which) => ({
    beats: which.steps.map((option) => ({
      length: option.closest?.turns.length ?? (folds(option) ? FOLD_BEATS : 0),
    })),
    firstStep: 0,
    orbit: CORNER_ORBIT,
    key: whichKey(which),
    stopToldAt: Math.ceil,
    story: (stop) => whichStory(which, stop),
    flat: (stop) => drawWhichFlat(which, stop),
    picture(time, orbit) {
      const index = Math.ceil(time) - 1;
      if (index < 0) return drawStart(which, orbit);
      return drawOption(which, which.steps[index], time - index, orbit);
    },
  }),
};
