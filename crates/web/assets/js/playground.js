// Asking the local server for the lesson on another dungeon.

/** @typedef {{lesson: import("#types").Lesson, warnings: string[]} | {error: string}} Reply */

let latest = 0;

/**
 * @param {"read" | "random"} route
 * @param {object} request
 * @returns {Promise<Reply | undefined>} Nothing, if a newer request has been made meanwhile.
 */
export async function ask(route, request) {
  const ticket = ++latest;
  const body = JSON.stringify(request);
  /** @type {Reply} */
  let reply;
  try {
    reply = await (await fetch(`/${route}`, { method: "POST", body })).json();
  } catch {
    reply = {
      error:
        "The playground does not answer. Is `dungeon play` still running, and the text under 256 KiB?",
    };
  }
  return ticket === latest ? reply : undefined;
}
