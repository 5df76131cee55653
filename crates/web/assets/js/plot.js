// Lines on two log scales.

import { svg } from "#dom";

/** @typedef {{name: string, hue: number, points: [x: number, y: number][]}} Line */

const [LEFT, TOP, RIGHT, BOTTOM] = [70, 12, 400, 290];
/** From one name to the next. */
const APART = 17;
const FAR = 100;

/** @type {(least: number, most: number, from: number, to: number) => (value: number) => number} */
const logScale = (least, most, from, to) => (value) =>
  from + (to - from) * (least === most ? 0.5 : Math.log(value / least) / Math.log(most / least));

/**
 * Each line ends in its name. Lines that are the same have one colour.
 * @param {string} title
 * @param {Line[]} lines Each has a point.
 * @param {number[]} xs From the least.
 * @param {(y: number) => string} format
 * @returns {SVGElement}
 */
export function plot(title, lines, xs, format) {
  const powers = lines.flatMap(({ points }) => points.map(([, y]) => Math.log10(y)));
  const [low, high] = [Math.floor(Math.min(...powers)), Math.floor(Math.max(...powers)) + 1];
  const x = logScale(xs[0], xs[xs.length - 1], LEFT + 15, RIGHT - 15);
  const y = logScale(10 ** low, 10 ** high, BOTTOM, TOP);
  const root = svg("svg", { viewBox: "0 0 530 330", role: "img", "aria-label": title });
  /** @type {(words: string, anchor: string, x: number, y: number) => SVGElement} */
  const text = (words, anchor, x, y) => svg("text", { x, y, "text-anchor": anchor }, words);

  for (let power = low; power <= high; power++) {
    const at = y(10 ** power);
    root.append(svg("path", { d: `M${LEFT},${at}H${RIGHT}` }));
    root.append(text(format(10 ** power), "end", LEFT - 6, at));
  }
  for (const it of xs) root.append(text(String(it), "middle", x(it), BOTTOM + 13));
  root.append(text("rows and columns (both scales are log)", "middle", 235, BOTTOM + 31));

  const end = (/** @type {Line} */ { points }) => y(points[points.length - 1][1]);
  let highest = TOP;
  for (const [index, line] of lines.toSorted((a, b) => end(a) - end(b)).entries()) {
    const twin = lines.find((it) => String(it.points) === String(line.points)) ?? line;
    const pixels = line.points.map(([across, up]) => [x(across), y(up)]);
    const group = svg(
      "g",
      { style: `--hue: ${twin.hue}` },
      svg("polyline", { points: pixels.join(" ") }),
      ...pixels.map(([cx, cy]) => svg("circle", { cx, cy, r: 3.5 })),
    );
    root.append(group);
    const [lastX, lastY] = pixels[pixels.length - 1];
    // A long way to the margin would look like more of the line.
    if (RIGHT - lastX > FAR) {
      group.append(text(line.name, "start", lastX + 8, lastY));
      continue;
    }
    const at = Math.min(Math.max(lastY, highest), BOTTOM - APART * (lines.length - index - 1));
    highest = at + APART;
    group.append(
      svg("polyline", { class: "leader", points: [lastX, lastY, RIGHT + 14, at].join(" ") }),
      text(line.name, "start", RIGHT + 18, at),
    );
  }
  return root;
}
