// For the type checker only. The trace's fields are described in docs/json.md.

type Side = "T" | "N" | "E" | "W" | "S" | "B";
type Turn = "N" | "E" | "W" | "S" | "cw" | "ccw";
type BySide<T> = Record<Side, T>;

interface Line {
  line: number;
  source: string;
}

interface DanceStep {
  line: number;
  rule: string;
  text: string;
  move: Side | null;
  roll: (Side & Turn) | null;
}

interface DanceCase extends Line {
  kind: "dance";
  name: string | null;
  number: number;
  blocks: (Line & { block: string; colours: BySide<string> })[];
  start: { position: BySide<Side>; sphere: string };
  steps: DanceStep[];
  end: { text: string };
  answer: string;
}

interface DieStep extends Line {
  text: string;
  turns: Turn[];
  lasts: boolean;
  asked: Side[];
  other: { name: string | null; labels: BySide<string> } | null;
}

interface DieCase extends Line {
  kind: "die";
  name: string | null;
  labels: BySide<string>;
  start: { position: BySide<Side> };
  steps: DieStep[];
}

type Case = DanceCase | DieCase;

interface Trace {
  file: string;
  cases: Case[];
}

/** East, north, up. A block is 1 wide, and a body 2. */
type Vector = [number, number, number];

/** Where a body is, and where its written east, north and top now point. */
interface Pose {
  centre: Vector;
  axes: [Vector, Vector, Vector];
}

/** All that moves, at one instant. */
interface Moment {
  pose: Pose;
  /** The centres that the body has lately rested at. */
  trail: Vector[];
  /** The centre of the block-sized space that the sphere lies in. */
  seat?: Vector;
  /** How flat the sphere is, from 0. */
  squash?: number;
  /** The turn under way, and the nearer of the poses that it joins. */
  turning?: { turn: Turn; from: Pose; nearest: Pose };
}

/** One movement within a step, as `progress` goes from 0 to 1. */
type Beat = (progress: number) => Moment;

interface Timeline {
  /** The start, then the moment after each step. */
  rests: Moment[];
  /** The movements of each step. */
  beats: Beat[][];
}

/** In radians: round from the south toward the east, and up from the floor. */
interface Orbit {
  yaw: number;
  pitch: number;
}

interface Camera {
  eye: Vector;
  right: Vector;
  up: Vector;
  forward: Vector;
}

interface Face {
  normal: Vector;
  centre: Vector;
  corners: Vector[];
}

/** On the screen; `scale` is the length there of a block's edge. */
interface Point {
  x: number;
  y: number;
  scale: number;
}
