// Talking to the server so that nothing is lost: a write waits in the browser's storage until
// the server has answered it, and is sent again under the same id, so it counts once.

import { _ } from "./messages.js";
import { offerMoving } from "./moving.js";
import { $, find } from "./page.js";
import { home, stored } from "./stored.js";

/** @typedef {{path: string, body: {request_id: string}}} Write A request that changes something. */
/** @typedef {{ended: true}} Ended The answer to a participant who has no more work here. */

const { csrf = "" } = find("main", HTMLElement).dataset;
const TIMEOUT_MS = 75000;
const OFFLINE = _(
  "We cannot reach the study, so your last step is not saved yet. Please keep this page open: " +
    "we keep trying.",
);

/** The server's refusal of a request, with a message for the participant. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{error: string, index?: number | null}} body
   */
  constructor(status, body) {
    super(body.error);
    /** The index of the word that was refused, if one was. */
    this.index = body.index ?? null;
    /** Whether the page shows something that the participant has left, as in another tab. */
    this.outdated = status === 409;
    /** Whether the participant must open their link again. */
    this.lockedOut = status === 400 || status === 403;
  }
}

/** The server's answer that it cannot serve a request just now, and why. */
class Unavailable extends Error {}

/**
 * The server's answer to one try of a request. It throws a Refusal, or another error if trying
 * again may help.
 * @template Answer
 * @param {string} path
 * @param {object | null} [body] With a body, the request is a POST.
 * @param {number} [timeout]
 * @returns {Promise<Answer>}
 */
export async function askOnce(path, body, timeout = TIMEOUT_MS) {
  const headers = { Accept: "application/json" };
  const options = { headers, signal: AbortSignal.timeout?.(timeout) };
  if (body) {
    Object.assign(headers, { "Content-Type": "application/json", "X-CSRFToken": csrf });
    Object.assign(options, { method: "POST", body: JSON.stringify(body) });
  }
  const response = await fetch(home + path, options);
  const answer = await response.json();
  if (response.ok) return answer;
  if (answer.retry) throw new Unavailable(answer.error);
  throw new Refusal(response.status, answer);
}

/**
 * The server's answer to a request, after as many tries as it takes. A banner shows meanwhile.
 * @template Answer
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Answer>}
 */
export async function ask(path, body) {
  try {
    for (let pause = 500; ; pause = Math.min(pause * 2, 5000)) {
      try {
        return await askOnce(path, body);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        if (error instanceof Unavailable) showBanner(error.message);
        else if (!$("connection").textContent?.startsWith(OFFLINE)) {
          showBanner(OFFLINE);
          offerMoving($("connection"));
        }
      }
      await new Promise((wake) => setTimeout(wake, pause));
    }
  } finally {
    showBanner("");
  }
}

/**
 * The server's answer to a request that changes something. The request outlasts a reload.
 * @template Answer
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Answer>}
 */
export function write(path, body = {}) {
  const random = crypto.getRandomValues(new Uint32Array(4));
  const request = { path, body: { ...body, request_id: random.join("-") } };
  stored.set("unsent", request);
  return deliver(request);
}

/** Sends the write that an earlier visit left unsent, if there is one. */
export async function sendUnsent() {
  const request = unsentWrite();
  if (request) await deliver(request).catch(() => {});
}

/** Leaves for the participant's own address, where the server shows their next step. */
export function goHome() {
  location.replace(home);
}

/**
 * Shows a warning at the top of the page, or hides it if the text is empty.
 * @param {string} text
 */
export function showBanner(text) {
  $("connection").textContent = text;
  $("connection").hidden = !text;
}

/** @returns {Write | null} */
const unsentWrite = () => stored.get("unsent");

/**
 * Sends a write until the server answers, and then takes it out of the browser's store.
 * @template Answer
 * @param {Write} request
 * @returns {Promise<Answer>}
 */
async function deliver(request) {
  let settled = true;
  try {
    return await ask(request.path, request.body);
  } catch (error) {
    // The write goes through once the participant has opened their link again.
    if (error instanceof Refusal && error.lockedOut) settled = false;
    throw error;
  } finally {
    const isOurs = unsentWrite()?.body.request_id === request.body.request_id;
    if (settled && isOurs) stored.set("unsent", null);
  }
}
