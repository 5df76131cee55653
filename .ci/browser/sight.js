// Runs inside the page.

/**
 * What ought to be in sight and is not, and each number that is cut or overprinted.
 * @returns {string[]}
 */
export function layoutFaults() {
  /** @type {string[]} */
  const faults = [];
  const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
  /** @type {(inner: DOMRect, outer: DOMRect, isLevel?: boolean) => boolean} */
  const isWithin = (inner, outer, isLevel = false) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    (isLevel || (inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1));
  /** The width of the letters, and the height of their line. */
  const inkOf = (/** @type {Element} */ element) => {
    const range = new Range();
    range.selectNodeContents(element);
    const [{ x, width }, { y, height }] = [
      range.getBoundingClientRect(),
      element.getBoundingClientRect(),
    ];
    return new DOMRect(x, y, width, height);
  };
  /** @type {(element: Element, box?: DOMRect, isLevel?: boolean) => void} */
  function expectInSight(element, box = element.getBoundingClientRect(), isLevel = false) {
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      const { x, y } = outer.getBoundingClientRect();
      if (getComputedStyle(outer).overflow !== "visible" || (isLevel && outer.matches("section")))
        frames.push(new DOMRect(x, y, outer.clientWidth + 2, outer.clientHeight + 2));
    }
    if (!frames.every((frame) => isWithin(box, frame, isLevel)))
      faults.push(`out of sight: ${element.className} ${element.textContent?.slice(0, 40)}`);
  }

  const needed =
    ".player .controls > *, .told, .listing [aria-current], .key, .cell, [role$=header]";
  for (const element of all(needed)) expectInSight(element);
  const named =
    /^(?:Room|Ask what room|The memo knows that room|Nobody gets to room) \((\d+),(\d+)\)/;
  const [, row, col] = named.exec(all(".player .told")[0]?.textContent ?? "") ?? [];
  const board = all(".board")[0];
  const heads = (/** @type {string} */ role) =>
    [...board.querySelectorAll(`[role=${role}header]`)].map((it) => it.textContent);
  if (row && !board.querySelector(`[data-room="${row},${col}"][data-mark=write]`))
    faults.push(`room (${row},${col}) is not shown`);
  if (row && !(heads("row").includes(row) && heads("column").includes(col)))
    faults.push(`room (${row},${col}) is not numbered`);
  if (row && all(".source").length && !all(".listing [aria-current]").length)
    faults.push("no line is lit");

  for (const cell of all(".cell")) {
    const [room, text] = [...cell.querySelectorAll(".room, .text")].map(inkOf);
    const spills = [room, text].some((it) => it && !isWithin(it, cell.getBoundingClientRect()));
    if (spills || text?.top < room.bottom - 1)
      faults.push(`does not fit its room: ${cell.textContent}`);
  }
  for (const number of all(
    ".tally b, .slots li, .ledger td, .guesses :is(span, strong), .stage h3",
  ))
    if (number.textContent) expectInSight(number, inkOf(number), true);
  for (const field of all(".fields input"))
    if (field.scrollWidth > field.clientWidth + 1)
      faults.push(`cut in its field: ${field.ariaLabel}`);
  return faults;
}
