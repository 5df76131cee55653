// What `page.rs` puts into the page.

/** @typedef {number[][]} Grid */

/**
 * `live` is whether `dungeon play` serves the page. `lessons` starts with the course's contents,
 * and `programs` are its solutions, by their paths. `problems` are a teacher's own.
 * @type {{
 *   live: boolean, opening: string | null, rooms: Grid, programs: Record<string, string>,
 *   lessons: {number: string, file: string, title: string, html: string}[],
 *   problems: {name: string, file: string, html: string}[],
 *   python: {version: string, beside: string, published: string, files: string[], driver: string},
 *   engine: string, editor: string
 * }}
 */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

/**
 * @param {string} packed A file that was compressed with gzip, and written in Base64.
 * @returns {Promise<ArrayBuffer>}
 */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
