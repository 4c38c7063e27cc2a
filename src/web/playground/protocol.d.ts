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

/** What is kept with a script, of how its sheet is printed. */
interface SheetStyle {
  pips: boolean;
  isLetter: boolean;
  isBare: boolean;
}

/** What a worker does. */
interface Calls {
  marks(text: string, range: Extent): TextMarks;
  unfinished(text: string): Unfinished;
  reports(text: string, describes: boolean): FaultReport[];
  offers(text: string, describes: boolean, at: number): Offer[];
  /** Makes every search of the text. */
  settled(text: string): Settled;
  hover(text: string, at: number): Hover | null;
  completions(text: string, at: number): Suggestions;
  definition(text: string, at: number): Extent | null;
  name(text: string, at: number): string | undefined;
  rename(text: string, at: number, name: string): Renamed;
  formatting(text: string): TextEdit[] | null;
  decode(bytes: Uint8Array): Decoded;
  encode(text: string, form: string): Uint8Array<ArrayBuffer>;
  /** `whole` is all that it printed, unless that is too much to hold. */
  run(script: Example): Outcome & Printed & { whole?: string };
  trace(script: Example, line: number): Shown;
  picture(script: Example, line: number, style: { answers: boolean; pips: boolean }): Shown;
  sheet(script: Example, style: SheetStyle & { answers: boolean }): Written;
  questions(kinds: string, level: number, number: number, seed: number, language: string): Written;
}

/** What the editor shows once no search is left. */
interface Settled {
  hints: TextMarks["hints"];
  reports: FaultReport[];
}

/** How the searches of a text stand. */
type Searches = Settled | "working" | "stopped";

interface Printed {
  output: string;
  /** There is more than a page can show. */
  isCut: boolean;
}

/** How far a search has got, and the answers before it if they are new. */
interface Progress {
  name: string;
  states: number;
  /** One of those in `Unfinished`. */
  problem: number;
  printed?: Printed;
}

/** How the core tells its worker of a run. */
interface Watcher {
  printed(answers: string): void;
  searched(name: string, states: number, problem: number): void;
}

type ToWorker = { module: WebAssembly.Module } | { name: keyof Calls; values: unknown[] };
type FromWorker =
  { result: unknown } | { progress: Progress } | { failure: string; isOutOfMemory: boolean };
