// The editor: what happens when the worker acts.

import { $, offerHelp, say } from "../page.js";
import { Refusal, ask, catchUp, goHome, kept, once, warn, write } from "../server.js";
import { Draft } from "./draft.js";
import { editsOf, extent, overlap } from "./places.js";
import { Saliency } from "./saliency.js";
import { suggest } from "./suggestions.js";
import { closeSwap, onSwap, openSwap } from "./swap.js";
import { Tidying } from "./tidying.js";
import { bestVersion, flipToReturnTo, outOfChecks, showAttempt, showColours, showWork, tally } from "./view.js";
import { focusWord, onPick, originalWords, placeAt, wordNode } from "./words.js";

const WORD_TIMEOUT_MS = 2000;
const WARNING_MS = 8000;

const now = { state: null, draft: null, saliency: null, tidying: null, unknown: new Set(), busy: false };
let locked = false;
let warnedOfPending = false;
/** A late word from the server must outlast the swap that the worker is already making. */
let warnedUntil = 0;
/** The server's judgments of typed words that are still to come. Each says whether all is well. */
const judging = new Set();

function take(state, sent) {
  if (state.ended) {
    kept.set("draft", null);
    return goHome();
  }
  const isNew = state.attempt !== now.state?.attempt || state.started !== now.state.started;
  now.state = state;
  if (isNew) {
    closeSwap(false);
    say();
    now.saliency?.stop();
    now.draft = new Draft(() => now.state);
    now.saliency = new Saliency(state, () => showColours(now));
    now.tidying = new Tidying(state.attempt, draw);
    showAttempt(state, now.draft);
  }
  now.saliency.fillFrom(state);
  const checked = state.iterations.find((i) => i.number === state.checked);
  // They may have gone on swapping while the computer thought.
  if (checked && sent === now.draft.swaps) now.draft.settle(checked);
  else if (checked) now.draft.rebase(checked.number);
  for (const word of state.iterations.flatMap((i) => i.unknown_words)) now.unknown.add(word);
}

function draw() {
  if (!now.state?.started) return;
  // A study that was restored from a backup knows fewer checks than the browser does.
  const latest = now.state.iterations.at(-1)?.number ?? null;
  if (now.draft.base > latest) now.draft.base = latest;
  if (outOfChecks(now.state)) dropUnchecked();
  const version = now.draft.match(now.state);
  if (version) {
    now.draft.rebase(version.number);
    now.saliency.follow(version);
  } else if (now.state.pieces) {
    now.saliency.follow(now.state.iterations[now.draft.base]);
  }
  showWork(now, restore);
}

/** Without a check left, the page shows only versions that have been checked. */
function dropUnchecked() {
  const { state, draft } = now;
  closeSwap(false);
  if (draft.match(state)) return;
  draft.returnTo(state.iterations.at(-1));
  say("You have no check left for your latest changes, so this is your last checked version.", "warning");
}

const explainNextStep = () => say(tally(now.state, now.draft));
const undo = () => change(() => now.draft.undo(outOfChecks(now.state)));

function returnTo(version) {
  change(() => now.draft.returnTo(version));
}

/** Changes the draft, unless the worker is moving on. */
function change(action) {
  if (locked && !(now.busy && now.state.pieces)) return;
  warnedOfPending = false;
  if (performance.now() > warnedUntil) say();
  action();
  draw();
}

function restore(place) {
  change(() => now.draft.swap(place, null));
  $("check").focus({ preventScroll: true });
}

/** A check's reply has only its own version. */
async function withEarlierVersions(reply) {
  if (reply.ended || reply.iterations.length === reply.versions) return reply;
  const known = reply.attempt === now.state?.attempt ? now.state.iterations : [];
  const byNumber = new Map([...known, ...reply.iterations].map((i) => [i.number, i]));
  if (byNumber.size !== reply.versions) return { ...(await ask("/editor")), checked: reply.checked };
  return { ...reply, iterations: [...byNumber.values()].sort((a, b) => a.number - b.number) };
}

/** Runs one exchange with the server at a time, so a double click is one click. */
async function exchange(send) {
  if (locked) return;
  locked = true;
  try {
    const sent = now.draft?.swaps;
    take(await withEarlierVersions(await send()), sent);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.outdated) await ask("/editor").then(take, goHome);
    // Another tab may have spent the checks, or fooled the computer.
    else if (now.state?.started) await once("/editor", null, WORD_TIMEOUT_MS).then(take, () => {});
    const place = error.index === null ? null : placeAt(error.index);
    if (place) openSwap(place, now.draft.swaps[place] ?? "", error.message);
    else if (now.state?.started) say(error.message, "warning");
    else if (!error.outdated) warn(error.message);
  } finally {
    locked = now.busy = false;
    draw();
  }
}

/** Puts the word in at once, so that the keyboard never waits for the line. */
function swap(place, typed) {
  const { draft } = now;
  const before = Object.fromEntries(Object.entries(draft.swaps).filter(([p]) => overlap(p, place)));
  change(() => draft.swap(place, typed === originalWords(place) ? null : typed));
  if (!typed || draft.swaps[place] !== typed) return;
  const judged = judge(draft, place, typed, before).finally(() => judging.delete(judged));
  judging.add(judged);
}

async function judge(draft, place, typed, before) {
  let judged;
  try {
    const question = { attempt: draft.attempt, ...editsOf({ [place]: typed })[0] };
    judged = await once("/editor/word", question, WORD_TIMEOUT_MS);
  } catch (error) {
    // Without a connection the word is kept as typed; the server judges it at the check.
    if (!(error instanceof Refusal) || draft !== now.draft) return true;
    if (error.outdated) await exchange(() => Promise.reject(error));
    else refuse(place, typed, before, error.message);
    return false;
  }
  if (draft !== now.draft) return true;
  draft.respell(place, typed, judged.new === originalWords(place) ? {} : { [place]: judged.new });
  for (const word of judged.unknown) {
    now.unknown.add(word);
    warnOfWord(`“${word}” is not in our dictionary. Please check its spelling.`);
  }
  draw();
  return true;
}

function refuse(place, typed, before, reason) {
  now.draft.respell(place, typed, before);
  draw();
  // Someone who has gone on to another word must not be pulled back in the middle of it.
  if ($("swap").hidden && document.activeElement === wordNode(place)) openSwap(place, typed, reason);
  else warnOfWord(`“${typed}” was not put in. ${reason}`);
}

function warnOfWord(text) {
  warnedUntil = performance.now() + WARNING_MS;
  say(text, "warning");
}

const takeTypedWord = onSwap(swap, (place) => suggest(now, place));

/** Takes a word left in the form, and says whether every typed word will do. */
async function wordsAreFine() {
  takeTypedWord();
  return (await Promise.all(judging)).every(Boolean);
}

async function check() {
  if (locked || !now.state?.started || !(await wordsAreFine()) || locked) return;
  const { state, draft, saliency } = now;
  if (outOfChecks(state)) return explainNextStep();
  const same = draft.match(state);
  if (same) {
    const next = state.pieces ? "Swap a word first." : "Change your text first.";
    return say(same.number ? `You have already checked this version. ${next}` : next);
  }
  const edits = editsOf(draft.swaps);
  const version = state.pieces ? { edits, saliency: saliency.seen(draft.base) } : { text: draft.text };
  await exchange(() => {
    now.busy = true;
    say();
    draw();
    return write("/editor/check", { attempt: state.attempt, ...version });
  });
}

async function finish(giveUp) {
  if (!(await wordsAreFine())) return;
  const { state, draft } = now;
  if (!giveUp && !state.may_move_on) return explainNextStep();
  const flip = flipToReturnTo(state, draft);
  if (flip) return returnTo(flip);
  const unchecked = !draft.match(state) && (state.pieces || draft.text.trim());
  if (unchecked && !warnedOfPending) {
    warnedOfPending = true;
    return say("Your latest changes are not checked. Check them, or press again to drop them.", "warning");
  }
  exchange(() =>
    write("/editor/finish", { attempt: state.attempt, shown: draft.base, give_up: giveUp }),
  );
}

function onShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || $("help").open || !now.state?.started) return;
  const typing = event.target.matches("input, textarea");
  if (event.key === "Enter") check();
  else if (event.key === "z" && !typing) undo();
  else return;
  event.preventDefault();
}

/** The second click of a double click may land on the next text's button, so it is ignored. */
function onClick(id, action) {
  $(id).addEventListener("click", (event) => event.detail < 2 && action());
}

onClick("begin", () => exchange(() => write("/editor/begin", { attempt: now.state.attempt })));
onClick("move-on", () => finish(false));
onClick("give-up", () => finish(true));
$("check").addEventListener("click", check);
$("best").addEventListener("click", () => {
  returnTo(bestVersion(now.state));
  $("check").focus({ preventScroll: true });
});
$("undo").addEventListener("click", undo);
$("writing").addEventListener("input", ({ target }) => change(() => now.draft.write(target.value)));
onPick(
  (place, letter) => {
    takeTypedWord();
    if (outOfChecks(now.state)) return explainNextStep();
    const { index, span } = extent(place);
    openSwap(span > 1 ? place : placeAt(index), letter);
  },
  (place) => {
    if (outOfChecks(now.state)) return explainNextStep();
    swap(place, "");
    focusWord(extent(place).index);
  },
);
document.addEventListener("keydown", onShortcut);
offerHelp();
exchange(() => catchUp().then(() => ask("/editor")));
