// Keeps the projector and the teacher's page current, and sends the teacher's decisions.

const REFRESH_MS = 2000;
const TIMEOUT_MS = 15000;

/** Counts the requests, so that a slow reply cannot undo a later one. */
let latest = 0;
let isSending = false;

/**
 * Makes a request that answers with this page, and takes over the parts that have changed.
 * @param {string} address
 * @param {FormData} [body]
 * @returns {Promise<boolean>} Whether the server answered with this page.
 */
async function refresh(address, body) {
  const own = ++latest;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(address, { method: body ? "POST" : "GET", body, signal });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok || !page.querySelector("[data-fresh]")) return false;
  const focused = document.activeElement?.id;
  for (const part of own === latest ? document.querySelectorAll("[data-fresh]") : []) {
    const fresh = page.getElementById(part.id);
    // A click must not get lost, nor allow something that came after the teacher's last look.
    const isHeld = !body && part.querySelector("button:active, a:active, [data-holds]:enabled:hover");
    if (fresh && !isHeld && fresh.innerHTML !== part.innerHTML) part.replaceWith(fresh);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  return true;
}

async function look() {
  // The server may be away for a moment. The next round tries again.
  if (!isSending) await refresh(location.href).catch(() => {});
}

async function keepFresh() {
  await look();
  setTimeout(keepFresh, REFRESH_MS);
}

// A browser slows a tab in the background, which must not come back with a text that is now hidden.
document.addEventListener("visibilitychange", look);

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  const question = submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  if (!(form instanceof HTMLFormElement && "stays" in form.dataset)) return;
  event.preventDefault();
  isSending = true;
  const isSent = await refresh(form.action, new FormData(form, submitter)).catch(() => false);
  isSending = false;
  if (!isSent) alert("That was not saved. Reload the page, and try again.");
});

setTimeout(keepFresh, REFRESH_MS);
