// Compiles the core to WebAssembly, and writes the JavaScript that calls it.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const BINDINGS = join(ROOT, "target", "bindings");
export const TARGET = "wasm32-unknown-unknown";

const FLAGS = [
  "--cfg=cubec_playground",
  // As much stack as the command has.
  `-Clink-arg=-zstack-size=${8 << 20}`,
  // Room for a search to reach its own limit of 1 GiB, and so to end with a report.
  `-Clink-arg=--max-memory=${3 * 2 ** 30}`,
  // A published page should not name the folders of whoever built it.
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
];

/**
 * Runs a program in the checkout, and gives what it prints.
 * @type {(program: string, options: string[], flags?: string[]) => string}
 */
const run = (program, options, flags = []) =>
  execFileSync(program, options, {
    cwd: ROOT,
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });

/**
 * Runs a Cargo command on the crate as the page has it.
 * @type {(command: string, ...options: string[]) => string}
 */
export const cargo = (command, ...options) =>
  run("cargo", [command, "--locked", "--no-default-features", ...options], FLAGS);

/** @returns {Buffer} the module */
export function buildCore() {
  if (!existsSync(run("rustc", ["--print", "target-libdir", "--target", TARGET]).trim())) {
    throw new Error(`Rust lacks a target. Add it with: rustup target add ${TARGET}`);
  }
  const library = ["--lib", "--crate-type=cdylib", "--profile=playground"];
  cargo("rustc", ...library, `--target=${TARGET}`, "--target-dir=target");
  const module = join("target", TARGET, "playground", "cubec.wasm");
  const tool = ["--manifest-path=src/web/build/bindgen/Cargo.toml", "--example=bindgen"];
  run("cargo", ["run", "--locked", ...tool, "--target-dir=target/bindgen", "--", module, BINDINGS]);
  return readFileSync(join(BINDINGS, "cubec_bg.wasm"));
}
