// Changing the dungeon: edit rooms, resize, paste, or pick one.

import { button, el } from "#dom";
import { ask } from "#playground";

/** @type {Record<string, string>} */
const EXAMPLES = {
  "The classic": "[[-2,-3,3],[-5,-10,1],[10,30,-5]]",
  "The best total loses": "[[0,-300,310],[-1,2,0]]",
  "Forward goes wrong": "[[0,-1,2,-2],[0,0,0,-2]]",
  "A long way round": "[[0,-1,-9,-9,2],[-2,-9,3,-1,-9],[1,2,-1,-9,4],[-9,-9,-3,1,-2]]",
};

/** @type {(label: string, names: string[]) => HTMLSelectElement} */
const menu = (label, names) =>
  el("select", { "aria-label": label }, ...names.map((name) => el("option", {}, name)));

/** @type {(text: string, control: Node) => HTMLElement} */
const labelled = (text, control) => el("label", {}, `${text} `, control);

/**
 * @param {import("#types").Data} data
 * @param {(lesson: import("#types").Lesson) => void} changed
 * @returns {{element: HTMLDetailsElement, load: (text: string) => Promise<void>, open: () => void}}
 */
export function editor({ lesson, catalogue }, changed) {
  let rooms = lesson.rooms;
  const grid = el("div", { class: "fields" });
  const [rows, cols] = [0, 1].map(() =>
    el("input", { type: "number", min: 1, max: catalogue.max_side, onchange: resize }),
  );
  const pasted = el("textarea", {
    rows: 2,
    spellcheck: "false",
    "aria-describedby": "paste-problem",
  });
  const format = menu("Format", ["any format", "brackets", "rows", "sized", "cases"]);
  const skip = el("input", { type: "checkbox" });
  const family = menu("Family", catalogue.families);
  const examples = menu("Example", ["Examples…", ...Object.keys(EXAMPLES)]);
  const command = el("code");
  const gridProblem = el("pre", { class: "problem", role: "alert" });
  const pasteProblem = el("pre", { class: "problem", role: "alert", id: "paste-problem" });

  /**
   * @param {Promise<import("#playground").Reply | undefined>} pending
   * @param {HTMLElement} beside Where a message belongs.
   * @param {boolean} refill Whether the fields are out of date, rather than being typed in.
   */
  async function apply(pending, beside, refill = true) {
    const reply = await pending;
    if (!reply) return;
    gridProblem.textContent = pasteProblem.textContent = "";
    beside.textContent = "error" in reply ? reply.error : reply.warnings.join("\n");
    if ("error" in reply) return;
    rooms = reply.lesson.rooms;
    if (refill) fill();
    spell();
    changed(reply.lesson);
  }

  /** @type {(text: string) => Promise<void>} */
  const load = (text) => apply(ask("read", { text }), gridProblem);

  function fill() {
    [rows.value, cols.value] = [String(rooms.length), String(rooms[0].length)];
    grid.style.setProperty("--cols", cols.value);
    /** @type {(value: number, row: number, col: number) => HTMLElement} */
    const field = (value, row, col) =>
      el("input", { value, "aria-label": `Room (${row},${col})`, autocomplete: "off" });
    grid.replaceChildren(
      ...rooms.flatMap((line, row) => line.map((value, col) => field(value, row, col))),
    );
  }

  function spell() {
    command.textContent = `dungeon explain '${JSON.stringify(rooms)}' --html page.html`;
  }

  function typed() {
    const fields = [...grid.querySelectorAll("input")];
    const isRoom = (/** @type {HTMLInputElement} */ field) => /^\s*[-+−]?\d+\s*$/.test(field.value);
    for (const field of fields) field.setAttribute("aria-invalid", String(!isRoom(field)));
    const bad = fields.find((field) => !isRoom(field));
    if (bad) {
      gridProblem.textContent = `${bad.ariaLabel} must be a whole number.`;
      return;
    }
    const width = rooms[0].length;
    const lines = rooms.map(
      (_, row) => `[${fields.slice(row * width, (row + 1) * width).map((field) => field.value)}]`,
    );
    apply(ask("read", { text: `[${lines.join(",\n")}]` }), gridProblem, false);
  }

  /** @returns {{rows: number, cols: number} | undefined} */
  function size() {
    if ([rows, cols].every((side) => side.value && side.validity.valid))
      return { rows: Number(rows.value), cols: Number(cols.value) };
    gridProblem.textContent = `Rows and columns go from 1 to ${catalogue.max_side}.`;
    return undefined;
  }

  function resize() {
    const wanted = size();
    if (!wanted) return;
    const line = (/** @type {number} */ row) =>
      Array.from({ length: wanted.cols }, (_, col) => rooms[row]?.[col] ?? 0);
    load(JSON.stringify(Array.from({ length: wanted.rows }, (_, row) => line(row))));
  }

  function roll() {
    const wanted = size();
    if (wanted)
      apply(
        ask("random", {
          ...wanted,
          family: family.value,
          seed: Math.floor(Math.random() * 2 ** 32),
        }),
        gridProblem,
      );
  }

  const read = () =>
    apply(
      ask("read", {
        text: pasted.value,
        format: format.selectedIndex ? format.value : null,
        skip_header: skip.checked,
      }),
      pasteProblem,
    );
  grid.addEventListener("input", typed);
  examples.addEventListener(
    "change",
    () => examples.value in EXAMPLES && load(EXAMPLES[examples.value]),
  );
  fill();
  spell();

  const element = el(
    "details",
    {},
    el("summary", {}, "Change the dungeon"),
    el(
      "div",
      { class: "panes" },
      el(
        "div",
        {},
        el(
          "div",
          { class: "controls" },
          labelled("Rows", rows),
          labelled("Columns", cols),
          examples,
          family,
          button("Random", roll),
        ),
        grid,
        gridProblem,
      ),
      el(
        "div",
        {},
        labelled("Paste JSON, code, a table or judge input", pasted),
        el(
          "div",
          { class: "controls" },
          button("Read it", read),
          format,
          el("label", {}, skip, " Skip the header"),
        ),
        pasteProblem,
      ),
    ),
    el("p", { class: "export", tabindex: 0 }, "To save this page as a file: ", command),
  );
  function open() {
    element.open = true;
    grid.querySelector("input")?.focus();
  }
  return { element, load, open };
}
