// Makes a student's phone follow the class: when the teacher moves on, the next page loads.

import { find } from "./page.js";
import { Refusal, askOnce, goHome } from "./server.js";

const ASK_EVERY_MS = 3000;
const TIMEOUT_MS = 10000;
const { stage } = find("main", HTMLElement).dataset;

async function follow() {
  try {
    /** @type {{stage: string}} */
    const now = await askOnce("/stage", null, TIMEOUT_MS);
    if (now.stage !== stage) goHome();
  } catch (error) {
    // The server's page says why the student is refused. Without a connection, we ask again later.
    if (error instanceof Refusal && error.lockedOut) goHome();
  }
}

async function keepFollowing() {
  if (!document.hidden) await follow();
  setTimeout(keepFollowing, ASK_EVERY_MS);
}

// A phone that wakes up catches up at once.
document.addEventListener("visibilitychange", () => document.hidden || follow());
setTimeout(keepFollowing, ASK_EVERY_MS);
