// Small helpers that the participants' pages share.

export const $ = (id) => document.getElementById(id);

/** An element with classes and children. Strings stay text. */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Shows a line under the task, or clears it. `tone` is "warning" or "success". */
export function say(text = "", tone = "") {
  $("message").textContent = text;
  $("message").className = text ? `note ${tone}` : "note";
}

/** Fills a box that is there only for some texts. */
export function fillBox(id, text) {
  $(`${id}-box`).hidden = !text;
  $(id).textContent = text ?? "";
}

export function offerHelp() {
  $("open-help").addEventListener("click", () => $("help").showModal());
}
