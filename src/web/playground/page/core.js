// The core in a worker, which is started when it is needed and can be stopped at any time.

import { fromBase64, transform } from "./bytes.js";

const OUT_OF_MEMORY =
  "Out of memory: this browser gives the playground no more. Your text is kept.";

/** What a call fails with if its worker is stopped. */
export class Stopped extends Error {}

/** @typedef {{module: WebAssembly.Module, address: string}} Compiled */

/** @type {(payload: Payload) => Promise<Compiled>} */
export async function compile({ module, worker }) {
  const bytes = await transform(fromBase64(module), new DecompressionStream("gzip"));
  const address = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  return { module: await WebAssembly.compile(bytes), address };
}

export class Core {
  #compiled;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve: (result: any) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  /** Counted, so that a stop also reaches a call that is still waiting for the module. */
  #stops = 0;
  /** @type {((progress: Progress) => void) | undefined} */
  onProgress;

  /** @param {Promise<Compiled>} compiled */
  constructor(compiled) {
    this.#compiled = compiled;
  }

  /** @type {<N extends keyof Calls>(name: N, ...values: Parameters<Calls[N]>) => Promise<ReturnType<Calls[N]>>} */
  async call(name, ...values) {
    const stops = this.#stops;
    const compiled = await this.#compiled.catch((error) => {
      throw new Error(`This browser cannot start cubec, which needs WebAssembly (${error}).`);
    });
    if (stops !== this.#stops) throw new Stopped();
    this.#worker ??= this.#start(compiled);
    this.#worker.postMessage({ name, values });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** @param {Error} reason for the calls that are waiting */
  stop(reason = new Stopped()) {
    this.#stops++;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  /** @param {Compiled} compiled */
  #start({ module, address }) {
    const worker = new Worker(address);
    /** @param {FromWorker} message */
    const hear = (message) => {
      if (worker !== this.#worker) return;
      if ("result" in message) this.#waiting.shift()?.resolve(message.result);
      else if ("progress" in message) this.onProgress?.(message.progress);
      else if (message.isOutOfMemory) this.stop(new Error(OUT_OF_MEMORY));
      else this.stop(new Error(`cubec failed (${message.failure}). Your text is kept.`));
    };
    worker.addEventListener("message", ({ data }) => hear(data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      hear({ failure: event.message ?? "its worker did not start", isOutOfMemory: false });
    });
    worker.postMessage({ module });
    return worker;
  }
}
