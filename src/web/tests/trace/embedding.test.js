// `mount`, imported from the sources by a page that has an editor of its own.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, afterEach, beforeEach, test } from "node:test";
import {
  browser,
  click,
  DESKTOP,
  evaluate,
  example,
  press,
  sample,
  script,
  textOf,
  textsOf,
  traceOf,
  watch,
} from "../harness.js";

const SOURCES = new URL("../..", import.meta.url);
const HOST_PAGE = `<!doctype html><meta charset="utf-8"><script>(${watch})()</script>
  <link rel="stylesheet" href="trace/trace.css">
  <textarea></textarea><p class="rule answer false" id="outside">outside</p>
  <div style="display: flex; --trace-height: 560px">
    <div id="first" style="width: 400px"></div><div id="second" style="width: 700px"></div>
  </div>
  <script type="module">import { mount } from "./trace/mount.js"; window.mount = mount;</script>`;
const TYPES = { js: "text/javascript", css: "text/css" };

const server = createServer(async ({ url }, response) => {
  const type = TYPES[url.split(".").at(-1)];
  response.setHeader("Content-Type", type ?? "text/html");
  response.end(type ? await readFile(new URL(SOURCES + url)) : HOST_PAGE);
}).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => server.close().closeAllConnections());
beforeEach(() => browser.open(`http://127.0.0.1:${server.address().port}/`, DESKTOP));
afterEach(async () => assert.deepEqual(await evaluate(() => faults), []));

const DANCES = traceOf(example("dance.cube"));
const BOARDS = traceOf(sample("boards.cube"));

test("by default it leaves the keys, the address, the title and the styles around it alone", async () => {
  await evaluate((trace) => void mount(trace, first), DANCES);
  await click("#first .forward");
  await press("n");
  await evaluate(() => passTime(60_000));
  assert.equal(await textOf("#first .counter"), "End");
  const outer = await evaluate(() => [
    location.hash,
    document.title,
    getComputedStyle(outside).fontWeight,
  ]);
  assert.deepEqual(outer, ["", "", "400"]);
});

test("mounting again replaces the trace, and ends its animation, keys and reports", async () => {
  await evaluate((trace) => {
    window.moves = [];
    window.old = mount(trace, first, { keys: document, onMove: (place) => moves.push(place) });
  }, DANCES);
  await press("n");
  await press(" ");
  assert.equal(await evaluate(() => waitingFrames.size), 1);
  await evaluate((trace) => {
    window.current = mount(trace, first, { place: old.place });
    old.go({ case: 1 });
    old.unmount();
  }, BOARDS);
  for (const key of ["p", " "]) await press(key);
  assert.deepEqual(await evaluate(() => [waitingFrames.size, moves, current.place]), [
    0,
    [{ case: 2, step: 1 }],
    { case: 2, step: 1 },
  ]);
  assert.deepEqual(await textsOf(".bar h1 bdi:first-child"), ["solve maze"]);
  await evaluate(() => current.unmount());
  assert.equal(await evaluate(() => first.childNodes.length), 0);
});

test("two traces keep their own places and keys, and an editor keeps its keys", async () => {
  await evaluate((trace) => {
    window.both = [first, second].map((host) => mount(trace, host, { keys: host }));
  }, DANCES);
  await click("#second .rule");
  await press("n");
  await click("textarea");
  for (const key of "p n") await press(key);
  assert.deepEqual(await evaluate(() => both.map(({ place }) => place.case)), [1, 2]);
  assert.equal(await evaluate(() => document.querySelector("textarea").value), "p n");
});

test("a place that an edit has removed gives the nearest, or none", async () => {
  const places = await evaluate(
    (traces) =>
      traces.map((trace) => mount(trace, first, { place: { case: 9, step: 9 } }).place ?? "none"),
    [DANCES, traceOf(script("empty.cube", "\n"))],
  );
  assert.deepEqual(places, [{ case: 2, step: 4 }, "none"]);
});

test("the trace of views shows the die once only one is left", async () => {
  const trace = traceOf(sample("deductions.cube"));
  const decisive = trace.cases[1].steps.findIndex(({ dice }) => dice.length === 1);
  for (const [step, count] of [
    [decisive, 0],
    [decisive + 1, 1],
    [decisive + 2, 1],
  ]) {
    await evaluate((shown, place) => void mount(shown, second, { place }), trace, {
      case: 2,
      step,
    });
    const captions = await textsOf("figcaption");
    assert.equal(captions.filter((text) => text.startsWith("The die,")).length, count);
  }
});
