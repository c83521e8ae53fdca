// The text as words that can be picked by mouse, touch or keyboard.

/** @import { Saliency } from "./saliency.js" */
/** @import { Tidied } from "./tidying.js" */
/** @import { Attempt, Place, Swaps, TextToEdit } from "./types.js" */
import { _ } from "../messages.js";
import { $, element } from "../page.js";
import { isUnspaced, knownCuts } from "./phrases.js";
import { differingPlaces, extent, placeBetween, placeOf } from "./places.js";

/** @type {Record<number, string>} What a word's colour means, by its level. */
export const COLOUR_NOTES = {
  3: _("Speaks strongly for the right answer"),
  2: _("Speaks clearly for the right answer"),
  1: _("Speaks a little for the right answer"),
  [-1]: _("Speaks a little against the right answer"),
  [-2]: _("Speaks clearly against the right answer"),
  [-3]: _("Speaks strongly against the right answer"),
};

/** @type {HTMLElement[]} Each word's element. */
let nodes = [];
/** @type {string[]} */
let originals = [];
/** @type {(HTMLElement | null)[]} What stands before each word, and after the last. */
let gaps = [];
/** @type {Set<number>} The words that no phrase can join to the word before. */
let apart = new Set();
/** The index of the word that the keyboard is at. */
let current = 0;
/** The index at which a selection of several words began. */
let anchor = 0;
/** @type {Swaps} */
let shownSwaps = {};
let phrases = false;

/** @param {Place} place */
const indicesOf = (place) => [...Array(extent(place).span).keys()].map((n) => extent(place).index + n);

/** @param {number} index */
const joinsWordBefore = (index) => index > 0 && index < nodes.length && !apart.has(index);

/**
 * The element of a place's first word.
 * @param {Place} place
 */
export const wordNode = (place) => nodes[extent(place).index];

/**
 * The words that the original has at a place.
 * @param {Place} place
 */
export function originalWords(place) {
  const indices = indicesOf(place);
  const phrase = inARow(indices.map((index) => [index, originals[index]]));
  // These words were cut by the server, and are later counted as a phrase.
  if (isUnspaced(phrase)) knownCuts.set(phrase, indices.map((index) => originals[index]));
  return phrase;
}

/**
 * Words in a row, with a space only where the original has a gap before their index.
 * @param {[index: number, words: string][]} parts
 */
const inARow = (parts) => parts.map(([index, words], n) => (n && gaps[index]?.textContent ? ` ${words}` : words)).join("");

/** Whether the text runs from the right, whichever way the page does. */
export const isRightToLeft = () => $("words").dir === "rtl";

/**
 * The place of the word at an index, or of the swapped phrase that covers it.
 * @param {number} index
 */
export const placeAt = (index) => placeBetween(index, index, shownSwaps);

/**
 * The words that now stand at a place.
 * @param {Place} place
 */
export function shownWords(place) {
  const places = new Set(indicesOf(place).map(placeAt));
  const standing = [...places].filter((one) => shownSwaps[one] !== "");
  return inARow(standing.map((one) => [extent(one).index, shownSwaps[one] ?? originalWords(one)]));
}

/**
 * A place with one more word before or after it, or null if more than a space lies between.
 * @param {Place} place
 * @param {-1 | 1} direction
 */
export function widened(place, direction) {
  const { index, end } = extent(place);
  if (!joinsWordBefore(direction < 0 ? index : end)) return null;
  return direction < 0 ? placeBetween(index - 1, end - 1, shownSwaps) : placeBetween(index, end, shownSwaps);
}

/**
 * Marks the words of a place as picked, and no others.
 * @param {Place | null} place
 */
export function markPicked(place) {
  const picked = new Set(place ? indicesOf(place) : []);
  nodes.forEach((node, index) => node.toggleAttribute("data-picked", picked.has(index)));
}

/** The place from the anchor towards the current word, as far as no punctuation is in the way. */
function selectedPlace() {
  let reach = anchor;
  while (reach < current && joinsWordBefore(reach + 1)) reach += 1;
  while (reach > current && joinsWordBefore(reach)) reach -= 1;
  return placeBetween(anchor, reach, shownSwaps);
}

/**
 * Lays out a new text. The server has split it, so the browser counts no offsets.
 * @param {Attempt & TextToEdit} state
 */
export function layOut(state) {
  nodes = [];
  originals = [];
  gaps = [];
  phrases = state.phrases;
  apart = new Set(state.apart);
  shownSwaps = {};
  let gap = null;
  const box = $("words");
  const unread = element("span", "unread");
  box.replaceChildren();
  for (const [index, text] of state.pieces) {
    if (unread.hasChildNodes() || (index !== null && index >= state.readable_words)) {
      unread.append(text);
    } else if (index === null) {
      gap = element("span", "", text);
      box.append(gap);
    } else {
      const node = element("span", "word", text);
      node.setAttribute("role", "button");
      node.tabIndex = index === 0 ? 0 : -1;
      node.dataset.index = String(index);
      nodes.push(node);
      originals.push(text);
      gaps.push(gap);
      gap = null;
      box.append(node);
    }
  }
  gaps.push(gap);
  box.append(unread);
  $("unread").hidden = !unread.hasChildNodes();
  current = anchor = 0;
}

/**
 * Shows the draft's swaps, marks those that differ from the checked ones, and colours the rest.
 * @param {Swaps} swaps
 * @param {Swaps} checked
 * @param {Saliency} saliency
 * @param {Tidied} tidied
 */
export function paint(swaps, checked, saliency, tidied) {
  const levels = saliency.levels();
  shownSwaps = swaps;
  const places = new Map(Object.keys(swaps).flatMap((p) => indicesOf(p).map((index) => [index, p])));
  const unchecked = new Set(differingPlaces(swaps, checked).flatMap(indicesOf));
  nodes.forEach((node, index) => {
    const place = places.get(index) ?? placeOf(index);
    node.hidden = extent(place).index !== index;
    gaps[index]?.toggleAttribute("hidden", node.hidden);
    const words = swaps[place] || originalWords(place);
    const word = tidied.capitals.includes(index) ? withCapital(words) : words;
    const removed = swaps[place] === "";
    const pending = unchecked.has(index);
    const level = pending || removed ? 0 : levels[index] || 0;
    if (node.textContent !== word) node.textContent = word;
    const classes = ["word", `level${level}`];
    if (place in swaps) classes.push(removed ? "removed" : "changed");
    if (pending) classes.push("pending");
    if (level && saliency.isStale(index)) classes.push("stale");
    node.className = classes.join(" ");
    const title = tooltip(place, level);
    if (title) node.title = title;
    else node.removeAttribute("title");
  });
  gaps.forEach((gap, index) => gap && paintGap(gap, tidied.gaps[index]));
  if (nodes[current]?.hidden) moveTo(current);
}

/**
 * What a place's tooltip says about its change and its colour, if anything.
 * @param {Place} place
 * @param {number} level
 */
function tooltip(place, level) {
  const colour = COLOUR_NOTES[level] ?? "";
  if (!(place in shownSwaps)) return colour;
  if (shownSwaps[place] === "") return _("Removed");
  const words = originalWords(place);
  if (!colour) return _("Was “{words}”", { words });
  // Translators: {colour} is a sentence such as "Speaks clearly for the right answer".
  return _("Was “{words}”. {colour}", { words, colour });
}

/**
 * Words with a capital at the start. A first word with capitals of its own, such as iPhone, stays.
 * @param {string} words
 */
function withCapital(words) {
  if (/^\S*\p{Lu}/u.test(words)) return words;
  return words.replace(/^./u, (first) => first.toUpperCase());
}

/**
 * Strikes out the punctuation that goes with a removed word.
 * @param {HTMLElement} gap
 * @param {[old: string, now: string][] | undefined} parts
 */
function paintGap(gap, parts) {
  if (!parts && !gap.children.length) return;
  const shown = parts?.map(([old, now]) => (old === now ? old : element("del", "removed", old)));
  gap.replaceChildren(...(shown ?? [gap.textContent]));
}

/**
 * Makes the word at an index the one that Tab reaches.
 * @param {number} index
 */
function moveTo(index) {
  nodes[current].tabIndex = -1;
  current = extent(placeAt(Math.min(Math.max(index, 0), nodes.length - 1))).index;
  nodes[current].tabIndex = 0;
}

/**
 * Gives the focus to the word at an index.
 * @param {number} index
 * @param {boolean} [extend] Whether the selection grows to that word.
 */
export function focusWord(index, extend = false) {
  moveTo(index);
  if (!extend) anchor = current;
  nodes[current].focus();
  markPicked(anchor === current ? null : selectedPlace());
}

/**
 * Makes the words answer to clicks and keys.
 * @param {(place: Place, letter: string) => void} pick Called for chosen words, with any letter typed.
 * @param {(place: Place) => void} remove Called for words that the worker deletes.
 */
export function setUpWords(pick, remove) {
  $("words").addEventListener("click", ({ target, shiftKey }) => {
    const clicked = nodes.findIndex((node) => node === target);
    const dragged = phrases ? [...nodes.keys()].filter(isHighlighted) : [];
    if (dragged.length > 1 && !shiftKey) {
      focusWord(dragged[0]);
      focusWord(dragged[dragged.length - 1], true);
    } else if (clicked >= 0) focusWord(clicked, phrases && shiftKey);
    else return;
    getSelection()?.removeAllRanges();
    pick(selectedPlace(), "");
  });
  $("words").addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = MOVES[event.key];
    if (move) focusWord(move(), phrases && event.shiftKey);
    else if (event.key === "Enter" || event.key === " ") pick(selectedPlace(), "");
    else if (/^\p{L}$/u.test(event.key)) pick(selectedPlace(), isForInputMethod(event.key) ? "" : event.key);
    else if (phrases && ["Delete", "Backspace"].includes(event.key)) remove(selectedPlace());
    else return;
    event.preventDefault();
  });
}

/**
 * Whether a letter typed on a word was meant for an input method, which starts only in a field.
 * @param {string} letter
 */
const isForInputMethod = (letter) => /^(zh|ja|ko|yue)\b/.test($("words").lang) && /[a-z]/i.test(letter);

/**
 * Whether the worker has dragged over the word at an index.
 * @param {number} index
 */
function isHighlighted(index) {
  const selection = getSelection();
  return selection !== null && !selection.isCollapsed && selection.containsNode(nodes[index], true);
}

const wordBefore = () => current - 1;
const wordAfter = () => extent(placeAt(current)).end;

/** @type {Partial<Record<string, () => number>>} The index that each key moves to. */
const MOVES = {
  ArrowLeft: isRightToLeft() ? wordAfter : wordBefore,
  ArrowRight: isRightToLeft() ? wordBefore : wordAfter,
  ArrowUp: () => nearestOnNextLine(-1),
  ArrowDown: () => nearestOnNextLine(1),
  Home: () => 0,
  End: () => nodes.length - 1,
};

/**
 * The index of the word that is nearest to the current one on the line above or below.
 * @param {-1 | 1} direction
 */
function nearestOnNextLine(direction) {
  /** @param {number} index */
  const position = (index) => {
    const node = wordNode(placeAt(index));
    return { middle: node.offsetLeft + node.offsetWidth / 2, top: node.offsetTop };
  };
  /** @param {number} index */
  const distance = (index) => Math.abs(position(index).middle - position(current).middle);
  /** @type {(a: number, b: number) => boolean} */
  const sameLine = (a, b) => Math.abs(position(a).top - position(b).top) < 8;
  let best = current;
  while (nodes[best] && sameLine(best, current)) best += direction;
  if (!nodes[best]) return current;
  for (let index = best; nodes[index] && sameLine(index, best); index += direction) {
    if (distance(index) < distance(best)) best = index;
  }
  return best;
}
