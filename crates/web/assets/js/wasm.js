// Calling the engine. `crates/engine/src/lib.rs` is the other side.

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<(request: object) => any>}
 */
export async function connect(module) {
  let received = "";
  /** @type {(address: number, length: number) => Uint8Array} */
  const bytes = (address, length) => new Uint8Array(engine.memory.buffer, address >>> 0, length);
  const page = {
    /** @type {(address: number, length: number) => void} */
    receive(address, length) {
      received = new TextDecoder().decode(bytes(address, length));
    },
  };
  /** @type {any} */
  const engine = (await WebAssembly.instantiate(module, { page })).exports;
  return (request) => {
    const text = new TextEncoder().encode(JSON.stringify(request));
    bytes(engine.reserve(text.length), text.length).set(text);
    engine.answer();
    return JSON.parse(received);
  };
}
