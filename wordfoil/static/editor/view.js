// Draws the editor from the server's state and the worker's draft.

/** @import { Draft } from "./draft.js" */
/** @import { Place, State, TextToEdit, Version, Work } from "./types.js" */
import { _, inTurn, isolated, ngettext } from "../messages.js";
import { $, fillBox, find, findAll } from "../page.js";
import { drawChart } from "./chart.js";
import { hasTextBox } from "./draft.js";
import { percent } from "./numbers.js";
import { pointsToGo } from "./odds.js";
import { showChanges, showVerdict } from "./panel.js";
import { wordsIn } from "./phrases.js";
import { differingPlaces, swapsOf } from "./places.js";
import { layOut, originalWords, paint } from "./words.js";

/** The field in which a worker writes a text of their own. */
export const writing = find("#writing", HTMLTextAreaElement);

/**
 * @param {State} state
 * @param {number | null} number
 */
export const versionNumbered = (state, number) => state.iterations.find((version) => version.number === number);

/** @param {Version} version */
const isFlip = (version) => version.number > 0 && version.fooled;

/** @param {State} state */
const checksMade = (state) => state.iterations.filter((version) => version.number > 0).length;

/** @param {State} state */
export const outOfChecks = (state) => state.max_iterations > 0 && checksMade(state) >= state.max_iterations;

/**
 * The last version that fooled the computer, if the worker must submit such a one and shows another.
 * @param {Work} work
 */
export function flipToReturnTo({ state, draft }) {
  const mustChoose = state.keep === "confirmed" && state.kind.fools && !versionNumbered(state, draft.base)?.fooled;
  return mustChoose ? state.iterations.findLast(isFlip) : undefined;
}

/**
 * Sets the page up for a new text, or for the introduction to its task.
 * @param {State} state
 */
export function showAttempt(state) {
  showPartsThatApply(state);
  for (const step of findAll("[data-step]", HTMLElement)) {
    step.classList.toggle("done", Number(step.dataset.step) < state.task);
    step.setAttribute("aria-current", Number(step.dataset.step) === state.task ? "step" : "false");
  }
  for (const label of document.querySelectorAll(".label")) {
    label.textContent = state.labels[state.label];
  }
  const least = ngettext(
    "You can move on once you have fooled the computer, or after {count} check.",
    "You can move on once you have fooled the computer, or after {count} checks.",
    state.min_iterations,
  );
  const most = ngettext(
    "You have at most {count} check for each text.",
    "You have at most {count} checks for each text.",
    state.max_iterations,
  );
  for (const rule of document.querySelectorAll(".how-many-checks")) {
    rule.textContent = inTurn(state.max_iterations > 0 ? [least, most] : [least]);
  }
  const howMuch = ngettext(
    "Write {count} or more words, then press Check.",
    "Write {count} or more words, then press Check.",
    state.min_words,
  );
  writing.placeholder = state.free ? "" : isolated(howMuch, writing.dir);
  $("work").classList.toggle("free", state.free);
  $("aim").textContent = state.target === null ? "" : state.labels[state.target];
  $("place").textContent = _("Text {place} of {count}", { place: state.place, count: state.count });
  $("intro-kind").textContent = state.kind.main ? _("The main task") : _("Practice");
  $("intro").hidden = state.started;
  $("work").hidden = !state.started;
  fillBox("context", state.pieces ? state.context : null);
  if (state.pieces) layOut(state);
  const heading = state.started ? $("goal") : find(":not([hidden]) > h1", HTMLElement, $("intro"));
  heading.focus();
  scrollTo(0, 0);
}

/**
 * Hides the parts of the page that are for other tasks, or for other rules.
 * @param {State} state
 */
function showPartsThatApply(state) {
  for (const part of findAll("[data-task]", HTMLElement)) {
    part.hidden = Number(part.dataset.task) !== state.task;
  }
  /** @type {Record<string, boolean>} */
  const traits = {
    ...state.kind,
    confirms: state.keep === "confirmed",
    coloured: state.saliency_mode !== "off",
    phrases: state.phrases,
    free: state.free,
    types: hasTextBox(state),
    scores: state.scores,
    helped: state.suggestions !== "off",
    guided: state.suggestions === "guided",
    limited: state.max_iterations > 0,
    aimed: state.target !== null,
  };
  // data-when="writes !fools" shows a part in the tasks that have the first trait and not the second.
  for (const part of findAll("[data-when]", HTMLElement)) {
    const wanted = String(part.dataset.when).split(" ");
    part.hidden = !wanted.every((trait) => (trait.startsWith("!") ? !traits[trait.slice(1)] : traits[trait]));
  }
}

/**
 * The checked version that comes closest to fooling the computer, or goes furthest. There must be one.
 * @param {State} state
 */
export function bestVersion(state) {
  return state.iterations.reduce((best, other) => (pointsToGo(other, state) < pointsToGo(best, state) ? other : best));
}

/**
 * Draws everything that changes while the worker is on one text.
 * @param {Work} work
 * @param {object} page
 * @param {boolean} page.checking Whether a check is on its way.
 * @param {Set<string>} page.unknownWords The words that the dictionary lacks.
 * @param {(place: Place) => void} page.restore Puts a place's original words back.
 */
export function showWork(work, { checking, unknownWords, restore }) {
  const { state, draft } = work;
  const shown = versionNumbered(state, draft.base);
  const pending = !draft.match(state);
  const before = shown && versionNumbered(state, draft.parents[shown.number] ?? shown.number - 1);
  const won = !pending && Boolean(shown?.fooled);
  const spent = outOfChecks(state);
  $("work").classList.toggle("spent", spent);
  showVerdict(state, shown, before, pending);
  const firstFlip = state.iterations.find(isFlip);
  const settled = state.kind.main && state.keep !== "confirmed" && Boolean(firstFlip);
  $("flip").hidden = !settled;
  $("repair").hidden = settled || spent || !(won && state.kind.main);
  $("first-flip").textContent = String(firstFlip?.number ?? "");
  if (writing.value !== draft.text) writing.value = draft.text;
  $("history").hidden = !state.kind.fools || !shown;
  if (state.kind.fools && shown) showHistory(state, shown, spent && Boolean(flipToReturnTo(work)));
  let unchecked = 0;
  if (state.pieces && shown) {
    unchecked = differingPlaces(swapsOf(shown), draft.swaps).length;
    showColours(work);
    if (state.phrases) showAllowance(state, draft);
    showChanges(draft.swaps, swapsOf(shown), unknownWords, restore);
  }
  const ready = state.may_move_on && (won || settled || (!state.kind.fools && !pending));
  const checksLeft = state.max_iterations - checksMade(state);
  $("check").textContent = checking ? _("Checking…") : checkLabel(unchecked);
  $("checks-left").textContent = ngettext("{count} check left", "{count} checks left", checksLeft);
  $("check").className = ready || spent ? "" : "primary";
  $("move-on").className = ready || spent ? "primary" : "";
  $("move-on").textContent = moveOnLabel(work);
  writing.readOnly = checking || spent;
  $("undo").hidden = hasTextBox(state) && !draft.past.length;
  $("start-over").hidden = !state.free || draft.text === state.iterations[0].text;
  // Unlike `disabled`, this keeps the keyboard's place on a button.
  $("check").setAttribute("aria-disabled", String(spent));
  $("undo").setAttribute("aria-disabled", String(!draft.canUndo(spent)));
  $("move-on").setAttribute("aria-disabled", String(!state.may_move_on));
  $("give-up").hidden = !state.kind.may_give_up || state.may_move_on;
  $("move-on").hidden = !$("give-up").hidden;
  $("tally").textContent = nextStep(work);
}

/**
 * Draws the words with their swaps and colours, and says how current the colours are.
 * @param {Work} work
 */
export function showColours(work) {
  const { state, draft, tidying, rewriting } = work;
  const saliency = rewriting?.colours ?? work.saliency;
  const shown = versionNumbered(state, draft.base);
  if (!shown) return;
  if (rewriting) rewriting.paint();
  else paint(draft.swaps, swapsOf(shown), saliency, tidying.of(draft.swaps, draft.match(state)));
  $("legend").hidden = !saliency.on;
  const fresh = saliency.freshness();
  const notes = [];
  if (fresh < 1) {
    const updating = _("Updating colours, {percent}.", { percent: percent(Math.floor(100 * fresh) / 100) });
    notes.push(saliency.done ? _("The colours could not be updated.") : updating);
    if ($(rewriting ? "marked" : "words").querySelector(".stale")) notes.push(_("Striped ones are old."));
  } else if (state.saliency_mode === "original") notes.push(_("Colours are for the original text."));
  $("freshness").textContent = inTurn(notes);
  // It stands below the text, so that no word moves under a finger when it appears.
  const faint = $(rewriting ? "marked-faint" : "words-faint");
  faint.textContent = _("No single word matters much here. Try changing several.");
  faint.hidden = !saliency.noWordMatters(shown);
}

/**
 * A message that tells the worker when they can move on, and how.
 * @param {Work} work
 */
export function nextStep(work) {
  const { state } = work;
  const checks = checksMade(state);
  const flip = flipToReturnTo(work);
  if (outOfChecks(state)) {
    const next = flip
      ? _("Go back to check {number}, which fooled the computer, and submit that.", { number: flip.number })
      : _("Please move on.");
    return inTurn([_("You have used all your checks."), next]);
  }
  const saved = ngettext("{count} check saved.", "{count} checks saved.", checks);
  if (flip) return inTurn([saved, _("Only a version that fooled the computer can be submitted.")]);
  if (state.may_move_on) return inTurn([saved, _("Move on when you like.")]);
  if (!state.kind.fools) return _("Check your text once to move on.");
  if (checks === 0) {
    return ngettext(
      "Move on when you fool it, or after {count} check.",
      "Move on when you fool it, or after {count} checks.",
      state.min_iterations,
    );
  }
  return ngettext(
    "Move on when you fool it, or after {count} more check.",
    "Move on when you fool it, or after {count} more checks.",
    state.min_iterations - checks,
  );
}

/**
 * Shows how many words the draft changes, and how many it may.
 * @param {TextToEdit} text
 * @param {Draft} draft
 */
function showAllowance({ most_changed: most }, draft) {
  const costs = Object.entries(draft.swaps).map(([place, words]) => wordDistance(originalWords(place), words));
  const used = costs.reduce((sum, cost) => sum + cost, 0);
  $("allowance").textContent =
    used > most
      ? _("Words changed: {used} of {most}. Put some back.", { used, most })
      : _("Words changed: {used} of {most}", { used, most });
  $("allowance").classList.toggle("further", used > most);
}

/**
 * The fewest words to put in, take out or swap to turn one text into another, as the server counts.
 * @param {string} one
 * @param {string} other
 */
function wordDistance(one, other) {
  const [from, to] = [one, other].map((text) => wordsIn(text).map((word) => word.toLowerCase()));
  let row = [...Array(to.length + 1).keys()];
  for (const word of from) {
    const next = [row[0] + 1];
    to.forEach((put, n) => next.push(Math.min(put === word ? row[n] : row[n] + 1, row[n + 1] + 1, next[n] + 1)));
    row = next;
  }
  return row[to.length];
}

/**
 * Draws the card of earlier checks, with the button that returns to the best one.
 * @param {State} state
 * @param {Version} shown
 * @param {boolean} isLedBack Whether the main button already leads back, so that no second one should.
 */
function showHistory(state, shown, isLedBack) {
  const best = bestVersion(state);
  if (state.scores) {
    drawChart(state, shown);
    $("best").hidden = isLedBack || best === shown || best.number === 0;
    $("best").textContent = _("Go back to your best, check {number}", { number: best.number });
  } else {
    // With only a label, a flip is all that makes one check better than another.
    $("history").hidden = isLedBack || !best.fooled || shown.fooled;
    $("best").textContent = _("Go back to check {number}, which fooled it", { number: best.number });
  }
}

/** @param {number} count How many changes wait for a check. */
function checkLabel(count) {
  // Translators: the button, with the number of changes that wait for a check.
  return count ? _("Check ({count})", { count }) : _("Check");
}

/** @param {Work} work */
function moveOnLabel(work) {
  const { state } = work;
  const flip = flipToReturnTo(work);
  if (flip) return _("Back to check {number}", { number: flip.number });
  const confirms = state.keep === "confirmed" && state.iterations.some((version) => version.fooled);
  if (confirms && state.kind.fools) return _("Submit this version");
  return state.place < state.count ? _("Next text") : _("Finish task");
}
