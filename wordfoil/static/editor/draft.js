// What the worker has on screen, checked or not, with its undo history. It outlives a reload.

import { kept } from "../server.js";

const UNDO_STEPS = 200;

/** An iteration's swaps, as new words by index. */
export const swapsOf = (iteration) =>
  Object.fromEntries(iteration.edits.map((edit) => [edit.index, edit.new]));

export class Draft {
  constructor(state) {
    const latest = state.iterations.at(-1);
    const saved = kept.get("draft");
    this.attempt = state.attempt;
    this.swaps = latest ? swapsOf(latest) : {};
    this.text = latest?.text ?? "";
    /** The number of the checked version that the draft started from. */
    this.base = latest?.number ?? null;
    /** For each checked version, the one that it was made from. */
    this.parents = {};
    this.past = [];
    if (saved?.attempt === state.attempt) Object.assign(this, saved);
  }

  /** The checked version that the draft equals, if any. */
  match(state) {
    if (!state.pieces) return state.iterations.find((i) => i.text === this.text.trim());
    const mine = JSON.stringify(this.swaps);
    return state.iterations.find((i) => JSON.stringify(swapsOf(i)) === mine);
  }

  /** Puts `word` at `index`, or with null the original word. */
  swap(index, word) {
    const swaps = { ...this.swaps, [index]: word };
    if (word === null) delete swaps[index];
    this.#moveTo(swaps);
  }

  write(text) {
    this.text = text;
    this.save();
  }

  returnTo(iteration) {
    this.text = iteration.text ?? "";
    this.#moveTo(swapsOf(iteration));
  }

  /** Takes the server's spelling of the version that was just checked. */
  settle(iteration) {
    this.swaps = swapsOf(iteration);
    this.text = iteration.text ?? "";
  }

  rebase(number) {
    if (number > 0 && this.base !== null && this.base < number) this.parents[number] ??= this.base;
    this.base = number;
    this.save();
  }

  undo() {
    if (this.past.length) Object.assign(this, this.past.pop());
    this.save();
  }

  save() {
    kept.set("draft", this);
  }

  #moveTo(swaps) {
    if (JSON.stringify(swaps) !== JSON.stringify(this.swaps)) {
      this.past = [...this.past, { swaps: this.swaps, base: this.base }].slice(-UNDO_STEPS);
      this.swaps = swaps;
    }
    this.save();
  }
}
