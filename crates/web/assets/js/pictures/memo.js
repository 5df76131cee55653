// The recursion: its memo, its stack and its calls.

import { board } from "#board";
import { div, el, tally } from "#dom";
import { NEED, replay } from "#pictures/needs";
import { aside } from "#pictures/parts";
import { callsOf, tree } from "#pictures/tree";

/** The calls shown at the top of the stack. */
const TOP = 4;

/** @type {import("#pictures/index").Painter} */
export function memoPicture(run) {
  const { element, paint } = board(run.rooms, "The memo");
  const steps = run.steps();
  const calls = callsOf(steps);
  const drawing = tree(
    calls,
    "The tree of calls. Rounded, ticked calls were answered by the memo.",
  );
  const stack = el("ol", { class: "slots stack", "aria-label": "The call stack" });
  const [made, hits, saved] = [tally("calls"), tally("memo hits"), tally("calls saved")];
  const tallies = div("tallies", made.element, hits.element, saved.element);
  return {
    board: element,
    aside: aside("The calls", drawing.element, tallies, el("h3", {}, "The stack"), stack),
    opening: NEED,
    key: ["need", "write", "read", "waiting", "hit"],
    draw(taken) {
      const begun = calls.filter((call) => call.begins < taken);
      const open = begun.filter((call) => call.ends >= taken);
      const answered = begun.filter((call) => call.ends < taken && call.saved !== undefined);
      const current = begun.find((call) => call.begins === taken - 1 || call.ends === taken - 1);

      const { looks, filled } = replay(run.rooms, steps, taken);
      for (const { row, col } of open) looks[row][col].mark ??= "held";
      if (current) looks[current.row][current.col].mark = "write";
      paint((row, col) => looks[row][col]);

      const names = open.map(({ row, col }) => `${row},${col}`);
      if (names.length > TOP)
        names.splice(0, names.length - TOP + 1, `${names.length - TOP + 1} more`);
      stack.replaceChildren(...names.map((name) => el("li", {}, name)));
      made.set(begun.length);
      hits.set(answered.length);
      saved.set(answered.reduce((sum, call) => sum + (call.saved ?? 0), 0));
      drawing.draw(taken, current);
      return filled + open.length;
    },
  };
}
