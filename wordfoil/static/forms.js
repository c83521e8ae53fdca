// What the researcher's forms do before they are sent.

import { $, find, findAll } from "./page.js";

const FOLLOW_MS = 600;
const PREVIEW_MS = 250;

// A long form comes back at its first mistake.
const mistake = document.querySelector("[aria-invalid]") ?? document.querySelector(".mistake, [data-notice]");
if (mistake instanceof HTMLElement) mistake.focus();

// On a phone the menu is one row. scrollIntoView would also move the page, and where Tab starts.
const [entry] = findAll(".menu [aria-current]", HTMLElement);
if (entry?.parentElement) entry.parentElement.scrollLeft = entry.offsetLeft - (innerWidth - entry.offsetWidth) / 2;

for (const input of findAll("[data-submits]", HTMLInputElement)) {
  input.addEventListener("change", () => input.files?.length && input.form?.requestSubmit());
}

/**
 * The name of the property that holds what the researcher has entered in a field.
 * @param {Element} field
 */
const entryOf = (field) => (field.matches("[type=checkbox], [type=radio]") ? "checked" : "value");

// What has been typed but not sent outlasts a reload, and a visit to another step.
for (const form of findAll("[data-kept]", HTMLFormElement)) {
  const key = String(form.dataset.kept);
  const fields = [...form.querySelectorAll("input:not([type=hidden]), select")];
  /** @type {(string | boolean)[] | null} */
  const kept = JSON.parse(sessionStorage.getItem(key) ?? "null");
  if (kept?.length === fields.length) fields.forEach((field, n) => Reflect.set(field, entryOf(field), kept[n]));
  form.addEventListener("input", () => {
    sessionStorage.setItem(key, JSON.stringify(fields.map((field) => Reflect.get(field, entryOf(field)))));
  });
  // Once any form is sent, the server has the last word on that step.
  addEventListener("submit", () => sessionStorage.removeItem(key));
}

// data-only="design=conditions,rating" shows a part while one of those radio buttons is chosen.
for (const part of findAll("[data-only]", HTMLElement)) {
  const [name, values] = String(part.dataset.only).split("=");
  const form = part.closest("form");
  if (!form) continue;
  const show = () => (part.hidden = !values.split(",").includes(String(new FormData(form).get(name))));
  form.addEventListener("change", show);
  addEventListener("pageshow", show);
  show();
}

/**
 * Keeps the part with this id current while the server works, and reloads the page once it is gone.
 * @param {string} id
 */
async function followProgress(id) {
  try {
    const response = await fetch(location.href, { redirect: "manual" });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.getElementById(id);
    if (!fresh) return location.reload();
    if (fresh.innerHTML !== $(id).innerHTML) $(id).replaceWith(fresh);
    if (!("follow" in fresh.dataset)) return;
  } catch {
    find("[role=status]", HTMLElement, $(id)).textContent = "The server does not answer. Is its command still running?";
  }
  setTimeout(() => followProgress(id), FOLLOW_MS);
}
for (const part of findAll("[data-follow]", HTMLElement)) setTimeout(() => followProgress(part.id), FOLLOW_MS);

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * A note on the victim's accuracy, with the classes that the researcher has chosen for the labels.
 * @returns {[text: string, tone: string]}
 */
function accuracyNote() {
  const selects = findAll("[data-answers]", HTMLSelectElement);
  /** @type {{answers: number[], chosen: number}[]} Each label's count of each answer, and its class. */
  const labels = selects
    .filter((select) => /^\d+$/.test(select.value))
    .map((select) => ({ answers: JSON.parse(String(select.dataset.answers)), chosen: Number(select.value) }));
  const asked = sum(labels.flatMap(({ answers }) => answers));
  if (!asked || selects.some((select) => !select.value)) {
    return ["Choose a class for each label, to see the victim's accuracy.", ""];
  }
  const right = sum(labels.map(({ answers, chosen }) => answers[chosen]));
  const units = `${$("accuracy").dataset.unit}s`;
  const accuracy = `The victim gets ${right} of ${asked} ${units} right (${Math.round((100 * right) / asked)}%).`;
  const rightAtBest = sum(labels.map(({ answers }) => Math.max(...answers)));
  if (rightAtBest - right >= asked / 4) {
    return [`${accuracy} It does far better with the classes matched another way.`, "warning"];
  }
  const classSizes = labels.map(({ chosen }) =>
    sum(labels.filter((other) => other.chosen === chosen).flatMap(({ answers }) => answers)),
  );
  const largestClass = Math.max(...classSizes);
  if (right <= largestClass && largestClass < asked) {
    const doubt = "That is no better than always giving one answer. Is this the right model for these texts?";
    return [`${accuracy} ${doubt}`, "warning"];
  }
  return [`${accuracy} Only ${units} that it gets right ${units === "rows" ? "count" : "are attacked"}.`, "success"];
}

function showAccuracy() {
  const [text, tone] = accuracyNote();
  $("accuracy").textContent = text;
  $("accuracy").className = `note ${tone}`;
}
if (document.getElementById("accuracy")) {
  $("labels-form").addEventListener("change", showAccuracy);
  addEventListener("pageshow", showAccuracy);
  showAccuracy();
}

for (const form of findAll("[data-preview]", HTMLFormElement)) {
  let timer = 0;
  let latestRequest = 0;
  const refresh = async () => {
    const request = ++latestRequest;
    const options = { method: "POST", body: new FormData(form) };
    const response = await fetch(String(form.dataset.preview), options).catch(() => null);
    if (!response?.ok || response.redirected) return;
    const html = await response.text();
    if (request === latestRequest) $("preview").innerHTML = html;
  };
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, PREVIEW_MS);
  });
}

// The browser asks before the researcher leaves a form with unsaved changes.
for (const form of findAll("[data-guarded]", HTMLFormElement)) {
  let unsaved = "unsaved" in form.dataset;
  form.addEventListener("input", () => (unsaved = true));
  form.addEventListener("submit", () => (unsaved = false));
  form.querySelector("[data-discards]")?.addEventListener("click", () => (unsaved = false));
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
}
