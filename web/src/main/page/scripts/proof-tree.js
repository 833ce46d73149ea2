/** @import { Spot } from "./places.js" */
/** @import { ProgramFile, ProofNode } from "./protocol.js" */
import { element } from "./dom.js";
import { locate, nameOf } from "./places.js";

const OPEN_LEVELS = 2;

/** A proof as a foldable tree, with the keys of the ARIA tree pattern. */
export class ProofTree {
  #list;
  #onSelect;
  /** @type {ProgramFile[]} */
  #files = [];

  /**
   * @param {HTMLElement} list
   * @param {(cells: number[], spot: Spot | null, root: boolean) => void} onSelect
   */
  constructor(list, onSelect) {
    this.#list = list;
    this.#onSelect = onSelect;
    list.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * @param {ProofNode | null} root
   * @param {ProgramFile[]} files
   */
  show(root, files) {
    this.#files = files;
    this.#list.hidden = !root;
    this.#list.replaceChildren();
    if (root) {
      const item = this.#item(root, 1, null);
      this.#list.append(item);
      this.#select(item);
      this.#list.scrollTo(0, 0);
    }
  }

  /**
   * @param {ProofNode} node
   * @param {number} level
   * @param {Spot | null} caller stands in for the line of a belief, which is not in the source
   * @returns {HTMLElement}
   */
  #item(node, level, caller) {
    const own = locate(this.#files, node.source);
    const spot = own ?? caller;
    const fold = element("span", { class: "fold", "aria-hidden": "true" });
    const row = element("div", { class: "node" }, fold, element("span", { class: "goal" }, node.goal));
    if (own) {
      row.append(element("span", { class: "line" }, nameOf(this.#files, own)));
    }
    const label = own ? `${node.goal}, ${nameOf(this.#files, own)}` : node.goal;
    const item = element("li", { role: "treeitem", class: node.kind, tabindex: "-1", "aria-label": label }, row);
    item.addEventListener("focus", () => {
      this.#select(item);
      this.#onSelect(node.cells, spot, level === 1);
    });
    const children = node.children.map((child) => this.#item(child, level + 1, spot));
    if (node.shortened) {
      children.push(element("li", { role: "none", class: "cut-short" }, "The rest is left out: this proof is huge."));
    }
    if (children.length > 0) {
      item.append(element("ul", { role: "group" }, ...children));
      item.setAttribute("aria-expanded", String(level <= OPEN_LEVELS));
      fold.addEventListener("click", () => toggle(item));
    }
    return item;
  }

  /** @param {HTMLElement} item */
  #select(item) {
    const before = this.#list.querySelector("[aria-selected]");
    before?.removeAttribute("aria-selected");
    before?.setAttribute("tabindex", "-1");
    item.setAttribute("aria-selected", "true");
    item.tabIndex = 0;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const visible = [...this.#list.querySelectorAll("li")].filter(
      (item) => item.matches("[role=treeitem]") && item.offsetParent,
    );
    const index = visible.findIndex((item) => item === event.target);
    if (index < 0) {
      return;
    }
    const item = visible[index];
    const expanded = item.getAttribute("aria-expanded");
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowDown: () => visible[index + 1]?.focus(),
      ArrowUp: () => visible[index - 1]?.focus(),
      ArrowRight: () => (expanded === "true" ? visible[index + 1]?.focus() : toggle(item)),
      ArrowLeft: () => (expanded === "true" ? toggle(item) : item.parentElement?.closest("li")?.focus()),
      Home: () => visible[0].focus(),
      End: () => visible.at(-1)?.focus(),
      Enter: () => toggle(item),
    };
    if (event.key in actions) {
      event.preventDefault();
      actions[event.key]();
    }
  }
}

/** @param {HTMLElement} item */
function toggle(item) {
  if (item.hasAttribute("aria-expanded")) {
    item.setAttribute("aria-expanded", String(item.getAttribute("aria-expanded") === "false"));
  }
}
