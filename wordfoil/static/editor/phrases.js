// Cutting phrases into words, also in scripts that put no spaces between them.

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]/u;

/** @type {Map<string, string[]>} The server's cuts, which count. A browser's can differ from them. */
export const knownCuts = new Map();

/**
 * Whether any of the text is in a script without spaces.
 * @param {string} text
 */
export const isUnspaced = (text) => UNSPACED.test(text);

/**
 * A phrase's words.
 * @param {string} phrase
 */
export function wordsIn(phrase) {
  return knownCuts.get(phrase) ?? phrase.split(" ").filter(Boolean).flatMap(wordsInRun);
}

/** @param {string} run Characters with no space among them. */
function wordsInRun(run) {
  if (!isUnspaced(run)) return [run];
  const segments = new Intl.Segmenter(undefined, { granularity: "word" }).segment(run);
  return [...segments].map(({ segment }) => segment);
}
