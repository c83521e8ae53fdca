// Taking a participant and their unsent work to the study's new address, where the browser has
// neither their cookie nor its store. Both travel after the #, which no server is sent.

import { _ } from "./messages.js";
import { element, find } from "./page.js";
import { home, stored } from "./stored.js";

const NAMES = ["draft", "unsent"];
const fold = document.querySelector("details#moving");

/** Adds a way to a new address to a banner that says that the study cannot be reached. */
export function offerMoving(/** @type {HTMLElement} */ banner) {
  if (!(fold instanceof HTMLDetailsElement)) return;
  const button = element("button", "quiet", _("I have been sent a new link"));
  button.addEventListener("click", () => {
    fold.open = true;
    find("#new-link", HTMLInputElement).focus();
  });
  banner.append(" ", button);
}

/**
 * Stores the work that came along, if this participant's own page sent it.
 * @param {string} code
 */
function unpack(code) {
  const brought = new URLSearchParams(location.hash.slice(1));
  if (brought.get("code") !== code) return;
  for (const name of NAMES) {
    try {
      const work = JSON.parse(brought.get(name) ?? "null");
      if (work) stored.set(name, work);
    } catch {
      // The address was cut short. The work that the server has is still there.
    }
  }
}

/**
 * Leaves for the same participant's page at the address of the link that was pasted.
 * @param {string} code
 * @param {string} path
 */
function move(code, path) {
  const field = find("#new-link", HTMLInputElement);
  const address = /https?:\/\/[\w.:[\]-]*[\w\]]/i.exec(field.value)?.[0];
  if (!address) {
    field.setCustomValidity(_("Please paste the whole link. It begins with http."));
    field.addEventListener("input", () => field.setCustomValidity(""), { once: true });
    field.reportValidity();
    return;
  }
  const luggage = new URLSearchParams({ code });
  for (const name of NAMES) {
    // The steps for Undo could make the address longer than a browser allows.
    luggage.set(name, JSON.stringify(stored.get(name), (key, value) => (key === "past" ? [] : value)));
  }
  location.assign(`${address}${path}#${luggage}`);
}

const { code = "", path = "" } = fold instanceof HTMLElement ? fold.dataset : {};
if (fold) {
  unpack(code);
  // With the code in it, the page's address in the browser's history is enough to go on.
  const mark = fold.hasAttribute("data-temporary") ? `#code=${code}` : "";
  history.replaceState(null, "", home + location.search + mark);
  fold.addEventListener("submit", (event) => {
    event.preventDefault();
    move(code, path);
  });
}
