// Brute force: route after route.

import { board, routeLooks } from "#board";
import { el, tally } from "#dom";

const RECENT = 6;

/**
 * @param {string} moves
 * @returns {[row: number, col: number][]}
 */
function roomsOf(moves) {
  let [row, col] = [0, 0];
  return ["", ...moves].map((move) => [
    (row += Number(move === "D")),
    (col += Number(move === "R")),
  ]);
}

/** @type {import("#pictures/index").Painter} */
export function routesPicture({ rooms, steps }) {
  const { element, paint } = board(rooms, "The route being walked");
  const routes = steps.flatMap((step) => (step.kind === "route" ? [step] : []));
  const [walked, least] = [tally("routes walked"), tally("least need so far")];
  const body = el("tbody");
  const heads = ["route", "needs"].map((text) => el("th", { scope: "col" }, text));
  return {
    board: element,
    aside: el(
      "div",
      {},
      el("h3", {}, "The latest routes"),
      el("table", { class: "ledger" }, el("thead", {}, el("tr", {}, ...heads)), body),
      el("div", { class: "tallies" }, walked.element, least.element),
    ),
    opening: "A route needs enough health to leave 1 at its lowest point.",
    key: "R is a move right, and D a move down. ★ marks a route that needs less than all before it.",
    draw(taken) {
      const done = routes.slice(0, taken);
      paint(routeLooks(taken ? roomsOf(done[taken - 1].moves) : []));
      const lines = done.slice(-RECENT).map(({ moves, need, best }) => {
        return el("tr", {}, el("td", {}, moves), el("td", {}, `${need}${best ? " ★" : ""}`));
      });
      body.replaceChildren(...lines);
      walked.set(taken);
      least.set(done.findLast((route) => route.best)?.need ?? "–");
      return rooms.length + rooms[0].length - 2;
    },
  };
}
