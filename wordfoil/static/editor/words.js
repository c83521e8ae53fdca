// The text as words that can be picked by mouse, touch or keyboard.

import { $, element } from "../page.js";

let nodes = [];
let originals = [];
let current = 0;

export const wordNode = (index) => nodes[index];
export const originalWord = (index) => originals[index];

/** Lays out a new text. The server has split it, so the browser counts no offsets. */
export function layOut(state) {
  nodes = [];
  originals = [];
  const box = $("words");
  const unread = element("span", "unread");
  box.replaceChildren();
  for (const [index, text] of state.pieces) {
    if (unread.hasChildNodes() || (index !== null && index >= state.readable_words)) {
      unread.append(text);
    } else if (index === null) {
      box.append(text);
    } else {
      const node = element("span", "word", text);
      node.setAttribute("role", "button");
      node.tabIndex = index === 0 ? 0 : -1;
      node.dataset.index = index;
      nodes.push(node);
      originals.push(text);
      box.append(node);
    }
  }
  box.append(unread);
  $("unread").hidden = !unread.hasChildNodes();
  current = 0;
}

/** Shows the draft's swaps, marks those that differ from `checked`, and colours the rest. */
export function paint(swaps, checked, saliency) {
  const levels = saliency.levels();
  nodes.forEach((node, index) => {
    const word = swaps[index] ?? originals[index];
    const pending = swaps[index] !== checked[index];
    const level = pending ? 0 : levels[index] || 0;
    if (node.textContent !== word) node.textContent = word;
    const classes = ["word", `level${level}`];
    if (index in swaps) classes.push("changed");
    if (pending) classes.push("pending");
    if (level && saliency.isStale(index)) classes.push("stale");
    node.className = classes.join(" ");
    const notes = [index in swaps && `Was “${originals[index]}”`, describe(level)].filter(Boolean);
    if (notes.length) node.title = notes.join(". ");
    else node.removeAttribute("title");
  });
}

export function focusWord(index) {
  nodes[current].tabIndex = -1;
  current = Math.min(Math.max(index, 0), nodes.length - 1);
  nodes[current].tabIndex = 0;
  nodes[current].focus();
}

/** Calls `pick(index, letter)` when a word is chosen; `letter` is set if typing chose it. */
export function onPick(pick) {
  $("words").addEventListener("click", ({ target }) => {
    if (!target.dataset.index) return;
    focusWord(Number(target.dataset.index));
    pick(current, "");
  });
  $("words").addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = MOVES[event.key];
    if (move) focusWord(move());
    else if (event.key === "Enter" || event.key === " ") pick(current, "");
    else if (/^\p{L}$/u.test(event.key)) pick(current, event.key);
    else return;
    event.preventDefault();
  });
}

const MOVES = {
  ArrowLeft: () => current - 1,
  ArrowRight: () => current + 1,
  ArrowUp: () => onNextLine(-1),
  ArrowDown: () => onNextLine(1),
  Home: () => 0,
  End: () => nodes.length - 1,
};

function onNextLine(direction) {
  const middle = (index) => nodes[index].offsetLeft + nodes[index].offsetWidth / 2;
  const gap = (index) => Math.abs(middle(index) - middle(current));
  const sameLine = (a, b) => Math.abs(nodes[a].offsetTop - nodes[b].offsetTop) < 8;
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
