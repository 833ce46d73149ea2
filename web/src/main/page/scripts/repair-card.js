/** @import { Repair } from "./protocol.js" */
import { element } from "./dom.js";
import { withCode } from "./places.js";

/** @type {Record<string, string | undefined>} */
const STYLES = { "+": "added", "-": "removed", "@": "hunk" };

/**
 * A repair as a diff. Nothing changes until it is applied.
 * @param {Repair} repair
 * @param {() => unknown} apply
 */
export function repairCard({ summary, diff }, apply) {
  const header = element("header", {}, element("h2", {}, diff ? "A repair" : "No repair"));
  const sentences = summary.map((sentence) => element("p", {}, ...withCode(sentence)));
  const card = element("section", { class: "card repair", tabindex: "-1" }, header, element("div", {}, ...sentences));
  if (diff) {
    const button = element("button", { type: "button", class: "primary apply" }, "Apply and prove");
    button.addEventListener("click", apply);
    header.append(button);
    const lines = diff.trimEnd().split("\n");
    const changes = lines.slice(lines.findIndex((line) => line.startsWith("@@")));
    const rows = changes.map((line) => element("span", { class: STYLES[line[0]] ?? "" }, `${line}\n`));
    card.append(element("pre", { class: "diff", tabindex: "0" }, ...rows));
  }
  return card;
}
