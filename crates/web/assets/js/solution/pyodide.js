// Fetching Python, the first time that it is wanted.

import { data } from "#data";

/** @typedef {{files: Record<string, Blob>, driver: string}} Python */

const { version, beside, published, files: names, driver } = data.python;
const MEGABYTES = 13.6;
/** @type {Record<string, string>} */
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };

/** @type {Python | undefined} */
let fetched;

/** Whether a copy of the right version lies beside the page. A page on disk may not look. */
async function isBeside(/** @type {AbortSignal} */ signal) {
  if (data.live || !location.protocol.startsWith("http")) return false;
  const reply = await fetch(beside + names[0], { signal }).catch(() => undefined);
  return Boolean(reply?.ok && (await reply.text()).includes(`"${version}"`));
}

/**
 * @param {(doing: string, done: number) => void} progress
 * @param {AbortSignal} signal
 * @returns {Promise<Python>}
 */
export async function fetchPython(progress, signal) {
  if (fetched) return fetched;
  let bytes = 0;
  const count = (/** @type {number} */ more) => {
    const done = Math.min((bytes += more) / 1e6, MEGABYTES);
    progress(`Fetching Python: ${done.toFixed(1)} of ${MEGABYTES} MB`, done / MEGABYTES);
  };
  count(0);
  const home = (await isBeside(signal)) ? beside : published;

  /** @type {(name: string) => Promise<[string, Blob]>} */
  async function one(name) {
    const reply = await fetch(home + name, { signal, referrerPolicy: "no-referrer" });
    if (!reply.ok) throw new Error(`${name} was not found`);
    const meter = new TransformStream({
      transform: (chunk, next) => (count(chunk.length), next.enqueue(chunk)),
    });
    const body = await new Response(reply.body?.pipeThrough(meter)).blob();
    return [name, new Blob([body], { type: TYPES[name.split(".").at(-1) ?? ""] })];
  }
  try {
    return (fetched = { files: Object.fromEntries(await Promise.all(names.map(one))), driver });
  } catch (cause) {
    const reason =
      home === beside
        ? "The copy of Python beside this page is not complete."
        : `Python could not be fetched from ${new URL(home).host}. You may be offline.`;
    throw new Error(`${reason} JavaScript still works here.`, { cause });
  }
}
