// A die known only from views. Each step shows just the faces that it knows.

import { CORNER_ORBIT, cameraFollowing, cameraOn } from "../drawing/camera.js";
import { drawCube, drawHiddenFaces, marking } from "../drawing/cube.js";
import { drawShadow } from "../drawing/floor.js";
import { levelPose, SIDES, UP } from "../drawing/geometry.js";
import { drawUnfolded } from "../drawing/net.js";
import { figure } from "../elements.js";
import { cutBeat, Timeline } from "../timeline.js";
import { clipped, facesInWords, pointingKey, SIDES_KEY, sentence, stepHeading } from "../words.js";

const VIEWS_RECALLED = 6;

/** @type {KeyEntry[]} */
const VIEWS_KEY = [
  SIDES_KEY,
  [
    "seen",
    "One look at the die, which may lie any way. A picture of a cube shows T, S (front) and E (right). Grey faces are not known in this step.",
  ],
  ["Dice left", "How many different dice with these labels fit every view so far."],
  [
    "The answer",
    "Each side's letter, then its label: B1 is 1 at the bottom. Asked faces have a purple rim. maybe lists every answer that some die allows.",
  ],
];

/** @type {(step: ViewsStep | undefined) => Marks} */
const viewMarks = (step) => ({
  ...marking(
    SIDES.filter((side) => step?.faces[side] !== undefined),
    "known",
  ),
  ...marking(step?.asked ?? [], "asked"),
});

/** @type {(views: ViewsCase, step: ViewsStep | undefined) => Look} */
const viewLook = ({ points }, step) => ({
  faces: step?.faces ?? {},
  angles: points && step ? step.angles : null,
});

/** @type {(line: number, look: Look) => Element} */
function drawRecalledView(line, look) {
  const { faces, angles } = look;
  const caption = `Seen on line ${line}`;
  if ("N" in faces || "W" in faces || "B" in faces) {
    const net = drawUnfolded(caption, look, {});
    net.classList.add("view");
    return net;
  }
  const cube = drawCube(cameraOn(UP, 30, CORNER_ORBIT), levelPose(UP), look, {});
  return figure("view", caption, "-92 -92 184 184", facesInWords(faces, angles), [cube]);
}

/**
 * The die, once the views up to a stop leave only one. A view that narrows the dice to a few lists them.
 * @type {(views: ViewsCase, stop: number) => Element[]}
 */
function drawDeduced({ steps }, stop) {
  const decisive = steps.slice(0, stop).find(({ dice }) => dice.length === 1);
  return (
    decisive?.dice.map((die) =>
      drawUnfolded(`The die, as seen on line ${decisive.line}`, die, {}),
    ) ?? []
  );
}

/** @type {(views: ViewsCase, stop: number) => Story} */
function viewsStory(views, stop) {
  const step = views.steps[stop - 1];
  const labels = views.labels.map(clipped).join(" ");
  return {
    heading: stepHeading(stop, views.steps.length),
    rule: step
      ? sentence(step.text)
      : `The die has the labels ${labels}, in an order that is not given.`,
    statement: step ?? views,
    facts: [["Dice left", `${(step ?? views.start).left}`]],
    comment: (step ?? views).comment,
    answer: step?.answer,
    expect: step?.expect,
  };
}

/** @type {Renderer<ViewsCase>} */
export const viewsRenderer = {
  summarise: (views) => ({
    title: `views of ${views.name}`,
    results: views.steps.map(({ answer, expect }, index) => ({ step: index + 1, answer, expect })),
  }),

  present(views) {
    const timeline = new Timeline({ pose: levelPose(UP), trail: [] });
    for (const _ of views.steps) timeline.addStep([(from) => cutBeat(from, from)]);
    return {
      beats: timeline.beats,
      firstStep: 0,
      orbit: CORNER_ORBIT,
      key: [...VIEWS_KEY, ...pointingKey(views.points)],
      stopToldAt: Math.round,
      story: (stop) => viewsStory(views, stop),
      flat(stop) {
        const step = views.steps[stop - 1];
        const earlier = views.steps.filter(
          ({ action }, index) => action === "seen" && index < stop - 1,
        );
        return [
          drawUnfolded("Known in this step", viewLook(views, step), viewMarks(step)),
          ...drawDeduced(views, stop),
          ...earlier
            .slice(-VIEWS_RECALLED)
            .map((seen) => drawRecalledView(seen.line, viewLook(views, seen))),
        ];
      },
      picture(time, orbit) {
        const moment = timeline.at(time);
        const step = views.steps[Math.round(time) - 1];
        const camera = cameraFollowing(moment, orbit);
        const parts = [
          drawShadow(camera, moment),
          drawCube(camera, moment.pose, viewLook(views, step), viewMarks(step), moment.opacity),
          ...drawHiddenFaces(camera, UP, viewLook(views, step), viewMarks(step)),
        ];
        return { camera, parts };
      },
    };
  },
};
