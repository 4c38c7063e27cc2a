// What is drawn, against what the JSON says.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { EXAMPLES, example, script, traceOf, withPage } from "./harness.js";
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

const dance = (start, block) => `${start}\n${`${block}\n`.repeat(8)}`;
const FILES = [
  ...readdirSync(EXAMPLES)
    .filter((name) => name.endsWith(".cube"))
    .map(example),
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
const sidesWhere = (faces, flag) => SIDES.filter((side) => faces[side][flag]).sort();
const netBySide = (net) => Object.fromEntries(net.map((face) => [face.side, face]));
const labelsOf = (faces) => mapValues(faces, ({ label }) => label);

function checkBody(drawn, expected) {
  const blocks = Object.fromEntries(
    drawn.blocks.map((faces) => [cornerAt(centreOf(faces), drawn.centre), bySide(faces, 0.5)]),
  );
  const colours = mapValues(expected.corners, (corner) => corner.colours);
  const painted = (faces) => SIDES.map((side) => colourLetter(faces[side].fill)).join("");
  assert.deepEqual(mapValues(blocks, painted), colours);
  assert.equal(cornerAt(drawn.sphere.space, drawn.centre), expected.sphere);
  for (const { screen } of [drawn.sphere, ...drawn.faces.flatMap(({ corners }) => corners)]) {
    assert.ok(Math.abs(screen[0]) < 310 && Math.abs(screen[1]) < 250, `${screen} is out of sight`);
  }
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

function checkDie(drawn, expected, step) {
  const solid = bySide(drawn.dieFaces, 1);
  for (const faces of [solid, netBySide(drawn.nets[0])]) {
    assert.deepEqual(labelsOf(faces), expected.faces);
    assert.deepEqual(sidesWhere(faces, "isAsked"), (step?.asked ?? []).toSorted());
  }
  const paintedLast = SIDES.filter((side) => drawn.dieFaces.indexOf(solid[side]) >= 3);
  assert.deepEqual(paintedLast, ["T", "E", "S"]);
  for (const side of paintedLast) assert.ok(solid[side].isReadable, `the label on ${side}`);
  const others = drawn.nets.slice(1).map((net) => labelsOf(netBySide(net)));
  assert.deepEqual(others, step?.other ? [step.other.labels] : []);
}

function checkWords({ words }, shown, count) {
  const step = shown.steps[count - 1];
  const { line, source } =
    shown.blocks?.find(({ block }) => block === step?.block) ?? step ?? shown;
  assert.deepEqual([words.line, words.source], [`Line ${line}`, source]);
  assert.equal(words.counter, step ? `Step ${count} of ${shown.steps.length}` : "Start");
  if (step) assert.ok(words.rule.includes(step.text.slice(1)), words.rule);
  const hasEnded = shown.kind === "dance" && count === shown.steps.length;
  assert.equal(words.answer, hasEnded ? shown.answer : "");
  if (hasEnded) assert.ok(words.reason.includes(shown.end.text.slice(1)), words.reason);
}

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

async function checkMovement(page, shown, index, before, after) {
  const step = shown.steps[index];
  if (step.move && step.roll) {
    const moved = await measure(page, index + 0.5);
    assert.ok(near(moved.centre, before.centre), "the body waits for the sphere");
    assert.ok(near(minus(moved.sphere.space, before.sphere.space), COMPASS[step.move]));
  }
  if (step.roll) {
    const during = await measure(page, index + (step.move ? 0.75 : 0.5));
    checkRoll(before, during, after, step.roll);
  }
  if (step.rule === "bounce") {
    assert.ok((await measure(page, index + 0.125)).sphere.flatness > 1.2);
    assert.ok((await measure(page, index + 0.8)).sphere.space[2] > after.sphere.space[2]);
  }
  // After a step that does not last, the die's way back comes first.
  if (step.turns?.length === 1 && shown.steps[index - 1]?.lasts !== false) {
    const [turn] = step.turns;
    const during = await measure(page, index + 0.5);
    if (turn in COMPASS) checkRoll(before, during, after, turn);
    else checkSpin(before, during, turn);
  }
}

for (const file of FILES) {
  test(`every step of ${basename(file)} is drawn as its JSON says`, () =>
    withPage(file, { reducedMotion: "reduce" }, async (page, { cases }) => {
      assert.equal(await page.getByRole("option").count(), cases.length);
      for (const [index, shown] of cases.entries()) {
        await page.selectOption("#cases", { index });
        let before;
        for (const [count, step] of [undefined, ...shown.steps].entries()) {
          try {
            const drawn = await measure(page, count);
            (shown.kind === "dance" ? checkBody : checkDie)(
              drawn,
              step?.after ?? shown.start,
              step,
            );
            checkWords(drawn, shown, count);
            if (step) await checkMovement(page, shown, count - 1, before, drawn);
            before = drawn;
          } catch (cause) {
            throw new Error(`line ${shown.line}, step ${count}: ${cause.message}`, { cause });
          }
        }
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
    "claim compare place query repeat roll spin",
  );
  assert.equal(
    seen(cases, (shown) => shown.end?.reason),
    "loop side top",
  );
  assert.ok(cases.some((shown) => shown.steps.length === 0));
  assert.ok(cases.some((shown) => shown.start.position.T !== "T"));
});

test("the view is from the south and above, not mirrored, and the compass agrees", () =>
  withPage(example("quiz.cube"), {}, async (page) => {
    const { dieFaces, compass } = await measure(page);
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
