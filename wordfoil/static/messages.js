// The participant's messages in their language. The page carries the translations that its scripts
// need, and the catalogue's plural rule. A message without a translation stays English.

/** @type {{translations: Record<string, string[]>, pluralForms: number[]}} */
const { translations, pluralForms } = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A message with its `{placeholders}` filled in.
 * @param {string} english
 * @param {Record<string, string | number>} [values]
 */
export const _ = (english, values = {}) => filled(translations[english]?.[0] ?? english, values);

/**
 * The form of a message that suits a count, which fills its placeholder `{count}`.
 * @type {(singular: string, plural: string, count: number, values?: Record<string, string | number>) => string}
 */
export const ngettext = (singular, plural, count, values = {}) => {
  // Plural rules repeat every hundred from 100 on.
  const form = pluralForms[count < 100 ? count : 100 + (count % 100)];
  const english = count === 1 ? singular : plural;
  return filled(translations[singular]?.[form] ?? english, { count, ...values });
};

/**
 * Sentences in a row. The full-width marks of Chinese and Japanese bring their own space.
 * @param {string[]} sentences
 */
export const inTurn = (sentences) => sentences.join(" ").replace(/(?<=[。！？]) /g, "");

/**
 * @param {string} message
 * @param {Record<string, string | number>} values
 */
function filled(message, values) {
  return message.replace(/\{(\w+)\}/g, (placeholder, name) =>
    name in values ? isolated(String(values[name]), document.dir) : placeholder,
  );
}

/**
 * The text, set apart if it runs against this direction, so that it reorders nothing around it.
 * @param {string} text
 * @param {string} direction
 */
export function isolated(text, direction) {
  const letters = text.match(/\p{L}/gu) ?? [];
  const isAgainst = letters.some((letter) => RIGHT_TO_LEFT.test(letter) !== (direction === "rtl"));
  return isAgainst ? `\u2068${text}\u2069` : text;
}
