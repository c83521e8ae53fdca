// The chart of the worker's checks so far: down is towards fooling the computer.

/** @import { State, Version } from "./types.js" */
import { _ } from "../messages.js";
import { find } from "../page.js";
import { decimal } from "./numbers.js";
import { pointsToGo } from "./odds.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [30, 292, 10, 108];
const FEWEST_COLUMNS = 5;

/**
 * A new SVG element.
 * @param {keyof SVGElementTagNameMap} name
 * @param {Record<string, string | number>} attributes
 */
function shape(name, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  node.textContent = text;
  return node;
}

/**
 * Draws each version's points to go, with a larger dot for the version on screen.
 * @param {State} state
 * @param {Version} shown
 */
export function drawChart(state, shown) {
  const values = state.iterations.map((version) => pointsToGo(version, state));
  const high = Math.max(...values, 10);
  const low = Math.min(...values, -high / 4);
  const columns = Math.max(values.length - 1, FEWEST_COLUMNS);
  /** @param {number} column */
  const x = (column) => LEFT + 8 + ((RIGHT - LEFT - 16) * column) / columns;
  /** @param {number} value */
  const y = (value) => TOP + ((BOTTOM - TOP - 6) * (high - value)) / (high - low);
  const line = values.map((value, column) => `${x(column)},${y(value)}`).join(" ");
  const labelEvery = Math.ceil(columns / 7);
  // Translators: under the chart's first dot, which is the original text.
  const start = _("start");
  const marks = state.iterations.flatMap(({ number, fooled }, column) => [
    shape("circle", {
      cx: x(column),
      cy: y(values[column]),
      r: number === shown.number ? 5.5 : 3.2,
      class: fooled ? "dot fooled" : "dot",
    }),
    column % labelEvery ? "" : shape("text", { x: x(column), y: 124, class: "x" }, number ? String(number) : start),
  ]);
  // Translators: the name of the part of the chart where the computer is fooled.
  const goal = _("fooled");
  // It keeps clear of early dots that are already in that part.
  const late = values.some((value, column) => value < 0 && column < columns / 3);
  const chart = find("#chart", SVGElement);
  chart.replaceChildren(
    shape("rect", { x: LEFT, y: y(0), width: RIGHT - LEFT, height: BOTTOM - y(0), class: "zone" }),
    shape("line", { x1: LEFT, x2: RIGHT, y1: y(0), y2: y(0), class: "zero" }),
    shape("text", { x: late ? RIGHT - 6 : LEFT + 6, y: BOTTOM - 7, class: late ? "goal late" : "goal" }, goal),
    shape("text", { x: LEFT - 5, y: y(0) + 4, class: "y" }, "0"),
    y(0) - TOP > 14 ? shape("text", { x: LEFT - 5, y: TOP + 4, class: "y" }, decimal(high)) : "",
    shape("polyline", { points: line, class: "line" }),
    ...marks,
  );
  const numbers = values.map((value) => decimal(value)).join(_(", "));
  chart.setAttribute("aria-label", _("Points to go after each check: {numbers}", { numbers }));
}
