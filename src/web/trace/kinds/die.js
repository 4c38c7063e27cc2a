// A die: its net folding up, its rolls and spins, the questions about it, and a comparison.

import { CORNER_ORBIT, cameraFollowing, DEFAULT_ORBIT } from "../drawing/camera.js";
import { asWritten, drawCube, drawHiddenFaces, marking } from "../drawing/cube.js";
import { drawFloor } from "../drawing/floor.js";
import { drawFolding, FOLD_BEATS } from "../drawing/fold.js";
import { SIDE_NAMES, SIDES, startingPose } from "../drawing/geometry.js";
import { drawNet, drawUnfolded } from "../drawing/net.js";
import { drawPair } from "../drawing/pair.js";
import { cutBeat, eased, Timeline, turnBeat, turnInPlaceBeat } from "../timeline.js";
import { labelInWords, NET_FOLDS, pointingKey, SIDES_KEY, stepHeading } from "../words.js";

/** @type {KeyEntry[]} */
const DIE_KEY = [
  SIDES_KEY,
  [
    "roll, spin",
    "roll N tips the die over its north edge. A spin turns it on the spot, as seen from above.",
  ],
  [
    "T1 N2 E?",
    "With 1 on top and 2 to the north, what is to the east? The die is turned in the hand to see, and the asked face has a purple rim.",
  ],
  ["The answer", "Each side's letter, then its label: E3 is 3 to the east."],
];
/** @type {KeyEntry} */
const NET_KEY = [
  "The net",
  "It shows the outside of the die, so it folds away from you. Its first square becomes the top.",
];
/** @type {KeyEntry} */
const MAYBE_KEY = [
  "maybe",
  "It lists every answer that some position of the die allows. The picture shows one of them.",
];
/** @type {KeyEntry[]} */
const COMPARISON_KEY = [
  SIDES_KEY,
  [
    "compare",
    "The first die is turned to match the second as closely as it can. Faces that still differ have an orange rim.",
  ],
  [
    "The answer",
    "same: a turn makes them match. mirrored: only a mirror does. different: neither does.",
  ],
];

/**
 * A net folds into its die as written, so it is not shown for one that has turned since.
 * @type {(die: DieCase) => Net | null}
 */
const netToFold = ({ net, start }) =>
  SIDES.every((side) => start.position[side] === side) ? net : null;

/**
 * A comparison is shown at its closest match, even where that is no match.
 * @type {(step: DieStep) => DieStep}
 */
const asShown = (step) =>
  step.other ? { ...step, turns: step.other.closest.turns, after: step.other.closest.after } : step;

/** @type {(step: DieStep | undefined) => boolean} */
const isOnlyShown = (step) => step !== undefined && !step.lasts && step.turns.length > 0;

/** @type {(step: DieStep | undefined) => Marks} */
const dieMarks = (step) =>
  step?.other
    ? marking(step.other.closest.differs, "differs")
    : marking(step?.asked ?? [], "asked");

/** @type {(die: DieCase) => Timeline} */
function dieTimeline(die) {
  const timeline = new Timeline({ pose: startingPose(die.start.position), trail: [] });
  let lying = timeline.last;
  for (const [index, { turns, lasts }] of die.steps.entries()) {
    /** @type {Movement[]} */
    const movements = turns.map(
      (turn) => (from) => (lasts ? turnBeat : turnInPlaceBeat)(from, turn),
    );
    if (isOnlyShown(die.steps[index - 1])) movements.unshift((from) => cutBeat(from, lying));
    timeline.addStep(movements);
    if (lasts) lying = timeline.last;
  }
  return timeline;
}

/**
 * The terminal tells a question's turns as rolls. Beside a moving die, they would be taken for real ones.
 * @type {(step: DieStep) => string}
 */
function dieRule(step) {
  if (step.other || !isOnlyShown(step)) return step.text;
  return step.action === "maybe"
    ? `${step.answer}. Turned in the hand, the die shows one way.`
    : `Turned in the hand, the die shows ${step.answer}.`;
}

/** @type {(die: DieCase, index: number) => string} */
function dieNote({ steps }, index) {
  const { other, after } = steps[index];
  if (other) {
    const sides = other.closest.differs
      .map(
        (side) =>
          `${SIDE_NAMES[side]} ${labelInWords(after.faces[side], after.angles?.[side])} ≠ ${labelInWords(other.labels[side], other.angles?.[side])}`,
      )
      .join(", ");
    return sides ? `At best they still differ: ${sides}.` : "Every side matches.";
  }
  if (isOnlyShown(steps[index]))
    return "The die is only turned to look. It goes on lying as it did.";
  return isOnlyShown(steps[index - 1])
    ? "This starts from how the die lay before the question."
    : "";
}

/**
 * `done` counts the trace's steps, and is -1 while the net lies flat.
 * @type {(die: DieCase, done: number) => Omit<Story, "heading">}
 */
function dieStory(die, done) {
  const step = die.steps[done - 1];
  if (step) {
    const { comment } = die.steps.find(({ line }) => line === step.line) ?? step;
    const { answer, expect } = step;
    return {
      rule: dieRule(step),
      statement: step,
      note: dieNote(die, done - 1),
      comment,
      answer,
      expect,
    };
  }
  const opening = { statement: die, comment: die.comment };
  if (done < 0) return { ...opening, rule: "The die is drawn as a net, seen from the outside." };
  const note = die.steps.length === 0 ? "Nothing moves or asks about this die here." : "";
  if (netToFold(die)) return { ...opening, note, rule: NET_FOLDS };
  const rule = die.steps[0]?.other
    ? "The two dice lie as they were defined."
    : "The die starts like this.";
  return { ...opening, note, rule };
}

/** @type {(die: DieCase, timeline: Timeline, time: number, orbit: Orbit) => Picture} */
function drawDie(die, timeline, time, orbit) {
  const moment = timeline.at(time);
  // Until the die has come to rest, other faces are on the marked sides.
  const step = Number.isInteger(time) ? die.steps[time - 1] : undefined;
  const marks = dieMarks(step);
  const other = die.steps[0]?.other;
  if (other) {
    const [first, second] = [die, other].map((each) => ({
      name: each.name,
      look: asWritten(each),
    }));
    return drawPair(first, second, moment, marks, orbit);
  }
  const camera = cameraFollowing(moment, orbit);
  const parts = [
    ...drawFloor(camera, moment),
    drawCube(camera, moment.pose, asWritten(die), marks, moment.opacity),
    ...drawHiddenFaces(camera, moment.pose.centre, step?.after ?? die.start, marks),
  ];
  return { camera, parts, heading: moment.turning?.turn };
}

/** @type {(die: DieCase, done: number) => Element[]} */
function drawDieFlat(die, done) {
  const name = die.name ?? "The die";
  const net = netToFold(die);
  if (net && done <= 0)
    return [drawNet(`${name}, as drawn`, net, die.angles !== null, { namesSides: true })];
  const step = die.steps[done - 1];
  const own = drawUnfolded(`${name}, unfolded`, step?.after ?? die.start, dieMarks(step));
  const other = die.steps[0]?.other;
  return other
    ? [own, drawUnfolded(`${other.name}, unfolded`, asWritten(other), dieMarks(step))]
    : [own];
}

/** @type {Renderer<DieCase>} */
export const dieRenderer = {
  summarise(die) {
    const other = die.steps[0]?.other;
    const first = netToFold(die) ? 2 : 1;
    return {
      title: other ? `compare ${die.name} ${other.name}` : `die ${die.name ?? ""}`.trim(),
      results: die.steps.map(({ answer, expect }, index) => ({
        step: first + index,
        answer,
        expect,
      })),
    };
  },

  present(traced) {
    const die = { ...traced, steps: traced.steps.map(asShown) };
    const timeline = dieTimeline(die);
    const net = netToFold(die);
    // Folding is a step of its own, before those of the trace.
    const folds = net ? [{ length: FOLD_BEATS }] : [];
    const beats = [...folds, ...timeline.beats];
    return {
      beats,
      firstStep: 0,
      orbit: die.steps[0]?.other ? CORNER_ORBIT : DEFAULT_ORBIT,
      key: [
        ...(net ? [NET_KEY] : []),
        ...(die.steps[0]?.other ? COMPARISON_KEY : DIE_KEY),
        ...(die.steps.some(({ action }) => action === "maybe") ? [MAYBE_KEY] : []),
        ...pointingKey(die.angles),
      ],
      stopToldAt: Math.ceil,
      story: (stop) => ({
        heading: stepHeading(stop, beats.length),
        ...dieStory(die, stop - folds.length),
      }),
      flat: (stop) => drawDieFlat(die, stop - folds.length),
      picture: (time, orbit) =>
        net && time < 1
          ? drawFolding(net, die.angles !== null, eased(time), orbit)
          : drawDie(die, timeline, time - folds.length, orbit),
    };
  },
};
