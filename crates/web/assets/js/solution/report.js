// The report of a check. `crates/engine/src/report.rs` makes it.

import { linkTo } from "#address";
import { board, routeLooks } from "#board";
import { placeFor } from "#commands";
import { el, prose } from "#dom";
import { solve } from "#engine";
import { key } from "#key";
import { replay } from "#solution/replay";
import { visitsOf } from "#solution/visits";

/**
 * @typedef {(
 *   | {kind: "headline", title: string, text: string}
 *   | {kind: "prose" | "verbatim", text: string}
 *   | {kind: "dungeon", rooms?: import("#data").Grid}
 *   | {kind: "route" | "deaths"}
 *   | {kind: "routes", walk: [row: number, col: number, health: number][]}
 *   | {kind: "hint", text: string, fix: string}
 *   | {kind: "commands", commands: [label: string, command: string][]}
 *   | import("#solution/replay").Tables
 *   | import("#solution/visits").Visits
 * )} Part
 * @typedef {{
 *   verdict: string, dungeon?: import("#data").Grid | null, line?: number | null,
 *   lines?: [line: number, variables: string][] | null, parts: Part[], findings: Part[]
 * }} Report
 */

/**
 * Paints the evidence, and says what it shows.
 * @param {string} evidence
 * @param {ReturnType<typeof solve>} solved
 * @param {import("#board").Board["paint"]} paint
 * @returns {(HTMLElement | false)[]}
 */
function refute(evidence, { walk, deaths, enough, no_less }, paint) {
  if (evidence === "route") {
    paint(routeLooks(walk));
    return [el("p", {}, enough), key(["health"])];
  }
  if (evidence === "routes") {
    paint(routeLooks(walk));
    const caption = `The first picture is its route, and the second is the right one. ${enough}`;
    return [el("p", {}, caption), key(["health", "dies"])];
  }
  const fatal = new Set(deaths.map(String));
  paint((row, col) => ({ fatal: fatal.has(`${row},${col}`) }));
  return [el("p", {}, no_less), fatal.size > 0 && key(["fatal"])];
}

/**
 * The failing dungeon, with the route or the deaths that refute the answer if the report has them.
 * @param {import("#data").Grid} rooms
 * @param {Part[]} parts
 * @returns {HTMLElement}
 */
function failing(rooms, parts) {
  const { element, paint } = board(rooms, "The dungeon that it fails on");
  const evidence = parts.find(({ kind }) => ["route", "routes", "deaths"].includes(kind));
  const claim = evidence ? refute(evidence.kind, solve(rooms), paint) : [];
  const own = evidence?.kind === "routes" && board(rooms, "Its route");
  if (own) own.paint(routeLooks(evidence.walk));
  const text = el(
    "pre",
    { class: "copy", tabindex: 0, "aria-label": "The dungeon as text" },
    JSON.stringify(rooms),
  );
  return el(
    "div",
    { class: "failing", style: `--rows:${rooms.length};--cols:${rooms[0].length}` },
    own && own.element,
    element,
    el("div", {}, ...claim, text),
  );
}

/**
 * @param {Report} report
 * @param {(line?: number) => void} light Shows the line that is being stepped through.
 * @param {import("#views/index").Context} context
 * @returns {HTMLElement[]}
 */
export function reportOf({ verdict, dungeon, lines, parts, findings }, light, context) {
  /** @type {(command: [label: string, command: string]) => HTMLElement} */
  function link([label, command]) {
    const place = placeFor(command);
    const href = linkTo({ ...context.place, ...place });
    return el(
      "a",
      { class: "exercise", href },
      place?.lesson ? `Read lesson ${place.lesson}` : label,
    );
  }

  /** @type {(part: Part, index: number, all: Part[]) => HTMLElement[]} */
  function drawn(part, index, all) {
    switch (part.kind) {
      case "headline":
        return [
          el(
            "p",
            { class: `headline ${verdict}` },
            el("b", {}, part.title),
            " ",
            ...prose(part.text),
          ),
        ];
      case "prose":
        return [el("p", {}, ...prose(part.text))];
      case "verbatim":
        return [el("pre", { tabindex: 0 }, part.text)];
      case "dungeon": {
        const rooms = part.rooms ?? dungeon;
        return rooms ? [failing(rooms, all.slice(index))] : [];
      }
      case "visits":
        return visitsOf(part, light, context);
      case "hint":
        return [
          el("p", {}, ...prose(part.text)),
          el(
            "details",
            {},
            el("summary", {}, "Show the change"),
            el("pre", { tabindex: 0 }, part.fix),
          ),
        ];
      case "commands":
        return [el("p", { class: "controls" }, ...part.commands.map(link))];
      case "route":
      case "routes":
      case "deaths":
      case "tables":
        return [];
    }
  }
  const tables = findings.find((part) => part.kind === "tables");
  const isClassic = ["", "classic"].includes(context.place.problem);
  const isSmall = dungeon && dungeon.length <= 10 && dungeon[0].length <= 12;
  const needs =
    verdict === "wrong-answer" && isClassic && isSmall ? solve(dungeon).needs : undefined;
  return [
    ...parts.flatMap(drawn),
    ...(lines?.length ? [replay({ lines, tables, needs }, light, context)] : []),
    ...findings.flatMap(drawn),
  ];
}
