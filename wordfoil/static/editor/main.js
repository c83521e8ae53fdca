// The editor: what happens when the worker acts.

import { $, offerHelp, say } from "../page.js";
import { Refusal, ask, catchUp, goHome, kept, once, warn, write } from "../server.js";
import { Draft } from "./draft.js";
import { Saliency } from "./saliency.js";
import { closeSwap, onSwap, openSwap } from "./swap.js";
import { bestVersion, showAttempt, showColours, showWork, tally } from "./view.js";
import { onPick, originalWord } from "./words.js";

const WORD_TIMEOUT_MS = 2000;

const now = { state: null, draft: null, saliency: null, unknown: new Set(), busy: false };
let locked = false;
let warnedOfPending = false;

function take(state) {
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
    now.draft = new Draft(state);
    now.saliency = new Saliency(state, () => showColours(now));
    showAttempt(state, now.draft);
  }
  now.saliency.fillFrom(state);
  const checked = state.iterations.find((i) => i.number === state.checked);
  if (checked) now.draft.settle(checked);
  for (const word of state.iterations.flatMap((i) => i.unknown_words)) now.unknown.add(word);
}

function draw() {
  if (!now.state?.started) return;
  // A study that was restored from a backup knows fewer checks than the browser does.
  const latest = now.state.iterations.at(-1)?.number ?? null;
  if (now.draft.base > latest) now.draft.base = latest;
  const version = now.draft.match(now.state);
  if (version) {
    now.draft.rebase(version.number);
    now.saliency.follow(version);
  } else if (now.state.pieces) {
    now.saliency.follow(now.state.iterations[now.draft.base]);
  }
  showWork(now, restore);
}

/** Changes the draft, unless a version is with the server. */
function change(action) {
  if (locked) return;
  warnedOfPending = false;
  say();
  action();
  draw();
}

function restore(index) {
  change(() => now.draft.swap(index, null));
  $("check").focus({ preventScroll: true });
}

/** Runs one exchange with the server at a time, so a double click is one click. */
async function exchange(send) {
  if (locked) return;
  locked = true;
  try {
    take(await send());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.outdated) await ask("/editor").then(take, goHome);
    if (error.index !== null) openSwap(error.index, now.draft.swaps[error.index], error.message);
    else if (now.state?.started) say(error.message, "warning");
    else if (!error.outdated) warn(error.message);
  } finally {
    locked = now.busy = false;
    draw();
  }
}

async function swap(index, typed) {
  if (locked) return "Please wait for the computer's answer first.";
  const { attempt } = now.state;
  let judged = { new: typed?.trim() ?? originalWord(index), unknown: false };
  try {
    if (typed !== null) {
      judged = await once("/editor/word", { attempt, index, new: typed }, WORD_TIMEOUT_MS);
    }
  } catch (error) {
    if (error instanceof Refusal) {
      if (!error.outdated) return error.message;
      await exchange(() => Promise.reject(error));
    }
    // Without a connection the word is kept as typed; the server judges it at the check.
  }
  if (attempt !== now.state.attempt) return "";
  if (judged.unknown) now.unknown.add(judged.new);
  change(() => now.draft.swap(index, judged.new === originalWord(index) ? null : judged.new));
  if (judged.unknown) {
    say(`“${judged.new}” is not in our dictionary. Please check its spelling.`, "warning");
  }
  return "";
}

const takeTypedWord = onSwap(swap);

async function check() {
  if (locked || !now.state?.started || !(await takeTypedWord())) return;
  const { state, draft, saliency } = now;
  const same = draft.match(state);
  if (same) {
    const next = state.pieces ? "Swap a word first." : "Change your text first.";
    return say(same.number ? `You have already checked this version. ${next}` : next);
  }
  const edits = Object.entries(draft.swaps).map(([i, word]) => ({ index: Number(i), new: word }));
  const version = state.pieces ? { edits, saliency: saliency.seen(draft.base) } : { text: draft.text };
  await exchange(() => {
    now.busy = true;
    say();
    draw();
    return write("/editor/check", { attempt: state.attempt, ...version });
  });
}

function finish(giveUp) {
  const { state, draft } = now;
  if (!giveUp && !state.may_move_on) return say(tally(state));
  if (!giveUp && !draft.match(state) && !warnedOfPending) {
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
  else if (event.key === "z" && !typing) change(() => now.draft.undo());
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
  change(() => now.draft.returnTo(bestVersion(now.state)));
  $("writing").value = now.draft.text;
  $("check").focus({ preventScroll: true });
});
$("undo").addEventListener("click", () => change(() => now.draft.undo()));
$("writing").addEventListener("input", ({ target }) => change(() => now.draft.write(target.value)));
onPick(async (index, letter) => {
  // Typing must reach the form at once; only a click can have left a word in it.
  if ($("swap").hidden || (await takeTypedWord())) openSwap(index, letter);
});
document.addEventListener("keydown", onShortcut);
offerHelp();
exchange(() => catchUp().then(() => ask("/editor")));
