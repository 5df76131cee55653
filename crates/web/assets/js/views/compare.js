// The real strategies, and the user's own solution, measured on dungeons of growing size.

import { chips, count, div, el, heading, menu, viewRoot } from "#dom";
import { catalogue } from "#engine";
import { plot } from "#plot";
import { measure } from "#solution/check";
import { Folder } from "#solution/drafts";

/**
 * `rooms` is null if a solution's reads could not be counted.
 * @typedef {{name: string, side: number, rooms: number | null, ms: number}} Figure
 */

const STRATEGIES = catalogue.strategies.map(({ name }) => name);
const NAMES = [...STRATEGIES, "yours"];
const SIZES = ["5", "10", "25", "50", "100", "200", "400"];
const USUAL = { with: "memo,rolling,binary-search,squeeze", sizes: "10,25,50,100,200" };
const NONE = "no solution of mine";
/** A single call that is shorter than this is lost in the steps of a browser's clock. */
const SHORTEST_MS = 2;

const COUNTS =
  "Exact, and the same on every computer. For your solution, it is the reads of grid[row][col], where those can be counted.";
const TIMES =
  "The middle one of three runs. The strategies are Rust, on one thread, with no vector instructions. " +
  `Your time includes reading the dungeon, and is shown from ${SHORTEST_MS} ms.`;

const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

/** @param {number} ms */
function time(ms) {
  const steps = Math.min(Math.floor(Math.log10(ms * 1e6) / 3), 3);
  return `${Number(((ms * 1e6) / 1000 ** steps).toPrecision(2))} ${["ns", "µs", "ms", "s"][steps]}`;
}

/**
 * The user's code for the classic problem, by its name in a menu.
 * @returns {Map<string, import("#solution/check").Solution>}
 */
function solutions() {
  const all = ["Python", "JavaScript"].flatMap((language) => {
    const folder = new Folder("classic", language);
    return folder.files().map((file) => {
      const solution = { code: folder.read(file) ?? "", language, problem: "classic" };
      return /** @type {const} */ ([`${folder.labelOf(file)} (${language})`, solution]);
    });
  });
  return new Map(all);
}

/**
 * A plot of one figure, and its table.
 * @param {[title: string, note: string]} words
 * @param {Figure[]} figures
 * @param {(figure: Figure) => number | null} amount
 * @param {[axis: (value: number) => string, cell: (value: number) => string]} formats
 * @returns {HTMLElement}
 */
function section([title, note], figures, amount, [axis, cell]) {
  const sides = [...new Set(figures.map(({ side }) => side))].sort((a, b) => a - b);
  const lines = NAMES.map((name, index) => {
    const own = figures.filter((it) => it.name === name && amount(it));
    const points = own.map((it) => /** @type {[number, number]} */ ([it.side, amount(it)]));
    return { name, hue: index * 160, points };
  }).filter(({ points }) => points.length);
  const rows = lines.map(({ name, points }) => {
    const values = sides.map((side) => new Map(points).get(side));
    const cells = values.map((value) => el("td", {}, value ? cell(value) : "–"));
    return el("tr", {}, el("th", { scope: "row" }, name), ...cells);
  });
  const head = el("tr", {}, ...["size", ...sides].map((it) => el("th", {}, String(it))));
  return el(
    "section",
    {},
    el("h3", {}, title),
    lines.length > 0 && plot(`${title}, from the table below`, lines, sides, axis),
    el("div", { class: "wide-table", tabindex: 0 }, el("table", {}, head, ...rows)),
    el("p", { class: "hint" }, note),
  );
}

/**
 * Buttons for a part of the address that lists some of `all`. It always keeps one.
 * @param {string} label
 * @param {"with" | "sizes"} part
 * @param {string[]} all
 * @param {import("#views/index").Context} context
 * @returns {[chosen: string[], element: HTMLElement]}
 */
function choice(label, part, all, { place, go }) {
  const among = (/** @type {string} */ list) => all.filter((it) => list.split(",").includes(it));
  const chosen = among(among(place[part]).length ? place[part] : USUAL[part]);
  /** @param {string} name */
  function toggle(name) {
    const next = all.filter((it) => chosen.includes(it) !== (it === name));
    if (next.length) go({ [part]: next.join(",") });
  }
  return [chosen, div("controls", label, chips(label, all, chosen, toggle))];
}

/** @type {import("#views/index").Builder} */
export function compareView(context) {
  const { place, go, kept, signal } = context;
  const [strategies, strategyChips] = choice("Strategies", "with", STRATEGIES, context);
  const [sizes, sizeChips] = choice("Sizes", "sizes", SIZES, context);
  const families = menu("Family", catalogue.families, (family) => go({ family }));
  families.value = catalogue.families.includes(place.family) ? place.family : "deadly";
  const [own, chosen] = [solutions(), kept("compared solution", NONE)];
  const mine = menu("Your solution", [NONE, ...own.keys()], chosen.set);
  mine.value = own.has(chosen.get()) ? chosen.get() : NONE;

  const status = el("span", { class: "hint", role: "status" }, "Predict the winner first.");
  const results = div("results");
  const timeOf = (/** @type {Figure} */ { name, ms }) =>
    name !== "yours" || ms >= SHORTEST_MS ? ms : null;
  const draw = (/** @type {Figure[]} */ figures) =>
    results.replaceChildren(
      section(["Rooms evaluated", COUNTS], figures, (it) => it.rooms, [SHORT.format, count]),
      section(["Time, in this browser", TIMES], figures, timeOf, [time, time]),
    );

  /** @type {AbortController | undefined} */
  let running;
  async function run() {
    running = new AbortController();
    const stopped = AbortSignal.any([signal, running.signal]);
    const sweep = { family: families.value, sides: sizes.map(Number), strategies };
    const solution = own.get(mine.value);
    /** @type {Figure[]} */
    const figures = [];
    /** @type {Parameters<typeof measure>[2]} */
    function tell(news) {
      status.textContent = "figure" in news ? "Measuring…" : news.doing;
      if ("figure" in news && figures.push(news.figure)) draw(figures);
    }
    toggle.textContent = "Stop";
    results.replaceChildren();
    let subject = "";
    try {
      await measure(sweep, undefined, tell, stopped);
      const isWhole = figures.length === strategies.length * sizes.length;
      subject = "Your solution: ";
      if (solution) await measure(sweep, solution, tell, stopped);
      status.textContent = `Done.${isWhole ? "" : " A strategy is left out where it would take too long."}`;
    } catch (error) {
      status.textContent = stopped.aborted ? "Stopped." : subject + Object(error).message;
    }
    [running, toggle.textContent] = [undefined, "Run"];
  }
  /** The second click of a double click would land on Stop. */
  const press = (/** @type {Event} */ event) =>
    /** @type {MouseEvent} */ (event).detail < 2 && (running ? running.abort() : run());
  const toggle = el("button", { class: "primary toggle", onclick: press }, "Run");

  const root = viewRoot("compare");
  root.append(
    heading("Which is fastest, and why?", el("label", {}, "Family ", families), mine),
    div("controls", strategyChips, sizeChips),
    div("controls", toggle, status),
    results,
  );
  return root;
}
