// Binary search: the shrinking interval, and who survives each guess.

import { board } from "#board";
import { el, plain, reveal } from "#dom";
import { aside } from "#pictures/parts";

/**
 * A room that a forward pass has come to.
 * @param {number | null} health
 * @param {boolean} current
 * @returns {import("#board").Look}
 */
export function reachLook(health, current) {
  /** @type {import("#board").Look} */
  let look = { text: "–" };
  if (health !== null)
    look = health < 1 ? { text: "✕", mark: "dead" } : { text: `♥${plain(health)}` };
  return current ? { ...look, mark: "write" } : look;
}

/** @type {import("#pictures/index").Painter} */
export function searchPicture({ rooms, length, steps, milestones }) {
  const guesses = milestones.flatMap(([begins, step]) =>
    step.kind === "guess" ? [{ ...step, begins }] : [],
  );
  const verdicts = milestones.flatMap(([ends, step]) =>
    step.kind === "judge" ? [{ ...step, ends }] : [],
  );
  const latest = (/** @type {number} */ taken) => guesses.findLastIndex((it) => it.begins < taken);
  const outcome = (/** @type {number} */ index, /** @type {number} */ taken) => {
    const { ends, enough, guess } = verdicts[index];
    return `${guess} ${ends >= taken ? "?" : enough ? "✓ lives" : "✕ dies"}`;
  };

  /** @type {(index: number, taken: number) => HTMLElement} */
  function bar(index, taken) {
    const { low, high, guess } = guesses[index];
    const percent = (/** @type {number} */ health) => `${(100 * health) / guesses[0].high}%`;
    const span = el("i", { style: `left:${percent(low - 1)};width:${percent(high - low + 1)}` });
    const tick = el("b", { style: `left:${percent(guess - 0.5)}` });
    return el(
      "li",
      {},
      el("span", {}, `${low} to ${high}`),
      el("strong", {}, outcome(index, taken)),
      el("span", { class: "track" }, span, tick),
    );
  }
  const list = el("ol", { class: "guesses scrolls", tabindex: 0, "aria-label": "The guesses" });
  const follow = () => list.lastElementChild && reveal(list, list.lastElementChild);
  new ResizeObserver(follow).observe(list);

  // A search that reports only its guesses has nothing to show on a board.
  const hasRooms = !length || length > milestones.length;
  const { element, paint } = board(rooms, "The best health after each room");
  return {
    board: hasRooms ? element : undefined,
    aside: length ? aside("The guesses", list) : undefined,
    opening: "More health never hurts, so each guess rules out half of what is left.",
    key: !length ? [] : hasRooms ? ["write", "health", "dies", "unreached"] : ["guesses"],
    doing: (taken) => (latest(taken) < 0 ? "" : `trying ${outcome(latest(taken), taken)}`),
    draw(taken) {
      const current = latest(taken);
      list.replaceChildren(...guesses.slice(0, current + 1).map((_, index) => bar(index, taken)));
      follow();

      /** @type {import("#board").Look[][]} */
      const looks = rooms.map(() => []);
      const pass = steps(guesses[current]?.begins ?? 0, taken);
      for (const step of pass) {
        if (step.kind === "reach")
          looks[step.row][step.col] = reachLook(step.health, step === pass.at(-1));
      }
      paint((row, col) => looks[row][col]);
      return taken && rooms[0].length;
    },
  };
}
