// Text reaches the document only as text nodes, so nothing that a program says can become markup.

/**
 * The first match of a selector, which must exist and be of the given type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`The page has no ${type.name} at ${selector}`);
  }
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = withAttributes(document.createElement(tag), attributes);
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Node[]} children
 */
export function shape(tag, attributes, ...children) {
  const made = withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  made.append(...children);
  return made;
}

/**
 * @template {Element} T
 * @param {T} target
 * @param {Record<string, string | number>} attributes
 */
function withAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    target.setAttribute(name, String(value));
  }
  return target;
}

/**
 * A button that is greyed out keeps the focus, and does nothing.
 * @param {string} selector
 * @param {() => unknown} action
 * @param {ParentNode} [within]
 */
export function onClick(selector, action, within = document) {
  const button = find(selector, HTMLButtonElement, within);
  button.addEventListener("click", () => button.ariaDisabled === "true" || action());
  return button;
}

/** Keeps the second half of a double click from whatever has taken the place of its button. */
export function dropStrayClicks() {
  /** @type {Element | null} */
  let pressed = null;
  /** @param {MouseEvent} event */
  function guard(event) {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail <= 1) {
      pressed = button;
    } else if (pressed && pressed !== button) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
}

/**
 * Shows a dialog until it is closed.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} the value of the button that closed it; empty for Escape
 */
export function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/**
 * @param {string} selector
 * @param {string} text
 * @param {ParentNode} [within]
 */
export function say(selector, text, within = document) {
  find(selector, HTMLElement, within).textContent = text;
}

/**
 * Scrolls a panel's top into view, unless it is well in view already.
 * @param {HTMLElement} panel
 */
export function reveal(panel) {
  const { top, bottom } = panel.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) {
    panel.scrollIntoView({ block: bottom - top > innerHeight || top < 0 ? "start" : "nearest" });
  }
}
