// Sharing a box among pictures of different sizes, so that as much of each is in sight as can be.

/** @typedef {import("#pane").Pair} Pair */

/**
 * Every way to cut a list into runs, in its order.
 * @type {<T>(items: T[]) => T[][][]}
 */
const cuts = (items) =>
  items.length
    ? items.flatMap((_, last) =>
        cuts(items.slice(last + 1)).map((rest) => [items.slice(0, last + 1), ...rest]),
      )
    : [[]];

/**
 * Shares out a length. Each part gets `fixed`, and the rest goes by need. `zoom` is how much of
 * its need each one gets.
 * @type {(length: number, fixed: number, needs: number[]) => {zoom: number, spans: Pair[]}}
 */
function share(length, fixed, needs) {
  const zoom = (length - fixed * needs.length) / needs.reduce((sum, need) => sum + need);
  let end = 0;
  return { zoom, spans: needs.map((need) => [end, (end += fixed + need * zoom)]) };
}

/**
 * Tries the pictures in rows and in columns, and keeps the way that is kindest to the worst off.
 * If all are whole in one row, they stay in one.
 * @param {Pair} box
 * @param {Pair[]} needs What each picture needs besides its frame, to be whole.
 * @param {Pair} frame What every tile gets first.
 * @returns {[down: Pair, across: Pair][]} Where each tile starts and ends.
 */
export function tiles(box, needs, frame) {
  const ways = cuts(needs).flatMap((bands) =>
    [1, 0].map((axis) => {
      const thickness = bands.map((band) => Math.max(...band.map((need) => need[axis])));
      const outer = share(box[axis], frame[axis], thickness);
      const inner = bands.map((band) =>
        share(
          box[1 - axis],
          frame[1 - axis],
          band.map((need) => need[1 - axis]),
        ),
      );
      /** @type {(band: number, span: Pair) => [Pair, Pair]} */
      const tile = (band, span) => (axis ? [span, outer.spans[band]] : [outer.spans[band], span]);
      return {
        zoom: Math.min(1, outer.zoom, ...inner.map((it) => it.zoom)),
        tiles: inner.flatMap(({ spans }, band) => spans.map((span) => tile(band, span))),
      };
    }),
  );
  return ways.reduce((best, way) => (way.zoom > best.zoom ? way : best)).tiles;
}
