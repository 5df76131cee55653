// Reading a dungeon from pasted text.

import { button, el, menu } from "#dom";
import { choiceButton } from "#editor/choice";
import { read } from "#engine";
import { forThisTab } from "#storage";

/** @typedef {import("#engine").Reading} Reading */

const ANY = "any format";

/**
 * @param {(rooms: import("#data").Grid) => void} load
 * @returns {{element: HTMLElement, forget: () => void}} `forget` is for when the dungeon changes.
 */
export function pasteBox(load) {
  const kept = forThisTab("paste", { text: "", format: ANY, skips: false });
  const text = el("textarea", {
    rows: 2,
    spellcheck: "false",
    "aria-describedby": "paste-problem",
  });
  const format = menu("Format", [ANY, "brackets", "rows", "blocks", "sized", "cases"]);
  const skip = el("input", { type: "checkbox" });
  const readIt = button("Read it", take);
  const problem = el("pre", { class: "problem", role: "alert", id: "paste-problem" });
  const choices = el("div", { class: "readings", role: "group", "aria-label": "Readings" });
  ({ text: text.value, format: format.value, skips: skip.checked } = kept.get());
  const keep = () => kept.set({ text: text.value, format: format.value, skips: skip.checked });

  /** @type {(message: string, readings?: Reading[]) => void} */
  function say(message, readings = []) {
    problem.textContent = message;
    choices.replaceChildren(...readings.map((it) => choiceButton(it, () => choose(it))));
  }

  function take() {
    const named = format.value === ANY ? undefined : format.value;
    const reply = read({ text: text.value, format: named, skip_header: skip.checked });
    if (!("error" in reply)) return accept(reply);
    const readings = reply.choices ?? [];
    const question = readings.length > 1 ? "Choose a reading:" : "If this is right, choose it:";
    say(readings.length ? `${reply.error}\n${question}` : reply.error, readings);
  }

  /** @param {Reading} reading */
  function choose(reading) {
    // The button that has the focus is about to go.
    readIt.focus();
    accept(reading);
  }

  /** @param {Reading} reading */
  function accept({ rooms, count }) {
    const notes = [
      count > 1 && `The text holds ${count} dungeons. This is the first.`,
      skip.checked && "The header was skipped.",
    ];
    load(rooms);
    say(notes.filter(Boolean).join("\n"));
    // Both belong to this text. Left as they are, they would misread the next.
    [format.value, skip.checked] = [ANY, false];
    keep();
  }

  /** The readings are those of the text as it was. */
  function edited() {
    keep();
    if (choices.hasChildNodes()) say("");
  }

  const element = el(
    "div",
    { oninput: edited, onchange: keep },
    el("label", {}, "Paste JSON, code or a table", text),
    el("div", { class: "controls" }, readIt, format, el("label", {}, skip, " Skip the header")),
    problem,
    choices,
  );
  return { element, forget: () => say("") };
}
