// A probability near 1 barely moves, so progress and colours are shown in log-odds.

const clamped = (p) => Math.min(Math.max(p, 1e-9), 1 - 1e-9);

export const logOdds = (p) => Math.log(clamped(p) / (1 - clamped(p)));

/** "Points to go": ten times the log-odds of the true label against its closest rival. */
export function points(iteration, label) {
  const rival = Math.max(...iteration.probabilities.filter((_, n) => n !== label));
  return 10 * Math.log(clamped(iteration.probabilities[label]) / clamped(rival));
}

export function inWords(amount) {
  const size = Math.abs(amount);
  const shown = size < 9.95 ? Math.max(size, 0.1).toFixed(1) : size.toFixed(0);
  return `${shown} points`;
}
