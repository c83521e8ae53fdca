// The participant's messages in their language. The page carries the translations that its scripts
// need, and the catalogue's plural rule. A message without a translation stays English.

/** @type {{translations: Record<string, string[]>, pluralForms: number[]}} */
const { translations, pluralForms } = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");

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
 * @param {string} message
 * @param {Record<string, string | number>} values
 */
function filled(message, values) {
  return message.replace(/\{(\w+)\}/g, (placeholder, name) => String(values[name] ?? placeholder));
}
