// What the browser remembers. Where it refuses to, things last until the page is closed.

/** The number is the version of the format. A later one must still read what this one wrote. */
const PREFIX = "dungeon-game/1/";

/**
 * `isStored` is false where there is no storage, and from a write that the browser refuses until one
 * that it takes.
 * @template T
 * @typedef {{get: () => T, set: (value: T) => void, isStored: () => boolean}} Slot
 */
/** @typedef {<T>(name: string, fallback: T) => Slot<T>} Store */

/**
 * @param {"localStorage" | "sessionStorage"} [area]
 * @returns {Store}
 */
export function store(area) {
  /** @type {Map<string, any>} */
  const unsaved = new Map();
  return (name, fallback) => ({
    get() {
      if (unsaved.has(name) || !area) return unsaved.get(name) ?? fallback;
      try {
        const value = JSON.parse(window[area].getItem(PREFIX + name) ?? "null");
        return value !== null && typeof value === typeof fallback ? value : fallback;
      } catch {
        return fallback;
      }
    },
    set(value) {
      unsaved.set(name, value);
      if (!area) return;
      try {
        window[area].setItem(PREFIX + name, JSON.stringify(value));
        unsaved.delete(name);
      } catch {
        // It is blocked, or full.
      }
    },
    isStored() {
      try {
        return Boolean(area && window[area]) && !unsaved.has(name);
      } catch {
        return false;
      }
    },
  });
}

/** Outlasts a reload, and belongs to one tab. */
export const forThisTab = store("sessionStorage");

/** Outlasts the browser. */
export const forGood = store("localStorage");
