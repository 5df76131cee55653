// Brute force: route after route.

import { board, routeLooks } from "#board";
import { div, el, tally } from "#dom";
import { aside, ledger } from "#pictures/parts";

const RECENT = 6;

/**
 * The rooms of a route that is spelt in R and D.
 * @param {string} moves
 * @returns {import("#engine").Room[]}
 */
export function roomsOf(moves) {
  let [row, col] = [0, 0];
  return ["", ...moves].map((move) => [
    (row += Number(move === "D")),
    (col += Number(move === "R")),
  ]);
}

/** @type {import("#pictures/index").Painter} */
export function routesPicture({ rooms, steps, milestones }) {
  const { element, paint } = board(rooms, "The route being walked");
  const [walked, least] = [tally("routes walked"), tally("least need so far")];
  const body = el("tbody");
  return {
    board: element,
    aside: aside(
      "The latest routes",
      ledger(["route", "needs"], body),
      div("tallies", walked.element, least.element),
    ),
    opening: "A route needs enough health to leave 1 at its lowest point.",
    key: ["route", "moves", "best"],
    draw(taken) {
      const recent = steps(Math.max(taken - RECENT, 0), taken).filter((it) => it.kind === "route");
      paint(routeLooks(taken ? roomsOf(recent[recent.length - 1].moves) : []));
      const lines = recent.map(({ moves, need, best }) =>
        el(
          "tr",
          {},
          el("td", { class: "moves" }, moves),
          el("td", {}, `${need}${best ? " ★" : ""}`),
        ),
      );
      body.replaceChildren(...lines);
      walked.set(taken);
      const best = milestones.findLast(([index]) => index < taken)?.[1];
      least.set(best?.kind === "route" ? best.need : "–");
      return taken && rooms.length + rooms[0].length - 2;
    },
  };
}
