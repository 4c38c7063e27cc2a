// What passes between the build, the page, its workers and the core. Offsets count UTF-16 units.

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

interface Extent {
  from: number;
  to: number;
}

interface TextEdit extends Extent {
  insert: string;
}

interface Offer {
  title: string;
  edit: TextEdit;
}

interface FaultReport {
  range: Extent;
  severity: "error" | "warning";
  code: string;
  message: string;
  notes: string[];
  fixes: Offer[];
}

interface TextMarks {
  colours: [from: number, to: number, kind: string][];
  hints: [at: number, text: string][];
}

interface Suggestion {
  label: string;
  detail: string;
  filter: string;
  text: string;
  isSnippet: boolean;
}

interface Outcome {
  /** False if checking found an error. */
  hasRun: boolean;
  errors: number;
  warnings: number;
  /** The first few, as the command line draws them. */
  reports: { line: number; severity: string; text: string }[];
  lastWord: string;
}

/** A picture's SVG or a trace's JSON, or why there is none. */
type Shown = { svg: string; line: number } | { trace: string } | { refusal: string };

/** What a worker does. */
interface Calls {
  marks(text: string, range: Extent): TextMarks;
  reports(text: string): FaultReport[];
  offers(text: string, at: number): Offer[];
  hover(text: string, at: number): { range: Extent; words: string; picture: string } | null;
  completions(text: string, at: number): { range: Extent; options: Suggestion[] };
  formatting(text: string): TextEdit[] | null;
  decode(bytes: Uint8Array): { text: string; form: string; changes: string[] };
  encode(text: string, form: string): Uint8Array<ArrayBuffer>;
  run(script: Example): Outcome & Printed;
  trace(script: Example, line: number): Shown;
  picture(script: Example, line: number, style: { answers: boolean; pips: boolean }): Shown;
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
