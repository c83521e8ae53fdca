// The rating page: one text at a time.

/** @import { Ended } from "./server.js" */
import { _ } from "./messages.js";
import { $, element, fillBox, find, findAll, happenedIn, helpDialog, inLanguageOf, offerHelp, say } from "./page.js";
import { Refusal, ask, goHome, sendUnsent, showBanner, write } from "./server.js";

/**
 * Where the rater is in their list.
 * @typedef {object} Position
 * @property {number} place Counted from 1.
 * @property {number} count
 * @property {boolean} practice
 * @property {string | null} previous The token of the text that Back leads to.
 * @property {string | null} [criterion] For a panel's member, the name of the question.
 * @property {number} [question] Its number among the `questions` about this text.
 * @property {number} [questions]
 * @property {"texts" | "originals" | null} [beyond] What a member's next part shows, if one follows.
 */

/**
 * A text to rate.
 * @typedef {object} Question
 * @property {string} token
 * @property {string} text
 * @property {string | null} first The text to compare it with.
 * @property {string | null} context
 * @property {[text: string, differs: boolean][][]} [marks] The two compared texts, in stretches.
 * @property {boolean} [in_pages_language] Whether the text is a message, in another language than the texts.
 * @property {number | null} value The answer that the rater gave earlier.
 * @property {{right: boolean, why: string} | null} feedback The reply to an answer in practice.
 */

/** @typedef {Position & (Question | {token: null})} View Without a token, all is answered. */

/** Two characters this close together are one key, and two Enters this close are one press. */
const TOGETHER_MS = 800;
const BACK_BUTTONS = "#back, #last-back, #between-back";

let choices = findAll("#scale input", HTMLInputElement);
/** @type {View | null} */
let view = null;
let busy = false;
let typed = { key: "", at: -Infinity };
let feedbackAt = -Infinity;

const passedPractice = () => Boolean(view?.token && view.feedback?.right);
// Under a long text, a rater at the keyboard would not see what they chose or what we replied.
const revealAnswers = () => $("next").scrollIntoView({ block: "nearest" });

/** @param {View | Ended} next */
function show(next) {
  if ("ended" in next) return goHome();
  const isNew = next.token !== view?.token;
  if (next.criterion && next.criterion !== view?.criterion && !putScreen(next.criterion)) return goHome();
  view = next;
  typed.key = "";
  const isLast = view.token === null;
  $("question").hidden = isLast;
  $("last").hidden = !isLast || Boolean(view.beyond);
  document.getElementById("between")?.toggleAttribute("hidden", !view.beyond);
  document.getElementById("beside-originals")?.toggleAttribute("hidden", view.beyond !== "originals");
  $("place").textContent = isLast ? _("All answered") : positionInWords(view);
  find("#progress", HTMLProgressElement).value = view.practice ? 0 : (view.place - 1) / Math.max(view.count, 1);
  for (const button of findAll(BACK_BUTTONS, HTMLButtonElement)) button.disabled = !view.previous;
  if (view.token !== null) showQuestion(view);
  if (isNew) {
    const closing = view.beyond ? "between-heading" : "last-heading";
    $(isLast ? closing : "heading").focus();
    scrollTo(0, 0);
  } else revealAnswers();
}

/**
 * Puts one of a panel's questions on the screen. Returns false if it is newer than this page.
 * @param {string} criterion
 */
function putScreen(criterion) {
  const screen = document.getElementById(`screen-${criterion}`);
  if (!(screen instanceof HTMLTemplateElement)) return false;
  $("question").replaceChildren(screen.content.cloneNode(true));
  choices = findAll("#scale input", HTMLInputElement);
  return true;
}

/** @param {Position} position */
function positionInWords({ practice, place, count }) {
  if (practice) return _("Practice {place} of {count}", { place, count });
  return _("Text {place} of {count}", { place, count });
}

/** @param {Position & Question} shown */
function showQuestion(shown) {
  const { text, context, first, marks, feedback, practice, value, criterion, question = 1, questions = 1 } = shown;
  $("which").hidden = questions < 2;
  $("which").textContent = _("Question {question} of {questions} about this text", { question, questions });
  inLanguageOf($("text"), shown.in_pages_language ? document.documentElement : $("first")).textContent = text;
  fillBox("context", context);
  fillBox("first", first);
  marks?.forEach((stretches, place) => {
    const parts = stretches.map(([words, differs]) => (differs ? element("mark", "", words) : words));
    $(place ? "text" : "first").replaceChildren(...parts);
  });
  document.getElementById("marks-note")?.toggleAttribute("hidden", !marks);
  if (feedback) feedbackAt = performance.now();
  $("practice-note").hidden = !practice;
  for (const choice of choices) choice.checked = Number(choice.value) === value;
  $("next").textContent = practice && !passedPractice() ? _("Check my answer") : _("Next");
  if (!feedback) say();
  else if (feedback.right) say(_("That's right. {why}", { why: feedback.why }), "success");
  else if (criterion) say(_("Not quite. {why} Please try again.", { why: feedback.why }), "warning");
  else say(_("Not quite. {why} You have one more try.", { why: feedback.why }), "warning");
}

/** @returns {Promise<View | Ended>} */
const nextView = () => ask("/rating/next", {});

/**
 * Sends a request and shows its answer. Only one runs at a time, so a double click is one click.
 * @param {() => Promise<View | Ended>} send
 */
async function exchange(send) {
  if (busy) return;
  busy = true;
  lockChoices(true);
  try {
    show(await send());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.outdated) await nextView().then(show, goHome);
    else if (view?.token) say(error.message, "warning");
    else showBanner(error.message);
  } finally {
    busy = false;
    lockChoices(false);
  }
}

/**
 * Disables the answers while one is on its way, so the page never shows another than we store.
 * @param {boolean} locked
 */
function lockChoices(locked) {
  for (const choice of choices) choice.disabled = locked;
}

/**
 * The answer whose key was typed. A key such as 10, -2 or 1.5 takes several presses in a row.
 * @param {string} character
 * @returns {HTMLInputElement | undefined}
 */
function choiceFor(character) {
  const keys = choices.map((choice) => choice.dataset.key ?? "");
  // A sign or a point is no answer yet, so it waits for its digit however long that takes.
  const goesOn = performance.now() - typed.at < TOGETHER_MS || /[-.]$/.test(typed.key);
  const longer = typed.key + character;
  const key = goesOn && keys.some((known) => known.startsWith(longer)) ? longer : character;
  typed = { key: keys.some((known) => known.startsWith(key)) ? key : "", at: performance.now() };
  return choices[keys.indexOf(key)];
}

/** @param {Event} event */
function submit(event) {
  event.preventDefault();
  if (!view?.token) return;
  const choice = choices.find((input) => input.checked);
  if (passedPractice()) exchange(nextView);
  else if (!choice && view.feedback) choices[0].focus({ preventScroll: true });
  else if (!choice) say(_("Please choose an answer first."));
  else {
    const answer = { token: view.token, value: Number(choice.value), went_back: view.value !== null };
    exchange(() => write("/rating/answer", answer));
  }
  revealAnswers();
}

/**
 * A key's character as the answers show it. Some keyboards type their own script's digits.
 * @param {KeyboardEvent} event
 */
const characterOf = ({ key, code }) => (/(?![0-9])\p{Nd}/u.test(key) ? code.slice(-1) : key.toUpperCase());

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || helpDialog().open || !view) return;
  if (happenedIn(event, "input:not([type=radio]), textarea")) return; // what is typed there is no answer
  const choice = view.token && !busy && event.key.length === 1 && choiceFor(characterOf(event));
  const tooSoon = event.repeat || (passedPractice() && performance.now() - feedbackAt < TOGETHER_MS);
  if (choice) {
    choice.checked = true;
    choice.focus({ preventScroll: true });
    revealAnswers();
  } else if (event.key === "Enter" && tooSoon) {
    event.preventDefault();
  } else if (event.key === "Enter" && !happenedIn(event, "button, a, summary")) {
    if (view.token) submit(event);
    else if (!view.beyond) finish();
  }
}

const back = () => exchange(() => ask(`/rating/text/${view?.previous}`));
const finish = () => exchange(() => write("/rating/finish"));

$("question").addEventListener("submit", submit);
document.addEventListener("click", (event) => {
  // The second click of a double click would clear the feedback, skip it, or end the work.
  if (event.detail > 1 && happenedIn(event, "#next, #finish, #lock")) event.preventDefault();
  else if (happenedIn(event, "#finish, #lock")) finish();
  else if (happenedIn(event, BACK_BUTTONS)) back();
});
document.addEventListener("keydown", onKey);
offerHelp();
exchange(() => sendUnsent().then(nextView));
