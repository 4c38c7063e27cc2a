// What passes between the build, the page and its workers. Offsets count UTF-16 units.
// The types of what the core gives are in ../generated/playground.d.ts.

/** What the build puts into the page. */
interface Payload {
  /** Gzipped, in base 64. */
  module: string;
  worker: string;
  examples: Example[];
  opening: Example;
  reference: string;
  licences: string;
}

interface Example {
  name: string;
  text: string;
}

/** What a worker does. */
interface Calls {
  marks(text: string, range: Extent): TextMarks;
  reports(text: string): FaultReport[];
  offers(text: string, at: number): Offer[];
  hover(text: string, at: number): Hover | null;
  completions(text: string, at: number): Suggestions;
  formatting(text: string): TextEdit[] | null;
  decode(bytes: Uint8Array): Decoded;
  encode(text: string, form: string): Uint8Array<ArrayBuffer>;
  run(script: Example): Outcome & Printed;
  trace(script: Example, line: number): Shown;
  picture(script: Example, line: number, style: { answers: boolean; pips: boolean }): Shown;
  sheet(
    script: Example,
    style: { answers: boolean; pips: boolean; isLetter: boolean; isBare: boolean },
  ): Written;
  questions(kind: string, level: number, number: number, seed: number, language: string): Written;
}

interface Printed {
  output: string;
  /** There is more than a page can show. */
  isCut: boolean;
}

/** How far a search has got, and the answers before it if they are new. */
interface Progress {
  board: string;
  states: number;
  printed?: Printed;
}

/** How the core tells its worker of a run. */
interface Watcher {
  printed(answers: string): void;
  searched(board: string, states: number): void;
}

type ToWorker = { module: WebAssembly.Module } | { name: keyof Calls; values: unknown[] };
type FromWorker =
  { result: unknown } | { progress: Progress } | { failure: string; isOutOfMemory: boolean };
