// The rating page: one text at a time.

import { $, element, fillBox, offerHelp, say } from "./page.js";
import { Refusal, ask, catchUp, goHome, warn, write } from "./server.js";

const choices = [...document.querySelectorAll("#scale input")];
let view = null;
let busy = false;
// Two characters this close together are one key, and two Enters this close are one press.
const TOGETHER_MS = 800;
let typed = { key: "", at: -Infinity };
let feedbackAt = -Infinity;

const passedPractice = () => view.feedback?.right ?? false;
// Under a long text, a rater at the keyboard would not see what they chose or what we replied.
const revealAnswers = () => $("next").scrollIntoView({ block: "nearest" });

function show(next) {
  if (next.ended) return goHome();
  const isNew = next.token !== view?.token;
  view = next;
  typed.key = "";
  const isLast = view.token === null;
  $("question").hidden = isLast;
  $("last").hidden = !isLast;
  $("place").textContent = isLast
    ? "All answered"
    : `${view.practice ? "Practice" : "Text"} ${view.place} of ${view.count}`;
  $("progress").value = view.practice ? 0 : (view.place - 1) / Math.max(view.count, 1);
  $("back").disabled = $("last-back").disabled = !view.previous;
  if (!isLast) showQuestion();
  if (isNew) {
    $(isLast ? "last-heading" : "heading").focus();
    scrollTo(0, 0);
  } else revealAnswers();
}

function showQuestion() {
  $("text").textContent = view.text;
  fillBox("context", view.context);
  fillBox("first", view.first);
  view.marks?.forEach((stretches, place) => {
    const parts = stretches.map(([text, differs]) => (differs ? element("mark", "", text) : text));
    $(place ? "text" : "first").replaceChildren(...parts);
  });
  if ($("marks-note")) $("marks-note").hidden = !view.marks;
  if (view.feedback) feedbackAt = performance.now();
  $("practice-note").hidden = !view.practice;
  for (const choice of choices) choice.checked = Number(choice.value) === view.value;
  $("next").textContent = view.practice && !passedPractice() ? "Check my answer" : "Next";
  if (!view.feedback) say();
  else if (passedPractice()) say(`That's right. ${view.feedback.why}`, "success");
  else say(`Not quite. ${view.feedback.why} You have one more try.`, "warning");
}

const upNext = () => ask("/rating/next", {});

/** Runs one exchange with the server at a time, so a double click is one click. */
async function step(exchange) {
  if (busy) return;
  busy = true;
  lockChoices(true);
  try {
    show(await exchange());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.outdated) await upNext().then(show, goHome);
    else if (view?.token) say(error.message, "warning");
    else warn(error.message);
  } finally {
    busy = false;
    lockChoices(false);
  }
}

/** An answer that is on its way cannot be changed, so the page never shows another than we store. */
function lockChoices(locked) {
  for (const choice of choices) choice.disabled = locked;
}

/** The answer whose key was typed. A key such as 10, -2 or 1.5 takes several presses in a row. */
function choiceFor(character) {
  const keys = choices.map((choice) => choice.dataset.key);
  // A sign or a point is no answer yet, so it waits for its digit however long that takes.
  const goesOn = performance.now() - typed.at < TOGETHER_MS || /[-.]$/.test(typed.key);
  const longer = typed.key + character;
  const key = goesOn && keys.some((known) => known.startsWith(longer)) ? longer : character;
  typed = { key: keys.some((known) => known.startsWith(key)) ? key : "", at: performance.now() };
  return choices[keys.indexOf(key)];
}

function submit(event) {
  event.preventDefault();
  const choice = choices.find((input) => input.checked);
  if (passedPractice()) step(upNext);
  else if (!choice && view.feedback) choices[0].focus({ preventScroll: true });
  else if (!choice) say("Please choose an answer first.");
  else {
    const answer = { token: view.token, value: Number(choice.value), went_back: view.value !== null };
    step(() => write("/rating/answer", answer));
  }
  revealAnswers();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || $("help").open || !view) return;
  const choice = view.token && !busy && event.key.length === 1 && choiceFor(event.key.toUpperCase());
  const tooSoon = event.repeat || (passedPractice() && performance.now() - feedbackAt < TOGETHER_MS);
  if (choice) {
    choice.checked = true;
    choice.focus({ preventScroll: true });
    revealAnswers();
  } else if (event.key === "Enter" && tooSoon) {
    event.preventDefault();
  } else if (event.key === "Enter" && event.target.tagName !== "BUTTON") {
    if (view.token) submit(event);
    else finish();
  }
}

const back = () => step(() => ask(`/rating/text/${view.previous}`));
const finish = () => step(() => write("/rating/finish"));

$("question").addEventListener("submit", submit);
// The second click of a double click would clear the feedback, or skip it.
$("next").addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
$("back").addEventListener("click", back);
$("last-back").addEventListener("click", back);
$("finish").addEventListener("click", (event) => event.detail < 2 && finish());
document.addEventListener("keydown", onKey);
offerHelp();
step(() => catchUp().then(upNext));
