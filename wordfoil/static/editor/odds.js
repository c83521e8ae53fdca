// A probability near 1 barely moves, so progress and colours are shown in log-odds.

/** @import { State, Version } from "./types.js" */

/** @param {number} probability */
const clamped = (probability) => Math.min(Math.max(probability, 1e-9), 1 - 1e-9);

/** @param {number} probability */
export const logOdds = (probability) => Math.log(clamped(probability) / (1 - clamped(probability)));

/**
 * How far a version is from fooling the computer, which is negative once it does. It is ten times
 * the log-odds of the likeliest answer that is no flip to the likeliest that is one.
 * @param {Version} version
 * @param {State} state
 */
export function pointsToGo({ probabilities }, { label, target }) {
  /** @param {number} answer */
  const isFlip = (answer) => (target === null ? answer !== label : answer === target);
  const flips = probabilities.filter((_probability, answer) => isFlip(answer));
  const others = probabilities.filter((_probability, answer) => !isFlip(answer));
  return 10 * Math.log(clamped(Math.max(...others)) / clamped(Math.max(...flips)));
}
