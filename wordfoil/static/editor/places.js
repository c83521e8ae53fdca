// Arithmetic on places, which say where a swap goes.

/** @import { Edit, Place, Swaps, Version } from "./types.js" */

/**
 * The place of `span` words from an index.
 * @param {number} index
 * @returns {Place}
 */
export const placeOf = (index, span = 1) => (span === 1 ? `${index}` : `${index}+${span}`);

/**
 * A place's first index, its number of words, and the index after its last word.
 * @param {Place} place
 */
export function extent(place) {
  const [index, span = 1] = place.split("+").map(Number);
  return { index, span, end: index + span };
}

/**
 * Whether two places have a word in common.
 * @param {Place} a
 * @param {Place} b
 */
export function overlap(a, b) {
  return extent(a).index < extent(b).end && extent(b).index < extent(a).end;
}

/**
 * The place from one word to another, widened so that it cuts through no swapped phrase.
 * @param {number} first
 * @param {number} last
 * @param {Swaps} swaps
 */
export function placeBetween(first, last, swaps) {
  let [index, end] = [Math.min(first, last), Math.max(first, last) + 1];
  for (const place of Object.keys(swaps).filter((p) => overlap(p, placeOf(index, end - index)))) {
    [index, end] = [Math.min(index, extent(place).index), Math.max(end, extent(place).end)];
  }
  return placeOf(index, end - index);
}

/**
 * Swaps as the server takes them, in the order of the text.
 * @param {Swaps} swaps
 * @returns {Edit[]}
 */
export function editsOf(swaps) {
  const edits = Object.entries(swaps).map(([place, word]) => {
    const { index, span } = extent(place);
    return { index, new: word, span };
  });
  return edits.sort((a, b) => a.index - b.index);
}

/**
 * The swaps of a checked version.
 * @param {Version} version
 * @returns {Swaps}
 */
export const swapsOf = (version) =>
  Object.fromEntries(version.edits.map((edit) => [placeOf(edit.index, edit.span), edit.new]));

/**
 * @param {Swaps} a
 * @param {Swaps} b
 */
export const sameSwaps = (a, b) => JSON.stringify(editsOf(a)) === JSON.stringify(editsOf(b));

/**
 * The places at which two sets of swaps differ.
 * @param {Swaps} a
 * @param {Swaps} b
 */
export const differingPlaces = (a, b) => Object.keys({ ...a, ...b }).filter((place) => a[place] !== b[place]);
