// The problem itself: walk the knight, and see him live or die.

import { board, routeLooks } from "#board";
import { button, div, el, plain } from "#dom";
import { solve } from "#engine";
import { key } from "#key";
import { roomsOf } from "#pictures/routes";
import { besideBoard } from "#views/beside";

const RULES =
  "The knight enters at the top left, moves only right or down, and leaves at the bottom right. " +
  "Each room changes his health, and at 0 he dies.";

/**
 * His rooms and health, as far as the moves stay in the dungeon and he stays alive.
 * @param {import("#data").Grid} rooms
 * @param {number} health
 * @param {string} moves
 * @returns {import("#engine").Stop[]}
 */
function walked(rooms, health, moves) {
  /** @type {import("#engine").Stop[]} */
  const walk = [];
  for (const [row, col] of roomsOf(moves)) {
    if (health < 1 || rooms[row]?.[col] === undefined) break;
    walk.push([row, col, (health += rooms[row][col])]);
  }
  return walk;
}

/** @type {import("#views/index").Builder} */
export function problemView({ place: { rooms }, kept, go }) {
  const best = solve(rooms);
  const attempt = kept("walk", { health: "5", moves: "", showsBest: false });
  /** @type {import("#engine").Stop[]} */
  let walk = [];

  const { element, paint } = board(rooms, "The dungeon", { pick: enter });
  const health = el("input", { type: "number", min: 1, max: 1e15, step: 1, required: true });
  health.value = attempt.get().health;
  health.addEventListener("input", () => set(""));
  const told = el("p", { class: "told", "aria-live": "polite" });
  const right = button("Right →", () => move(0, 1), { class: "primary" });
  const down = button("Down ↓", () => move(1, 0), { class: "primary" });
  const marks = el("div");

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
    const before = attempt.get().moves.slice(0, walk.length - 1);
    if (isOpen(row, col)) set(before + (row > here()[0] ? "D" : "R"));
  }

  /** @type {(moves: string, showsBest?: boolean) => void} */
  function set(moves, showsBest = false) {
    attempt.set({ health: showsBest ? String(best.health) : health.value, moves, showsBest });
    draw();
  }

  /** @returns {string} */
  function news() {
    if (!walk.length) return "Give him a whole number of health, from 1 to 10¹⁵.";
    const [row, col, left] = here();
    if (left < 1)
      return `He dies in room (${row},${col}), at ${plain(left)}. Try ${walk.length > 1 ? "another route, or " : ""}more health.`;
    if (walk.length < best.walk.length)
      return `He is in room (${row},${col}) with ${left} health. Right, or down?`;
    const least = Number(health.value) === best.health;
    const lowest = Math.min(Number(health.value), ...walk.map((stop) => stop[2]));
    return `He is out with ${left} health, and his lowest was ${lowest}. ${least ? "Nobody can do it with less." : "It can be done with less."}`;
  }

  function drawAttempt() {
    walk = health.validity.valid ? walked(rooms, Number(health.value), attempt.get().moves) : [];
    const looks = routeLooks(walk);
    const [atRow, atCol, left] = here() ?? [0, 0, 0];
    /** @type {import("#board").Looks} */
    const withKnight = (row, col) => {
      if (row === atRow && col === atCol && left >= 1) return { text: `♞${left}`, mark: "write" };
      return isOpen(row, col) ? { mark: "read" } : looks(row, col);
    };
    paint(withKnight, [atRow, atCol]);
    marks.replaceChildren(key(["open", "health", "dies"]));
    told.textContent = news();
  }

  function drawBest() {
    [health.value, walk] = [String(best.health), best.walk];
    const [looks, deaths] = [routeLooks(walk), new Set(best.deaths.map(String))];
    const onRoute = best.deaths.find(([row, col]) => looks(row, col));
    paint((row, col) => ({ ...looks(row, col), fatal: deaths.has(`${row},${col}`) }), onRoute);
    marks.replaceChildren(key(deaths.size ? ["route", "health", "fatal"] : ["route", "health"]));
    told.textContent = `The least health is ${best.health}. ${best.enough} ${best.no_less}`;
  }

  function draw() {
    (attempt.get().showsBest ? drawBest : drawAttempt)();
    const [row, col] = here() ?? [];
    right.setAttribute("aria-disabled", String(!isOpen(row, col + 1)));
    down.setAttribute("aria-disabled", String(!isOpen(row + 1, col)));
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const step = { ArrowRight: [0, 1], ArrowDown: [1, 0] }[event.key];
    if (!step || event.altKey || event.target === health || attempt.get().showsBest) return;
    event.preventDefault();
    move(step[0], step[1]);
  }
  draw();

  const root = besideBoard(
    "problem-view",
    { title: "How little health will get him through?", lead: RULES, board: element },
    el("label", {}, "Starting health ", health),
    div(
      "controls",
      right,
      down,
      button("Start again", () => set("")),
    ),
    told,
    div(
      "controls",
      button("Show the best route", () => set("", true)),
      button("How is it found?", () => go({ view: "table" })),
    ),
    el(
      "p",
      { class: "hint" },
      "The arrow keys move him too, and so does a click on a dashed room.",
    ),
    marks,
  );
  root.addEventListener("keydown", press, { capture: true });
  return root;
}
