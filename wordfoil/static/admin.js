// Keeps the dashboard's live parts current, and steps through a replay.

import { find, findAll, happenedIn } from "./page.js";

const REFRESH_MS = 5000;

/** Replaces each live part that has changed, unless the researcher is using the page. */
async function refreshLiveParts() {
  try {
    if (document.hidden) return;
    const response = await fetch(location.href);
    if (!response.ok || response.redirected) return;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const part of document.querySelectorAll("[data-live]")) {
      const fresh = page.getElementById(part.id);
      const inUse = part.querySelector(":focus-visible") || getSelection()?.toString();
      const wasOpen = [...part.querySelectorAll("details")].map((fold) => fold.open);
      fresh?.querySelectorAll("details").forEach((fold, n) => (fold.open = wasOpen[n] ?? false));
      if (fresh && !inUse && fresh.innerHTML !== part.innerHTML) part.replaceWith(fresh);
    }
  } catch {
    // The server is away for a moment; the next round tries again.
  } finally {
    setTimeout(refreshLiveParts, REFRESH_MS);
  }
}

if (document.querySelector("[data-live]")) setTimeout(refreshLiveParts, REFRESH_MS);

for (const slider of findAll("#replay", HTMLInputElement)) {
  const steps = findAll("[data-replay-step]", HTMLElement);
  const show = () => steps.forEach((step, n) => (step.hidden = n !== slider.valueAsNumber));
  slider.addEventListener("input", show);
  show();
}

// The second click of a double click would repeat an action, and show only the repeat's answer.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && happenedIn(event, "form button")) event.preventDefault();
});

// A form whose answer takes a while says so.
document.addEventListener("submit", ({ target: form }) => {
  if (form instanceof HTMLFormElement && form.dataset.slow) {
    find("[role=status]", HTMLElement, form).textContent = form.dataset.slow;
  }
});
