// The worker's checks so far: down is towards fooling the computer.

import { $ } from "../page.js";
import { points } from "./odds.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [30, 292, 10, 108];
const FEWEST_COLUMNS = 5;

function shape(name, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.textContent = text;
  return node;
}

export function drawChart(state, shown) {
  const values = state.iterations.map((iteration) => points(iteration, state));
  const high = Math.max(...values, 10);
  const low = Math.min(...values, -high / 4);
  const columns = Math.max(values.length - 1, FEWEST_COLUMNS);
  const x = (place) => LEFT + 8 + ((RIGHT - LEFT - 16) * place) / columns;
  const y = (value) => TOP + ((BOTTOM - TOP - 6) * (high - value)) / (high - low);
  const line = values.map((value, place) => `${x(place)},${y(value)}`).join(" ");
  const every = Math.ceil(columns / 7);
  const marks = state.iterations.flatMap(({ number, fooled }, place) => [
    shape("circle", {
      cx: x(place),
      cy: y(values[place]),
      r: number === shown?.number ? 5.5 : 3.2,
      class: fooled ? "dot fooled" : "dot",
    }),
    place % every ? "" : shape("text", { x: x(place), y: 124, class: "x" }, number || "start"),
  ]);
  $("chart").replaceChildren(
    shape("rect", { x: LEFT, y: y(0), width: RIGHT - LEFT, height: BOTTOM - y(0), class: "zone" }),
    shape("line", { x1: LEFT, x2: RIGHT, y1: y(0), y2: y(0), class: "zero" }),
    shape("text", { x: LEFT + 6, y: BOTTOM - 7, class: "goal" }, "fooled"),
    shape("text", { x: LEFT - 5, y: y(0) + 4, class: "y" }, "0"),
    y(0) - TOP > 14 ? shape("text", { x: LEFT - 5, y: TOP + 4, class: "y" }, high.toFixed(0)) : "",
    shape("polyline", { points: line, class: "line" }),
    ...marks,
  );
  const told = values.map((value) => value.toFixed(0)).join(", ");
  $("chart").setAttribute("aria-label", `Points to go after each check: ${told}`);
}
