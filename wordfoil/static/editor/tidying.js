// The punctuation and capitals that change along with removed words. Only the server knows the rules.

import { once } from "../server.js";
import { editsOf } from "./places.js";

const RETRY_MS = 3000;
const NOTHING = { gaps: {}, capitals: [] };

export class Tidying {
  /** The server's answers, by the removals that they are for. */
  #known = new Map();

  constructor(attempt, onChange) {
    this.attempt = attempt;
    this.onChange = onChange;
  }

  /** What is tidied for these swaps, as far as is known. `checked` is the version that they equal. */
  of(swaps, checked) {
    const edits = editsOf(swaps).filter((edit) => !edit.new);
    if (!edits.length || (checked && !checked.edits.some((edit) => edit.tidy))) return NOTHING;
    const key = JSON.stringify(edits);
    if (!this.#known.has(key)) this.#fetch(key, edits);
    return this.#known.get(key);
  }

  async #fetch(key, edits) {
    this.#known.set(key, NOTHING);
    try {
      this.#known.set(key, await once("/editor/tidying", { attempt: this.attempt, edits }));
    } catch {
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
      this.#known.delete(key);
    }
    this.onChange();
  }
}
