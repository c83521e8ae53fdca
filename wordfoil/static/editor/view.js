// Draws the editor from the server's state and the worker's draft.

import { ngettext } from "../messages.js";
import { $, fillBox } from "../page.js";
import { drawChart } from "./chart.js";
import { points } from "./odds.js";
import { showChanges, showVerdict } from "./panel.js";
import { swapsOf } from "./places.js";
import { layOut, originalWords, paint } from "./words.js";

const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const version = (state, number) => state.iterations.find((i) => i.number === number);
const checksMade = (state) => state.iterations.filter((i) => i.number > 0).length;

export const outOfChecks = (state) => state.max_iterations > 0 && checksMade(state) >= state.max_iterations;

/** The check to go back to, where the worker must submit one that fooled it and shows another. */
export function flipToReturnTo(state, draft) {
  const mustChoose = state.keep === "confirmed" && state.kind.fools && !version(state, draft.base)?.fooled;
  return mustChoose ? state.iterations.findLast((i) => i.number > 0 && i.fooled) : undefined;
}

/** Sets the page up for a new text, or for the introduction to its task. */
export function showAttempt(state, draft) {
  for (const part of document.querySelectorAll("[data-task]")) {
    part.hidden = Number(part.dataset.task) !== state.task;
  }
  const traits = {
    ...state.kind,
    confirms: state.keep === "confirmed",
    coloured: state.saliency_mode !== "off",
    phrases: state.phrases,
    scores: state.scores,
    helped: state.suggestions !== "off",
    guided: state.suggestions === "guided",
    limited: state.max_iterations > 0,
    aimed: state.target !== null,
  };
  for (const most of document.querySelectorAll(".most-checks")) {
    most.textContent = ngettext(
      "You have at most {count} check for each text.",
      "You have at most {count} checks for each text.",
      state.max_iterations,
    );
  }
  // "writes !fools" shows a part in the tasks that are the one and not the other.
  for (const part of document.querySelectorAll("[data-when]")) {
    const holds = (trait) => traits[trait.replace("!", "")] !== trait.startsWith("!");
    part.hidden = !part.dataset.when.split(" ").every(holds);
  }
  for (const step of document.querySelectorAll("[data-step]")) {
    step.classList.toggle("done", step.dataset.step < state.task);
    step.setAttribute("aria-current", Number(step.dataset.step) === state.task ? "step" : "false");
  }
  for (const label of document.querySelectorAll(".label")) {
    label.textContent = state.labels[state.label];
  }
  for (const least of document.querySelectorAll(".least-checks")) {
    least.textContent = ngettext(
      "You can move on once you have fooled the computer, or after {count} check.",
      "You can move on once you have fooled the computer, or after {count} checks.",
      state.min_iterations,
    );
  }
  $("writing").placeholder = `Write ${state.min_words} or more words, then press Check.`;
  $("aim").textContent = state.target === null ? "" : state.labels[state.target];
  $("place").textContent = `Text ${state.place} of ${state.count}`;
  $("intro-kind").textContent = state.kind.main ? "The main task" : "Practice";
  $("intro").hidden = state.started;
  $("work").hidden = !state.started;
  fillBox("context", state.context);
  if (state.pieces) layOut(state);
  (state.started ? $("goal") : $("intro").querySelector(":not([hidden]) > h1")).focus();
  scrollTo(0, 0);
}

/** The checked version that comes closest to fooling the computer, or goes furthest. */
export function bestVersion(state) {
  const closer = (a, b) => (points(b, state) < points(a, state) ? b : a);
  return state.iterations.length ? state.iterations.reduce(closer) : null;
}

export function showWork({ state, draft, saliency, tidying, unknown, busy }, restore) {
  const shown = version(state, draft.base);
  const pending = !draft.match(state);
  const before = shown && version(state, draft.parents[shown.number] ?? shown.number - 1);
  const won = !pending && Boolean(shown?.fooled);
  const spent = outOfChecks(state);
  $("work").classList.toggle("spent", spent);
  showVerdict(state, shown, before, pending);
  const firstFlip = state.iterations.find((i) => i.number > 0 && i.fooled);
  const settled = state.kind.main && state.keep !== "confirmed" && Boolean(firstFlip);
  $("flip").hidden = !settled;
  $("repair").hidden = settled || spent || !(won && state.kind.main);
  $("first-flip").textContent = firstFlip?.number ?? "";
  if ($("writing").value !== draft.text) $("writing").value = draft.text;
  $("history").hidden = !state.kind.fools || !shown;
  if (!$("history").hidden) showHistory(state, shown, spent && Boolean(flipToReturnTo(state, draft)));
  let waiting = 0;
  if (state.pieces) {
    const checked = swapsOf(shown);
    const indices = new Set([...Object.keys(checked), ...Object.keys(draft.swaps)]);
    waiting = [...indices].filter((index) => checked[index] !== draft.swaps[index]).length;
    showColours({ state, draft, saliency, tidying });
    if (state.phrases) showAllowance(state, draft);
    showChanges(draft.swaps, checked, unknown, restore);
  }
  const ready = state.may_move_on && (won || settled || (!state.kind.fools && !pending));
  $("check").textContent = busy ? "Checking…" : `Check${waiting ? ` (${waiting})` : ""}`;
  $("checks-left").textContent = `${plural(state.max_iterations - checksMade(state), "check")} left`;
  $("check").setAttribute("aria-disabled", spent);
  $("check").className = ready || spent ? "" : "primary";
  $("move-on").className = ready || spent ? "primary" : "";
  $("move-on").textContent = moveOnLabel(state, draft);
  $("writing").readOnly = busy || spent;
  // Unlike `disabled`, this keeps the keyboard's place on the button.
  $("undo").hidden = state.kind.writes && !draft.past.length;
  $("undo").setAttribute("aria-disabled", !draft.canUndo(spent));
  $("move-on").setAttribute("aria-disabled", !state.may_move_on);
  $("give-up").hidden = !state.kind.may_give_up || state.may_move_on;
  $("move-on").hidden = !$("give-up").hidden;
  $("tally").textContent = tally(state, draft);
}

export function showColours({ state, draft, saliency, tidying }) {
  const tidied = tidying.of(draft.swaps, draft.match(state));
  paint(draft.swaps, swapsOf(version(state, draft.base)), saliency, tidied);
  $("legend").hidden = !saliency.on;
  const fresh = saliency.freshness();
  const stale = $("words").querySelector(".stale") ? " Striped ones are old." : "";
  let note = state.saliency_mode === "original" ? "Colours are for the original text." : "";
  if (!saliency.done && fresh < 1) note = `Updating colours, ${Math.floor(100 * fresh)}%.${stale}`;
  else if (fresh < 1) note = `The colours could not be updated.${stale}`;
  $("freshness").textContent = note;
}

export function tally(state, draft) {
  const checks = checksMade(state);
  const flip = flipToReturnTo(state, draft);
  const next = flip ? `Go back to check ${flip.number}, which fooled the computer, and submit that.` : "Please move on.";
  if (outOfChecks(state)) return `You have used all your checks. ${next}`;
  if (flip) return `${plural(checks, "check")} saved. Only a version that fooled the computer can be submitted.`;
  if (state.may_move_on) return `${plural(checks, "check")} saved. Move on when you like.`;
  if (!state.kind.fools) return "Check your text once to move on.";
  const left = plural(state.min_iterations - checks, checks ? "more check" : "check");
  return `Move on when you fool it, or after ${left}.`;
}

function showAllowance(state, draft) {
  const cost = ([place, words]) => wordsApart(originalWords(place), words);
  const used = Object.entries(draft.swaps).reduce((sum, swap) => sum + cost(swap), 0);
  const over = used > state.most_changed;
  $("allowance").textContent = `Words changed: ${used} of ${state.most_changed}${over ? ". Put some back." : ""}`;
  $("allowance").classList.toggle("further", over);
}

/** The fewest words put in, taken out or swapped, as the server counts them. */
function wordsApart(one, other) {
  const [from, to] = [one, other].map((text) => text.toLowerCase().split(" ").filter(Boolean));
  let row = Array.from({ length: to.length + 1 }, (_, n) => n);
  for (const word of from) {
    const next = [row[0] + 1];
    to.forEach((put, n) => next.push(Math.min(row[n] + (put !== word), row[n + 1] + 1, next[n] + 1)));
    row = next;
  }
  return row.at(-1);
}

/** `isLedBack` means that the main button is the one way on, so no second check is offered beside it. */
function showHistory(state, shown, isLedBack) {
  const best = bestVersion(state);
  if (state.scores) {
    drawChart(state, shown);
    $("best").hidden = isLedBack || best === shown || best.number === 0;
    $("best").textContent = `Go back to your best, check ${best.number}`;
  } else {
    // With only a label, a flip is all that makes one check better than another.
    $("history").hidden = isLedBack || !best.fooled || shown.fooled;
    $("best").textContent = `Go back to check ${best.number}, which fooled it`;
  }
}

function moveOnLabel(state, draft) {
  const flip = flipToReturnTo(state, draft);
  if (flip) return `Back to check ${flip.number}`;
  const confirms = state.keep === "confirmed" && state.iterations.some((i) => i.fooled);
  if (confirms && state.kind.fools) return "Submit this version";
  return state.place < state.count ? "Next text" : "Finish task";
}
