// Binary search: the shrinking interval, and who survives each guess.

import { board } from "#board";
import { el, plain, reveal } from "#dom";

/**
 * A room that a forward pass has come to.
 * @param {number | null} health
 * @param {boolean} current
 * @returns {import("#board").Look}
 */
export function reachLook(health, current) {
  /** @type {import("#board").Look} */
  let look = { text: "–", mark: "ghost" };
  if (health !== null)
    look = health < 1 ? { text: "✕", mark: "dead" } : { text: `♥${plain(health)}` };
  return current ? { ...look, mark: "write" } : look;
}

/** @type {import("#pictures/index").Painter} */
export function searchPicture({ rooms, steps }) {
  const { element, paint } = board(rooms, "The best health after each room");
  const guesses = steps.flatMap((step, begins) =>
    step.kind === "guess" ? [{ ...step, begins }] : [],
  );
  const verdicts = steps.flatMap((step, ends) =>
    step.kind === "judge" ? [{ ...step, ends }] : [],
  );
  const bars = guesses.map(({ low, high, guess }) => {
    const percent = (/** @type {number} */ health) => `${(100 * health) / guesses[0].high}%`;
    const span = el("i", { style: `left:${percent(low - 1)};width:${percent(high - low + 1)}` });
    const track = el(
      "span",
      { class: "track" },
      span,
      el("b", { style: `left:${percent(guess - 0.5)}` }),
    );
    const verdict = el("span");
    return { verdict, item: el("li", {}, el("span", {}, `${low}–${high}`), track, verdict) };
  });
  const list = el("ol", { class: "guesses", tabindex: 0 }, ...bars.map((bar) => bar.item));
  return {
    board: element,
    aside: el("div", {}, el("h3", {}, "Where the answer can be"), list),
    opening: "More health never hurts, so each guess rules out half of what is left.",
    key: "♥ is the most health with which he can leave a room. ✕ is where he dies, and – where nobody gets.",
    draw(taken) {
      const current = guesses.findLastIndex((guess) => guess.begins < taken);
      bars.forEach(({ item, verdict }, index) => {
        const { ends, enough, guess } = verdicts[index];
        item.hidden = index > current;
        verdict.textContent = `${guess} ${ends >= taken ? "?" : enough ? "✓ lives" : "✕ dies"}`;
      });
      if (current >= 0) reveal(list, bars[current].item);

      /** @type {import("#board").Look[][]} */
      const looks = rooms.map(() => []);
      for (const step of steps.slice(guesses[current]?.begins ?? 0, taken)) {
        if (step.kind === "reach")
          looks[step.row][step.col] = reachLook(step.health, step === steps[taken - 1]);
      }
      paint((row, col) => looks[row][col]);
      return Math.min(steps[taken - 1]?.work ?? 0, rooms[0].length);
    },
  };
}
