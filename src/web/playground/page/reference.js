// The reference is a script, so the core colours it and a test runs it.

import { html, setText } from "../../trace/elements.js";
import { find, onPress, part } from "./dom.js";

/** @import { Core } from "./core.js" */
/** @import { Workspace } from "./workspace.js" */

/**
 * One block for each run of lines between blank ones.
 * @type {(text: string, colours: TextMarks["colours"]) => HTMLElement[]}
 */
const topics = (text, colours) =>
  [...text.matchAll(/.+(\n.+)*/g)].map(({ 0: lines, index: start }) => {
    const [topic, end] = [html("pre", {}), start + lines.length];
    let done = start;
    for (const [from, to, kind] of colours.filter(([at]) => start <= at && at < end)) {
      topic.append(
        text.slice(done, from),
        html("span", { class: `is-${kind}` }, text.slice(from, to)),
      );
      done = to;
    }
    topic.append(text.slice(done, end));
    return topic;
  });

/** @type {(workspace: Workspace, core: Core, payload: Payload) => void} */
export function setUpReference(workspace, core, { reference, licences }) {
  const dialog = find("reference", HTMLDialogElement);
  onPress("show-reference", async () => {
    part("topics").replaceChildren(...topics(reference, []));
    dialog.showModal();
    const { colours } = await core.call("marks", reference, { from: 0, to: reference.length });
    part("topics").replaceChildren(...topics(reference, colours));
  });
  onPress("try-reference", () => {
    dialog.close();
    workspace.open({ name: "reference.cube", text: reference, isDisposable: true });
  });
  onPress("show-licences", () => {
    setText(part("licence-text"), licences);
    find("licences", HTMLDialogElement).showModal();
  });
}
