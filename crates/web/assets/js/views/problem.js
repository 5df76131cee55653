// The problem itself: walk the knight, and see him live or die.

import { board, routeLooks } from "#board";
import { button, el, plain } from "#dom";

/**
 * @param {import("#types").Context} context
 * @returns {HTMLElement}
 */
export function problemView({ lesson, signal, choose }) {
  const { rooms } = lesson;
  const last = rooms.length + rooms[0].length - 1;
  /** @type {import("#types").Stop[]} */
  let walk = [];

  const { element, paint } = board(rooms, "The dungeon", (row, col) => enter(row, col));
  const health = el("input", {
    type: "number",
    min: 1,
    step: 1,
    value: 5,
    oninput: () => restart(),
  });
  const told = el("p", { class: "told", "aria-live": "polite" });
  const right = button("Right →", () => move(0, 1), { class: "primary" });
  const down = button("Down ↓", () => move(1, 0), { class: "primary" });

  const here = () => walk[walk.length - 1];
  /** @type {(row: number, col: number) => boolean} */
  const isOpen = (row, col) =>
    walk.length > 0 &&
    here()[2] >= 1 &&
    rooms[row]?.[col] !== undefined &&
    row + col === walk.length &&
    row >= here()[0] &&
    col >= here()[1];

  /** @type {(down: number, right: number) => void} */
  function move(down, right) {
    if (walk.length) enter(here()[0] + down, here()[1] + right);
  }

  /** @type {(row: number, col: number) => void} */
  function enter(row, col) {
    if (!isOpen(row, col)) return;
    walk.push([row, col, here()[2] + rooms[row][col]]);
    draw();
  }

  function restart() {
    const start = Number(health.value);
    walk = Number.isSafeInteger(start) && start >= 1 ? [[0, 0, start + rooms[0][0]]] : [];
    draw();
  }

  /** @returns {string} */
  function news() {
    if (!walk.length) return "Give him a whole number of health, at least 1.";
    const [row, col, left] = here();
    if (left < 1)
      return `He dies in room (${row},${col}), at ${plain(left)}. Try another route, or more health.`;
    if (walk.length < last)
      return `He is in room (${row},${col}) with ${left} health. Right, or down?`;
    const least = Number(health.value) === lesson.health;
    const lowest = Math.min(Number(health.value), ...walk.map((stop) => stop[2]));
    return `He is out with ${left} health, and his lowest was ${lowest}. ${least ? "Nobody can do it with less." : "It can be done with less."}`;
  }

  function draw() {
    const looks = routeLooks(walk);
    const [atRow, atCol, left] = here() ?? [];
    paint((row, col) => {
      if (row === atRow && col === atCol && left >= 1) return { text: `♞${left}`, mark: "write" };
      return isOpen(row, col) ? { mark: "read" } : looks(row, col);
    });
    right.setAttribute("aria-disabled", String(!isOpen(atRow, atCol + 1)));
    down.setAttribute("aria-disabled", String(!isOpen(atRow + 1, atCol)));
    told.textContent = news();
  }

  function showBest() {
    health.value = String(lesson.health);
    walk = [...lesson.walk];
    draw();
    const less = lesson.deaths.length
      ? `With ${lesson.health - 1}, every route ends in one of these rooms, or sooner: ` +
        `${lesson.deaths
          .slice(0, 8)
          .map((at) => `(${at})`)
          .join(", ")}${lesson.deaths.length > 8 ? " and more" : ""}.`
      : "He cannot start with less.";
    told.textContent = `The least health is ${lesson.health}, by this route. ${less}`;
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const step = { ArrowRight: [0, 1], ArrowDown: [1, 0] }[event.key];
    if (
      !step ||
      event.altKey ||
      (event.target instanceof Element && event.target.closest("input, select, textarea"))
    )
      return;
    event.preventDefault();
    move(step[0], step[1]);
  }
  document.addEventListener("keydown", press, { signal });
  restart();

  const rules =
    "The knight enters at the top left, moves only right or down, and leaves at the bottom right. " +
    "Each room changes his health, and at 0 he dies.";
  return el(
    "div",
    {},
    el("h2", {}, "How little health will get him through?"),
    el("p", { class: "lead" }, rules),
    el(
      "div",
      { class: "stage snug" },
      element,
      el(
        "div",
        { class: "walk" },
        el("label", {}, "Starting health ", health),
        el("div", { class: "controls" }, right, down, button("Start again", restart)),
        told,
        el(
          "div",
          { class: "controls" },
          button("Show the best route", showBest),
          button("How is it found?", () => choose("table")),
        ),
        el(
          "p",
          { class: "hint" },
          "The arrow keys move him too, and so does choosing a dashed room.",
        ),
      ),
    ),
  );
}
