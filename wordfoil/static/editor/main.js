// The editor: what happens when the worker acts.

/** @import { Ended } from "../server.js" */
/** @import { Place, State, Swaps, Version, Work } from "./types.js" */
import { _, inTurn } from "../messages.js";
import { $, happenedIn, helpDialog, offerHelp, say } from "../page.js";
import { Refusal, ask, askOnce, goHome, sendUnsent, showBanner, write } from "../server.js";
import { stored } from "../stored.js";
import { Draft, hasTextBox } from "./draft.js";
import { knownCuts } from "./phrases.js";
import { editsOf, extent, overlap } from "./places.js";
import { Rewriting } from "./rewriting.js";
import { Saliency } from "./saliency.js";
import { suggest } from "./suggestions.js";
import { closeSwap, openSwap, setUpSwap, useTypedWords } from "./swap.js";
import { Tidying } from "./tidying.js";
import {
  bestVersion,
  flipToReturnTo,
  nextStep,
  outOfChecks,
  showAttempt,
  showColours,
  showWork,
  versionNumbered,
  writing,
} from "./view.js";
import { focusWord, originalWords, placeAt, setUpWords, wordNode } from "./words.js";

const WORD_TIMEOUT_MS = 2000;
const WARNING_MS = 8000;

/** @type {Work | null} The attempt on screen, once the server has sent one. */
let work = null;
/** Whether an exchange with the server is under way, and whether that exchange is a check. */
let [exchanging, checking] = [false, false];
let warnedOfUnchecked = false;
/** Until this time a warning about a word stays, even if the worker makes another swap. */
let warnedUntil = 0;
/** @type {Set<string>} The typed words that the dictionary lacks. */
const unknownWords = new Set();
/** @type {Set<Promise<boolean>>} For each typed word that the server has yet to judge, whether it will do. */
const judging = new Set();

/** The attempt on screen, for code that the worker can reach only once there is one. */
function currentWork() {
  if (!work) throw new Error("The editor has no attempt yet.");
  return work;
}

/** @returns {Promise<State | Ended>} */
const fetchState = () => ask("/editor");

/**
 * Makes the server's latest state the one on screen.
 * @param {State | Ended} state
 * @param {Swaps} [sent] The draft's swaps when the request left.
 */
function takeState(state, sent) {
  if ("ended" in state) {
    stored.set("draft", null);
    return goHome();
  }
  if (work?.state.attempt === state.attempt && work.state.started === state.started) work.state = state;
  else openAttempt(state);
  const { draft, saliency } = currentWork();
  saliency.fillFrom(state);
  const checked = versionNumbered(state, state.checked ?? null);
  // The worker may have gone on swapping while the computer thought.
  if (checked && sent === draft.swaps) draft.spellAs(checked);
  else if (checked) draft.rebase(checked.number);
  for (const word of state.iterations.flatMap((version) => version.unknown_words)) unknownWords.add(word);
}

/** @param {State} state */
function openAttempt(state) {
  closeSwap(false);
  say();
  work?.saliency.stop();
  work?.rewriting?.stop();
  const recolour = () => showColours(currentWork());
  const saliency = new Saliency(state, recolour);
  work = {
    state,
    draft: new Draft(state, () => currentWork().state),
    saliency,
    rewriting: state.free ? new Rewriting(state, saliency, recolour) : null,
    tidying: new Tidying(state.attempt, draw),
  };
  showAttempt(state);
}

function draw() {
  if (!work?.state.started) return;
  const { state, draft, saliency, rewriting } = work;
  const latest = state.iterations.at(-1);
  // A study that was restored from a backup knows fewer checks than the browser does.
  if (draft.base !== null && draft.base > (latest?.number ?? 0)) draft.base = latest?.number ?? null;
  if (latest && outOfChecks(state)) dropUnchecked(work, latest);
  const match = draft.match(state);
  if (match) draft.rebase(match.number);
  const shown = versionNumbered(state, draft.base);
  if (shown && rewriting) rewriting.follow(draft, shown);
  else if (shown) saliency.follow(shown);
  showWork(work, { checking, unknownWords, restore });
}

/**
 * Returns to the latest version if the draft has changes that can no longer be checked.
 * @param {Work} work
 * @param {Version} latest
 */
function dropUnchecked({ state, draft }, latest) {
  closeSwap(false);
  if (draft.match(state)) return;
  draft.returnTo(latest);
  say(_("You have no check left for your latest changes, so this is your last checked version."), "warning");
}

/**
 * Changes the draft and draws it, unless the worker is moving on.
 * @param {(draft: Draft, state: State) => void} action
 */
function changeDraft(action) {
  const { state, draft } = currentWork();
  if (exchanging && (!checking || hasTextBox(state))) return;
  warnedOfUnchecked = false;
  if (performance.now() > warnedUntil) say();
  action(draft, state);
  draw();
}

const explainNextStep = () => say(nextStep(currentWork()));
const undo = () => changeDraft((draft, state) => draft.undo(outOfChecks(state)));

/**
 * Puts a place's original words back.
 * @param {Place} place
 */
function restore(place) {
  changeDraft((draft) => draft.swap(place, null));
  $("check").focus({ preventScroll: true });
}

/**
 * A reply with all of its attempt's versions. A check's reply has only the one that was checked.
 * @param {State | Ended} reply
 * @returns {Promise<State | Ended>}
 */
async function withEarlierVersions(reply) {
  if ("ended" in reply || reply.iterations.length === reply.versions) return reply;
  const known = reply.attempt === work?.state.attempt ? work.state.iterations : [];
  const byNumber = new Map([...known, ...reply.iterations].map((version) => [version.number, version]));
  if (byNumber.size !== reply.versions) return { ...(await fetchState()), checked: reply.checked };
  return { ...reply, iterations: [...byNumber.values()].sort((a, b) => a.number - b.number) };
}

/**
 * Sends a request and shows its answer. Only one runs at a time, so a double click is one click.
 * @param {() => Promise<State | Ended>} send
 */
async function exchange(send) {
  if (exchanging) return;
  exchanging = true;
  try {
    const sent = work?.draft.swaps;
    takeState(await withEarlierVersions(await send()), sent);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await showRefusal(error);
  } finally {
    exchanging = checking = false;
    draw();
  }
}

/**
 * Brings the page up to date after a refused request, and shows the reason where it belongs.
 * @param {Refusal} refusal
 */
async function showRefusal({ outdated, index, message }) {
  if (outdated) {
    await fetchState().then(takeState, goHome);
  } else if (work?.state.started) {
    // Another tab may have spent the checks, or fooled the computer.
    /** @type {Promise<State | Ended>} */
    const asking = askOnce("/editor", null, WORD_TIMEOUT_MS);
    await asking.then(takeState, () => {});
  }
  if (index !== null) openSwap(placeAt(index), currentWork().draft.swaps[placeAt(index)] ?? "", message);
  else if (work?.state.started) say(message, "warning");
  else if (!outdated) showBanner(message);
}

/**
 * Puts words in at once, so that the keyboard never waits for the server, which judges them later.
 * @param {Place} place
 * @param {string | null} typed "" removes what is there, and null puts the original back.
 */
function swap(place, typed) {
  const { draft } = currentWork();
  const before = Object.fromEntries(Object.entries(draft.swaps).filter(([other]) => overlap(other, place)));
  changeDraft(() => draft.swap(place, typed === originalWords(place) ? null : typed));
  if (!typed || draft.swaps[place] !== typed) return;
  const judged = judgeWords(draft, place, typed, before);
  judging.add(judged);
  judged.finally(() => judging.delete(judged));
}

/**
 * Asks the server whether typed words will do, and takes its spelling of them or takes them out.
 * @param {Draft} draft
 * @param {Place} place
 * @param {string} typed
 * @param {Swaps} before The swaps that the words replaced.
 * @returns {Promise<boolean>} False if the server refused the words.
 */
async function judgeWords(draft, place, typed, before) {
  /** @type {{new: string, unknown: string[], cut?: string[]}} */
  let judged;
  try {
    const question = { attempt: draft.attempt, ...editsOf({ [place]: typed })[0] };
    judged = await askOnce("/editor/word", question, WORD_TIMEOUT_MS);
  } catch (error) {
    // Without a connection the word is kept as typed; the server judges it at the check.
    if (!(error instanceof Refusal) || draft !== work?.draft) return true;
    if (error.outdated) await exchange(() => Promise.reject(error));
    else takeOutRefused(place, typed, before, error.message);
    return false;
  }
  if (draft !== work?.draft) return true;
  if (judged.cut) knownCuts.set(judged.new, judged.cut);
  draft.correct(place, typed, judged.new === originalWords(place) ? {} : { [place]: judged.new });
  for (const word of judged.unknown) {
    unknownWords.add(word);
    warnOfWord(_("“{word}” is not in our dictionary. Please check its spelling.", { word }));
  }
  draw();
  return true;
}

/**
 * Takes refused words out of the draft, and tells the worker why.
 * @param {Place} place
 * @param {string} typed
 * @param {Swaps} before
 * @param {string} reason
 */
function takeOutRefused(place, typed, before, reason) {
  currentWork().draft.correct(place, typed, before);
  draw();
  // Someone who has gone on to another word must not be pulled back in the middle of it.
  if ($("swap").hidden && document.activeElement === wordNode(place)) openSwap(place, typed, reason);
  else warnOfWord(_("“{words}” was not put in. {reason}", { words: typed, reason }));
}

/** @param {string} text */
function warnOfWord(text) {
  warnedUntil = performance.now() + WARNING_MS;
  say(text, "warning");
}

/** Puts in any words left in the form, and says whether every typed word will do. */
async function wordsAreFine() {
  useTypedWords();
  return (await Promise.all(judging)).every(Boolean);
}

/** Asks for the computer's verdict on the draft. */
async function check() {
  if (exchanging || !work?.state.started || !(await wordsAreFine()) || exchanging) return;
  const { state, draft, saliency, rewriting } = work;
  if (outOfChecks(state)) return explainNextStep();
  const same = draft.match(state);
  if (same) {
    const next = hasTextBox(state) ? _("Change your text first.") : _("Swap a word first.");
    return say(same.number > 0 ? inTurn([_("You have already checked this version."), next]) : next);
  }
  const version = hasTextBox(state) ? { text: draft.text } : { edits: editsOf(draft.swaps) };
  const seen = (rewriting ?? saliency).seen(draft.base);
  await exchange(() => {
    checking = true;
    say();
    draw();
    return write("/editor/check", { attempt: state.attempt, ...version, saliency: seen });
  });
}

/**
 * Ends the attempt, or first shows the worker what stands in the way.
 * @param {boolean} giveUp
 */
async function finish(giveUp) {
  if (!(await wordsAreFine())) return;
  const { state, draft } = currentWork();
  if (!giveUp && !state.may_move_on) return explainNextStep();
  const flip = flipToReturnTo(currentWork());
  if (flip) return changeDraft(() => draft.returnTo(flip));
  const unchecked = !draft.match(state) && (state.pieces || draft.text.trim());
  if (unchecked && !warnedOfUnchecked) {
    warnedOfUnchecked = true;
    return say(_("Your latest changes are not checked. Check them, or press again to drop them."), "warning");
  }
  exchange(() => write("/editor/finish", { attempt: state.attempt, shown: draft.base, give_up: giveUp }));
}

/**
 * Whether the key is Z, or is in its place on a keyboard without Latin letters.
 * @param {KeyboardEvent} event
 */
const isZ = ({ key, code }) => (/^[!-~]$/.test(key) ? key === "z" : code === "KeyZ");

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || helpDialog().open || !work?.state.started) return;
  if (event.key === "Enter") check();
  else if (isZ(event) && !happenedIn(event, "input, textarea")) undo();
  else return;
  event.preventDefault();
}

/**
 * Acts on a button's clicks, but not on the second of a double click, which may be for the last text.
 * @param {string} id
 * @param {() => void} action
 */
function onSingleClick(id, action) {
  $(id).addEventListener("click", (event) => event.detail < 2 && action());
}

onSingleClick("begin", () => exchange(() => write("/editor/begin", { attempt: currentWork().state.attempt })));
onSingleClick("move-on", () => finish(false));
onSingleClick("give-up", () => finish(true));
$("check").addEventListener("click", check);
$("best").addEventListener("click", () => {
  changeDraft((draft, state) => draft.returnTo(bestVersion(state)));
  $("check").focus({ preventScroll: true });
});
$("start-over").addEventListener("click", () => {
  changeDraft((draft, state) => draft.returnTo(state.iterations[0]));
  $("undo").focus({ preventScroll: true });
});
$("undo").addEventListener("click", undo);
writing.addEventListener("input", () => changeDraft((draft) => draft.write(writing.value)));
setUpSwap(swap, (place) => suggest(currentWork(), place));
setUpWords(
  (place, letter) => {
    useTypedWords();
    if (outOfChecks(currentWork().state)) return explainNextStep();
    const { index, span } = extent(place);
    openSwap(span > 1 ? place : placeAt(index), letter);
  },
  (place) => {
    if (outOfChecks(currentWork().state)) return explainNextStep();
    swap(place, "");
    focusWord(extent(place).index);
  },
);
document.addEventListener("keydown", onShortcut);
offerHelp();
exchange(() => sendUnsent().then(fetchState));
