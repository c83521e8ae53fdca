// What the worker has on screen, checked or not, with its undo history. It outlives a reload.

import { kept } from "../server.js";
import { overlap, sameSwaps, swapsOf } from "./places.js";

const UNDO_STEPS = 200;

function checkedVersion(state, { text, swaps }) {
  if (!state.pieces) return state.iterations.find((i) => i.text === text.trim());
  return state.iterations.find((i) => sameSwaps(swapsOf(i), swaps));
}

export class Draft {
  #isChecked = (version) => false;

  /** `current()` gives the latest state from the server. */
  constructor(current) {
    const state = current();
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
    kept.set("draft", saved, false); // this tab now answers for what it took over
    this.#isChecked = (version) => Boolean(checkedVersion(current(), version));
  }

  /** The checked version that the draft equals, if any. */
  match(state) {
    return checkedVersion(state, this);
  }

  /** Puts `word` at `place`, or with null the original words. */
  swap(place, word) {
    const others = Object.entries(this.swaps).filter(([other]) => !overlap(other, place));
    this.#moveTo(Object.fromEntries(word === null ? others : [...others, [place, word]]));
  }

  /** Corrects a word that was put in as typed, in the undo history too. `instead` has swaps. */
  respell(place, typed, instead) {
    for (const version of [this, ...this.past]) {
      if (version.swaps[place] !== typed) continue;
      version.swaps = { ...version.swaps };
      delete version.swaps[place];
      Object.assign(version.swaps, instead);
    }
    const same = (a, b) => sameSwaps(a.swaps, b.swaps) && a.text === b.text;
    this.past = this.past.filter((version, n) => !same(version, this.past[n + 1] ?? this));
    this.save();
  }

  write(text) {
    this.text = text;
    this.save();
  }

  returnTo(iteration) {
    this.#moveTo(swapsOf(iteration), iteration.text ?? "");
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

  /** With `checkedOnly`, the steps that were never checked are skipped. */
  undo(checkedOnly) {
    const step = this.#stepBack(checkedOnly);
    if (step >= 0) Object.assign(this, this.past.splice(step)[0]);
    this.save();
  }

  canUndo(checkedOnly) {
    return this.#stepBack(checkedOnly) >= 0;
  }

  #stepBack(checkedOnly) {
    const differs = (step) => step.text !== this.text || !sameSwaps(step.swaps, this.swaps);
    return this.past.findLastIndex((step) => !checkedOnly || (this.#isChecked(step) && differs(step)));
  }

  save() {
    kept.set("draft", this, !this.#isChecked(this));
  }

  #moveTo(swaps, text = this.text) {
    if (!sameSwaps(swaps, this.swaps) || text !== this.text) {
      const before = { swaps: this.swaps, text: this.text, base: this.base };
      this.past = [...this.past, before].slice(-UNDO_STEPS);
      Object.assign(this, { swaps, text });
    }
    this.save();
  }
}
