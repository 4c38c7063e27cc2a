// What the drawing works with.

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
  opacity?: number;
  /** The turn under way. */
  turning?: { turn: Turn; from: Pose; isInPlace?: boolean };
}

/** One movement within a step, as `progress` goes from 0 to 1. */
type Beat = (progress: number) => Moment;

type Movement = (from: Moment) => Beat;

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

/** Labels by side. A side that is missing is not known. */
type Faces = Partial<BySide<string>>;
/** Some faces, with their angles if the die points. */
interface Look {
  faces: Faces;
  angles: Faces | null;
}
type Mark = "asked" | "differs" | "known" | "unknown" | "used" | "found" | "faint";
type Marks = Partial<BySide<Mark>>;

/** By label. */
type Drawings = Map<string, Drawing | undefined>;

interface Plate extends Face {
  label?: string;
  /** Only on a die that points. */
  angle?: string;
  /** Where the top of a label at 0 degrees points. */
  upright: Vector;
  mark?: Mark;
}

interface Picture {
  camera: Camera;
  /** From the back to the front. */
  parts: Element[];
  /** The turn under way, for the compass. */
  heading?: Turn;
}

interface Refusal {
  from: Cell;
  roll: Direction;
}

/** A board after some rolls. */
interface BoardView {
  cells: string[][];
  /** From the start to the die. */
  route: Cell[];
  /** By the last roll. */
  changed: Cell[];
  refusal?: Refusal;
  reachable: boolean[][] | null;
  isPainted(label: string): boolean;
}
