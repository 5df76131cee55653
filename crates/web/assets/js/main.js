// The page: which view is open, and the address that restores it.

import { button } from "#dom";
import { editor } from "#editor";
import { pitfallsView, useOwnDungeon } from "#views/pitfalls";
import { problemView } from "#views/problem";
import { quizView } from "#views/quiz";
import { raceView } from "#views/race";
import { strategiesView } from "#views/strategies";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {import("#types").Data} */
const data = JSON.parse(byId("data").textContent);
const { catalogue, live } = data;

/** Each view is reached by any of its choices; its tab goes to the one last used. */
const VIEWS = [
  { title: "The problem", build: problemView, choices: ["problem"], last: "problem" },
  {
    title: "Strategies",
    build: strategiesView,
    choices: catalogue.strategies.map((it) => it.name),
    last: "table",
  },
  { title: "Side by side", build: raceView, choices: ["race"], last: "race" },
  { title: "Quiz", build: quizView, choices: ["quiz"], last: "quiz" },
  {
    title: "Pitfalls",
    build: pitfallsView,
    choices: catalogue.pitfalls.map((it) => it.name),
    last: "greedy",
  },
];

let { lesson } = data;
let choice = data.opening ?? "problem";
let current = new AbortController();
if (VIEWS[4].choices.includes(choice)) useOwnDungeon();

const tabs = VIEWS.map((view) => button(view.title, () => choose(view.last)));
byId("views").append(...tabs);

const editing = live ? editor(data, (changed) => ((lesson = changed), choose(choice))) : undefined;
if (editing) {
  byId("editor").append(editing.element);
  byId("editor").hidden = false;
}

/** @param {string} wanted */
function show(wanted) {
  const view = VIEWS.find(({ choices }) => choices.includes(wanted)) ?? VIEWS[0];
  choice = view.last = view.choices.includes(wanted) ? wanted : view.last;
  tabs.forEach((tab, index) => tab.setAttribute("aria-current", String(VIEWS[index] === view)));

  const focused =
    document.activeElement instanceof HTMLElement ? document.activeElement.dataset.key : undefined;
  current.abort();
  current = new AbortController();
  const edit = () => editing?.open();
  byId("view").replaceChildren(
    view.build({ lesson, catalogue, live, choice, choose, edit, signal: current.signal }),
  );
  for (const chip of byId("view").querySelectorAll("button"))
    if (focused && chip.dataset.key === focused) chip.focus();
}

/** @param {string} wanted */
function choose(wanted) {
  show(wanted);
  if (live)
    history.replaceState(null, "", `#view=${choice}&dungeon=${JSON.stringify(lesson.rooms)}`);
}

async function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const dungeon = address.get("dungeon");
  show(address.get("view") ?? choice);
  if (!editing) return;
  if (dungeon === null) return choose(choice);
  const before = lesson;
  await editing.load(dungeon);
  // A link that could not be read has left its message in the editor.
  if (lesson === before) editing.open();
}

addEventListener("hashchange", followAddress);
await followAddress();
