// A browser may refuse storage (a private window, a full disk). The page works without it.

/** @typedef {"localStorage" | "sessionStorage"} Store the second lasts as long as the browser's tab */

/**
 * @param {string} key
 * @param {Store} [store]
 */
export function recall(key, store = "localStorage") {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @param {Store} [store]
 * @returns {boolean} whether it was kept
 */
export function keep(key, value, store = "localStorage") {
  try {
    window[store].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string | null} json
 * @returns {any} null if it is missing or damaged
 */
export function parse(json) {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}
