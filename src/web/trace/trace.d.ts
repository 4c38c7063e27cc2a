// The fields of a trace that the page reads. docs/json.md describes them.

type Direction = "N" | "E" | "W" | "S";
type Side = Direction | "T" | "B";
type Turn = Direction | "cw" | "ccw";
type BySide<T> = Record<Side, T>;

interface Line {
  line: number;
  source: string;
}

interface Statement extends Line {
  comment: string | null;
}

interface Expectation {
  line: number;
  text: string;
  holds: boolean;
}

interface Answered {
  answer: string | null;
  expect: Expectation | null;
}

interface DanceState {
  position: BySide<Side>;
  sphere: string | null;
  corners: Record<string, { colours: string }>;
}

interface DanceStep {
  sphere: string;
  block: string;
  rule: string;
  text: string;
  move: Side | null;
  roll: Direction | null;
  after: DanceState;
}

interface DanceCase extends Statement, Answered {
  kind: "dance";
  name: string | null;
  number: number;
  blocks: (Line & { block: string; colours: BySide<string> })[];
  start: DanceState & { sphere: string };
  steps: DanceStep[];
  end: { text: string; loops_to: number | null };
}

interface Cell {
  row: number;
  column: number;
}

interface NetSquare extends Cell {
  side: Side;
}

interface Net {
  rows: number;
  columns: number;
  squares: NetSquare[];
}

interface DieState {
  position: BySide<Side>;
  faces: BySide<string>;
}

interface OtherDie {
  name: string | null;
  labels: BySide<string>;
  closest: { turns: Turn[]; after: DieState; differs: Side[] };
}

interface DieStep extends Statement, Answered {
  action: string;
  text: string;
  turns: Turn[];
  lasts: boolean;
  asked: Side[];
  other: OtherDie | null;
  after: DieState;
}

interface DieCase extends Statement {
  kind: "die";
  name: string | null;
  labels: BySide<string>;
  net: Net | null;
  start: DieState;
  steps: DieStep[];
}

interface ViewsStep extends Statement, Answered {
  action: string;
  text: string;
  faces: Faces;
  asked: Side[];
  left: number;
}

interface ViewsCase extends Statement {
  kind: "views";
  name: string;
  labels: string[];
  start: { left: number };
  steps: ViewsStep[];
}

interface BoardState extends Cell {
  faces: BySide<string>;
  cost: string;
  variables: { name: string; value: string }[];
}

interface BoardStep {
  roll: Direction;
  text: string;
  refused: { line: number | null; source: string | null } | null;
  shown: string | null;
  changed: (Cell & { cell: string })[];
  after: BoardState;
}

interface BoardCase extends Statement, Answered {
  kind: "board";
  name: string;
  action: "solve" | "walk" | "count";
  rows: number;
  columns: number;
  cells: string[][];
  board_comment: string | null;
  rules: Line[];
  has_cost: boolean;
  start: BoardState;
  steps: BoardStep[];
  reachable: boolean[][] | null;
  end: { text: string };
}

type Case = DanceCase | DieCase | ViewsCase | BoardCase;

interface Trace {
  file: string;
  cases: Case[];
}
