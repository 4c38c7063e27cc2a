// Made from the Rust source by `npm run generate`. Do not edit.

type Decoded = { text: string, form: string, changes: Array<string>, };
type DrawnReport = { line: number, severity: Severity, text: string, };
type Extent = { from: number, to: number, };
type FaultReport = { range: Extent, severity: Severity, code: string, message: string, notes: Array<string>, fixes: Array<Offer>, };
type Hover = { range: Extent, words: string, picture: string, };
type Offer = { title: string, edit: TextEdit, };
type Outcome = { hasRun: boolean, errors: number, warnings: number, reports: Array<DrawnReport>, lastWord: string, };
type Renamed = { edits: Array<TextEdit>, } | { refusal: string, };
type Severity = "error" | "warning";
type Shown = { svg: string, line: number, } | { trace: string, } | { refusal: string, };
type Suggestion = { label: string, detail: string, filter: string, text: string, isSnippet: boolean, };
type Suggestions = { range: Extent, options: Array<Suggestion>, };
type TextEdit = { insert: string, from: number, to: number, };
type TextMarks = { colours: Array<[number, number, string]>, hints: Array<[number, string]>, };
type Unfinished = { hasFaults: boolean, needsSearch: boolean, problems: Array<number>, };
type Written = { text: string, } | { refusal: string, };
