// Makes pages with the real binary, and opens them in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const { CUBEC, CHROMIUM } = process.env;
assert.ok(CUBEC && CHROMIUM, "set CUBEC and CHROMIUM to those programs, or run .ci/page");

export const EXAMPLES = fileURLToPath(new URL("../../examples", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "cubec-page-"));
const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const example = (name) => join(EXAMPLES, name);

export function script(name, text) {
  const file = join(folder, name);
  writeFileSync(file, text);
  return file;
}

export const traceOf = (file) =>
  JSON.parse(execFileSync(CUBEC, ["trace", "--output-format", "json", file]));

/** Runs `body` on a script's page, and fails on any console message, exception or request. */
export async function withPage(file, options, body) {
  const html = join(folder, "page.html");
  execFileSync(CUBEC, ["trace", "--html", html, file]);
  const url = pathToFileURL(html).href;
  const page = await browser.newPage(options);
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  try {
    await page.goto(url);
    await body(page, traceOf(file));
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

export const scrubTo = (page, time) =>
  page.evaluate((value) => {
    const scrubber = document.getElementById("scrubber");
    scrubber.value = value;
    scrubber.dispatchEvent(new Event("input"));
  }, time);
