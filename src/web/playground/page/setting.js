// The dialog that makes a new script of questions.

import { setText } from "../../trace/elements.js";
import { find, messageOf, onPress, part, plain } from "./dom.js";

/** @import { Core } from "./core.js" */

/** @type {(core: Core, onMade: (script: Example) => void) => void} */
export function setUpSetting(core, onMade) {
  const dialog = find("setting", HTMLDialogElement);
  const languages = find("language", HTMLSelectElement);
  const offered = [...languages.options].map((option) => option.value);
  const spoken = navigator.languages.map((code) => code.split("-")[0]);
  languages.value = spoken.find((code) => offered.includes(code)) ?? "en";
  /** Counted, so that only the last request is answered, and none that was cancelled. */
  let requests = 0;

  async function make() {
    const request = ++requests;
    const wanted = [...part("counts").querySelectorAll("input")].filter(
      (input) => input.valueAsNumber > 0,
    );
    if (wanted.length === 0) {
      setText(part("setting-note"), "Ask for at least one question.");
      return;
    }
    const kinds = wanted.map((input) => `${input.name}:${input.valueAsNumber}`).join(" ");
    const number = wanted.reduce((sum, input) => sum + input.valueAsNumber, 0);
    const level = Number(find("level", HTMLSelectElement).value);
    const language = languages.value;
    const seed = Math.floor(Math.random() * 1e6);
    setText(part("setting-note"), "Making the questions…");
    const written = await core
      .call("questions", kinds, level, number, seed, language)
      .catch((error) => ({ refusal: messageOf(error) }));
    if (request !== requests || !dialog.open) return;
    if ("refusal" in written) {
      setText(part("setting-note"), `No sheet: ${plain(written.refusal)}`);
      return;
    }
    dialog.close();
    onMade({
      name: `${wanted.length === 1 ? wanted[0].name : "mixed"}-${seed}.cube`,
      text: written.text,
    });
  }

  onPress("new-sheet", () => {
    requests++;
    setText(part("setting-note"), "");
    dialog.showModal();
  });
  onPress("cancel-setting", () => dialog.close());
  part("setting-form").addEventListener("submit", (event) => {
    event.preventDefault();
    make();
  });
}
