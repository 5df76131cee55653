// Squeeze: the corner that gives a lower bound, and the band in which that health is tried.

import { board } from "#board";
import { el, plain } from "#dom";
import { aside } from "#pictures/parts";
import { reachLook } from "#pictures/search";

/** @type {import("#pictures/index").Painter} */
export function squeezePicture(run) {
  const [rooms, steps] = [run.rooms, run.steps()];
  const { element, paint } = board(rooms, "The corner, and the band");
  const area = rooms.length * rooms[0].length;
  const list = el("ol", { class: "rounds scrolls", tabindex: 0, "aria-label": "The rounds" });
  return {
    board: element,
    aside: aside("The rounds so far", list),
    opening:
      "A corner shows what he needs at least. A band may show that this is enough. A blank room is not read.",
    key: ["need", "corner", "write", "health", "dies", "unreached"],
    draw(taken) {
      /** @type {import("#board").Look[][]} */
      let looks = rooms.map(() => []);
      /** @type {string[]} */
      const rounds = [];
      for (const step of steps.slice(0, taken)) {
        const current = step === steps[taken - 1];
        if (step.kind === "corner") {
          looks = rooms.map(() => []);
          for (const line of looks.slice(0, step.rows))
            for (let col = 0; col < step.cols; col++) line[col] = { text: "·" };
          const whole = step.rows * step.cols === area;
          rounds.push(whole ? "the whole dungeon" : `corner ${step.rows} × ${step.cols}`);
        } else if (step.kind === "settle") {
          looks[step.row][step.col] = {
            text: plain(step.need),
            mark: current ? "write" : undefined,
          };
        } else if (step.kind === "bound") {
          rounds[rounds.length - 1] += `: at least ${step.health}`;
        } else if (step.kind === "reach") {
          looks[step.row][step.col] = reachLook(step.health, current);
        } else if (step.kind === "band") {
          rounds[rounds.length - 1] += step.enough
            ? ". ✓\u00a0It is enough."
            : ". ✕\u00a0He dies in the band.";
        }
      }
      list.replaceChildren(...rounds.map((round) => el("li", {}, round)));
      paint((row, col) => looks[row][col]);
      return Math.min(taken, rooms[0].length);
    },
  };
}
