// The words beside the picture.

import { definitions, html } from "../elements.js";

/** @type {(expect: CheckedExpectation) => Element} */
const tellExpectation = ({ line, text, holds }) =>
  html(
    "p",
    { class: holds ? "expect" : "expect false" },
    holds ? `✓ As line ${line} expects.` : `✗ False expect: line ${line} says `,
    holds ? "" : html("code", {}, text),
  );

/**
 * A trace's prose, like a comment, has the script's own text between backticks.
 * @type {(prose: string) => Child[]}
 */
const withCode = (prose) =>
  prose.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? html("code", {}, part) : part));

/** @type {(question: TracedQuestion) => Element} */
const tellQuestion = ({ text, rules }) =>
  html(
    "div",
    { class: "question" },
    html("p", { dir: "auto" }, text),
    ...rules.map((rule) => html("p", { class: "note" }, rule)),
  );

/** @type {(steps: string[]) => Element[]} */
export const tellWorking = (steps) =>
  steps.length > 0
    ? [html("h2", {}, "Working"), html("ul", {}, ...steps.map((step) => html("li", {}, step)))]
    : [];

/** @type {(story: Story, question?: TracedQuestion) => Element[]} */
export function tellStory(
  { heading, badge, rule, ending, answer, expect, statement, facts, note, comment },
  question,
) {
  const parts = [
    html(
      "h2",
      {},
      html("span", { class: "counter" }, heading),
      " ",
      badge ? html("span", { class: "badge" }, badge) : "",
    ),
    html("p", { class: "rule" }, ...withCode(rule)),
    ending && html("p", { class: "ending" }, ...withCode(ending)),
    answer && html("p", { class: "answer" }, "Answer: ", html("code", {}, answer)),
    expect && tellExpectation(expect),
    question && tellQuestion(question),
    facts && definitions("facts", facts),
    html(
      "p",
      { class: "statement" },
      html("span", { class: "line" }, `Line ${statement.line}`),
      " ",
      html("code", { class: "source" }, statement.source),
    ),
    note && html("p", { class: "note" }, note),
    comment && html("p", { class: "comment", dir: "auto" }, ...withCode(comment)),
  ];
  return parts.filter((part) => part instanceof Element);
}
