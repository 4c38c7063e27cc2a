// A statement about a stack: what is given, which faces touch, the working, and then a way that gives the answer.

import { CORNER_ORBIT } from "../drawing/camera.js";
import { marking } from "../drawing/cube.js";
import { clamp, SIDES } from "../drawing/geometry.js";
import { drawUnfolded } from "../drawing/net.js";
import { drawPile } from "../drawing/pile.js";
import { eased } from "../timeline.js";
import { clipped, ruleEntry, SIDES_KEY, sentence, stepHeading } from "../words.js";

/** @import { PiledDie } from "../drawing/pile.js" */

/** In a taller tower, the labels would be too small to read. */
const MOST_DICE = 16;

/** @type {KeyEntry[]} */
const STACK_KEY = [
  SIDES_KEY,
  [
    "#1",
    "The dice are numbered in reading order, and each pile from the bottom. In the corner of an unfolded face, #2 means that it touches die 2.",
  ],
  ["A way", "A label for every face of every die, such that all the stack's lines hold."],
  ["Purple rim", "A face that is asked for, or added up. Grey faces are not known in this step."],
  ["Dashed rim", "A face that this step starts from."],
  ["Green rim", "A face that this step tells more about."],
];

/** @type {(die: StackedDie) => Side[]} */
const touchingSides = ({ touches }) => SIDES.filter((side) => side in touches);

/**
 * The steps before the way. The first pulls the dice apart, if any touch.
 * @type {(stack: StackCase) => Reasoning[]}
 */
function reasoning({ dice, rules, working }) {
  const uses = dice.flatMap((die, index) =>
    touchingSides(die).map((side) => ({ die: index + 1, side, label: null })),
  );
  const sentences = rules.flatMap(({ text }) => text ?? []);
  const text = ["Pulled apart, the dice show which faces touch.", ...sentences].join(" ");
  return uses.length > 0 ? [{ text, uses, finds: [] }, ...working] : working;
}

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

/** @type {(stack: StackCase, steps: Reasoning[], range: [number, number], stop: number) => PiledDie[]} */
function drawnDice(stack, steps, [from, to], stop) {
  const way = stop > steps.length ? stack.steps[0].faces : [];
  const dice = stack.dice.slice(from, to).map((die, index) => ({
    ...die,
    number: from + index + 1,
    look: { faces: { ...(way[from + index] ?? die.seen) }, angles: null },
    marks: marking(die.asked, "asked"),
  }));
  for (const [index, { uses, finds }] of steps.slice(0, stop).entries()) {
    for (const face of [...uses, ...finds]) {
      const die = dice[face.die - 1 - from];
      if (die && face.label !== null) die.look.faces[face.side] = face.label;
      if (die && index === stop - 1) die.marks[face.side] = finds.includes(face) ? "found" : "used";
    }
  }
  return dice;
}

/** @type {(stack: StackCase, steps: Reasoning[], range: [number, number], stop: number) => Story} */
function stackStory(stack, steps, [from, to], stop) {
  const { length } = stack.dice;
  const dice = length === 1 ? "1 die" : `${length} dice`;
  const story = {
    heading: stepHeading(stop, steps.length + 1),
    rule: steps[stop - 1]?.text ?? `The stack has ${dice}. ${stack.asks}`,
    statement: stack,
    note: to - from < length ? `Of its ${dice}, only ${from + 1} to ${to} are drawn.` : undefined,
    comment: stack.comment,
  };
  if (stop <= steps.length) return story;
  const { answer, expect } = stack;
  return { ...story, rule: sentence(stack.steps[0].text), answer, expect };
}

/** @type {(die: PiledDie) => Element} */
function drawDieFlat(die) {
  const signs = Object.fromEntries(
    touchingSides(die).map((side) => [side, `#${die.touches[side]}`]),
  );
  return drawUnfolded(`#${die.number}: ${clipped(die.name)}`, die.look, die.marks, signs);
}

/** @type {Renderer<StackCase>} */
export const stackRenderer = {
  summarise: (stack) => ({
    title: `${stack.action} ${stack.name}`,
    results: [{ step: reasoning(stack).length + 1, answer: stack.answer, expect: stack.expect }],
  }),

  present(stack) {
    const [steps, range] = [reasoning(stack), drawnRange(stack)];
    const comesApart = steps.length > stack.working.length;
    const rules = stack.rules.map((rule) => ruleEntry(rule, rule.text));
    return {
      beats: [...steps, ...stack.steps].map((_, index) => ({
        length: comesApart && index === 0 ? 1 : 0,
      })),
      firstStep: 0,
      orbit: CORNER_ORBIT,
      key: [...rules, ...STACK_KEY],
      stopToldAt: Math.ceil,
      story: (stop) => stackStory(stack, steps, range, stop),
      flat: (stop) => drawnDice(stack, steps, range, stop).map(drawDieFlat),
      picture(time, orbit) {
        const apart = comesApart ? eased(Math.min(time, 1)) : 0;
        return drawPile(drawnDice(stack, steps, range, Math.ceil(time)), apart, orbit);
      },
    };
  },
};
