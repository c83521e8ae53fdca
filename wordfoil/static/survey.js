// The survey can be sent only once, so Enter on an answer chooses it and does not send the form.

import { find } from "./page.js";

find(".survey", HTMLElement).addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || !(field instanceof HTMLInputElement) || field.type !== "radio") return;
  event.preventDefault();
  field.checked = true;
});
