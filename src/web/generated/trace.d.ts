// Made from the Rust source by `npm run generate`. Do not edit.

type Angle = string;
type Answered = { answer: string | null, expect: CheckedExpectation | null, };
type Block = { block: Corner, colours: BySide<Colour>, line: number, source: string, };
type BoardCase = { name: string, 
/**
 * Above the board's definition, where a puzzle is usually told.
 */
board_comment: string | null, action: "solve" | "walk" | "count", rows: number, columns: number, cells: Array<Array<Label>>, walls: Array<Label>, rules: Array<Citation>, has_cost: boolean, start: BoardState, reachable: Array<Array<boolean>> | null, steps: Array<BoardStep>, end: BoardEnd, comment: string | null, line: number, source: string, answer: string | null, expect: CheckedExpectation | null, 
/**
 * Those that are underlined, since one looks like another turned.
 */
twins: Array<Label>, labels: BySide<Label>, angles: BySide<Angle> | null, };
type BoardEnd = { text: string, };
type BoardState = { position: BySide<Side>, faces: BySide<Label>, angles: BySide<Angle> | null, cost: string, variables: Array<Variable>, row: number, column: number, };
type BoardStep = { roll: Direction, text: string, refused: RefusingRule | null, shown: Label | null, changed: Array<ChangedCell>, after: BoardState, };
type BySide<T> = { T: T, N: T, E: T, W: T, S: T, B: T, };
type Case = { "kind": "dance" } & DanceCase | { "kind": "die" } & DieCase | { "kind": "views" } & ViewsCase | { "kind": "which" } & WhichCase | { "kind": "stack" } & StackCase | { "kind": "board" } & BoardCase;
type Cell = { row: number, column: number, };
type ChangedCell = { cell: Label, row: number, column: number, };
type CheckedExpectation = { line: number, text: string, holds: boolean, };
type Citation = { line: number, source: string, };
type Closest = { labels: BySide<Label>, angles: BySide<Angle> | null, turns: Array<Turn>, after: DieState, differs: Array<Side>, };
type Colour = string;
type Corner = string;
type DanceCase = { name: string | null, 
/**
 * Among the script's dances, from 1.
 */
number: number, blocks: [Block, Block, Block, Block, Block, Block, Block, Block], start: DanceState, steps: Array<DanceStep>, end: DanceEnd, answer: string, expect: CheckedExpectation | null, comment: string | null, line: number, source: string, };
type DanceEnd = { reason: string, text: string, 
/**
 * The step, from 1, that would come again next.
 */
loops_to: number | null, };
type DanceState = { position: BySide<Side>, sphere: Corner | null, corners: { [key in Corner]: TurnedBlock }, };
type DanceStep = { sphere: Corner, block: Corner, line: number, colour: Colour, rule: string, text: string, move: Side | null, roll: Direction | null, after: DanceState, };
type DieCase = { name: string | null, 
/**
 * If the line defines the die by drawing it.
 */
net: Net | null, start: DieState, steps: Array<DieStep>, comment: string | null, line: number, source: string, 
/**
 * Those that are underlined, since one looks like another turned.
 */
twins: Array<Label>, labels: BySide<Label>, angles: BySide<Angle> | null, };
type DieState = { position: BySide<Side>, faces: BySide<Label>, angles: BySide<Angle> | null, };
type DieStep = { action: string, text: string, turns: Array<Turn>, 
/**
 * For an answer the die is only shown so, and goes on lying as it did.
 */
lasts: boolean, asked: Array<Side>, other: OtherDie | null, after: DieState, comment: string | null, line: number, source: string, answer: string | null, expect: CheckedExpectation | null, };
type Direction = "N" | "E" | "W" | "S";
type Drawing = { 
/**
 * Both are set if the label names a colour.
 */
surface: string | null, ink: string | null, 
/**
 * Elements of SVG for a square 100 wide round the origin, by the name of the form.
 */
forms: { [key in string]: string }, };
type Label = string;
type Likeness = { turns: Array<Turn>, after: DieState, differs: Array<Side>, };
type Net = { rows: number, columns: number, folds: boolean, squares: Array<NetSquare>, };
type NetSquare = { 
/**
 * The index of the square that it is bent from.
 */
hinge: number | null, label: Label, angle: Angle, side: Side | null, row: number, column: number, };
type OtherDie = { name: string | null, closest: Likeness, labels: BySide<Label>, angles: BySide<Angle> | null, };
type Posed = { position: BySide<Side>, closest: Closest, faces: { [key in Side]?: Label }, angles: { [key in Side]?: Angle }, };
type Reasoning = { text: string, uses: Array<StackFace>, finds: Array<StackFace>, };
type RefusingRule = { line: number | null, source: string | null, };
type Side = "T" | "N" | "E" | "W" | "S" | "B";
type StackCase = { name: string, action: string, asks: string, rules: Array<StackRule>, dice: Array<StackedDie>, working: Array<Reasoning>, steps: Array<StackStep>, answer: string, expect: CheckedExpectation | null, comment: string | null, line: number, source: string, 
/**
 * Those that are underlined, since one looks like another turned.
 */
twins: Array<Label>, };
type StackFace = { die: number, side: Side, label: Label | null, };
type StackRule = { 
/**
 * A `seen` needs no words, since its faces are shown.
 */
text: string | null, line: number, source: string, };
type StackStep = { text: string, faces: Array<BySide<Label>>, };
type StackedDie = { name: string, level: number, asked: Array<Side>, seen: { [key in Side]?: Label }, 
/**
 * The number of the die against each side that has one.
 */
touches: { [key in Side]?: number }, row: number, column: number, };
type Trace = { file: string, cases: Array<Case>, questions: Array<TracedQuestion>, drawings: { [key in Label]?: Drawing }, };
type TracedQuestion = { first_line: number, line: number, text: string, rules: Array<string>, working: Array<string>, };
type Turn = "cw" | "ccw" | Direction;
type TurnedBlock = { block: Corner, colours: string, };
type Variable = { name: string, value: Label, };
type ViewsCase = { name: string, points: boolean, labels: [Label, Label, Label, Label, Label, Label], start: ViewsStart, steps: Array<ViewsStep>, comment: string | null, line: number, source: string, 
/**
 * Those that are underlined, since one looks like another turned.
 */
twins: Array<Label>, };
type ViewsStart = { left: number, };
type ViewsStep = { action: string, text: string, asked: Array<Side>, left: number, 
/**
 * Those left, if the step has narrowed them to a few.
 */
dice: Array<DieState>, comment: string | null, line: number, source: string, answer: string | null, expect: CheckedExpectation | null, faces: { [key in Side]?: Label }, angles: { [key in Side]?: Angle }, };
type WhichCase = { test: string, asks: string, name: string | null, points: boolean, die: WhichDie | null, steps: Array<WhichStep>, comment: string | null, line: number, source: string, answer: string | null, expect: CheckedExpectation | null, 
/**
 * Those that are underlined, since one looks like another turned.
 */
twins: Array<Label>, };
type WhichDie = { left: number, net: Net | null, start: DieState, labels: BySide<Label>, angles: BySide<Angle> | null, };
type WhichStep = { net: Net | null, collide: Array<number>, closest: Closest | null, posed: Posed | null, line: number, source: string, letter: string, right: boolean, reason: string | null, text: string, faces: { [key in Side]?: Label }, angles: { [key in Side]?: Angle }, };
