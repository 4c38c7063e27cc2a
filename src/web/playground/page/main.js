// Joins the parts. The editor's help, its reports and the run have a worker each, so none waits for another.

import { redo, undo } from "@codemirror/commands";
import { Core, compile } from "./core.js";
import { attempt, onPress, part, tell } from "./dom.js";
import { followLink, setUpExchange } from "./exchange.js";
import { Figure } from "./figure.js";
import { format, help, setSearches } from "./help.js";
import { setUpMenu } from "./menu.js";
import { setUpNaming } from "./naming.js";
import { Output } from "./output.js";
import { setUpReference } from "./reference.js";
import { Runner } from "./runner.js";
import { setUpSetting } from "./setting.js";
import { Sheet } from "./sheet.js";
import { Workspace } from "./workspace.js";

/** @type {Payload} */
const payload = JSON.parse(part("payload").textContent ?? "");
const compiled = compile(payload);
const helpCore = new Core(compiled);

const figure = new Figure(() => runner.showAll());
const sheet = new Sheet((style) => workspace.restyle(style));
const output = new Output(
  (line) => {
    workspace.goTo(line);
    workspace.view.focus();
  },
  () => runner.finish("run").then(() => workspace.script),
);
/** @type {Runner} */
const runner = new Runner(new Core(compiled), output, figure, sheet, () => workspace);
runner.onSearches = (text, searches) =>
  workspace.view.dispatch({ effects: setSearches.of({ text, searches }) });
/** @type {import("./help.js").Helpers} */
const helpers = {
  quick: helpCore,
  describer: new Core(compiled),
  onUnfinished: (text, unfinished) => runner.hear(text, unfinished),
};
/** @type {Workspace} */
const workspace = new Workspace(help(helpers), {
  opened() {
    figure.reset(workspace.draft.text);
    sheet.reset(workspace.draft.style);
    output.clear();
    tell("edit", "");
    runner.run();
  },
  edited() {
    tell("edit", "");
    runner.follow();
  },
  moved: () => runner.showFigure(),
});

setUpMenu(workspace, payload.examples);
setUpNaming(workspace);
setUpExchange(workspace, helpCore);
setUpReference(workspace, helpCore, payload);
setUpSetting(helpCore, async (script) => {
  workspace.open(script);
  // On a phone, the sheet is below the output, which pushes it down as it comes.
  await runner.finish("run");
  part("showing").scrollIntoView();
});
part("run").addEventListener("click", ({ detail }) => {
  // The second half of a double click on Stop would be a press of Run.
  if (detail < 2) runner.runOrStop();
});
onPress("undo", () => undo(workspace.view));
onPress("redo", () => redo(workspace.view));
onPress("format", () => format(workspace.view, helpCore));

/** @type {(event: KeyboardEvent) => string | undefined} */
function buttonFor({ key, code, keyCode, ctrlKey, metaKey, altKey, shiftKey }) {
  if (key === "F1") return "show-reference";
  if (altKey && shiftKey && !ctrlKey && code === "KeyF") return "format";
  if (!(ctrlKey || metaKey) || altKey || shiftKey) return undefined;
  // Unlike `key`, the code is a Latin letter on any keyboard.
  const letter = String.fromCharCode(keyCode);
  return key === "Enter" ? "run" : { S: "save", O: "open", P: "print" }[letter];
}

addEventListener("keydown", (event) => {
  if (event.isComposing || document.querySelector("dialog[open]")) return;
  if (event.key === "Escape" && part("here").contains(document.activeElement))
    workspace.view.focus();
  const id = buttonFor(event);
  if (!id) return;
  event.preventDefault();
  if (!event.repeat) part(id).click();
});

const last = workspace.drafts.last();
if (last) workspace.resume(last);
else workspace.open({ ...payload.opening, isDisposable: true });
// The picture of the opening example's route shows best what the page is for.
if (workspace.script.text === payload.opening.text)
  workspace.goTo(1 + payload.opening.text.split("\n").findIndex((line) => /^solve /.test(line)));
attempt(() => followLink(workspace));
part("unstarted").remove();
