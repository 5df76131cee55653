// Where a slow solution's time goes: the reads of each room, and its own tree of calls.

import { board } from "#board";
import { div, el, tally } from "#dom";
import { callsOf, tree } from "#pictures/tree";
import { player } from "#player";

/**
 * A step is the start or the end of a call, such as `go(2, 2)`.
 * @typedef {{
 *   kind: "visits", rooms: import("#data").Grid, counts: import("#data").Grid,
 *   steps: [line: number, call: string, isStart: boolean][]
 * }} Visits
 */

/**
 * @param {Visits} visits
 * @param {(line?: number) => void} light
 * @param {import("#views/index").Context} context
 * @returns {HTMLElement[]}
 */
export function visitsOf({ rooms, counts, steps }, light, context) {
  const { element, paint } = board(rooms, "How often each room was read");
  paint((row, col) => ({ text: `×${counts[row][col]}` }));
  const caption = el("p", {}, "Each room shows how often your code read it.");
  const style = `--rows:${rooms.length};--cols:${rooms[0].length}`;
  const reads = el("div", { class: "failing", style }, element, caption);
  return steps.length ? [reads, calling(steps, light, context)] : [reads];
}

/** @type {(steps: Visits["steps"], light: (line?: number) => void, context: import("#views/index").Context) => HTMLElement} */
function calling(steps, light, context) {
  const calls = callsOf(
    steps.map(([, call, isStart]) => {
      const [row = 0, col = 0] = call.slice(call.indexOf("(")).match(/-?\d+/g)?.map(Number) ?? [];
      return { kind: isStart ? "call" : "return", row, col };
    }),
  );
  for (const call of calls)
    call.isRepeat = steps.findIndex(([, text]) => text === steps[call.begins][1]) < call.begins;
  const drawing = tree(calls, "Your tree of calls. A call with a ↻ was made before.");
  const [made, repeated] = [tally("calls"), tally("repeats, marked ↻")];
  const root = el("section", { class: "replay", tabindex: -1 });

  /** @param {number} taken */
  function show(taken) {
    const begun = calls.filter((call) => call.begins < taken);
    made.set(begun.length);
    repeated.set(begun.filter((call) => call.isRepeat).length);
    drawing.draw(
      taken,
      begun.find((call) => [call.begins, call.ends].includes(taken - 1)),
    );
    const [line, call, isStart] = steps[taken - 1] ?? [];
    light(line);
    return line
      ? `Line ${line}: ${call} ${isStart ? "is called" : "returns"}.`
      : "Nothing has run yet.";
  }
  const { length } = steps;
  root.append(
    el("h3", {}, "Your calls on a 3 x 3 dungeon"),
    player(root, context, { name: "calls", about: steps, length, start: length, show }),
    drawing.element,
    div("tallies", made.element, repeated.element),
  );
  return root;
}
