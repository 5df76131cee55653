// Fetching Python, the first time that it is wanted.

import { data } from "#data";

/**
 * The files are no Blobs, since in WebKit a worker with no origin cannot read one of the page's.
 * @typedef {{files: Record<string, ArrayBuffer>, driver: string}} Python
 */

const { version, beside, published, files: names, driver } = data.python;
const MEGABYTES = 13.6;
/** How long to wait for the next bytes, in milliseconds. */
const PATIENCE = 30_000;

/** @type {Python | undefined} */
let fetched;
/** @type {RequestCache} */
let cache = "default";

/** The files did not work, so the next try gets them afresh. */
export function forgetPython() {
  [fetched, cache] = [undefined, "reload"];
}

/** Whether a copy of the right version lies beside the page. A page on disk may not look. */
async function isBeside(/** @type {AbortSignal} */ signal) {
  if (data.live || !location.protocol.startsWith("http")) return false;
  const reply = await fetch(beside + names[0], { signal, cache }).catch(() => undefined);
  return Boolean(reply?.ok && (await reply.text()).includes(`"${version}"`));
}

/**
 * @param {(doing: string, done: number) => void} progress
 * @param {AbortSignal} stopped
 * @returns {Promise<Python>}
 */
export async function fetchPython(progress, stopped) {
  if (fetched) return fetched;
  const failed = new AbortController();
  const signal = AbortSignal.any([stopped, failed.signal]);
  let [bytes, timer] = [0, 0];
  const count = (/** @type {number} */ more) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => failed.abort(), PATIENCE);
    const done = Math.min((bytes += more) / 1e6, MEGABYTES);
    if (signal.aborted) return;
    progress(`Fetching Python: ${done.toFixed(1)} of ${MEGABYTES} MB`, done / MEGABYTES);
  };
  count(0);
  const home = (await isBeside(signal)) ? beside : published;

  /** @type {(name: string) => Promise<[string, ArrayBuffer]>} */
  async function one(name) {
    const reply = await fetch(home + name, { signal, cache, referrerPolicy: "no-referrer" });
    if (!reply.ok) throw new Error(`${name} was not found`);
    const meter = new TransformStream({
      transform: (chunk, next) => (count(chunk.length), next.enqueue(chunk)),
    });
    return [name, await new Response(reply.body?.pipeThrough(meter)).arrayBuffer()];
  }
  try {
    return (fetched = { files: Object.fromEntries(await Promise.all(names.map(one))), driver });
  } catch (cause) {
    const reason = signal.aborted
      ? `Nothing more of Python has arrived for ${PATIENCE / 1000} seconds.`
      : home === beside
        ? "The copy of Python beside this page is not complete."
        : `Python could not be fetched from ${new URL(home).host}. You may be offline.`;
    if (!signal.aborted) forgetPython();
    throw new Error(`${reason} JavaScript still works here. Try again when you are ready.`, {
      cause,
    });
  } finally {
    failed.abort();
  }
}
