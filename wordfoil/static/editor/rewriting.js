// The copy of a freely rewritten text that stands beside its box, with marked changes and colours.

/** @import { Draft } from "./draft.js" */
/** @import { State, Version } from "./types.js" */
import { _, inTurn, ngettext } from "../messages.js";
import { $, element } from "../page.js";
import { Refusal, askOnce } from "../server.js";
import { Saliency } from "./saliency.js";
import { COLOUR_NOTES } from "./words.js";

/**
 * A draft against the original, as the server marks it.
 * @typedef {object} Marks
 * @property {Stretch[]} stretches
 * @property {number} changed How many words differ.
 * @property {string[]} unknown The new words that the dictionary lacks.
 */

/**
 * @typedef {object} Stretch
 * @property {string} text
 * @property {"kept" | "new" | "gone"} kind
 * @property {number | null} was The word's index in the original.
 * @property {number | null} word Its index in the checked version that the draft started from.
 */

const TYPING_PAUSE_MS = 300;
const RETRY_MS = 3000;

export class Rewriting {
  /** @type {Marks & {base: number} | null} The latest marks, and the version that `word` counts in. */
  #marks = null;
  /** Why the server refuses the draft, if it does. */
  #problem = "";
  /** The draft that marks were last asked for, and the one that they last came for. */
  #asked = "";
  #answered = "";
  #timer = 0;
  /** The number of the version whose colours are fetched. */
  #followed = -1;

  /**
   * @param {State} state
   * @param {Saliency} original The colours of the original.
   * @param {() => void} onChange Called when new marks or colours have come.
   */
  constructor(state, original, onChange) {
    this.state = state;
    this.original = original;
    /** The colours of the followed version, by its own words. */
    this.colours = original;
    this.onChange = onChange;
  }

  /**
   * Fetches the marks of the draft, and the colours of the checked version that it started from.
   * @param {Draft} draft
   * @param {Version} shown
   */
  follow(draft, shown) {
    const version = this.state.saliency_mode === "live" ? shown : this.state.iterations[0];
    if (version.number !== this.#followed) {
      this.colours.stop();
      this.colours = version.number ? new Saliency(this.state, this.onChange) : this.original;
      this.colours.follow(version);
      this.#followed = version.number;
    }
    const question = { attempt: this.state.attempt, text: draft.text, base: version.number };
    if (JSON.stringify(question) === this.#asked) return;
    this.#asked = JSON.stringify(question);
    this.#fetchIn(draft.text === shown.text ? 0 : TYPING_PAUSE_MS, question);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#asked = "";
    this.colours.stop();
  }

  /** Draws the marked copy. A word that has no colour of this version yet keeps the original's. */
  paint() {
    const [levels, earlier] = [this.colours.levels(), this.original.levels()];
    const nodes = (this.#marks?.stretches ?? []).map((stretch) => {
      if (stretch.kind === "gone") return element("del", "removed", stretch.text.trim());
      const index = this.#indexOf(stretch);
      const fresh = index === null ? undefined : levels[index];
      const level = fresh ?? (stretch.was === null ? 0 : earlier[stretch.was]) ?? 0;
      if (stretch.kind === "kept" && stretch.was === null) return stretch.text;
      const node = element(stretch.kind === "new" ? "ins" : "span", `word level${level || 0}`, stretch.text);
      node.classList.toggle("changed", stretch.kind === "new");
      node.classList.toggle("stale", Boolean(level) && fresh === undefined);
      node.classList.toggle("unread", index !== null && index >= this.colours.readable);
      if (level) node.title = COLOUR_NOTES[level];
      return node;
    });
    $("marked").replaceChildren(...nodes);
    $("cut-off").hidden = !$("marked").querySelector(".unread");
    $("marked").classList.toggle("behind", this.#answered !== this.#asked || Boolean(this.#problem));
    $("rewrite-note").textContent = this.#problem || this.#summary();
    $("rewrite-note").classList.toggle("further", Boolean(this.#problem || this.#marks?.unknown.length));
  }

  /**
   * The colours on screen, by the words of the original, as the server stores them with a check.
   * @param {number | null} edited The number of the version that the worker is editing.
   */
  seen(edited) {
    const seen = this.original.seen(edited);
    if (!seen || this.colours === this.original) return seen;
    const estimated = [];
    seen.values.fill(null);
    for (const stretch of this.#marks?.stretches ?? []) {
      if (stretch.was === null) continue;
      const index = this.#indexOf(stretch);
      const value = (index === null ? null : this.colours.valueAt(index)) ?? this.original.valueAt(stretch.was);
      seen.values[stretch.was] = value?.drop ?? null;
      if (value?.isEstimate) estimated.push(stretch.was);
    }
    return { values: seen.values, fresh: this.colours.freshness(edited), estimated };
  }

  /**
   * The index of a stretch's word in the followed version, if that has it.
   * @param {Stretch} stretch
   */
  #indexOf(stretch) {
    return this.#marks?.base === this.#followed ? stretch.word : null;
  }

  #summary() {
    if (!this.#marks) return "";
    const { changed, unknown } = this.#marks;
    const warnings = unknown.map((word) => _("“{word}” is not in our dictionary. Please check its spelling.", { word }));
    return inTurn([ngettext("{count} word changed.", "{count} words changed.", changed), ...warnings.slice(0, 1)]);
  }

  /**
   * @param {number} delay
   * @param {{attempt: string, text: string, base: number}} question
   */
  #fetchIn(delay, question) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      /** @type {Promise<Marks>} */
      const asking = askOnce("/editor/marks", question);
      const answer = await asking.catch((/** @type {Error} */ error) => error);
      if (JSON.stringify(question) !== this.#asked) return;
      if (answer instanceof Error && !(answer instanceof Refusal)) return this.#fetchIn(RETRY_MS, question);
      this.#problem = answer instanceof Error ? answer.message : "";
      if (!(answer instanceof Error)) this.#marks = { ...answer, base: question.base };
      this.#answered = this.#asked;
      this.onChange();
    }, delay);
  }
}
