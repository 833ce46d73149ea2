/** @import { TraceLine } from "./protocol.js" */
import { element } from "./dom.js";
import { TerminalText } from "./terminal-text.js";

/** The list of what the players said and did. Lines that stay are not redrawn, so focus stays. */
export class Trace {
  #list;
  #onSelect;
  /** @type {string[]} */
  #shown = [];

  /**
   * @param {HTMLElement} list
   * @param {(serial: number) => void} onSelect
   */
  constructor(list, onSelect) {
    this.#list = list;
    this.#onSelect = onSelect;
  }

  /**
   * @param {TraceLine[]} lines
   * @returns {TraceLine[]} those that are new
   */
  show(lines) {
    const keys = lines.map((line) => JSON.stringify(line));
    let kept = 0;
    while (kept < keys.length && keys[kept] === this.#shown[kept]) {
      kept++;
    }
    for (const stale of [...this.#list.children].slice(kept)) {
      stale.remove();
    }
    this.#shown = keys;
    const added = lines.slice(kept);
    this.#list.append(...added.map((line) => element("li", { class: line.mark }, this.#content(line))));
    if (added.length > 0 && !this.#list.querySelector("[aria-current=true]")) {
      this.#list.scrollTop = this.#list.scrollHeight;
    }
    return added;
  }

  /** @param {number | null} serial */
  select(serial) {
    for (const button of this.#list.querySelectorAll("button")) {
      const selected = button.dataset.serial === String(serial);
      button.ariaCurrent = String(selected);
      if (selected) {
        this.#list.scrollTop = button.offsetTop - (this.#list.clientHeight - button.offsetHeight) / 2;
      }
    }
  }

  /** @param {TraceLine} line */
  #content({ serial, mark, text, ply, explained }) {
    if (ply === null) {
      return element("p", { class: "aside" }, ...new TerminalText().nodes(text));
    }
    const parts = [element("span", { class: "glyph", role: "img", "aria-label": mark.toUpperCase() }), text];
    if (!explained) {
      return element("p", {}, ...parts);
    }
    const button = element("button", { type: "button", "data-ply": `${ply}`, "data-serial": `${serial}` }, ...parts);
    button.addEventListener("click", () => this.#onSelect(serial));
    return button;
  }
}
