// A wrong idea beside the right one.

import { board, routeLooks } from "#board";
import { button, chips, div, el, heading, plain, sentence, viewRoot } from "#dom";
import { catalogue, record, solve } from "#engine";
import { key } from "#key";
import { pictureOf } from "#pictures/index";
import { player } from "#player";
import { source } from "#source";

const PLACES = ["its counterexample", "your dungeon"];

/** @type {(title: string, isRight: boolean, picture?: Node) => HTMLElement} */
const side = (title, isRight, picture) =>
  el("section", { class: isRight ? "right" : "wrong" }, el("h3", {}, title), picture);

/** @type {(title: string, text: string) => HTMLElement} */
const note = (title, text) => el("p", {}, el("b", {}, `${title}. `), text);

/** @type {import("#views/index").Builder} */
export function pitfallsView(context) {
  const { place, go, edit } = context;
  const names = catalogue.pitfalls.map((about) => about.name);
  const { name, ...about } = catalogue.pitfalls[names.indexOf(place.view)];
  const isYours = place.on === "yours";
  const rooms = isYours ? place.rooms : about.counterexample;
  // A pitfall takes few steps on any dungeon that fits the page.
  const run = /** @type {import("#engine").Run} */ (record(name, rooms));
  const { health, needs, walk } = solve(rooms);
  const isRight = run.health === health;
  const crux = (run.wrong_step ?? run.length - 1) + 1;

  const [picture, code] = [pictureOf(run), source(run)];
  const own = run.walk && { ...board(rooms, "Its route"), looks: routeLooks(run.walk) };
  const right = board(rooms, own ? "The best route" : "The right needs");
  /** @type {import("#board").Looks} */
  const rightLooks = own ? routeLooks(walk) : (row, col) => ({ text: plain(needs[row][col]) });

  /** @param {number} taken */
  function show(taken) {
    const moment = run.after(taken);
    picture.draw(taken);
    code.light(moment);
    /** @type {import("#engine").Room | undefined} */
    const room = moment && "row" in moment.event ? [moment.event.row, moment.event.col] : undefined;
    own?.paint(own.looks, room);
    right.paint(rightLooks, room);
    const said = moment ? sentence(moment.text) : picture.opening;
    return taken === crux ? `${said} ${run.finding}` : said;
  }

  const score = isRight
    ? `Not broken yet: both say ${health}. Change the rooms until they differ.`
    : `✓ You broke it: ${name} says ${run.health}, and the right answer is ${health}.`;
  const challenge = () => (go({ on: "yours" }), edit());
  const root = viewRoot("pitfalls");
  root.append(
    chips("Pitfall", names, [name], (view) => go({ view })),
    heading(
      `Wrong idea: ${about.idea}.`,
      chips("Run it on", PLACES, [PLACES[Number(isYours)]], (it) =>
        go({ on: it === PLACES[1] ? "yours" : "" }),
      ),
      isYours
        ? el("p", { class: `score ${isRight ? "" : "won"}`, role: "status" }, score)
        : button("Challenge: break it yourself", challenge, { class: "challenge" }),
    ),
    player(root, context, { name, about: rooms, length: run.length, start: crux, show }),
    div(
      "stage",
      side(
        `${isRight ? "✓" : "✕"} ${name} says ${plain(run.health)}`,
        isRight,
        picture.board ?? picture.aside,
      ),
      el(
        "section",
        {},
        own && side(`Its route, starting with ${health}`, isRight, own.element),
        side(`✓ The right answer is ${health}`, true, right.element),
      ),
      code.element,
    ),
    key(picture.key.concat(own ? ["health", "dies"] : ["need"])),
    div(
      "notes",
      note("Why it seems right", about.tempts),
      note("Why it fails", about.fails),
      note("The repair", about.repair),
    ),
  );
  return root;
}
