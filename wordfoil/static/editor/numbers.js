// Numbers as the page's language writes them.

/**
 * @param {number} number
 * @param {number} decimals
 * @param {"decimal" | "percent"} style
 */
function written(number, decimals, style) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  // The counts in messages have the digits 0 to 9 in every language, so these numbers do too.
  const options = { ...digits, style, useGrouping: false, numberingSystem: "latn" };
  return number.toLocaleString(document.documentElement.lang, options);
}

/**
 * A number with so many decimals, such as "2.5".
 * @param {number} number
 */
export const decimal = (number, decimals = 0) => written(number, decimals, "decimal");

/**
 * A share from 0 to 1 as a percentage, such as "93%".
 * @param {number} share
 */
export const percent = (share, decimals = 0) => written(share, decimals, "percent");

/**
 * The last two arguments of `ngettext` for a message about an amount of `{points}`, without its sign.
 * @param {number} amount
 * @returns {[count: number, values: {points: string}]}
 */
export function inPoints(amount) {
  const size = Math.abs(amount);
  // Plural rules know only whole numbers, so one with a decimal takes the form for 102. That for 2
  // would be a dual in some languages.
  if (size < 9.95) return [102, { points: decimal(Math.max(size, 0.1), 1) }];
  return [Math.round(size), { points: decimal(size) }];
}
