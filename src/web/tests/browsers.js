// The three browsers behind one small interface. Puppeteer drives two, and WebDriver the third.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

/** Tries until `check` stops throwing, for what a browser does in its own time. */
export async function eventually(check) {
  for (let tries = 0; tries < 300; tries++) {
    try {
      return await check();
    } catch {
      await sleep(100);
    }
  }
  return check();
}

async function launchWithPuppeteer(options) {
  const browser = await puppeteer.launch(options);
  const tab = await browser.newPage();
  return {
    tab,
    async open(url, size) {
      await tab.goto("about:blank");
      await tab.setViewport(size);
      await tab.goto(url);
    },
    // As one string, which is quicker, and which Firefox needs for an object that is met twice.
    async evaluate(action, ...values) {
      const json = await tab.evaluate(`JSON.stringify((${action})(...${JSON.stringify(values)}))`);
      return json && JSON.parse(json);
    },
    async press(...chord) {
      for (const key of chord) await tab.keyboard.down(key);
      for (const key of chord.toReversed()) await tab.keyboard.up(key);
    },
    async drag(from, to) {
      await tab.mouse.move(...from);
      await tab.mouse.down();
      if (to) await tab.mouse.move(...to);
      await tab.mouse.up();
    },
    tripleClick: (point) => tab.mouse.click(...point, { count: 3 }),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Escape: "\uE00C",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  Delete: "\uE017",
  F1: "\uE031",
  F2: "\uE032",
  F12: "\uE03C",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function launchWebKit(program, folder) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  };
  await eventually(() => request("GET", "/status"));
  const { sessionId } = await request("POST", "/session", { capabilities: {} });
  const send = (path, body) => request("POST", `/session/${sessionId}/${path}`, body);
  const perform = (type, actions) => send("actions", { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  await send("window/rect", { width: 1400, height: 1000 });
  return {
    // Its window cannot be as narrow as a phone, but a frame can.
    async open(url, { width, height }) {
      const framed = join(folder, "framed.html");
      const frame = `<iframe src="${url}" width="${width}" height="${height}" style="border: 0"></iframe>`;
      writeFileSync(
        framed,
        `<body style="margin: 0" onload="frames[0].focus(); window.hasLoaded = true">${frame}`,
      );
      await send("url", { url: pathToFileURL(framed).href });
      // The driver may answer before the frame has loaded.
      const script = "return window.hasLoaded";
      await eventually(async () => assert.ok(await send("execute/sync", { script, args: [] })));
      await send("frame", { id: 0 });
    },
    evaluate: (action, ...args) =>
      send("execute/sync", { script: `return (${action})(...arguments)`, args }),
    press(...chord) {
      const values = chord.map((key) => WEBDRIVER_KEYS[key] ?? key);
      return perform("key", [
        ...values.map((value) => ({ type: "keyDown", value })),
        ...values.toReversed().map((value) => ({ type: "keyUp", value })),
      ]);
    },
    drag: (from, to) => perform("pointer", [moveTo(from), down, ...(to ? [moveTo(to)] : []), up]),
    tripleClick: (point) => perform("pointer", [moveTo(point), down, up, down, up, down, up]),
    async close() {
      await request("DELETE", `/session/${sessionId}`);
      driver.kill();
    },
  };
}

/** `program` is the path of Chromium, of Firefox, or of WebKit's driver. */
export function launch(program, folder) {
  if (/webkit/i.test(program)) return launchWebKit(program, folder);
  if (/firefox/i.test(program))
    return launchWithPuppeteer({ browser: "firefox", executablePath: program });
  // Chromium will not start as root with its sandbox.
  const args = ["--disable-gpu", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  return launchWithPuppeteer({ executablePath: program, args });
}
