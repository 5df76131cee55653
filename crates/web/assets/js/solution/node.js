// The parts of Node.js through which a program reads its input.

/** @typedef {(text?: string) => void} Listener */

/** What `process.exit` throws. */
export class Exit {
  constructor(status = 0) {
    this.status = status;
  }
}

/** Stands in for a library, and fails only if it is really used. */
function absent(/** @type {string} */ name) {
  const fail = () => {
    throw new Error(`Cannot find module '${name}'`);
  };
  /** @type {any} */
  const library = new Proxy(class {}, { get: () => library, apply: fail, construct: fail });
  return library;
}

/**
 * @param {string} input
 * @returns {{process: object, require: (name: string) => any, deliver: () => void}} `deliver` gives
 *   the input to those who have asked for it, once the top level of the program has run.
 */
export function node(input) {
  /** @type {Record<string, Listener[]>} */
  const listeners = { data: [], line: [], question: [], end: [], close: [] };
  const emit = (/** @type {string} */ event, text = "") =>
    listeners[event].forEach((it) => it(text));
  const ignore = () => stdin;
  // It serves as the interface of `readline` too.
  const stdin = {
    fd: 0,
    ...{ setEncoding: ignore, resume: ignore, pause: ignore, prompt: ignore, setPrompt: ignore },
    /** @type {(event: string, listener: Listener) => object} */
    on: (event, listener) => (listeners[event]?.push(listener), stdin),
    /** @type {(event: string, listener: Listener) => object} */
    once: (event, listener) => stdin.on(event === "line" ? "question" : event, listener),
    /** @type {(prompt: string, listener: Listener) => object} */
    question: (_, listener) => stdin.on("question", listener),
    close() {
      listeners.line = [];
      for (const listener of listeners.close.splice(0)) listener();
    },
  };
  function deliver() {
    emit("data", input);
    for (const line of input.split("\n").slice(0, -1)) {
      const question = listeners.question.shift();
      if (question) question(line);
      else emit("line", line);
    }
    emit("end");
    stdin.close();
  }
  const exit = (/** @type {number} */ status) => {
    throw new Exit(status);
  };
  const env = { ONLINE_JUDGE: "true" };
  const process = { argv: [], env, stdin, stdout: {}, stderr: { write: ignore }, exit };
  /** @type {Record<string, object>} */
  const libraries = {
    process,
    fs: { readFileSync: (/** @type {unknown} */ file) => (isInput(file) ? input : absent("fs")()) },
    readline: { createInterface: () => stdin },
  };
  const require = (/** @type {string} */ name) =>
    libraries[name.replace("node:", "")] ?? absent(name);
  return { process, require, deliver };
}

const isInput = (/** @type {unknown} */ file) => file === 0 || file === "/dev/stdin";
