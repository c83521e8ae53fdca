// The colours of the words. They arrive after the verdict; until then the old ones show as stale.

/** @import { State, Version } from "./types.js" */
import { askOnce } from "../server.js";
import { logOdds, pointsToGo } from "./odds.js";

/**
 * The saliency that the server has for a version so far.
 * @typedef {object} Answer
 * @property {(number | null)[]} values How far the right answer's probability drops without each word.
 * @property {number[]} estimated The indices of the values that are estimates.
 * @property {boolean} done
 * @property {number} [readable] How many of the version's words the victim reads.
 * @property {number} [pause] The seconds to wait before asking again.
 */

const SHORTEST_PAUSE_MS = 250;
const RETRY_MS = 6000;
// As in models/victims/saliency.py. An effect below the floor, in log-odds, may be noise.
const FLOOR = 0.1;
const THRESHOLDS = [0.12, 0.3, 0.6];

export class Saliency {
  /** @type {number[]} Each word's drop in probability. A word without a colour has no entry. */
  #drops = [];
  /** @type {number[]} The same drops in log-odds. */
  #shifts = [];
  /** @type {number[]} The number of the version that each word's colour is for. */
  #versionOf = [];
  /** @type {Set<number>} */
  #estimated = new Set();
  /** @type {Version | null} */
  #followed = null;
  #timer = 0;

  /**
   * @param {State} state
   * @param {() => void} onChange Called when new colours have come.
   */
  constructor(state, onChange) {
    this.state = state;
    this.onChange = onChange;
    /** Whether no more colours will come for the version that is followed. */
    this.done = false;
    this.readable = state.pieces ? state.readable_words : 0;
  }

  /**
   * Gives words that have no colour yet the original's, once the server has those.
   * @param {State} state
   */
  fillFrom(state) {
    if (!state.pieces || !state.saliency) return;
    const missing = state.saliency.map((drop, index) => (index in this.#drops ? null : drop));
    this.#store(state.iterations[0], missing);
  }

  /** Whether this text is shown with colours. */
  get on() {
    return Boolean(this.state.pieces) && this.state.saliency_mode !== "off";
  }

  /**
   * Fetches the colours of a checked version from now on.
   * @param {Version} shown
   */
  follow(shown) {
    if (!this.on) return;
    const version = this.state.saliency_mode === "original" ? this.state.iterations[0] : shown;
    if (version.number === this.#followed?.number) return;
    this.#followed = version;
    this.done = this.freshness(version.number) === 1 && !this.#estimated.size;
    this.#pollIn(0, version);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#followed = null;
  }

  /** Each word's level of colour, from -3 (against the true label) to 3 (for it). */
  levels() {
    const scale = this.#shifts.reduce((most, shift) => Math.max(most, Math.abs(shift)), FLOOR);
    return this.#shifts.map((shift) => {
      const depth = THRESHOLDS.filter((least) => Math.abs(shift) / scale >= least).length;
      return Math.sign(shift) * (Math.abs(shift) < FLOOR ? Math.min(depth, 1) : depth);
    });
  }

  /**
   * Whether every word of a version has its exact value, and none passes the floor or could flip the answer.
   * @param {Version} version
   */
  noWordMatters(version) {
    const known = this.freshness(version.number) === 1 && !this.#estimated.size;
    const faint = this.#shifts.every((shift) => Math.abs(shift) < FLOOR);
    return known && faint && pointsToGo(version, this.state) > 10 * FLOOR;
  }

  /**
   * The value behind a word's colour, or null if it has none.
   * @param {number} index
   */
  valueAt(index) {
    return index in this.#drops ? { drop: this.#drops[index], isEstimate: this.#estimated.has(index) } : null;
  }

  /**
   * Whether a word's colour is that of another version.
   * @param {number} index
   */
  isStale(index) {
    return this.#versionOf[index] !== this.#followed?.number;
  }

  /**
   * The share of the words whose colour belongs to the version with this number.
   * @param {number | null} [number]
   */
  freshness(number = this.#followed?.number) {
    return this.#versionOf.filter((other) => other === number).length / Math.max(this.readable, 1);
  }

  /**
   * The colours on screen, as the server stores them with the next check.
   * @param {number | null} edited The number of the version that the worker is editing.
   */
  seen(edited) {
    if (!this.on || !this.state.pieces) return null;
    /** @type {(number | null)[]} */
    const values = this.state.pieces.flatMap(([index]) => (index === null ? [] : [this.#drops[index] ?? null]));
    return { values, fresh: this.freshness(edited), estimated: [...this.#estimated] };
  }

  /**
   * @param {number} delay
   * @param {Version} version
   */
  #pollIn(delay, version) {
    clearTimeout(this.#timer);
    if (!this.done) this.#timer = setTimeout(() => this.#poll(version, delay), delay);
  }

  /**
   * @param {Version} version
   * @param {number} waited The pause before this request. The next one is longer.
   */
  async #poll(version, waited) {
    /** @type {Promise<Answer>} */
    const asking = askOnce(`/editor/saliency?attempt=${this.state.attempt}&number=${version.number}`);
    // Colours are only a hint, so a failure stays quiet and the next round tries again.
    const answer = await asking.catch(() => null);
    if (version !== this.#followed) return;
    if (!answer) return this.#pollIn(RETRY_MS, version);
    this.#store(version, answer.values, answer.estimated);
    this.done = answer.done;
    this.readable = answer.readable ?? this.readable;
    this.onChange();
    const longest = this.freshness() === 1 ? Infinity : Math.max(3 * waited, SHORTEST_PAUSE_MS);
    this.#pollIn(Math.min(longest, 1000 * (answer.pause ?? 0)), version);
  }

  /**
   * Stores a version's drops. A word whose drop is null keeps its colour.
   * @param {Version} version
   * @param {(number | null)[]} drops
   * @param {number[]} [estimated]
   */
  #store(version, drops, estimated = []) {
    const estimates = new Set(estimated);
    const confidence = version.probabilities[this.state.label];
    drops.forEach((drop, index) => {
      if (drop === null) return;
      this.#drops[index] = drop;
      this.#shifts[index] = logOdds(confidence) - logOdds(confidence - drop);
      this.#versionOf[index] = version.number;
      if (estimates.has(index)) this.#estimated.add(index);
      else this.#estimated.delete(index);
    });
  }
}
