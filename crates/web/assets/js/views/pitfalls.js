// A wrong idea beside the right one.

import { board, routeLooks } from "#board";
import { button, chips, el, plain, sentence } from "#dom";
import { pictureOf } from "#pictures/index";
import { player } from "#player";
import { source } from "#source";

/**
 * @param {string} title
 * @param {string} tone
 * @param {...(Node | undefined)} parts
 * @returns {HTMLElement}
 */
const side = (title, tone, ...parts) =>
  el("section", { class: tone }, el("h3", {}, title), ...parts);

/**
 * @param {import("#types").Solved} run
 * @param {import("#types").Stop[] | null} walk
 * @returns {HTMLElement}
 */
function finished(run, walk) {
  const { element, paint } = board(run.rooms, walk ? "The route" : "The right needs");
  paint(walk ? routeLooks(walk) : (row, col) => ({ text: plain(run.needs[row][col]) }));
  return element;
}

/**
 * @param {import("#types").Context} context
 * @returns {HTMLElement}
 */
export function pitfallsView({ lesson, catalogue, choice, own, choose, live, edit, signal }) {
  const names = catalogue.pitfalls.map((about) => about.name);
  const about = catalogue.pitfalls[names.indexOf(choice)];
  const run = own ? { ...lesson, ...lesson.missteps[choice] } : about.example;
  const [picture, code] = [pictureOf(choice, run), source(about, run.steps)];
  const wrong = run.wrong_step !== null;
  const crux = run.wrong_step === null ? run.steps.length : run.wrong_step + 1;

  /** @param {number} taken */
  const show = (taken) => {
    picture.draw(taken);
    code.light(taken);
    const said = taken ? sentence(run.steps[taken - 1].text) : picture.opening;
    return taken === crux ? `${said} ${run.finding}` : said;
  };
  const places = ["its counterexample", "your dungeon"];
  const switches = chips("Run it on", places, places[Number(own)], (place) =>
    choose(choice, place === places[1]),
  );
  switches.prepend(el("span", {}, "Run it on"));
  if (live)
    switches.append(
      button("Challenge: break it yourself", () => (choose(choice, true), edit()), {
        class: "primary",
      }),
    );
  const score = wrong
    ? `✓ You broke it: ${choice} says ${run.claimed}, and the right answer is ${run.health}.`
    : `Not broken yet: ${choice} and the table both say ${run.health}. Edit the rooms until they differ.`;

  /** @type {(title: string, text: string) => HTMLElement} */
  const note = (title, text) => el("div", {}, el("h3", {}, title), el("p", {}, text));
  const boards = el(
    "div",
    { class: "versus" },
    side(
      `${wrong ? "✕" : "✓"} ${choice} says ${run.claimed}`,
      wrong ? "wrong" : "right",
      choice === "low-ceiling" ? picture.aside : picture.board,
    ),
    run.own_walk &&
      side(
        `Its route, starting with ${run.health}`,
        wrong ? "wrong" : "right",
        finished(run, run.own_walk),
      ),
    side(`✓ The right answer is ${run.health}`, "right", finished(run, run.own_walk && run.walk)),
  );
  return el(
    "div",
    {},
    chips("Pitfall", names, choice, choose),
    el("h2", {}, `Wrong idea: ${about.idea}.`),
    switches,
    live && own && el("p", { class: `score ${wrong ? "won" : ""}`, role: "status" }, score),
    player({ length: run.steps.length, start: crux, signal, show }),
    boards,
    el("p", { class: "hint" }, picture.key),
    el(
      "div",
      { class: "notes" },
      note("Why it tempts", about.tempts),
      note("Why it fails", about.fails),
      note("The repair", about.repair),
    ),
    code.element,
  );
}
