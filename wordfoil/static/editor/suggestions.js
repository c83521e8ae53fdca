// Replacements on offer for the picked word. Typing never waits for them.

import { $, element } from "../page.js";
import { once } from "../server.js";
import { editsOf, extent } from "./places.js";
import { useWords } from "./swap.js";

const box = $("suggestions");
let latest = 0;
/** What the server offered for the picked word, once it has answered. */
let offered = null;

const tell = (text) => box.replaceChildren(element("span", "hint", text));

export async function suggest({ state, draft }, place) {
  const question = ++latest;
  offered = null;
  if (state.suggestions === "off") return;
  const { index, span } = extent(place);
  if (span > 1) return tell("Suggestions are for single words.");
  tell("Looking for suggestions…");
  const asked = { attempt: state.attempt, index, edits: editsOf(draft.swaps) };
  const answer = await once("/editor/suggestions", asked).catch(() => ({}));
  if (question !== latest || $("swap").hidden) return;
  offered = { ...answer, phrases: state.phrases };
  show();
}

function show() {
  if (!offered) return;
  const { offer, words, phrases } = offered;
  // A suggestion takes the place of all that is in the field, so it would undo an insertion.
  if (phrases && $("swap-word").value.trimEnd().includes(" ")) return tell("Suggestions are for single words.");
  if (!words?.length) return tell(words ? "No suggestions for this word." : "No suggestions just now.");
  if (!box.querySelector("button")) box.replaceChildren(...words.map(choice));
  if (!offered.reported) once("/editor/suggestions/shown", { offer }).catch(() => {});
  offered.reported = true;
}

$("swap-word").addEventListener("input", show);

function choice(word) {
  const button = element("button", "", word);
  button.type = "button";
  button.addEventListener("click", () => useWords(word));
  return button;
}

$("swap").addEventListener("keydown", (event) => {
  const stops = [$("swap-word"), ...box.querySelectorAll("button")];
  const sideways = event.target === stops[0] ? {} : { ArrowRight: 1, ArrowLeft: -1 };
  const step = { ArrowDown: 1, ArrowUp: -1, ...sideways }[event.key];
  if (!step || !stops.includes(event.target)) return;
  stops[stops.indexOf(event.target) + step]?.focus();
  event.preventDefault();
});
