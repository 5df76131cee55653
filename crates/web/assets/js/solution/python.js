// Runs a Python solution on Pyodide, inside the worker. `assets/driver.py` is the part that is Python.

/** @typedef {import("#solution/worker").Frame} Frame */

/** Pyodide asks for its files by address. The page has fetched them already. */
const HOME = "https://pyodide.invalid/";
const INTERRUPT = 2;

const TOO_DEEP =
  "Its recursion goes deeper than Python in this browser can follow. " +
  "Download it: `dungeon check` has more room.";

/** @type {import("#solution/worker").Start} */
export async function start({ python }) {
  const { files, driver } = /** @type {import("#solution/pyodide").Python} */ (python);
  self.fetch = async (address) => {
    const name = String(address).replace(HOME, "");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[name], { headers: { "content-type": type } });
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => {
      const text = new TextDecoder().decode(files[name]);
      return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`);
    }),
  );
  const silence = () => {};
  /** @type {any} */
  const pyodide = await new Promise((resolve, reject) => {
    // If its WebAssembly is damaged, Pyodide only logs a warning, and waits for ever.
    console.warn = (cause) => cause instanceof Error && reject(cause);
    const options = { indexURL: HOME, createPyodideModule, stdout: silence, stderr: silence };
    loadPyodide(options).then(resolve, reject);
  });
  const heap = () => pyodide._module.HEAP8.length;

  let [deadline, most, exceeded, idle] = [Infinity, Infinity, "", 0];
  // Python looks here now and then for Ctrl-C. That ends most loops without ending the worker.
  pyodide.setInterruptBuffer({
    get 0() {
      exceeded = heap() > most ? "memory" : performance.now() > deadline ? "late" : exceeded;
      if (!exceeded || deadline === Infinity) return 0;
      [deadline, most] = [Infinity, Infinity];
      return INTERRUPT;
    },
    set 0(_) {},
  });

  /** @type {((request: string) => string) | undefined} */
  let serve;
  /** @type {(request: import("#solution/worker").Load | Parameters<import("#solution/worker").Runtime["call"]>[0]) => Frame} */
  function send(request) {
    [deadline, most, exceeded] = [performance.now() + request.time, idle + request.memory, ""];
    /** @type {Frame} */
    let frame;
    try {
      frame = JSON.parse(serve?.(JSON.stringify(request)) ?? "");
    } catch (error) {
      const isSmall = (request.area ?? 0) <= 100;
      const isDeep = /call stack|too much recursion/.test(String(error));
      if (isDeep && !isSmall) return { kind: "unfit", text: TOO_DEEP, fatal: true };
      const text = isDeep ? "RecursionError: maximum recursion depth exceeded" : String(error);
      frame = { kind: "crash", text, fatal: isDeep || !exceeded };
    } finally {
      [deadline, most] = [Infinity, Infinity];
    }
    // Memory that WebAssembly has taken is never given back.
    if (heap() > idle + request.memory) return { kind: "memory", fatal: true };
    return exceeded && frame.kind !== "flood" ? { ...frame, kind: exceeded } : frame;
  }

  return {
    supply({ modules }) {
      if (serve) return;
      for (const [name, text] of [...modules, ["driver.py", driver]])
        pyodide.FS.writeFile(name, text);
      [serve, idle] = [pyodide.pyimport("driver").serve, heap()];
    },
    load: send,
    call: send,
  };
}
