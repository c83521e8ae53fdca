// Small helpers that the pages' scripts share.

/**
 * The first element that fits a selector. It is an error if there is none of that kind.
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @param {ParentNode} [within]
 */
export function find(selector, kind, within = document) {
  return ofKind(within.querySelector(selector), kind, selector);
}

/**
 * All elements that fit a selector. It is an error if one is of another kind.
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function findAll(selector, kind) {
  return [...document.querySelectorAll(selector)].map((found) => ofKind(found, kind, selector));
}

/**
 * The element with this id.
 * @param {string} id
 */
export const $ = (id) => ofKind(document.getElementById(id), HTMLElement, `#${id}`);

/**
 * @template {Element} Kind
 * @param {Element | null} found
 * @param {new () => Kind} kind
 * @param {string} selector
 * @returns {Kind}
 */
function ofKind(found, kind, selector) {
  if (found instanceof kind) return found;
  throw new TypeError(`The page has no ${kind.name} at ${selector}.`);
}

/**
 * Whether an event happened in an element that fits a selector.
 * @param {Event} event
 * @param {string} selector
 */
export function happenedIn({ target }, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}

/**
 * A new element with classes and children. Strings stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * Shows a message under the task, or clears the one that is there.
 * @param {string} [text]
 * @param {"" | "warning" | "success"} [tone]
 */
export function say(text = "", tone = "") {
  $("message").textContent = text;
  $("message").className = text ? `note ${tone}` : "note";
}

/**
 * Puts a text in the element with this id, and hides the box around it if there is no text.
 * @param {string} id
 * @param {string | null | undefined} text
 */
export function fillBox(id, text) {
  $(`${id}-box`).hidden = !text;
  $(id).textContent = text ?? "";
}

/**
 * Gives an element the language and the direction of another.
 * @template {HTMLElement} Kind
 * @param {Kind} target
 * @param {{lang: string, dir: string}} model
 */
export const inLanguageOf = (target, { lang, dir }) => Object.assign(target, { lang, dir });

/** The dialog with the task's instructions. */
export const helpDialog = () => find("#help", HTMLDialogElement);

/** Makes the Instructions button open its dialog. */
export function offerHelp() {
  $("open-help").addEventListener("click", () => helpDialog().showModal());
}
