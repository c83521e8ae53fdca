// The waiting page: it asks for a place again and again, and leaves once the server gives one.

import { _ } from "./messages.js";
import { find, say } from "./page.js";

const form = find("#retry", HTMLFormElement);
const OFFLINE = _("We cannot reach the study just now. Please keep this page open: we keep trying.");

async function askForPlace() {
  try {
    const reply = await fetch(form.action, { method: "POST", body: new FormData(form) });
    if (reply.status >= 500) say(OFFLINE, "warning");
    else if (!reply.ok) form.submit(); // the server's page then says why not
    else if (new URL(reply.url).searchParams.has("waiting")) say(_("Still waiting."));
    else location.replace(reply.url);
  } catch {
    say(OFFLINE, "warning");
  }
}

/** Asks again after a pause, which is random so that those who wait do not all ask at once. */
function keepAsking() {
  setTimeout(() => askForPlace().then(keepAsking), 15000 + Math.random() * 10000);
}

form.addEventListener("submit", (event) => {
  if (event.submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  askForPlace();
});
keepAsking();
