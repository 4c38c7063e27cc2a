// What `mount` takes and gives, and what it needs of a renderer.

/** Cases count from 1. A step is numbered as the page shows it, and "Start" is 0. */
interface Place {
  case: number;
  step: number;
}

interface MountOptions {
  place?: Partial<Place>;
  /** Where to listen for keys: the host, or the whole document. Without it, no key is taken. */
  keys?: EventTarget;
  /** Called when another case or step is shown. */
  onMove?: (place: Place) => void;
}

interface Mounted {
  /** Undefined if the trace has no case. */
  readonly place: Place | undefined;
  go(place: Partial<Place>): void;
  unmount(): void;
}

type Child = Element | string;
type KeyEntry = [term: Child, meaning: Child];

interface Renderer<Shown> {
  /** For the list, so it must be cheap. */
  summarise(shown: Shown): Summary;
  present(shown: Shown, drawings: Drawings): Show;
}

interface Summary {
  title: string;
  results: (Answered & { step: number })[];
}

/** A case, ready to play. Time runs from 0 to the number of steps; a stop is a whole time. */
interface Show {
  /** For each step, how many beats it takes. */
  beats: { length: number }[];
  /** The number that stop 0 goes by. */
  firstStep: number;
  /** The stop that is the same as the last, if the case never ends. */
  loopsTo?: number;
  orbit: Orbit;
  key: KeyEntry[];
  /** The stop whose words go with a time. */
  stopToldAt(time: number): number;
  story(stop: number): Story;
  flat(stop: number): Element[];
  picture(time: number, orbit: Orbit): Picture;
}

interface Story extends Partial<Answered> {
  heading: string;
  badge?: string;
  rule: string;
  ending?: string;
  statement: Citation;
  facts?: [name: string, value: string][];
  note?: string;
  comment: string | null;
}
