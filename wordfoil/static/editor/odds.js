// A probability near 1 barely moves, so progress and colours are shown in log-odds.

const clamped = (p) => Math.min(Math.max(p, 1e-9), 1 - 1e-9);

export const logOdds = (p) => Math.log(clamped(p) / (1 - clamped(p)));

/** "Points to go": ten times the log-odds of the best answer that is no flip to the best that is. */
export function points({ probabilities }, { label, target }) {
  const flips = (n) => (target === null ? n !== label : n === target);
  const best = (flip) => clamped(Math.max(...probabilities.filter((_, n) => flips(n) === flip)));
  return 10 * Math.log(best(false) / best(true));
}

export function inWords(amount) {
  const size = Math.abs(amount);
  const shown = size < 9.95 ? Math.max(size, 0.1).toFixed(1) : size.toFixed(0);
  return `${shown} points`;
}
