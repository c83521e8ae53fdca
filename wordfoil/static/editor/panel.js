// What the computer says, and the list of changes.

/** @import { Place, State, Swaps, Version } from "./types.js" */
import { _, inTurn, ngettext } from "../messages.js";
import { $, element, inLanguageOf } from "../page.js";
import { inPoints, percent } from "./numbers.js";
import { pointsToGo } from "./odds.js";
import { wordsIn } from "./phrases.js";
import { isRightToLeft, originalWords } from "./words.js";

/**
 * What the worker's last check achieved.
 * @typedef {object} Progress
 * @property {string} text
 * @property {"closer" | "further"} [tone]
 * @property {boolean} [won] Whether the task's goal is reached.
 */

/** A move of fewer points than this counts as none. */
const NOTICEABLE = 0.05;

/** @param {string} name */
const capitalised = (name) => name[0].toUpperCase() + name.slice(1);

/**
 * How sure the computer is of its answer, in words.
 * @param {Version} version
 */
function certainty({ probabilities, prediction }) {
  const probability = probabilities[prediction];
  if (probability > 0.9995) return _("over {percent} sure", { percent: percent(0.999, 1) });
  return _("{percent} sure", { percent: percent(probability, probability > 0.99 ? 1 : 0) });
}

/**
 * How far a version is from the point where the computer changes its answer, in words.
 * @param {number} points
 * @param {boolean} won
 */
function distance(points, won) {
  if (won) return ngettext("{points} point past the line", "{points} points past the line", ...inPoints(points));
  return ngettext("{points} point to go", "{points} points to go", ...inPoints(points));
}

/**
 * Shows the computer's verdict on a version, and how far that is from the version before.
 * @param {State} state
 * @param {Version | undefined} shown
 * @param {Version | undefined} before
 * @param {boolean} pending Whether the worker has made changes since.
 */
export function showVerdict(state, shown, before, pending) {
  const { text, tone = "", won = false } = progressOf(state, shown, before);
  const news = shown ? withMissedTarget(text, state, shown) : text;
  const isOutdated = pending && shown !== undefined;
  const answer = shown ? capitalised(state.labels[shown.prediction]) : _("Nothing yet");
  const hasPoints = state.kind.fools && state.scores;
  setText("answer", answer);
  setText("sure", shown && state.scores ? certainty(shown) : "");
  setText("step", isOutdated ? _("Press Check to see what it says now.") : news);
  $("step").className = `step ${pending ? "" : tone}`;
  $("verdict").classList.toggle("won", won && !pending);
  $("verdict").classList.toggle("outdated", isOutdated);
  $("verdict-title").textContent = isOutdated ? _("Before your latest changes") : _("The computer says");
  $("gauge-box").hidden = !shown || !hasPoints;
  if (!shown) return $("brief").replaceChildren();
  const left = pointsToGo(shown, state);
  const furthest = Math.max(...state.iterations.map((version) => pointsToGo(version, state)), 1);
  $("gauge").style.width = `${Math.min(Math.max(100 * (1 - left / furthest), 2), 100)}%`;
  $("distance").textContent = distance(left, won);
  // A phone keeps this short form of the verdict in view.
  const brief = [
    element("b", "", pending ? _("Before: {answer}", { answer }) : _("Computer: {answer}", { answer })),
    element("span", "to-go", hasPoints && !won ? distance(left, won) : ""),
    pending ? element("span", "", _("Not checked yet")) : element("span", tone, shown.number > 0 ? news : ""),
  ];
  $("brief").replaceChildren(...brief.filter((line) => line.textContent));
}

/**
 * @param {State} state
 * @param {Version | undefined} shown
 * @param {Version | undefined} before
 * @returns {Progress}
 */
function progressOf(state, shown, before) {
  if (!shown) return { text: _("Write something and press Check.") };
  if (!state.kind.fools) {
    return shown.fooled ? { text: _("It disagrees with you.") } : success(_("It agrees with you."));
  }
  if (shown.number === 0) return { text: _("That is its answer to the original.") };
  if (!before || !state.scores) return shown.fooled ? success(_("You fooled it!")) : { text: _("Not fooled yet.") };
  const gain = pointsToGo(before, state) - pointsToGo(shown, state);
  const points = inPoints(gain);
  if (shown.fooled) {
    const verdict = before.fooled ? _("Still fooled.") : _("You fooled it!");
    const move =
      gain < 0
        ? ngettext("{points} point back.", "{points} points back.", ...points)
        : ngettext("{points} point gained.", "{points} points gained.", ...points);
    return success(inTurn([verdict, move]));
  }
  if (Math.abs(gain) < NOTICEABLE) return { text: _("That made no difference.") };
  if (gain > 0) {
    return { text: ngettext("▼ {points} point closer", "▼ {points} points closer", ...points), tone: "closer" };
  }
  const text = ngettext("▲ {points} point further away", "▲ {points} points further away", ...points);
  return { text, tone: "further" };
}

/** @type {(text: string) => Progress} */
const success = (text) => ({ text, tone: "closer", won: true });

/**
 * The news of a check, with a reminder of the target if the computer gave another wrong answer.
 * @param {string} news
 * @param {State} state
 * @param {Version} shown
 */
function withMissedTarget(news, { label, labels, target }, shown) {
  if (target === null || shown.fooled || shown.prediction === label) return news;
  const progress = news.replace(/\p{Sentence_Terminal}$/u, "");
  // Translators: {progress} is a sentence without its full stop, such as "Not fooled yet".
  return _("{progress}. It must say {target}.", { progress, target: labels[target] });
}

/**
 * Lists the swaps against the original, each with a button that takes it back.
 * @param {Swaps} swaps
 * @param {Swaps} checked
 * @param {Set<string>} unknownWords The words that the dictionary lacks.
 * @param {(place: Place) => void} restore
 */
export function showChanges(swaps, checked, unknownWords, restore) {
  const rows = Object.entries(swaps).map(([place, words]) => {
    const button = element("button", "quiet invites", "×");
    button.setAttribute("aria-label", _("Put back “{words}”", { words: originalWords(place) }));
    button.addEventListener("click", () => restore(place));
    let note = "";
    if (wordsIn(words).some((word) => unknownWords.has(word))) note = _("spelling?");
    else if (words !== checked[place]) note = _("unchecked");
    const change = inLanguageOf(element("span", "", element("del", "", originalWords(place))), $("words"));
    const removed = inLanguageOf(element("i", "", _("removed")), document.documentElement);
    change.append(isRightToLeft() ? " ← " : " → ", words ? element("ins", "", words) : removed);
    return element("li", "", change, element("small", "", note), button);
  });
  $("changes").replaceChildren(...rows);
  $("no-changes").hidden = rows.length > 0;
}

/**
 * Sets an element's text if it differs. Screen readers announce a status whenever it is set.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}
