// Calling the engine. `crates/engine/src/lib.rs` is the other side. A worker loads this module too,
// so it imports none.

/**
 * @param {WebAssembly.Module} module
 * @param {(request: any) => unknown} [serve] Answers the engine's own requests.
 * @returns {Promise<(entry: "answer" | "check" | "compare" | "problems", request?: object) => any>}
 */
export async function connect(module, serve) {
  let received = "";
  /** @type {(address: number, length: number) => Uint8Array} */
  const bytes = (address, length) => new Uint8Array(engine.memory.buffer, address >>> 0, length);
  /** @type {(address: number, length: number) => string} */
  const read = (address, length) => new TextDecoder().decode(bytes(address, length));
  /** @param {unknown} value */
  function write(value) {
    const text = new TextEncoder().encode(JSON.stringify(value ?? null));
    bytes(engine.reserve(text.length), text.length).set(text);
  }
  /** @type {Record<string, (address: number, length: number) => void>} */
  const page = {
    receive: (address, length) => void (received = read(address, length)),
    serve: (address, length) => write(serve?.(JSON.parse(read(address, length)))),
  };
  /** @type {any} */
  const engine = (await WebAssembly.instantiate(module, { page })).exports;
  return (entry, request) => {
    write(request);
    engine[entry]();
    return JSON.parse(received);
  };
}
