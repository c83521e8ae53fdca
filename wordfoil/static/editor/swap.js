// The small form in which a worker types the new words.

/** @import { Place } from "./types.js" */
import { _ } from "../messages.js";
import { $, find, findAll, happenedIn } from "../page.js";
import { isUnspaced, wordsIn } from "./phrases.js";
import { extent } from "./places.js";
import { focusWord, isRightToLeft, markPicked, originalWords, shownWords, widened, wordNode } from "./words.js";

const form = $("swap");
export const field = find("#swap-word", HTMLInputElement);

/** @type {Place | null} The place that the form is open for. */
let openPlace = null;
/** A phrase of the worker's own that the field opened with, to be mended and not typed again. */
let ownPhrase = "";
/** @type {(place: Place, words: string | null) => void} */
let onWords = () => {};
/** @type {(place: Place) => void} */
let onOpened = () => {};

const inField = () => field.value.trim();
/** What the worker has typed since the form opened. */
const typed = () => (inField() === ownPhrase ? "" : inField());
const reveal = () => form.scrollIntoView({ block: "nearest" });

/**
 * Opens the form under a place.
 * @param {Place} place
 * @param {string} start What the field holds at first.
 * @param {string} [problem] Why the worker's last words were not taken.
 */
export function openSwap(place, start, problem = "") {
  openPlace = place;
  const [shown, original] = [shownWords(place), originalWords(place)];
  $("swap-old").textContent = shown || original;
  $("swap-restore").textContent = _("Put back “{words}”", { words: original });
  $("swap-restore").hidden = shown === original;
  find("#swap-earlier", HTMLButtonElement).disabled = !widened(place, -1);
  find("#swap-later", HTMLButtonElement).disabled = !widened(place, 1);
  $("swap-problem").textContent = problem;
  ownPhrase = wordsIn(shown).length > 1 && shown !== original ? shown : "";
  field.value = start || ownPhrase;
  form.hidden = false;
  markPicked(place);
  const room = find(".stage", HTMLElement).clientWidth - form.offsetWidth;
  const bottoms = findAll("[data-picked]", HTMLElement).map((word) => word.offsetTop + word.offsetHeight);
  const { offsetLeft, offsetWidth } = wordNode(place);
  const left = isRightToLeft() ? offsetLeft + offsetWidth + 12 - form.offsetWidth : offsetLeft - 12;
  form.style.left = `${Math.max(Math.min(left, room), 0)}px`;
  form.style.top = `${Math.max(...bottoms) + 8}px`;
  field.focus({ preventScroll: true });
  if (!start) field.select();
  onOpened(place);
  reveal();
}

/** Closes the form, and gives the focus back to its word unless `refocus` is false. */
export function closeSwap(refocus = true) {
  if (openPlace === null) return;
  form.hidden = true;
  markPicked(null);
  if (refocus) focusWord(extent(openPlace).index);
  openPlace = null;
}

/**
 * Closes the form, and puts words in its place.
 * @param {string | null} words "" removes what is there, and null puts the original back.
 */
export function useWords(words) {
  const place = openPlace;
  closeSwap();
  if (place !== null) onWords(place, words);
}

/** Closes the form, and puts in any words that the worker has left in it. */
export function useTypedWords() {
  if (typed()) useWords(typed());
  else closeSwap();
}

/** @param {-1 | 1} direction */
function widen(direction) {
  const wider = openPlace && widened(openPlace, direction);
  if (wider) openSwap(wider, typed());
}

/** Fills the field with the picked words, and puts the cursor in front of them. */
function startInsertion() {
  if (openPlace === null) return;
  const shown = shownWords(openPlace);
  const ending = isUnspaced(shown.slice(0, 1)) ? shown : ` ${shown}`;
  const before = ` ${typed()}`.endsWith(ending) ? typed().slice(0, -ending.length) : typed();
  openSwap(openPlace, before + ending);
  field.setSelectionRange(before.length, before.length);
}

/**
 * Makes the form's buttons and keys work.
 * @param {typeof onWords} put Called with the words that the worker puts in a place.
 * @param {typeof onOpened} opened Called when the form has opened.
 */
export function setUpSwap(put, opened) {
  [onWords, onOpened] = [put, opened];
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (inField()) useTypedWords();
    else if (openPlace !== null) openSwap(openPlace, "", _("Please type a word first."));
  });
  $("swap-restore").addEventListener("click", () => useWords(null));
  $("swap-remove").addEventListener("click", () => useWords(""));
  $("swap-earlier").addEventListener("click", () => widen(-1));
  $("swap-later").addEventListener("click", () => widen(1));
  $("swap-insert").addEventListener("click", startInsertion);
  // A phone's keyboard comes up only after the form has opened, and may cover it.
  visualViewport?.addEventListener("resize", () => openPlace !== null && reveal());
  $("swap-cancel").addEventListener("click", () => closeSwap());
  form.addEventListener("keydown", ({ key }) => key === "Escape" && closeSwap());
  document.addEventListener("click", (event) => {
    if (!happenedIn(event, "#swap, #words") && !typed()) closeSwap(false);
  });
}
