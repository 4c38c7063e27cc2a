// A statement about a stack: its shape at the start, and then a way that gives the answer.

import { CORNER_ORBIT } from "../drawing/camera.js";
import { marking } from "../drawing/cube.js";
import { clamp, levelPose, UP } from "../drawing/geometry.js";
import { clippedLabel } from "../drawing/label.js";
import { drawUnfolded } from "../drawing/net.js";
import { drawPile } from "../drawing/pile.js";
import { cutBeat, Timeline } from "../timeline.js";
import { SIDES_KEY, sentence, stepHeading } from "../words.js";

/** @import { PiledDie } from "../drawing/pile.js" */

/** In a taller tower, the labels would be too small to read. */
const MOST_DICE = 16;

/** @type {KeyEntry[]} */
const STACK_KEY = [
  SIDES_KEY,
  ["#1", "The dice are numbered in reading order, and each pile from the bottom."],
  ["A way", "A label for every face of every die, such that all the stack's lines hold."],
  ["Purple rim", "A face that is asked for, or added up. Grey faces are not known in this step."],
];

/**
 * The range of dice that is drawn, from 0. It holds the first that is asked about.
 * @type {(stack: StackCase) => [from: number, to: number]}
 */
function drawnRange({ dice }) {
  const firstAsked = dice.findIndex(({ asked }) => asked.length > 0);
  const count = Math.min(MOST_DICE, dice.length);
  const from = clamp(firstAsked - MOST_DICE / 2, 0, dice.length - count);
  return [from, from + count];
}

/** @type {(stack: StackCase, range: [number, number], stop: number) => PiledDie[]} */
const drawnDice = ({ dice, steps }, [from, to], stop) =>
  dice.slice(from, to).map((die, index) => ({
    ...die,
    number: from + index + 1,
    look: {
      faces:
        steps[stop - 1]?.faces[from + index] ??
        Object.fromEntries(die.asked.map((side) => [side, "?"])),
      angles: null,
    },
    marks: marking(die.asked, "asked"),
  }));

/** @type {(stack: StackCase, range: [number, number], stop: number) => Story} */
function stackStory(stack, [from, to], stop) {
  const step = stack.steps[stop - 1];
  const { length } = stack.dice;
  const dice = length === 1 ? "1 die" : `${length} dice`;
  return {
    heading: stepHeading(stop, stack.steps.length),
    rule: step ? sentence(step.text) : `The stack has ${dice}.`,
    statement: stack,
    note: to - from < length ? `Of its ${dice}, only ${from + 1} to ${to} are drawn.` : undefined,
    comment: stack.comment,
    answer: step && stack.answer,
    expect: step && stack.expect,
  };
}

/** @type {Renderer<StackCase>} */
export const stackRenderer = {
  summarise: ({ action, name, steps, answer, expect }) => ({
    title: `${action} ${name}`,
    results: [{ step: steps.length, answer, expect }],
  }),

  present(stack) {
    const range = drawnRange(stack);
    const timeline = new Timeline({ pose: levelPose(UP), trail: [] });
    for (const _ of stack.steps) timeline.addStep([(from) => cutBeat(from, from)]);
    return {
      beats: timeline.beats,
      firstStep: 0,
      orbit: CORNER_ORBIT,
      key: STACK_KEY,
      stopToldAt: Math.round,
      story: (stop) => stackStory(stack, range, stop),
      flat: (stop) =>
        drawnDice(stack, range, stop).map(({ number, name, look, marks }) =>
          drawUnfolded(`#${number}: ${clippedLabel(name)}`, look, marks),
        ),
      picture: (time, orbit) => drawPile(drawnDice(stack, range, Math.round(time)), orbit),
    };
  },
};
