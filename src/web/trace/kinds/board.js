// A die on a board: the route of a `solve` or `count`, or the rolls of a `walk`.

import { drawCube } from "../drawing/cube.js";
import { drawHinge, drawShadow } from "../drawing/floor.js";
import { add, levelPose, UP } from "../drawing/geometry.js";
import { cameraOverBoard, cellCentre, drawGrid } from "../drawing/grid.js";
import { drawMap } from "../drawing/map.js";
import { drawUnfolded } from "../drawing/net.js";
import { balkBeat, turnBeat } from "../timeline.js";
import { clipped, pointingKey, ruleEntry, SIDES_KEY, sentence, stepHeading } from "../words.js";

/** High enough to see the cell behind the die. */
const BOARD_ORBIT = { yaw: 0.33, pitch: 0.85 };

const ANSWER_FORMS = {
  solve:
    "How many rolls the best route takes, then which ways: 2 N E is north, then east. The best has the least cost, then the fewest rolls. -1 means that there is no route.",
  walk: "How many rolls were made, then which ways: 2 N E is north, then east. After them may come the cost, how many were refused, and whether the goal holds.",
  count:
    "How many routes are best, with the least cost and then the fewest rolls. 1 means that the best route is unique.",
};

/** @type {(board: BoardCase) => KeyEntry[]} */
function boardKey({ action, steps, reachable, rules, has_cost }) {
  /** @type {[unknown, KeyEntry][]} */
  const entries = [
    [true, SIDES_KEY],
    [
      true,
      [
        "The board",
        "Rows and columns count from 1, from the north-west. # is a wall, and the purple line is the route so far.",
      ],
    ],
    [
      steps.some(({ refused }) => refused),
      ["Red cross", "A roll that is refused. The die stays where it was."],
    ],
    [
      steps.some(({ changed }) => changed.length > 0),
      ["Orange", "A cell that this roll has changed."],
    ],
    [
      reachable,
      ["Green", "A cell that the die can reach, though never in a way that meets the goal."],
    ],
    [true, ["The answer", ANSWER_FORMS[action]]],
    [has_cost, ["Cost", "What the start and the rolls so far have cost, by the cost rules."]],
    [
      steps.some(({ shown }) => shown !== null),
      ["Shown", "What the show rule gives after this roll. An answer lists these after “show”."],
    ],
  ];
  const ownRules = rules.map((rule) => ruleEntry(rule));
  return [...ownRules, ...entries.filter(([isNeeded]) => isNeeded).map(([, entry]) => entry)];
}

/** @type {(board: BoardCase, stop: number) => BoardState} */
const boardState = ({ start, steps }, stop) => steps[stop - 1]?.after ?? start;

/** @type {(board: BoardCase, stop: number) => string[][]} */
function cellsAt(board, stop) {
  /** @type {(cell: string) => string} */
  const shown = (cell) => (board.walls.includes(cell) ? "#" : cell);
  const cells = board.cells.map((row) => row.map(shown));
  for (const { row, column, cell } of board.steps
    .slice(0, stop)
    .flatMap(({ changed }) => changed)) {
    cells[row - 1][column - 1] = shown(cell);
  }
  return cells;
}

/** @type {(board: BoardCase, stop: number, drawings: Drawings) => BoardView} */
function boardView(board, stop, drawings) {
  const done = board.steps.slice(0, stop);
  const last = done.at(-1);
  return {
    cells: cellsAt(board, stop),
    route: [board.start, ...done.map(({ after }) => after)],
    changed: last?.changed ?? [],
    refusal: last?.refused ? { from: last.after, roll: last.roll } : undefined,
    reachable: board.reachable,
    isPainted: (label) => Boolean(drawings.get(label)?.surface),
  };
}

/** @type {(board: BoardCase, stop: number) => [string, string][]} */
function boardFacts(board, stop) {
  const { row, column, cost, variables } = boardState(board, stop);
  const cell = cellsAt(board, stop)[row - 1][column - 1];
  const shown = board.steps[stop - 1]?.shown ?? null;
  /** @type {[string, string][]} */
  const facts = [
    ["Row", `${row}`],
    ["Column", `${column}`],
  ];
  if (cell !== ".") facts.push(["Cell", clipped(cell)]);
  if (board.has_cost) facts.push(["Cost", cost]);
  if (shown !== null) facts.push(["Shown", shown]);
  for (const { name, value } of variables) facts.push([`${name} =`, value]);
  return facts;
}

/** @type {(board: BoardCase, stop: number) => Story} */
function boardStory(board, stop) {
  const { steps, end, answer, expect } = board;
  const step = steps[stop - 1];
  const { line, source } = step?.refused ?? {};
  const story = {
    heading: stepHeading(stop, steps.length),
    badge: step?.refused ? "refused" : undefined,
    rule: step ? sentence(step.text) : "The die starts here.",
    statement: line && source ? { line, source } : board,
    facts: boardFacts(board, stop),
    comment: [board.board_comment, board.comment].filter(Boolean).join("\n"),
  };
  if (stop < steps.length) return story;
  if (answer === null) story.badge = "stopped by a fault";
  if (step) return { ...story, ending: sentence(end.text), answer, expect };
  const note = board.reachable ? "The die can reach only the green cells." : "";
  return { ...story, rule: sentence(end.text), note, answer, expect };
}

/** @type {Renderer<BoardCase>} */
export const boardRenderer = {
  summarise: ({ action, name, steps, answer, expect }) => ({
    title: `${action} ${name}`,
    results: [{ step: steps.length, answer: answer ?? "no answer: a fault", expect }],
  }),

  present(board, drawings) {
    // Each roll starts afresh from the faces as they lie, since a `set` may have relabelled one.
    /** @type {(stop: number) => Moment} */
    const restAt = (stop) => ({
      pose: levelPose(add(cellCentre(boardState(board, stop)), UP)),
      trail: [],
    });
    const beats = board.steps.map(({ roll, refused }, stop) => [
      (refused ? balkBeat : turnBeat)(restAt(stop), roll),
    ]);
    return {
      beats,
      firstStep: 0,
      orbit: BOARD_ORBIT,
      key: [...boardKey(board), ...pointingKey(board.angles)],
      stopToldAt: Math.ceil,
      story: (stop) => boardStory(board, stop),
      flat: (stop) => [
        drawMap(boardView(board, stop, drawings)),
        drawUnfolded("The die, unfolded", boardState(board, stop), {}),
      ],
      picture(time, orbit) {
        const stop = Math.floor(time);
        const moment = time === stop ? restAt(stop) : beats[stop][0](time - stop);
        const view = boardView(board, stop, drawings);
        if (time !== stop) {
          const { refused, after, roll } = board.steps[stop];
          view.refusal = refused ? { from: after, roll } : undefined;
        }
        const { camera, middle } = cameraOverBoard(board, moment.pose.centre, orbit);
        const parts = [
          ...drawGrid(camera, view, middle),
          drawShadow(camera, moment),
          ...drawHinge(camera, moment),
          drawCube(camera, moment.pose, boardState(board, stop), {}),
        ];
        return { camera, parts, heading: moment.turning?.turn };
      },
    };
  },
};
