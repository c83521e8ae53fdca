// Keys that an input method is using, as for Chinese or Japanese, are for it alone, on every page.

/** Safari ends a composition before it reports the Enter that did so, which then has only this code. */
const TAKEN_BY_INPUT_METHOD = 229;

addEventListener(
  "keydown",
  (event) => {
    if (!event.isComposing && event.keyCode !== TAKEN_BY_INPUT_METHOD) return;
    event.stopImmediatePropagation();
    if (event.key === "Enter") event.preventDefault(); // or the browser would send the field's form
  },
  { capture: true },
);

export {};
