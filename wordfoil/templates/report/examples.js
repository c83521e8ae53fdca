// Filters the report's examples, and shows a few at a time.

const section = /** @type {HTMLElement} */ (document.querySelector("#examples"));
const filters = /** @type {HTMLFormElement} */ (section.querySelector("form"));
const more = /** @type {HTMLElement} */ (section.querySelector(".more"));
const count = /** @type {HTMLElement} */ (section.querySelector(".count"));
const examples = [...section.querySelectorAll("article")];
const FIRST = 5;
const STEP = 20;
let shown = FIRST;

function show() {
  const { words, ...chosen } = Object.fromEntries(new FormData(filters));
  const wanted = String(words).trim().toLowerCase();
  /** @param {Element} text */
  const mentions = (text) => text.textContent.toLowerCase().includes(wanted);
  let found = 0;
  for (const example of examples) {
    const fits =
      Object.entries(chosen).every(([name, value]) => !value || example.dataset[name] === value) &&
      (!wanted || [...example.querySelectorAll(".versions p")].some(mentions));
    if (fits) found += 1;
    example.hidden = !fits || found > shown;
  }
  history.replaceState({ words, ...chosen, shown }, "");
  more.hidden = found <= shown;
  count.textContent = found
    ? `Showing ${Math.min(found, shown).toLocaleString("en")} of ${found.toLocaleString("en")}`
    : "No example fits these filters.";
}

filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("input", () => {
  shown = FIRST;
  show();
});
more.addEventListener("click", () => {
  shown += STEP;
  show();
});
// Back must find the filters as they were, whether or not the browser kept the page.
function restore() {
  if (history.state) {
    const fields = [...filters.querySelectorAll("input"), ...filters.querySelectorAll("select")];
    for (const field of fields) field.value = history.state[field.name];
    shown = history.state.shown;
  }
  show();
}
addEventListener("pageshow", restore);
filters.hidden = false;
restore();
