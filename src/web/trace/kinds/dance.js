// A dance. At rest the words give the rule that is about to act, as the terminal's do.

import { drawBody } from "../drawing/body.js";
import { cameraFollowing, DEFAULT_ORBIT } from "../drawing/camera.js";
import { drawFloor } from "../drawing/floor.js";
import { add, cornerOffset, startingPose } from "../drawing/geometry.js";
import { drawLayers } from "../drawing/layers.js";
import { html } from "../elements.js";
import { moveBeat, Timeline, turnBeat } from "../timeline.js";
import { sentence, stepHeading } from "../words.js";

/** @type {(letter: string, name: string) => Element} */
const swatch = (letter, name) => html("span", { class: `swatch ${letter}` }, `${letter} ${name}`);

/** @type {() => KeyEntry[]} */
const danceKey = () => [
  ["The dance", "Eight hollow blocks make a body. The colour under the sphere decides each step."],
  [
    swatch("R", "red"),
    "The sphere goes up. From an upper block it jumps out, and the dance stops.",
  ],
  [swatch("W", "white"), "The sphere falls from an upper block, or bounces up from a lower one."],
  [swatch("B", "blue"), "The body rolls toward the block's white side, and carries the sphere."],
  [
    swatch("Y", "yellow"),
    "The sphere moves one block toward the white side, then the body rolls that way. If the sphere moved out, the dance stops.",
  ],
  [
    "A block's line",
    "Its colours at the start, in the order top, north, east, west, south, bottom. The lines are for the blocks TNE TNW TSE TSW BNE BNW BSE BSW; TNE is top, north, east.",
  ],
  [
    "The layers",
    "Seen from above, north up. In the middle of each block, its top face is written over its bottom face.",
  ],
  [
    "The answer",
    "How many times the body rolled, then which ways: 2 N E is north, then east. -1 means that the dance never stops.",
  ],
];

/** @type {(dance: DanceCase) => Timeline} */
function danceTimeline({ start, steps }) {
  const pose = startingPose(start.position);
  const timeline = new Timeline({
    pose,
    seat: start.sphere ? add(pose.centre, cornerOffset(start.sphere)) : undefined,
    trail: [],
  });
  for (const { move, roll, rule } of steps) {
    /** @type {Movement[]} */
    const movements = [];
    if (move) movements.push((from) => moveBeat(from, move, rule === "bounce"));
    if (roll) movements.push((from) => turnBeat(from, roll));
    timeline.addStep(movements);
  }
  return timeline;
}

/** @type {(dance: DanceCase, stop: number) => Story} */
function danceStory(dance, stop) {
  const { steps, end, comment, answer, expect } = dance;
  const rolls = steps.slice(0, stop).flatMap(({ roll }) => roll ?? []);
  const step = steps[stop];
  if (!step) {
    return {
      heading: end.loops_to ? `Step ${stop + 1}` : "End",
      badge: end.loops_to ? `↻ back to step ${end.loops_to}` : undefined,
      rule: sentence(end.text),
      statement: dance,
      note: end.loops_to ? "Forward and Play go round the loop again." : undefined,
      comment,
      answer,
      expect,
    };
  }
  const isInLoop = end.loops_to !== null && stop + 1 >= end.loops_to;
  return {
    heading: stepHeading(stop + 1, steps.length),
    badge: isInLoop ? `↻ steps ${end.loops_to} to ${steps.length} repeat` : undefined,
    rule: sentence(step.text),
    statement: dance.blocks.find(({ block }) => block === step.block) ?? dance,
    note: "The sphere's block: sides T N E W S B at the start.",
    facts: [
      ["Sphere", step.sphere],
      ["Rolls so far", rolls.join(" ") || "none"],
    ],
    comment,
  };
}

/** @type {Renderer<DanceCase>} */
export const danceRenderer = {
  summarise: (dance) => ({
    title: `dance ${dance.name ?? dance.number}`,
    results: [{ step: dance.steps.length + 1, answer: dance.answer, expect: dance.expect }],
  }),

  present(dance) {
    const timeline = danceTimeline(dance);
    return {
      beats: timeline.beats,
      firstStep: 1,
      loopsTo: dance.end.loops_to === null ? undefined : dance.end.loops_to - 1,
      orbit: DEFAULT_ORBIT,
      key: danceKey(),
      stopToldAt: Math.floor,
      story: (stop) => danceStory(dance, stop),
      flat: (stop) => drawLayers(dance.steps[stop - 1]?.after ?? dance.start),
      picture(time, orbit) {
        const moment = timeline.at(time);
        const camera = cameraFollowing(moment, orbit);
        const parts = [...drawFloor(camera, moment), ...drawBody(camera, dance, moment)];
        return { camera, parts, heading: moment.turning?.turn };
      },
    };
  },
};
