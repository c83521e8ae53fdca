// Replacements on offer for the picked word. Typing never waits for them.

/** @import { Place, Work } from "./types.js" */
import { _ } from "../messages.js";
import { $, element, inLanguageOf } from "../page.js";
import { askOnce } from "../server.js";
import { wordsIn } from "./phrases.js";
import { editsOf, extent } from "./places.js";
import { field, useWords } from "./swap.js";

/** @typedef {{offer?: string, words: string[] | null}} Offer Its words are null if none could be looked up. */

const ONLY_SINGLE_WORDS = _("Suggestions are for single words.");

const box = $("suggestions");
let latestRequest = 0;
/** @type {(Offer & {phrases: boolean, reported: boolean}) | null} The answer for the picked word. */
let offered = null;

/** @param {string} text */
const showHint = (text) => box.replaceChildren(element("span", "hint", text));

/**
 * Fetches and shows the suggestions for a place, if the worker gets any.
 * @param {Work} work
 * @param {Place} place
 */
export async function suggest({ state, draft }, place) {
  const request = ++latestRequest;
  offered = null;
  if (state.suggestions === "off") return;
  const { index, span } = extent(place);
  if (span > 1) return showHint(ONLY_SINGLE_WORDS);
  showHint(_("Looking for suggestions…"));
  /** @type {Promise<Offer>} */
  const asking = askOnce("/editor/suggestions", { attempt: state.attempt, index, edits: editsOf(draft.swaps) });
  const answer = await asking.catch(() => ({ words: null }));
  if (request !== latestRequest || $("swap").hidden) return;
  offered = { ...answer, phrases: state.phrases, reported: false };
  showOffer();
}

/** Shows the suggestions, and tells the server the first time that the worker can see them. */
function showOffer() {
  if (!offered) return;
  const { offer, words, phrases } = offered;
  // A suggestion takes the place of all that is in the field, so it would undo an insertion.
  if (phrases && (field.value.startsWith(" ") || wordsIn(field.value).length > 1)) return showHint(ONLY_SINGLE_WORDS);
  if (!words) return showHint(_("No suggestions just now."));
  if (!words.length) return showHint(_("No suggestions for this word."));
  if (!box.querySelector("button")) box.replaceChildren(...words.map(buttonFor));
  if (!offered.reported) askOnce("/editor/suggestions/shown", { offer }).catch(() => {});
  offered.reported = true;
}

/** @param {string} word */
function buttonFor(word) {
  const button = inLanguageOf(element("button", "", word), field);
  button.type = "button";
  button.addEventListener("click", () => useWords(word));
  return button;
}

field.addEventListener("input", showOffer);

// The arrow keys move between the field and the suggestions.
$("swap").addEventListener("keydown", (event) => {
  const stops = [field, ...box.querySelectorAll("button")];
  const from = stops.findIndex((stop) => stop === event.target);
  const rightwards = document.dir === "rtl" ? -1 : 1;
  const sideways = event.target === field ? {} : { ArrowRight: rightwards, ArrowLeft: -rightwards };
  /** @type {Partial<Record<string, number>>} */
  const steps = { ArrowDown: 1, ArrowUp: -1, ...sideways };
  const step = steps[event.key];
  if (!step || from < 0) return;
  stops[from + step]?.focus();
  event.preventDefault();
});
