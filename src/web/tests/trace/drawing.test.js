// What is drawn, against what the JSON says.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { EXAMPLES, evaluate, example, go, sample, script, traceOf, withPage } from "../harness.js";
import {
  bySide,
  COMPASS,
  centreOf,
  colourLetter,
  cornerAt,
  dot,
  mean,
  measure,
  minus,
  near,
  SIDES,
} from "./measure.js";
import {
  checkCrossAngles,
  checkRigid,
  checkSolidAngles,
  quartersOnPage,
  solidAngles,
  towardEdge,
} from "./pointing.js";

const dance = (start, block) => `${start}\n${`${block}\n`.repeat(8)}`;
const FILES = [
  ...readdirSync(EXAMPLES)
    .filter((name) => name.endsWith(".cube"))
    .map(example),
  ...["net-shapes.cube", "deductions.cube", "boards.cube", "turned.cube"].map(sample),
  script(
    "rules.cube",
    [
      dance("BSW", "WBBBBR"),
      dance("TNE", "RBBBBW"),
      dance("TSW", "YWYYRY"),
      dance("BNW", "YYWRYY"),
      dance("TNE", "YYRWYY"),
      dance("BNE", "YRYYWY"),
      dance("BSE", "YRYYWY"),
      dance("TSW", "YYRWYY"),
    ].join(""),
  ),
  script(
    "steps.cube",
    "die d = T1 B6 N2 S5 E3 W4\nstack s =\n  | d*2 d\n  | . d\n  touch same\nsum s most hidden\nexpect 44",
  ),
  script(
    "dice.cube",
    `die a = T-9223372036854775808 B=sky-blue N=빨강 S9 E6 W6
roll NNESW
spin ccw
spin cw
roll NE*1000 S*4 W*3
T9 N=sky-blue B?
N9 T=sky-blue S?
roll E
${dance("TNE", "WBBBBR")}
T? B?
place T=빨강 N=sky-blue
die b = B-9223372036854775808 T=sky-blue S=빨강 N9 E6 W6
compare a b
`,
  ),
];

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const sidesMarked = (faces, mark) => SIDES.filter((side) => faces[side].mark === mark).sort();
const netBySide = (net) => Object.fromEntries(net.map((face) => [face.side, face]));
const labelsOf = (faces) => mapValues(faces, ({ label }) => label);

function checkInSight(points) {
  for (const { screen } of points) {
    assert.ok(Math.abs(screen[0]) < 320 && Math.abs(screen[1]) < 260, `${screen} is out of sight`);
  }
}

function checkBody(drawn, expected) {
  const blocks = Object.fromEntries(
    drawn.blocks.map((faces) => [cornerAt(centreOf(faces), drawn.centre), bySide(faces, 0.5)]),
  );
  const colours = mapValues(expected.corners, (corner) => corner.colours);
  const painted = (faces) => SIDES.map((side) => colourLetter(faces[side].fill)).join("");
  assert.deepEqual(mapValues(blocks, painted), colours);
  assert.equal(cornerAt(drawn.sphere.space, drawn.centre), expected.sphere);
  checkInSight([drawn.sphere]);
  assert.deepEqual(
    drawn.faces.filter((face) => face.isUnder),
    expected.sphere ? [blocks[expected.sphere].B] : [],
  );

  const cells = drawn.layers.flatMap((layer, index) =>
    layer.map((cell) => {
      const [right, down] = minus(cell.screen, mean(layer.map(({ screen }) => screen)));
      return [`${"TB"[index]}${down < 0 ? "N" : "S"}${right > 0 ? "E" : "W"}`, cell];
    }),
  );
  assert.deepEqual(
    mapValues(Object.fromEntries(cells), (cell) => cell.colours),
    colours,
  );
  assert.deepEqual(
    cells.filter(([, cell]) => cell.hasSphere).map(([corner]) => corner),
    expected.sphere ? [expected.sphere] : [],
  );
}

function checkCube(drawnFaces, net, labels, { asked = [], differs = [], isAsDrawn }, angles) {
  const solid = bySide(drawnFaces, 1);
  for (const faces of [solid, netBySide(net)]) {
    assert.deepEqual(labelsOf(faces), labels);
    assert.deepEqual(sidesMarked(faces, "asked"), asked.toSorted());
    assert.deepEqual(sidesMarked(faces, "differs"), differs.toSorted());
  }
  if (angles) {
    checkSolidAngles(drawnFaces, angles);
    if (!isAsDrawn) checkCrossAngles(net, angles);
  } else {
    assert.ok(solid.T.isReadable && solid.S.isReadable);
  }
  return SIDES.filter((side) => drawnFaces.indexOf(solid[side]) >= 3);
}

/** Prose may have been made a sentence, so its first letter is not compared. */
const checkProse = (shown, text) =>
  assert.ok(shown.includes(text.replaceAll("`", "").slice(1)), shown);

function checkWords({ words }, counter, { line, source, text, answer, expect, comment }) {
  assert.deepEqual([words.counter, words.line, words.source], [counter, `Line ${line}`, source]);
  if (text) checkProse(words.rule, text);
  assert.deepEqual(
    [words.answer, words.comment],
    [answer ?? "", comment?.replaceAll("`", "") ?? ""],
  );
  assert.equal(words.expect.charAt(0), expect ? "✗✓"[Number(expect.holds)] : "");
}

const counterAt = (step, total) => (step === 0 ? "Start" : `Step ${step} of ${total}`);

/** Mid-roll, only the leading bottom edge is on the floor, and the body stands over it. */
function checkRoll(before, during, after, direction) {
  const way = COMPASS[direction];
  const lead = (point) => dot(minus(point, before.centre), way);
  const edge = before.vertices.filter((point) => near([lead(point), point[2]], [1, 0]));
  const touching = during.vertices.filter((point) => point[2] < 1e-6);
  assert.ok(edge.length > 0);
  assert.equal(touching.length, edge.length);
  assert.ok(touching.every((point) => edge.some((end) => near(point, end))));
  assert.ok(near([lead(during.centre), during.centre[2]], [1, Math.SQRT2]));
  assert.ok(
    near(
      minus(after.centre, before.centre),
      way.map((value) => 2 * value),
    ),
  );
}

function checkSpin(before, during, direction) {
  const eastLabel = bySide(before.dieFaces, 1).E.label;
  const towardNorth = direction === "cw" ? -Math.SQRT1_2 : Math.SQRT1_2;
  const halfway = during.dieFaces.find((face) =>
    near(minus(centreOf([face]), before.centre), [Math.SQRT1_2, towardNorth, 0]),
  );
  assert.equal(halfway?.label, eastLabel);
}

/** Calls `check` at the start and after each step, with a way to look part of the way through that step. */
async function eachStop(shown, look, check) {
  let before;
  for (const [count, step] of [undefined, ...shown.steps].entries()) {
    try {
      const drawn = await look(count);
      checkInSight(drawn.faces.flatMap(({ corners }) => corners));
      await check({ count, step, before, drawn, during: (fraction) => look(count - 1 + fraction) });
      before = drawn;
    } catch (cause) {
      throw new Error(`line ${shown.line}, after ${count} steps: ${cause.message}`, { cause });
    }
  }
}

const checkDance = (dance, look) =>
  eachStop(
    dance,
    (time) => look(time + 1),
    async ({ count, step, before, drawn, during }) => {
      checkBody(drawn, step?.after ?? dance.start);
      const next = dance.steps[count];
      if (next) {
        const { line, source } = dance.blocks.find(({ block }) => block === next.block);
        checkWords(drawn, counterAt(count + 1, dance.steps.length), {
          line,
          source,
          text: next.text,
          comment: dance.comment,
        });
        assert.equal(colourLetter(drawn.faces.find((face) => face.isUnder).fill), next.colour);
      } else {
        checkWords(drawn, dance.end.loops_to ? `Step ${count + 1}` : "End", {
          ...dance,
          text: dance.end.text,
        });
      }
      if (step?.move && step.roll) {
        const moved = await during(0.5);
        assert.ok(near(moved.centre, before.centre), "the body waits for the sphere");
        assert.ok(near(minus(moved.sphere.space, before.sphere.space), COMPASS[step.move]));
      }
      if (step?.roll) {
        const rolling = await during(step.move ? 0.75 : 0.5);
        checkRoll(before, rolling, drawn, step.roll);
        assert.deepEqual(rolling.words, before.words);
      }
      if (step?.rule === "bounce") {
        assert.ok((await during(0.125)).sphere.flatness > 1.2);
        assert.ok((await during(0.8)).sphere.space[2] > drawn.sphere.space[2]);
      }
    },
  );

/** The net lies as it was drawn, bends away from the reader without tearing, and closes into the die. */
async function checkFolding({ net, labels, angles }, look) {
  const [flat, half, closed] = [await look(0), await look(0.5), await look(1 - 1e-7)];
  const [first] = net.squares;
  for (const { row, column, label, angle } of net.squares) {
    const place = [2 * (column - first.column), 2 * (first.row - row), 0];
    const face = flat.dieFaces.find((each) => near(centreOf([each]), place));
    assert.deepEqual([face?.label, face?.isReadable], [label, true]);
    if (!angles) continue;
    assert.ok(near(towardEdge(face), COMPASS["NESW"[angle / 90]]), `${label} on the floor`);
    const onPaper = flat.nets[0].find((each) => each.label === label);
    assert.equal(90 * quartersOnPage(onPaper), Number(angle));
  }
  const joints = ({ vertices }) =>
    vertices.flatMap((a) => vertices.filter((b) => near(a, b))).length;
  assert.ok(joints(half) >= joints(flat));
  const heights = half.vertices.map((point) => point[2]);
  const top = half.dieFaces.find(({ label }) => label === first.label);
  assert.ok(near([Math.min(...heights), Math.max(...heights)], [0, centreOf([top])[2]]));
  assert.deepEqual(labelsOf(bySide(closed.dieFaces, 1)), labels);
  if (angles) checkSolidAngles(closed.dieFaces, angles);
  for (const { faces } of [flat, half]) checkInSight(faces.flatMap(({ corners }) => corners));
}

async function checkDie(die, look) {
  const folds = die.net && SIDES.every((side) => die.start.position[side] === side) ? 1 : 0;
  if (folds) await checkFolding(die, look);
  const other = die.steps[0]?.other;
  await eachStop(
    die,
    (time) => look(time + folds),
    async ({ count, step, before, drawn, during }) => {
      const { faces, angles } = step?.other?.closest.after ?? step?.after ?? die.start;
      const marks = {
        asked: step?.asked,
        differs: step?.other?.closest.differs,
        isAsDrawn: folds && !step,
      };
      const dice = [drawn.dieFaces.slice(0, 6), drawn.dieFaces.slice(6)].filter(
        (each) => each.length > 0,
      );
      dice.sort((a, b) => centreOf(a)[0] - centreOf(b)[0]);
      assert.equal(dice.length, other ? 2 : 1);
      assert.deepEqual(checkCube(dice[0], drawn.nets[0], faces, marks, angles), ["T", "E", "S"]);
      if (other && step) checkCube(dice[1], drawn.nets[1], other.labels, marks, other.angles);
      const hidden = ["N", "W", "B"].filter((side) => step?.asked.includes(side));
      assert.deepEqual(
        drawn.hiddenFaces,
        hidden.map((side) => faces[side]),
      );
      const { comment } = die.steps.find(({ line }) => line === step?.line) ?? die;
      checkWords(drawn, counterAt(count + folds, die.steps.length + folds), {
        ...(step ?? die),
        ...(step?.lasts === false && step.turns.length > 0 && !other && { text: step.answer }),
        comment,
      });
      if (!step || other) return;

      const previous = die.steps[count - 2];
      const fadesBack = previous?.lasts === false && previous.turns.length > 0;
      if (fadesBack) {
        // The way back is no movement: the die is level, and where it was, until the step's own turns.
        for (const fraction of [0.3, 0.7]) {
          const fading = await during(fraction / (1 + step.turns.length));
          bySide(fading.dieFaces, 1);
          assert.ok(near(fading.centre, before.centre));
        }
      }
      if (!step.lasts) {
        assert.ok(near(drawn.centre, before.centre), "a question moves nothing");
        assert.equal(drawn.footprints, before.footprints);
      } else if (step.turns.length === 1) {
        const [turn] = step.turns;
        const turning = await during(fadesBack ? 0.75 : 0.5);
        assert.deepEqual(turning.nets, drawn.nets, "the flat die keeps up with the words");
        if (angles) checkRigid(before.dieFaces, turning.dieFaces);
        if (turn in COMPASS) checkRoll(before, turning, drawn, turn);
        else if (!fadesBack) checkSpin(before, turning, turn);
      }
    },
  );
}

const checkViews = (views, look) =>
  eachStop(views, look, ({ count, step, drawn }) => {
    const label = (side) => step?.faces[side] ?? (step?.asked.includes(side) ? "?" : "");
    const labels = Object.fromEntries(SIDES.map((side) => [side, label(side)]));
    checkCube(
      drawn.dieFaces,
      drawn.nets[0],
      labels,
      { asked: step?.asked },
      views.points && step?.angles,
    );
    assert.deepEqual(drawn.hiddenFaces, ["N", "W", "B"].map(label).filter(Boolean));
    assert.equal(drawn.facts["Dice left"], `${(step ?? views.start).left}`);
    checkWords(drawn, counterAt(count, views.steps.length), step ?? views);
  });

function checkCells(drawn, cells, reachable, changed) {
  const cellAt = ([east, north]) => [Math.round(-north / 2), Math.round(east / 2)].map(Math.abs);
  assert.ok(drawn.squares.length >= Math.min(cells.flat().length, 64));
  for (const square of drawn.squares) {
    const [row, column] = cellAt(centreOf([square]));
    const written = drawn.cellLabels.find(({ space }) => near(space, centreOf([square])));
    assert.equal(written?.label ?? ".", cells[row][column]);
    assert.deepEqual(
      ["walled", "reachable", "changed"].map((name) => square.classes.includes(name)),
      [
        cells[row][column] === "#",
        reachable?.[row][column] ?? false,
        changed.some((cell) => cell.row === row + 1 && cell.column === column + 1),
      ],
    );
  }
  if (cells.length <= 8 && cells[0].length <= 8) {
    checkInSight(drawn.squares.flatMap(({ corners }) => corners));
    assert.deepEqual(
      drawn.mapLabels,
      cells.flat().filter((cell) => cell !== "."),
    );
  }
}

function checkBoard(board, look) {
  const cells = structuredClone(board.cells);
  return eachStop(board, look, async ({ count, step, before, drawn, during }) => {
    const { row, column, faces, cost, variables } = step?.after ?? board.start;
    for (const each of step?.changed ?? []) cells[each.row - 1][each.column - 1] = each.cell;
    checkCells(drawn, cells, board.reachable, step?.changed ?? []);
    const angles = board.angles && solidAngles(drawn.dieFaces);
    checkCube(drawn.dieFaces, drawn.nets[0], faces, {}, angles);
    if (angles && step) checkRigid(before.dieFaces, drawn.dieFaces);

    assert.ok(near(drawn.centre, [2 * (column - 1), 2 * (1 - row), 1]));
    assert.equal(drawn.isRefused, Boolean(step?.refused));
    assert.equal(drawn.facts.Cost, board.has_cost ? cost : undefined);
    assert.equal(drawn.facts.Shown, step?.shown ?? undefined);
    for (const { name, value } of variables) assert.equal(drawn.facts[`${name} =`], value);

    const isLast = count === board.steps.length;
    const { line, source } = step?.refused?.line ? step.refused : board;
    checkWords(drawn, counterAt(count, board.steps.length), {
      ...(isLast ? board : {}),
      line,
      source,
      text: step?.text,
      comment: [board.board_comment, board.comment].filter(Boolean).join("\n"),
    });
    if (isLast) checkProse(drawn.words.ending || drawn.words.rule, board.end.text);
    if (!step) return;
    const halfway = await during(0.5);
    assert.deepEqual([halfway.nets, halfway.mapLabels], [drawn.nets, drawn.mapLabels]);
    if (!step.refused) return checkRoll(before, halfway, drawn, step.roll);
    const lean = dot(minus(halfway.centre, drawn.centre), COMPASS[step.roll]);
    assert.ok(lean > 0.1 && lean < 0.5, "a refused roll only tips the die");
  });
}

const markedLabels = (faces) =>
  faces.flatMap(({ label, mark }) => (mark === "differs" ? label : [])).sort();

async function checkWhich(which, look) {
  const ownNet = which.die?.net;
  if (ownNet) await checkFolding(which.die, look);
  const opening = ownNet ? 1 : 0;
  const isAsDrawn = (drawnNet, net) =>
    assert.deepEqual(
      drawnNet.map((face) => [face.label, 90 * quartersOnPage(face)]),
      net.squares.map(({ label, angle }) => [label, Number(angle)]),
    );
  await eachStop(
    which,
    (time) => look(time + opening),
    async ({ count, step, drawn, during }) => {
      if (ownNet) isAsDrawn(drawn.nets[0], ownNet);
      if (!step) {
        const telling = drawn.nets.flat().filter(({ mark, side }) => mark || (side && !which.die));
        assert.deepEqual(
          [...telling, ...markedLabels(drawn.dieFaces)],
          [],
          "the start gives nothing away",
        );
        return checkWords(drawn, ownNet ? "The die" : "Start", {
          ...which,
          answer: null,
          expect: null,
        });
      }
      const { letter, posed, net, right, collide } = step;
      const total = which.steps.length;
      checkWords(drawn, `Option ${letter}, ${count} of ${total}`, {
        ...(count === total ? which : { comment: which.comment }),
        ...step,
      });
      assert.equal(drawn.words.badge, right ? "✓ right" : "✗ wrong");
      if (net) {
        isAsDrawn(drawn.nets.at(-1), net);
        const { vertices } = await during(1e-5);
        assert.ok(
          vertices.every((point) => near([point[2]], [0])),
          "a net starts flat",
        );
      }
      if (!posed) {
        const marked = drawn.dieFaces.filter(({ mark }) => mark === "differs");
        assert.ok(
          drawn.vertices.some((point) => point[2] > 1.5),
          "it folds, or tries to",
        );
        assert.deepEqual(
          drawn.nets.at(-1).flatMap(({ mark }, index) => (mark ? index : [])),
          collide,
        );
        assert.equal(marked.length, collide.length);
        for (const face of marked) {
          const gaps = marked.map((other) =>
            Math.hypot(...minus(centreOf([face]), centreOf([other]))),
          );
          assert.ok(gaps.filter((gap) => gap < 1.4).length > 1, "marked squares land on one face");
        }
        return;
      }
      const { closest } = posed;
      const [die, option] = [drawn.dieFaces.slice(0, 6), drawn.dieFaces.slice(6)].sort(
        (a, b) => centreOf(a)[0] - centreOf(b)[0],
      );
      const labels = Object.fromEntries(SIDES.map((side) => [side, posed.faces[side] ?? ""]));
      for (const [solid, flat, faces, angles, isNet] of [
        [die, drawn.nets[0], closest.after.faces, closest.after.angles, ownNet],
        [option, drawn.nets[1], labels, which.points && posed.angles, net],
      ]) {
        assert.deepEqual(labelsOf(bySide(solid, 1)), faces);
        assert.deepEqual(markedLabels(flat), markedLabels(solid));
        if (angles) checkSolidAngles(solid, angles);
        if (!isNet) checkCube(solid, flat, faces, closest, angles);
      }
    },
  );
}

function checkStack(stack, look) {
  const touching = stack.dice.flatMap(({ touches }, index) =>
    Object.keys(touches).map((side) => ({ die: index + 1, side })),
  );
  const apart = touching.length > 0 ? [{ text: "Pulled apart", uses: touching, finds: [] }] : [];
  const steps = [...apart, ...stack.working, ...stack.steps];
  const known = stack.dice.map(({ seen }) => ({ ...seen }));
  return eachStop({ ...stack, steps }, look, ({ count, step, drawn }) => {
    const answered = count === steps.length ? {} : { answer: null, expect: null };
    const text = step?.text ?? stack.asks;
    checkWords(drawn, counterAt(count, steps.length), { ...stack, ...answered, text });
    const { uses = [], finds = [], faces: way } = step ?? {};
    for (const { die, side, label } of [...uses, ...finds]) known[die - 1][side] ??= label;
    assert.equal(drawn.dieFaces.length, 6 * stack.dice.length);
    const cubes = stack.dice.map((_, index) => drawn.dieFaces.slice(6 * index, 6 * index + 6));
    const pitch = step && touching.length > 0 ? 3.5 : 2;
    for (const [index, { row, column, level, asked }] of stack.dice.entries()) {
      const cube = cubes.find((each) =>
        near(centreOf(each), [pitch * column, -pitch * row, pitch * (level - 1) + 1]),
      );
      assert.ok(cube, `die ${index + 1} is not where it stands`);
      const has = (list, side) => list.some((face) => face.die === index + 1 && face.side === side);
      for (const faces of [bySide(cube, 1), netBySide(drawn.nets[index])]) {
        for (const side of SIDES) {
          const mark =
            (has(finds, side) && "found") ||
            (has(uses, side) && "used") ||
            (asked.includes(side) ? "asked" : null);
          const label = way?.[index]?.[side] ?? known[index][side] ?? (mark === "asked" ? "?" : "");
          assert.deepEqual([faces[side].label, faces[side].mark], [label, mark]);
        }
      }
    }
  });
}

const CHECKS = {
  stack: checkStack,
  which: checkWhich,
  dance: checkDance,
  die: checkDie,
  views: checkViews,
  board: checkBoard,
};

for (const file of FILES) {
  test(`every step of ${basename(file)} is drawn as its JSON says`, () =>
    withPage(file, {}, async ({ cases }) => {
      for (const [index, shown] of cases.entries()) {
        await CHECKS[shown.kind](shown, (step) => measure(index + 1, step));
      }
    }));
}

test("those scripts reach every rule, direction, action and ending", () => {
  const cases = FILES.flatMap((file) => traceOf(file).cases);
  const steps = cases.flatMap((shown) => shown.steps);
  const seen = (items, pick) =>
    [...new Set(items.flatMap((item) => pick(item) ?? []))].sort().join(" ");
  assert.equal(
    seen(steps, (step) => step.rule),
    "bounce fall jump-out move-and-roll move-out rise roll",
  );
  assert.equal(
    seen(steps, (step) => step.roll),
    "E N S W",
  );
  assert.equal(
    seen(steps, (step) => step.move),
    "B E N S T W",
  );
  assert.equal(
    seen(steps, (step) => step.turns),
    "E N S W ccw cw",
  );
  assert.equal(
    seen(steps, (step) => step.action),
    "claim compare count maybe place query repeat roll seen spin",
  );
  assert.equal(
    seen(cases, (shown) => shown.end?.reason),
    "loop side top",
  );
  assert.ok(cases.some((shown) => shown.steps.length === 0));
  assert.ok(cases.some((shown) => shown.kind === "die" && shown.start.position.T !== "T"));
  assert.equal(
    seen(cases, (shown) => shown.action),
    "count in solve sum walk",
  );
  assert.ok(cases.some((shown) => shown.net));
  assert.ok(cases.some((shown) => shown.kind === "board" && shown.angles));
  assert.ok(steps.some((step) => Object.values(step.angles ?? {}).includes("any")));
  assert.ok(steps.some((step) => step.net && step.closest));
  assert.ok(steps.some((step) => step.posed && step.posed.position.S !== "S"));
  assert.ok(steps.some((step) => step.collide?.length > 0));
  assert.ok(cases.some((shown) => shown.working?.some(({ finds }) => finds.length > 0)));
  assert.ok(cases.some((shown) => shown.reachable));
  assert.ok(cases.some((shown) => shown.kind === "board" && shown.answer === null));
  assert.ok(steps.some((step) => step.other?.closest.differs.length > 0));
  assert.ok(steps.some((step) => step.other?.closest.turns.length > step.turns?.length));
  assert.ok(steps.some((step) => step.action === "maybe" && step.turns?.length > 0));
  assert.ok(cases.some((shown) => shown.board_comment && shown.comment));
  assert.ok(steps.some((step) => step.changed?.length > 0));
  assert.ok(steps.some((step) => step.refused?.line));
  assert.ok(steps.some((step) => step.refused?.line === null));
});

test("a label is drawn with the symmetry that it counts as having", () => {
  const faces = "T=H B=⚄ N=_ S=red E=⬛ W=F";
  const text = `die points = ${faces}@0\ndie plain = ${faces}\n`;
  const parts = () =>
    ["H", "⚄", "_", "red", "⬛", "F"].map((label) => {
      const drawn = document.querySelectorAll(`.scene .label[data-label="${label}"] :not(g)`);
      return [...drawn].map((part) => part.textContent || part.tagName).join(" ");
    });
  return withPage(script("symmetry.cube", text), {}, async () => {
    const pips = "circle circle circle circle circle";
    await go(1, 0);
    assert.deepEqual(await evaluate(parts), ["path", pips, "", "red red red red", "⬛ rect", "F"]);
    await go(2, 0);
    assert.deepEqual(await evaluate(parts), ["H", pips, "", "red", "⬛", "F"]);
  });
});

test("twins such as 6 and 9 are underlined in a case that has both", () => {
  const text = `die both = T6 B9 N=M S2 E3 W4
die six = T6 B1 N=M S2 E3 W4
die nine = T9 B1 N=W S2 E3 W4
compare six nine
which is six
  option T9 S2
  option T6 S2
stack pile = six nine
solve pile
die points = T=N B=Z N1 S2 E3 W=F@0
die viewed = any 6 9 1 2 3 4
  seen T6 S9
`;
  const underlined = (within) => {
    const lines = [...document.querySelectorAll(`${within} .label rect`)];
    return [...new Set(lines.map((line) => line.closest(".label").dataset.label))].sort().join("");
  };
  return withPage(script("twins.cube", text), {}, async () => {
    const expected = [
      [1, 0, "69"],
      [2, 0, ""],
      [4, 0, "69MW"],
      [5, 1, "69"],
      [6, 2, "69MW"],
      [7, 0, "NZ"],
      [8, 1, "69"],
    ];
    for (const [entry, step, labels] of expected) {
      await go(entry, step);
      assert.equal(await evaluate(underlined, ".scene"), labels, `case ${entry}`);
      assert.equal(await evaluate(underlined, ".net"), labels, `case ${entry}, flat`);
    }
  });
});

test("the view is from the south and above, not mirrored, and the compass agrees", () =>
  withPage(example("quiz.cube"), {}, async () => {
    const { dieFaces, compass } = await measure(1, 0);
    const faces = bySide(dieFaces, 1);
    const toward = (a, b) => minus(centreOf([faces[a]], "screen"), centreOf([faces[b]], "screen"));
    for (const [right, down] of [toward("E", "W"), minus(compass.E, compass.W)]) {
      assert.ok(right > Math.abs(down), "east is to the right");
    }
    for (const [right, down] of [toward("N", "S"), minus(compass.N, compass.S), toward("T", "B")]) {
      assert.ok(-down > Math.abs(right), "north and the top are up the screen");
    }
    const width = ({ corners }) => {
      const xs = corners.map(({ screen }) => screen[0]);
      return Math.max(...xs) - Math.min(...xs);
    };
    assert.ok(width(faces.N) < width(faces.S), "north is farther away");
  }));
