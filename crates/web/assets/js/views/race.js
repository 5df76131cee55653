// Several strategies on one dungeon, step for step.

import { chips, div, el, heading, tally, viewRoot } from "#dom";
import { catalogue, record } from "#engine";
import { key } from "#key";
import { leastOf } from "#pane";
import { pictureOf } from "#pictures/index";
import { player } from "#player";
import { tiles } from "#tiling";
import { tooLong } from "#views/refusal";

const USUAL = ["memo", "table", "rolling", "binary-search"];

/** In pixels: the gap between lanes, and the height of a lane's words. */
const [GAP, WORDS] = [14, 45];
/** The size that every board gets, for two rows and a scroll bar, and the size that any asks for. */
const [FLOOR, LEAST] = [
  [104, 170],
  [134, 260],
];

/**
 * @param {string} name
 * @param {import("#data").Grid} rooms
 * @returns {{
 *   name: string, element: HTMLElement, key: import("#key").Mark[], length?: number,
 *   show?: (ticks: number) => void
 * }}
 */
function lane(name, rooms) {
  const run = record(name, rooms);
  const doing = el("span", { class: "doing" });
  const element = el("section", {}, el("h3", {}, name, " ", doing));
  if ("error" in run) {
    element.append(el("p", { class: "hint" }, tooLong(name, rooms, run)));
    return { name, element, key: [] };
  }
  const picture = pictureOf(run);
  // The rooms have their full width only once they have held their numbers.
  picture.draw(run.length);
  const [work, memory] = [tally("rooms evaluated"), tally("numbers held")];
  element.append(div("tallies", work.element, memory.element), picture.board ?? "");
  /** @param {number} ticks */
  const show = (ticks) => {
    const taken = Math.min(ticks, run.length);
    memory.set(picture.draw(taken));
    work.set(run.after(taken)?.work ?? 0);
    doing.textContent =
      taken === run.length ? `answers ${run.health}` : (picture.doing?.(taken) ?? "");
  };
  // These marks are only in the parts of a picture that a lane leaves out.
  const marks = picture.key.filter((mark) => !["hit", "best", "moves"].includes(mark));
  return { name, element, key: marks, length: run.length, show };
}

/**
 * Gives each lane a part of the stage, by the size that its board needs.
 * @param {HTMLElement} stage
 * @param {HTMLElement[]} lanes
 */
function arrange(stage, lanes) {
  /** @type {import("#pane").Pair} */
  const box = [stage.clientHeight, stage.clientWidth + GAP];
  const needs = lanes.map((lane) => {
    const board = lane.querySelector(/** @type {"div"} */ (".pane"));
    const size = board ? leastOf(board) : LEAST;
    const side = (/** @type {0 | 1} */ axis) =>
      Math.max(LEAST[axis], Math.min(size[axis], box[axis])) - FLOOR[axis];
    return /** @type {import("#pane").Pair} */ ([side(0), side(1)]);
  });
  tiles(box, needs, [WORDS + FLOOR[0], GAP + FLOOR[1]]).forEach(
    ([[top, bottom], [left, right]], index) => {
      const inset = [top, box[1] - right, box[0] - bottom, left];
      lanes[index].style.inset = inset.map((it) => `${it}px`).join(" ");
    },
  );
}

/** @type {import("#views/index").Builder} */
export function raceView(context) {
  const { place, go } = context;
  const names = catalogue.strategies.map((about) => about.name);
  const linked = names.filter((name) => place.with.split(",").includes(name));
  const chosen = linked.length >= 2 ? linked : USUAL;
  const lanes = chosen.map((name) => lane(name, place.rooms));

  const advice = el("span", { class: "hint", role: "status" });
  /** @param {string} name */
  function toggle(name) {
    const next = names.filter((it) => chosen.includes(it) !== (it === name));
    if (next.length >= 2) go({ with: next.join(",") });
    else advice.textContent = "It takes two: choose another before you drop this one.";
  }
  /** @param {number} taken */
  function show(taken) {
    for (const it of lanes) it.show?.(taken);
    const done = lanes.filter(({ length = Infinity }) => length <= taken).map((it) => it.name);
    if (!taken)
      return "Each takes one step at a time. Steps are not seconds: Compare measures those.";
    return done.length ? `Finished: ${done.join(", ")}.` : "Nobody has finished yet.";
  }

  const root = viewRoot("race");
  const length = Math.max(...lanes.map((it) => it.length ?? 0));
  const about = [place.rooms.length, place.rooms[0].length];
  const elements = lanes.map((it) => it.element);
  const stage = div("stage lanes", ...elements);
  new ResizeObserver(() => arrange(stage, elements)).observe(stage);
  root.append(
    heading(
      "The same answer, at different costs.",
      advice,
      chips("Strategies to compare", names, chosen, toggle),
    ),
    player(root, context, { name: "side-by-side", about, length, show }),
    stage,
    key(lanes.flatMap((it) => it.key)),
  );
  return root;
}
