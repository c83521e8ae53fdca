// What the computer says, and the list of changes.

import { $, element } from "../page.js";
import { inWords, points } from "./odds.js";
import { originalWords } from "./words.js";

const NOTICEABLE = 0.05;

const capitalised = (name) => name[0].toUpperCase() + name.slice(1);

function percent(p) {
  return p > 0.9995 ? "over 99.9%" : `${(100 * p).toFixed(p > 0.99 ? 1 : 0)}%`;
}

/** Shows the verdict on `shown`, and how far it is from `before`. */
export function showVerdict(state, shown, before, pending) {
  const step = stepInWords(state, shown, before);
  if (shown && !shown.fooled && shown.prediction !== state.label) {
    step.text = `${step.text.replace(/\.$/, "")}. It must say ${state.labels[state.target]}.`;
  }
  const answer = shown ? capitalised(state.labels[shown.prediction]) : "Nothing yet";
  setText("answer", answer);
  setText("sure", shown && state.scores ? `${percent(shown.probabilities[shown.prediction])} sure` : "");
  setText("step", pending && shown ? "Press Check to see what it says now." : step.text);
  $("step").className = `step ${pending ? "" : step.tone}`;
  $("verdict").classList.toggle("won", step.won && !pending);
  $("verdict").classList.toggle("outdated", pending && Boolean(shown));
  $("verdict-title").textContent =
    pending && shown ? "Before your latest changes" : "The computer says";
  $("gauge-box").hidden = !shown || !state.kind.fools || !state.scores;
  showBrief(state, shown, answer, step, pending);
  if (!shown) return;
  const left = points(shown, state);
  const start = Math.max(...state.iterations.map((i) => points(i, state)), 1);
  $("gauge").style.width = `${Math.min(Math.max(100 * (1 - left / start), 2), 100)}%`;
  $("distance").textContent = step.won ? `${inWords(left)} past the line` : `${inWords(left)} to go`;
}

/** The verdict in the bar that a phone keeps in view. */
function showBrief(state, shown, answer, step, pending) {
  const counts = shown && state.kind.fools && state.scores && !step.won;
  const toGo = counts ? `${inWords(points(shown, state))} to go` : "";
  const lead = element("b", "", pending ? `Before: ${answer}` : `Computer: ${answer}`);
  const news = pending ? "Not checked yet" : shown?.number ? step.text : "";
  const lines = [lead, element("span", "to-go", toGo), element("span", pending ? "" : step.tone, news)];
  $("brief").replaceChildren(...(shown ? lines.filter((line) => line.textContent) : []));
}

function stepInWords(state, shown, before) {
  const told = (text, tone = "", won = false) => ({ text, tone, won });
  if (!shown) return told("Write something and press Check.");
  const { fooled } = shown;
  if (!state.kind.fools) {
    return fooled ? told("It disagrees with you.") : told("It agrees with you.", "closer", true);
  }
  if (shown.number === 0) return told("That is its answer to the original.");
  if (!before || !state.scores) return fooled ? told("You fooled it!", "closer", true) : told("Not fooled yet.");
  const moved = points(before, state) - points(shown, state);
  if (fooled) {
    const way = `${inWords(moved)} ${moved < 0 ? "back" : "gained"}`;
    return told(`${before.fooled ? "Still fooled." : "You fooled it!"} ${way}.`, "closer", true);
  }
  if (Math.abs(moved) < NOTICEABLE) return told("That made no difference.");
  return moved > 0
    ? told(`▼ ${inWords(moved)} closer`, "closer")
    : told(`▲ ${inWords(moved)} further away`, "further");
}

/** Lists the swaps against the original, each with a button that takes it back. */
export function showChanges(swaps, checked, unknown, restore) {
  const rows = Object.entries(swaps).map(([place, word]) => {
    const button = element("button", "quiet invites", "×");
    button.setAttribute("aria-label", `Put back “${originalWords(place)}”`);
    button.addEventListener("click", () => restore(place));
    const note = word.split(" ").some((w) => unknown.has(w)) ? "spelling?" : word !== checked[place] ? "unchecked" : "";
    const change = element("span", "", element("del", "", originalWords(place)), " → ");
    change.append(word ? element("ins", "", word) : element("i", "", "removed"));
    return element("li", "", change, element("small", "", note), button);
  });
  $("changes").replaceChildren(...rows);
  $("no-changes").hidden = rows.length > 0;
}

// Screen readers announce a status again whenever it is set, changed or not.
function setText(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}
