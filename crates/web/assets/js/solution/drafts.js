// The learner's code. Starting again deletes none of it: what was there is set aside, as a file of its own.

import { forGood } from "#storage";

/** Each piece of code has a name: its problem, its language and its file, if it has one. */
export const drafts = forGood("drafts", /** @type {Record<string, string>} */ ({}));

/** What the file with no name is called. */
export const OWN = "my solution";

const ORDER = new Intl.Collator("en", { numeric: true });

/**
 * Where a file was set aside from, and as which of its versions.
 * @param {string} file
 * @returns {{origin: string, number: number} | undefined}
 */
export function versionOf(file) {
  const [, origin, number] = /^(.+), set aside (\d+)$/.exec(file) ?? [];
  return origin ? { origin: origin === OWN ? "" : origin, number: Number(number) } : undefined;
}

/** @type {(file: string) => string} */
export const originOf = (file) => versionOf(file)?.origin ?? file;

/** The files for one problem in one language. */
export class Folder {
  /**
   * @param {string} problem
   * @param {string} language
   */
  constructor(problem, language) {
    this.prefix = `${problem} ${language} `;
    this.extension = language === "Python" ? ".py" : ".js";
  }

  /**
   * What a file is called for the user. The course names it in Python, whatever it is written in.
   * @param {string} file
   * @returns {string}
   */
  labelOf(file) {
    return file.replace(/\.py\b/, this.extension) || OWN;
  }

  /**
   * @param {string} file
   * @returns {string}
   */
  nameOf(file) {
    return this.prefix + file;
  }

  /** @returns {string[]} */
  files() {
    const names = Object.keys(drafts.get()).filter((name) => name.startsWith(this.prefix));
    return names.map((name) => name.slice(this.prefix.length)).sort(ORDER.compare);
  }

  /**
   * @param {string} file
   * @returns {string | undefined}
   */
  read(file) {
    return drafts.get()[this.nameOf(file)];
  }

  /**
   * @param {string} file
   * @param {string} code
   */
  write(file, code) {
    drafts.set({ ...drafts.get(), [this.nameOf(file)]: code });
  }

  /**
   * The version of a file that was set aside last.
   * @param {string} file
   * @returns {string | undefined}
   */
  lastSetAside(file) {
    const versions = this.files().filter((it) => versionOf(it)?.origin === file);
    return versions.at(-1);
  }

  /**
   * Leaves the file with no code of its own, so that it shows its starter.
   * @param {string} file
   */
  setAside(file) {
    this.move(file, this.nextVersion(file));
  }

  /**
   * @param {string} file
   * @returns {string}
   */
  nextVersion(file) {
    const number = versionOf(this.lastSetAside(file) ?? "")?.number ?? 0;
    return `${file || OWN}, set aside ${number + 1}`;
  }

  /**
   * Takes in code from outside. What the file held is set aside, and no version is written over.
   * @param {string} file
   * @param {string} code
   */
  receive(file, code) {
    const origin = originOf(file);
    const family = this.files().filter((it) => originOf(it) === origin);
    const twin = family.find((it) => this.read(it) === code);
    if (twin === file || (twin !== undefined && file !== origin)) return;
    if (file === origin) this.setAside(file);
    if (twin !== undefined) this.move(twin, file);
    else this.write(this.read(file) === undefined ? file : this.nextVersion(origin), code);
  }

  /**
   * It is one write, so a browser that refuses it still has the code under its old name.
   * @param {string} from
   * @param {string} to
   */
  move(from, to) {
    const { [this.nameOf(from)]: code, ...others } = drafts.get();
    if (code !== undefined) drafts.set({ ...others, [this.nameOf(to)]: code });
  }
}
