// What the worker has on screen, checked or not, with its undo history. It outlives a reload.

/** @import { Place, State, Swaps, Version } from "./types.js" */
import { stored } from "../stored.js";
import { overlap, sameSwaps, swapsOf } from "./places.js";

/** @typedef {{swaps: Swaps, text: string, base: number | null}} Step What a draft held at one time. */

const UNDO_STEPS = 200;

/**
 * @param {Step} a
 * @param {Step} b
 */
const readTheSame = (a, b) => a.text === b.text && sameSwaps(a.swaps, b.swaps);

/**
 * Whether the worker types in a text box, where otherwise they swap words.
 * @param {State} state
 */
export const hasTextBox = (state) => state.kind.writes || state.free;

/**
 * The checked version that equals a step, if there is one.
 * @param {State} state
 * @param {Step} step
 */
function checkedVersion(state, { text, swaps }) {
  if (hasTextBox(state)) return state.iterations.find((version) => version.text === text.trim());
  return state.iterations.find((version) => sameSwaps(swapsOf(version), swaps));
}

export class Draft {
  #latestState;

  /**
   * Takes up the draft that the browser has stored for this attempt, or else its last check.
   * @param {State} state
   * @param {() => State} latestState Gives the state that the server has sent since.
   */
  constructor(state, latestState) {
    this.#latestState = latestState;
    const latest = state.iterations.at(-1);
    /** @type {{attempt: string} | null} */
    const saved = stored.get("draft");
    this.attempt = state.attempt;
    /** @type {Swaps} */
    this.swaps = latest ? swapsOf(latest) : {};
    this.text = latest?.text ?? "";
    /** The number of the checked version that the draft started from. */
    this.base = latest?.number ?? null;
    /** @type {Record<number, number>} For each checked version, the one that it was made from. */
    this.parents = {};
    /** @type {Step[]} */
    this.past = [];
    if (saved?.attempt === state.attempt) Object.assign(this, saved);
    stored.set("draft", saved, false); // this tab now answers for what it took over
  }

  /**
   * The checked version that the draft equals, if there is one.
   * @param {State} state
   */
  match(state) {
    return checkedVersion(state, this);
  }

  /**
   * Puts new words at a place, or with null the original words.
   * @param {Place} place
   * @param {string | null} words
   */
  swap(place, words) {
    const others = Object.entries(this.swaps).filter(([other]) => !overlap(other, place));
    this.#moveTo(Object.fromEntries(words === null ? others : [...others, [place, words]]));
  }

  /**
   * Replaces a swap that was put in as typed by other swaps, in the undo history too.
   * @param {Place} place
   * @param {string} typed
   * @param {Swaps} instead
   */
  correct(place, typed, instead) {
    for (const step of [this, ...this.past]) {
      if (step.swaps[place] !== typed) continue;
      step.swaps = { ...step.swaps };
      delete step.swaps[place];
      Object.assign(step.swaps, instead);
    }
    this.past = this.past.filter((step, n) => !readTheSame(step, this.past[n + 1] ?? this));
    this.#save();
  }

  /** @param {string} text */
  write(text) {
    this.text = text;
    this.#save();
  }

  /** @param {Version} version */
  returnTo(version) {
    this.#moveTo(swapsOf(version), version.text ?? "");
  }

  /**
   * Takes the server's spelling of the version that was just checked.
   * @param {Version} version
   */
  spellAs(version) {
    this.swaps = swapsOf(version);
    this.text = version.text ?? "";
  }

  /**
   * Makes the checked version with this number the one that the draft starts from.
   * @param {number} number
   */
  rebase(number) {
    if (number > 0 && this.base !== null && this.base < number) this.parents[number] ??= this.base;
    this.base = number;
    this.#save();
  }

  /** @param {boolean} checkedOnly Whether to skip the steps that were never checked. */
  undo(checkedOnly) {
    const index = this.#undoIndex(checkedOnly);
    if (index >= 0) Object.assign(this, this.past.splice(index)[0]);
    this.#save();
  }

  /** @param {boolean} checkedOnly */
  canUndo(checkedOnly) {
    return this.#undoIndex(checkedOnly) >= 0;
  }

  /**
   * The index in `past` of the step that Undo returns to, or -1.
   * @param {boolean} checkedOnly
   */
  #undoIndex(checkedOnly) {
    return this.past.findLastIndex((step) => !checkedOnly || (this.#isChecked(step) && !readTheSame(step, this)));
  }

  /** @param {Step} step */
  #isChecked(step) {
    return Boolean(checkedVersion(this.#latestState(), step));
  }

  #save() {
    stored.set("draft", this, !this.#isChecked(this));
  }

  /**
   * Changes the draft in a way that Undo can take back.
   * @param {Swaps} swaps
   */
  #moveTo(swaps, text = this.text) {
    if (!sameSwaps(swaps, this.swaps) || text !== this.text) {
      const before = { swaps: this.swaps, text: this.text, base: this.base };
      this.past = [...this.past, before].slice(-UNDO_STEPS);
      Object.assign(this, { swaps, text });
    }
    this.#save();
  }
}
