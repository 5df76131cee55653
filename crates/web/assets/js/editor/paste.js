// Reading a dungeon from pasted text.

import { button, el, menu } from "#dom";
import { read } from "#engine";
import { forThisTab } from "#storage";

const ANY = "any format";

/**
 * @param {(rooms: import("#data").Grid) => void} load
 * @returns {HTMLElement}
 */
export function pasteBox(load) {
  const kept = forThisTab("paste", { text: "", format: ANY, skips: false });
  const text = el("textarea", {
    rows: 2,
    spellcheck: "false",
    "aria-describedby": "paste-problem",
  });
  const format = menu("Format", [ANY, "brackets", "rows", "sized", "cases"]);
  const skip = el("input", { type: "checkbox" });
  const problem = el("pre", { class: "problem", role: "alert", id: "paste-problem" });
  ({ text: text.value, format: format.value, skips: skip.checked } = kept.get());
  const keep = () => kept.set({ text: text.value, format: format.value, skips: skip.checked });

  function take() {
    const named = format.value === ANY ? undefined : format.value;
    const reply = read({ text: text.value, format: named, skip_header: skip.checked });
    if ("error" in reply) return void (problem.textContent = reply.error);
    problem.textContent = [...reply.warnings, skip.checked ? "The header was skipped." : ""].join(
      "\n",
    );
    // Both belong to this text. Left as they are, they would misread the next.
    [format.value, skip.checked] = [ANY, false];
    keep();
    load(reply.rooms);
  }

  return el(
    "div",
    { oninput: keep, onchange: keep },
    el("label", {}, "Paste JSON, code or a table", text),
    el(
      "div",
      { class: "controls" },
      button("Read it", take),
      format,
      el("label", {}, skip, " Skip the header"),
    ),
    problem,
  );
}
