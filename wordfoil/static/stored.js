// What a participant has not sent yet, kept in the browser.

import { find } from "./page.js";

/** The participant's own address, which also sets their work apart from others' in this browser. */
export const { home = "" } = find("main", HTMLElement).dataset;

/**
 * The browser's store of what this participant has not sent yet. Each tab has its own, and a new
 * tab takes over the copy that outlasts a closed one.
 */
export const stored = {
  /**
   * The value that is stored under a name, or null.
   * @template Value
   * @param {string} name
   * @returns {Value | null}
   */
  get(name) {
    try {
      const key = `${home}/${name}`;
      return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  },
  /**
   * Stores a value, or removes it if it is null. Only unsaved work replaces what another tab left.
   * @param {string} name
   * @param {object | null} value
   * @param {boolean} [unsaved]
   */
  set(name, value, unsaved = value !== null) {
    try {
      const [key, json] = [`${home}/${name}`, JSON.stringify(value)];
      const ours = [null, sessionStorage.getItem(key)].includes(localStorage.getItem(key));
      for (const store of unsaved || ours ? [sessionStorage, localStorage] : [sessionStorage]) {
        if (value === null) store.removeItem(key);
        else store.setItem(key, json);
      }
    } catch {
      // A browser may forbid storage. The work is then still on the page.
    }
  },
};
