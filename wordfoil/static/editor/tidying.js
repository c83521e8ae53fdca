// The punctuation and capitals that change along with removed words. Only the server knows the rules.

/** @import { Edit, Swaps, Version } from "./types.js" */
import { askOnce } from "../server.js";
import { editsOf } from "./places.js";

/**
 * What changes along with some removals.
 * @typedef {object} Tidied
 * @property {Record<number, [old: string, now: string][]>} gaps By the index of the word after the gap.
 * @property {number[]} capitals The indices of the words that gain a capital.
 */

const RETRY_MS = 3000;
/** @type {Tidied} */
const NOTHING = { gaps: {}, capitals: [] };

export class Tidying {
  /** @type {Map<string, Tidied>} The server's answers, by the removals that they are for. */
  #known = new Map();

  /**
   * @param {string} attempt
   * @param {() => void} onChange Called when an answer has come.
   */
  constructor(attempt, onChange) {
    this.attempt = attempt;
    this.onChange = onChange;
  }

  /**
   * What is tidied for these swaps. It is nothing until the server has answered.
   * @param {Swaps} swaps
   * @param {Version | undefined} checked The checked version that the swaps equal.
   */
  of(swaps, checked) {
    const removals = editsOf(swaps).filter((edit) => !edit.new);
    if (!removals.length || (checked && !checked.edits.some((edit) => edit.tidy))) return NOTHING;
    const key = JSON.stringify(removals);
    if (!this.#known.has(key)) this.#fetch(key, removals);
    return this.#known.get(key) ?? NOTHING;
  }

  /**
   * @param {string} key
   * @param {Edit[]} edits
   */
  async #fetch(key, edits) {
    this.#known.set(key, NOTHING);
    try {
      this.#known.set(key, await askOnce("/editor/tidying", { attempt: this.attempt, edits }));
    } catch {
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
      this.#known.delete(key);
    }
    this.onChange();
  }
}
