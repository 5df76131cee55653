// Fill the table yourself: pick a room that can be filled, and predict its need.

import { board } from "#board";
import { button, div, el, plain } from "#dom";
import { question, solve } from "#engine";
import { NEED } from "#pictures/needs";
import { besideBoard } from "#views/beside";

/** @typedef {import("#engine").Room} Room */
/**
 * How each room has gone, by its name. One that is only "missed" is not yet filled.
 * @typedef {{
 *   results: Record<string, "missed" | "first" | "retry" | "shown">, asked?: Room, typed: string
 * }} Progress
 */

/** @type {import("#views/index").Builder} */
export function quizView({ place: { rooms }, kept }) {
  const { needs, health } = solve(rooms);
  const saved = kept(
    `quiz ${JSON.stringify(rooms)}`,
    /** @type {Progress} */ ({ results: {}, typed: "" }),
  );
  const before = saved.get();
  let { results, asked } = before;
  const cleared = kept(
    `cleared quiz ${JSON.stringify(rooms)}`,
    /** @type {Progress["results"]} */ ({}),
  );
  const isEmpty = (/** @type {object} */ it) => Object.keys(it).length === 0;
  const isFilled = (/** @type {Room} */ room) => (results[String(room)] ?? "missed") !== "missed";

  const { element, paint } = board(rooms, "The table of needs", { pick });
  const told = el("p", { class: "told", "aria-live": "polite" });
  const label = el("span");
  const value = el("input", {
    inputmode: "numeric",
    size: 13,
    autocomplete: "off",
    value: before.typed,
  });
  const save = () => saved.set({ results, asked, typed: value.value });
  // It is no `form`, since a course platform's frame may forbid those.
  value.addEventListener("input", save);
  value.addEventListener("keydown", (event) => event.key === "Enter" && answer(event));
  const form = div(
    "controls",
    el("label", {}, label, value),
    el("button", { class: "primary", onclick: answer }, "Check"),
    button("Show me", () => accept("shown")),
  );

  const undo = button("Undo", () => show(cleared.get()), { title: "Bring back the table" });

  /** @type {(room: Room) => Room[]} */
  const exits = ([row, col]) =>
    /** @type {Room[]} */ ([
      [row + 1, col],
      [row, col + 1],
    ]).filter(([r, c]) => rooms[r]?.[c] !== undefined);

  /** Every room after it is filled, so this one can be picked. */
  const lastEmpty = () =>
    rooms
      .flatMap((line, row) => line.map((_, col) => /** @type {Room} */ ([row, col])))
      .findLast((room) => !isFilled(room));

  /** @type {(news: string, focus?: Room) => void} */
  function draw(news, focus) {
    const read = asked ? exits(asked).map(String) : [];
    /** @type {import("#board").Looks} */
    const looks = (row, col) => {
      if (row === asked?.[0] && col === asked[1]) return { text: "?", mark: "write" };
      const text = isFilled([row, col]) ? plain(needs[row][col]) : "";
      return { text, mark: read.includes(`${row},${col}`) ? "read" : undefined };
    };
    paint(looks, focus);
    form.hidden = !asked;
    undo.hidden = !isEmpty(results) || isEmpty(cleared.get());
    label.textContent = asked ? `Room (${asked}) needs ` : "";
    told.textContent = news;
  }

  /** @returns {string} */
  function next() {
    if (asked) {
      const known = ["nothing comes after it, but he must leave it with 1", "its exit is known"];
      return `Yes: ${known[exits(asked).length] ?? "both of its exits are known"}. What does it need?`;
    }
    if (!isFilled([0, 0])) return "Pick a room whose need can be worked out now.";
    const score = (/** @type {string} */ result) =>
      Object.values(results).filter((it) => it === result).length;
    return (
      `The table is full, and the answer is the first room’s need, ${health}. Your score: ` +
      `${score("first")} right first time, ${score("retry")} after a retry, and ${score("shown")} shown.`
    );
  }

  /** @type {(row: number, col: number) => void} */
  function pick(row, col) {
    const unknown = exits([row, col]).filter((exit) => !isFilled(exit));
    asked = isFilled([row, col]) || unknown.length ? undefined : [row, col];
    value.value = "";
    save();
    if (asked) return (draw(next()), value.focus());
    if (!unknown.length) return draw(`That room is done. ${next()}`);
    const names = unknown.map((at) => `(${at})`).join(" and ");
    draw(`Not yet. Room (${row},${col}) leads to ${names}, which must be worked out first.`);
  }

  /** @param {"first" | "retry" | "shown"} result */
  function accept(result) {
    if (!asked) return;
    const room = asked;
    [results[String(room)], asked] = [result, undefined];
    save();
    const opening = result === "shown" ? "The working is" : "✓ Right:";
    draw(`${opening} ${question(rooms, room).working}. ${next()}`, room);
    element.focus();
  }

  /** @param {Event} event */
  function answer(event) {
    event.preventDefault();
    if (!asked) return;
    const given = value.value.trim().replace("−", "-");
    if (!/^[-+]?\d{1,15}$/.test(given)) return draw("Type a whole number.");
    if (Number(given) === needs[asked[0]][asked[1]])
      return accept(results[String(asked)] ? "retry" : "first");
    results[String(asked)] = "missed";
    save();
    const { slips, hint } = question(rooms, asked);
    draw(`✕ Not ${given}. ${slips.find(([wrong]) => wrong === Number(given))?.[1] ?? hint}`);
    value.select();
  }

  /** @param {Progress["results"]} table */
  function show(table) {
    [results, asked] = [{ ...table }, undefined];
    save();
    draw(next(), lastEmpty());
    element.focus({ preventScroll: true });
  }

  function restart() {
    if (!isEmpty(results)) cleared.set(results);
    show({});
  }
  draw(next(), lastEmpty());

  return besideBoard(
    "quiz",
    { title: "Fill the table yourself.", lead: NEED, board: element },
    // Whatever is below the form moves up when that is hidden, and would take a second tap on Check.
    div("controls", button("Start again", restart), undo),
    told,
    form,
    el("p", { class: "hint" }, "On the board, the arrow keys move, and Enter picks a room."),
  );
}
