// The words beside the picture.

/** @type {(text: string) => string} */
const sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** @type {(shown: Case) => string} */
function caseTitle(shown) {
  if (shown.kind === "dance") return `Line ${shown.line}: dance ${shown.name ?? shown.number}`;
  const other = shown.steps[0]?.other;
  if (other) return `Line ${shown.line}: compare ${shown.name} ${other.name}`;
  return `Line ${shown.line}: die ${shown.name ?? ""}`.trim();
}

/** @typedef {Line & {rule: string, note: string}} Story */

/** @type {(dance: DanceCase, count: number) => Story} */
function danceStory(dance, count) {
  const step = dance.steps[count - 1];
  const { line, source } = dance.blocks.find((block) => block.line === step?.line) ?? dance;
  const rule = sentence(step?.text ?? `the sphere starts in block ${dance.start.sphere}`);
  const rolls = dance.steps.slice(0, count).flatMap(({ roll }) => roll ?? []);
  const next = dance.steps[count];
  const note = next ? `Rolls so far: ${rolls.join(" ") || "none"}. Next is ${next.text}.` : "";
  return { line, source, rule, note };
}

/** @type {(die: DieCase, count: number) => Story} */
function dieStory(die, count) {
  const step = die.steps[count - 1];
  if (!step) {
    const note = die.steps.length === 0 ? "Nothing moves or asks about this die here." : "";
    return { line: die.line, source: die.source, rule: "The die starts like this.", note };
  }
  /** @type {(step: DieStep | undefined) => boolean} */
  const isUndone = (step) => step !== undefined && !step.lasts && step.turns.length > 0;
  const notes = [
    isUndone(die.steps[count - 2]) ? "First the die goes back to how it lay." : "",
    isUndone(step) ? "This position is only shown: the script's die stays as it lay." : "",
  ];
  return { line: step.line, source: step.source, rule: step.text, note: notes.join(" ").trim() };
}

/** @type {(shown: Case, time: number) => void} */
function tellStory(shown, time) {
  const count = Math.ceil(time);
  const total = shown.steps.length;
  const story = shown.kind === "dance" ? danceStory(shown, count) : dieStory(shown, count);
  const counter = count === 0 ? "Start" : `Step ${count} of ${total}`;
  setText("counter", counter);
  byId("scrubber").setAttribute("aria-valuetext", counter);
  setText("line", `Line ${story.line}`);
  setText("source", story.source);
  setText("rule", story.rule);
  setText("note", story.note);
  const hasEnded = shown.kind === "dance" && time === total;
  byId("ending").hidden = !hasEnded;
  setText("reason", hasEnded ? sentence(shown.end.text) : "");
  setText("answer", hasEnded ? shown.answer : "");
}
