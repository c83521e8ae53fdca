// The text as words that can be picked by mouse, touch or keyboard.

import { $, element } from "../page.js";
import { between, extent, placeOf } from "./places.js";

let nodes = [];
let originals = [];
/** What stands before each word, and after the last. */
let gaps = [];
/** The words that no phrase can join to the word before. */
let apart = new Set();
let current = 0;
/** Where a selection of several words began. */
let anchor = 0;
let shownSwaps = {};
let phrases = false;

const indicesOf = (place) => Array.from({ length: extent(place).span }, (_, n) => extent(place).index + n);
const joinsTheLast = (index) => index > 0 && index < nodes.length && !apart.has(index);

export const wordNode = (place) => nodes[extent(place).index];
export const originalWords = (place) => indicesOf(place).map((index) => originals[index]).join(" ");
export const placeAt = (index) => between(index, index, shownSwaps);

/** The words that now stand there. */
export function shownWords(place) {
  const places = new Set(indicesOf(place).map(placeAt));
  return [...places].map((one) => shownSwaps[one] ?? originalWords(one)).filter(Boolean).join(" ");
}

/** The place with one more word on that side, if only a space lies between. */
export function widened(place, direction) {
  const { index, end } = extent(place);
  if (!joinsTheLast(direction < 0 ? index : end)) return null;
  return direction < 0 ? between(index - 1, end - 1, shownSwaps) : between(index, end, shownSwaps);
}

export function markPicked(place) {
  const picked = new Set(place ? indicesOf(place) : []);
  nodes.forEach((node, index) => node.toggleAttribute("data-picked", picked.has(index)));
}

/** From the anchor towards the current word, as far as no punctuation is in the way. */
function selection() {
  let reach = anchor;
  while (reach < current && joinsTheLast(reach + 1)) reach += 1;
  while (reach > current && joinsTheLast(reach)) reach -= 1;
  return between(anchor, reach, shownSwaps);
}

/** Lays out a new text. The server has split it, so the browser counts no offsets. */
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
      box.append((gap = element("span", "", text)));
    } else {
      const node = element("span", "word", text);
      node.setAttribute("role", "button");
      node.tabIndex = index === 0 ? 0 : -1;
      node.dataset.index = index;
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

/** Shows the draft's swaps, marks those that differ from `checked`, and colours the rest. */
export function paint(swaps, checked, saliency, tidied) {
  const levels = saliency.levels();
  shownSwaps = swaps;
  const places = new Map(Object.keys(swaps).flatMap((p) => indicesOf(p).map((index) => [index, p])));
  const changed = Object.keys({ ...swaps, ...checked }).filter((p) => swaps[p] !== checked[p]);
  const unchecked = new Set(changed.flatMap(indicesOf));
  nodes.forEach((node, index) => {
    const place = places.get(index) ?? placeOf(index);
    node.hidden = extent(place).index !== index;
    if (gaps[index]) gaps[index].hidden = node.hidden;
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
    const was = removed ? "Removed" : place in swaps && `Was “${originalWords(place)}”`;
    const notes = [was, describe(level)].filter(Boolean);
    if (notes.length) node.title = notes.join(". ");
    else node.removeAttribute("title");
  });
  gaps.forEach((gap, index) => gap && paintGap(gap, tidied.gaps[index]));
  if (nodes[current]?.hidden) moveTo(current);
}

/** A first word with capitals of its own, such as iPhone, stays as it is. */
const withCapital = (words) => (/^\S*\p{Lu}/u.test(words) ? words : words.replace(/^./u, (first) => first.toUpperCase()));

/** Strikes out the punctuation that goes with a removed word. `parts` are pairs of old and new. */
function paintGap(gap, parts) {
  if (!parts && !gap.children.length) return;
  const shown = parts?.map(([old, now]) => (old === now ? old : element("del", "removed", old)));
  gap.replaceChildren(...(shown ?? [gap.textContent]));
}

function moveTo(index) {
  nodes[current].tabIndex = -1;
  current = extent(placeAt(Math.min(Math.max(index, 0), nodes.length - 1))).index;
  nodes[current].tabIndex = 0;
}

export function focusWord(index, extend = false) {
  moveTo(index);
  if (!extend) anchor = current;
  nodes[current].focus();
  markPicked(anchor === current ? null : selection());
}

/** Calls `pick(place, letter)` when words are chosen; `letter` is set if typing chose them. */
export function onPick(pick, remove) {
  $("words").addEventListener("click", ({ target, shiftKey }) => {
    const dragged = phrases ? nodes.filter(isHighlighted).map((n) => Number(n.dataset.index)) : [];
    if (dragged.length > 1 && !shiftKey) {
      focusWord(dragged[0]);
      focusWord(dragged.at(-1), true);
    } else if (target.dataset.index) focusWord(Number(target.dataset.index), phrases && shiftKey);
    else return;
    getSelection().removeAllRanges();
    pick(selection(), "");
  });
  $("words").addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = MOVES[event.key];
    if (move) focusWord(move(), phrases && event.shiftKey);
    else if (event.key === "Enter" || event.key === " ") pick(selection(), "");
    else if (/^\p{L}$/u.test(event.key)) pick(selection(), event.key);
    else if (phrases && ["Delete", "Backspace"].includes(event.key)) remove(selection());
    else return;
    event.preventDefault();
  });
}

const isHighlighted = (node) => !getSelection().isCollapsed && getSelection().containsNode(node, true);

const MOVES = {
  ArrowLeft: () => current - 1,
  ArrowRight: () => extent(placeAt(current)).end,
  ArrowUp: () => onNextLine(-1),
  ArrowDown: () => onNextLine(1),
  Home: () => 0,
  End: () => nodes.length - 1,
};

function onNextLine(direction) {
  const seen = (index) => wordNode(placeAt(index));
  const middle = (index) => seen(index).offsetLeft + seen(index).offsetWidth / 2;
  const gap = (index) => Math.abs(middle(index) - middle(current));
  const sameLine = (a, b) => Math.abs(seen(a).offsetTop - seen(b).offsetTop) < 8;
  let best = current;
  while (nodes[best] && sameLine(best, current)) best += direction;
  if (!nodes[best]) return current;
  for (let index = best; nodes[index] && sameLine(index, best); index += direction) {
    if (gap(index) < gap(best)) best = index;
  }
  return best;
}

function describe(level) {
  if (!level) return "";
  const strength = ["a little", "clearly", "strongly"][Math.abs(level) - 1];
  return `Speaks ${strength} ${level > 0 ? "for" : "against"} the right answer`;
}
