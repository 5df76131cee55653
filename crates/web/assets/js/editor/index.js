// Changing the dungeon: edit rooms, resize, paste, or pick one.

import { same } from "#address";
import { button, div, el, menu } from "#dom";
import { fields } from "#editor/fields";
import { pasteBox } from "#editor/paste";
import { catalogue, random } from "#engine";
import { forThisTab } from "#storage";

/** @typedef {import("#data").Grid} Grid */

const NONE = "Examples…";
/** @type {Record<string, string>} */
const EXAMPLES = {
  "The classic": "[[-2,-3,3],[-5,-10,1],[10,30,-5]]",
  "The best total loses": "[[0,-300,310],[-1,2,0]]",
  "Forward goes wrong": "[[0,-1,2,-2],[0,0,0,-2]]",
  "A long way round": "[[0,-1,-9,-9,2],[-2,-9,3,-1,-9],[1,2,-1,-9,4],[-9,-9,-3,1,-2]]",
};

/** @type {(text: string) => number | undefined} */
function roomIn(text) {
  const value = Number(text.replace("−", "-"));
  return /^\s*[-+−]?\d+\s*$/.test(text) && value === (value | 0) ? value | 0 : undefined;
}

/**
 * @param {(rooms: Grid, isNew: boolean) => void} changed `isNew` is false while one field is being
 *   typed in, so that Back undoes all of its keys at once.
 * @returns {{
 *   element: HTMLElement, toggle: HTMLElement, open: () => void, show: (rooms: Grid) => void,
 *   offer: (isOfUse: boolean) => void, complain: (problem: string) => void
 * }}
 */
export function editor(changed) {
  const isOpen = forThisTab("editor is open", false);
  /** What has been typed, with any rooms that a smaller size has cut off. */
  const draft = forThisTab("draft", { size: [0, 0], texts: /** @type {string[][]} */ ([]) });
  let { size, texts } = draft.get();
  let [typingIn, sizeBefore] = ["", size];

  const text = (/** @type {number} */ row, /** @type {number} */ col) => texts[row]?.[col] ?? "0";
  /** @type {<T>(make: (row: number, col: number) => T) => T[][]} */
  const each = (make) =>
    Array.from({ length: size[0] }, (_, row) =>
      Array.from({ length: size[1] }, (_, col) => make(row, col)),
    );
  const typedRooms = () => each((row, col) => roomIn(text(row, col)) ?? 0);

  const grid = fields({
    count: () => [size[0], size[1]],
    text,
    isRoom: (value) => roomIn(value) !== undefined,
    typed([row, col], value) {
      (texts[row] ??= [])[col] = value;
      publish(`room ${row},${col}`);
    },
  });
  const sides = [0, 1].map((axis) =>
    el("input", {
      type: "number",
      min: 1,
      max: catalogue.max_side,
      required: true,
      onfocus: () => (sizeBefore = size),
      oninput: () => resize(axis),
    }),
  );
  const family = menu("Family", catalogue.families);
  const examples = menu("Example", [NONE, ...Object.keys(EXAMPLES)], (name) => {
    if (name !== NONE) load(JSON.parse(EXAMPLES[name]));
  });
  const paste = pasteBox(load);
  const problem = el("pre", { class: "problem", role: "alert" });

  /** @param {string} field */
  function publish(field) {
    draft.set({ size, texts });
    const [rooms, before] = [typedRooms(), typingIn];
    const hasChanged = !same(rooms, shown);
    changed(rooms, field !== before);
    // Until a key changes the dungeon, there is no new place to go on typing in.
    typingIn = hasChanged ? field : before;
  }

  /** @param {number} axis */
  function resize(axis) {
    // The 5 of a refused 50 has been acted on, and must be taken back.
    size = size.with(
      axis,
      sides[axis].validity.valid ? Number(sides[axis].value) : sizeBefore[axis],
    );
    grid.refill();
    publish(`side ${axis}`);
  }

  /** @param {Grid} rooms */
  function fill(rooms) {
    size = [rooms.length, rooms[0].length];
    texts = rooms.map((row) => row.map(String));
    sizeBefore = size;
    draft.set({ size, texts });
    sides.forEach((side, axis) => (side.value = String(size[axis])));
    grid.refill();
  }

  /** @param {Grid} rooms */
  function load(rooms) {
    fill(rooms);
    changed(rooms, true);
  }

  function roll() {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const reply = random({ family: family.value, rows: size[0], cols: size[1], seed });
    if ("error" in reply) problem.textContent = reply.error;
    else load(reply.rooms);
  }

  /** Says which fields do not count as they stand. */
  function tell() {
    const bad = each((row, col) => (roomIn(text(row, col)) === undefined ? `(${row},${col})` : ""));
    const [first, ...more] = bad.flat().filter(Boolean);
    const problems = [
      sides.some((side) => !side.validity.valid) &&
        `Rows and columns go from 1 to ${catalogue.max_side}. It is still ${size.join(" × ")}.`,
      first &&
        `Room ${first} counts as 0 until it holds a whole number from −2147483648 to 2147483647.`,
      more.length > 0 && `The same goes for ${more.length} more.`,
    ];
    problem.textContent = problems.filter(Boolean).join(" ");
  }

  /** @type {Grid} */
  let shown = [];
  /** @param {Grid} rooms */
  function show(rooms) {
    if (!same(rooms, typedRooms())) fill(rooms);
    if (!same(rooms, shown)) paste.forget();
    [shown, typingIn] = [rooms, ""];
    const spelt = JSON.stringify(rooms);
    examples.value = Object.keys(EXAMPLES).find((name) => EXAMPLES[name] === spelt) ?? NONE;
    tell();
  }

  const element = el(
    "aside",
    { id: "editor", "aria-label": "Change the dungeon" },
    div("controls", el("label", {}, "Rows ", sides[0]), el("label", {}, "Columns ", sides[1])),
    div("controls", examples, family, button("Random", roll)),
    grid.element,
    problem,
    paste.element,
  );
  const toggle = button("Change the dungeon", () => setOpen(!isOpen.get()), { class: "edit" });

  /** @param {boolean} open */
  function setOpen(open) {
    isOpen.set(open);
    element.hidden = !open;
    toggle.setAttribute("aria-expanded", String(open));
  }
  setOpen(isOpen.get());
  sides.forEach((side, axis) => (side.value = String(size[axis])));
  return {
    element,
    toggle,
    show,
    offer(isOfUse) {
      toggle.disabled = !isOfUse;
      element.hidden = !isOfUse || !isOpen.get();
    },
    open() {
      setOpen(true);
      element.scrollIntoView({ block: "nearest" });
      grid.focus();
    },
    complain: (text) => (setOpen(true), void (problem.textContent = text)),
  };
}
