// Fill the table yourself: pick a room that can be filled, and predict its need.

import { board } from "#board";
import { button, el, plain } from "#dom";
import { NEED } from "#pictures/needs";

/**
 * The rooms filled so far, which outlast a visit to another view.
 * @type {WeakMap<import("#types").Grid, boolean[][]>}
 */
const progress = new WeakMap();

/**
 * @param {import("#types").Context} context
 * @returns {HTMLElement}
 */
export function quizView({ lesson: { rooms, needs, quiz, health } }) {
  const filled = progress.get(rooms) ?? rooms.map((row) => row.map(() => false));
  progress.set(rooms, filled);
  /** @type {[row: number, col: number] | undefined} */
  let asked;
  const done = `The table is full, and the answer is the first room’s need, ${health}.`;

  const { element, paint } = board(rooms, "The table of needs", pick);
  const told = el("p", { class: "told", "aria-live": "polite" });
  const question = el("span");
  const value = el("input", { type: "text", inputmode: "numeric", size: 8, autocomplete: "off" });
  const form = el(
    "form",
    { class: "controls", onsubmit: answer },
    el("label", {}, question, value),
  );
  form.append(
    el("button", { class: "primary" }, "Check"),
    button("Show me", () => accept("The working is")),
  );

  /** @type {(row: number, col: number) => [row: number, col: number][]} */
  const exits = (row, col) =>
    /** @type {[number, number][]} */ ([
      [row + 1, col],
      [row, col + 1],
    ]).filter(([r, c]) => rooms[r]?.[c] !== undefined);

  /** @param {string} news */
  function draw(news) {
    const read = asked ? exits(...asked).map(String) : [];
    paint((row, col) => {
      if (String(asked) === `${row},${col}`) return { text: "?", mark: "write" };
      return {
        text: filled[row][col] ? plain(needs[row][col]) : "",
        mark: read.includes(`${row},${col}`) ? "read" : undefined,
      };
    });
    form.hidden = !asked;
    told.textContent = news;
  }

  /** @type {(row: number, col: number) => void} */
  function pick(row, col) {
    const unknown = exits(row, col).filter(([r, c]) => !filled[r][c]);
    asked = filled[row][col] || unknown.length ? undefined : [row, col];
    if (filled[row][col]) return draw("That room is done. Pick another.");
    if (!asked) {
      const names = unknown.map((at) => `(${at})`).join(" and ");
      return draw(
        `Not yet. Room (${row},${col}) leads to ${names}, and you cannot know what it needs until you know that.`,
      );
    }
    question.textContent = `Room (${row},${col}) needs `;
    value.value = "";
    draw(
      exits(row, col).length
        ? "Yes: all of its exits are known. What does it need?"
        : "Yes: nothing comes after it, but he must leave it with 1. What does it need?",
    );
    value.focus();
  }

  /** @param {string} opening */
  function accept(opening) {
    if (!asked) return;
    const [row, col] = asked;
    filled[row][col] = true;
    asked = undefined;
    const next = filled[0][0] ? done : "Which room next?";
    draw(`${opening} ${quiz[row][col].working}. ${next}`);
    element.querySelectorAll("button")[row * rooms[0].length + col].focus();
  }

  /** @param {Event} event */
  function answer(event) {
    event.preventDefault();
    if (!asked) return;
    const [row, col] = asked;
    const typed = value.value.trim().replace("−", "-");
    if (!/^[-+]?\d+$/.test(typed)) return draw("Type a whole number.");
    if (Number(typed) === needs[row][col]) return accept("✓ Right:");
    const slip = quiz[row][col].slips.find(([wrong]) => wrong === Number(typed));
    draw(
      `✕ Not ${typed}. ${slip?.[1] ?? "Take what the cheaper exit needs, subtract the room, and go no lower than 1."}`,
    );
    value.select();
  }

  function restart() {
    for (const row of filled) row.fill(false);
    asked = undefined;
    invite();
  }
  const invite = () => draw(filled[0][0] ? done : "Pick a room whose need can be worked out now.");
  invite();

  const side = el(
    "div",
    { class: "walk" },
    told,
    form,
    el("div", {}, button("Start again", restart)),
  );
  return el(
    "div",
    {},
    el("h2", {}, "Fill the table yourself."),
    el("p", { class: "lead" }, NEED),
    el("div", { class: "stage snug" }, element, side),
  );
}
