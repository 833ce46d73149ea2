/** @import { Citations } from "./places.js" */
/** @import { Fault, Oversight, Report, Shape } from "./protocol.js" */
import { element } from "./dom.js";
import { stepper } from "./stepper.js";

/**
 * How a program's own game behaves, apart from how well it plays. Nothing if there is nothing to say.
 * @param {Report} report
 * @param {Shape} board
 * @param {Citations} citations
 * @param {(lines: string[]) => void} run
 */
export function conductCard({ conduct, endings, forTwo, breaksTheRules }, board, citations, run) {
  const said = Object.entries(endings ?? {});
  if (!conduct || (conduct.length === 0 && said.length === 0 && !forTwo)) {
    return [];
  }
  const faultless = said.length === 0 ? "no end was reached" : "no fault found";
  const finding = conduct.length === 0 ? faultless : breaksTheRules ? "breaks the rules" : "worth a look";
  const header = element(
    "header",
    {},
    element("h2", {}, "The game itself"),
    element("span", { class: "badge" }, finding),
  );
  const card = element("section", { class: "card conduct", "data-finding": finding }, header);
  card.append(...conduct.map((fault) => drawFault(fault, board, citations, run)));
  const who = forTwo ? "the first player" : "it";
  const rows = said.flatMap(([result, words]) => [
    element("dt", {}, result === "draw" ? "At a draw" : `When ${who} ${result === "win" ? "wins" : "loses"}`),
    element("dd", {}, words ? element("q", {}, words) : "It says nothing."),
  ]);
  card.append(...(rows.length > 0 ? [element("dl", { class: "endings" }, ...rows)] : []));
  return [card];
}

/**
 * The wins and blocks that a program missed. Nothing if there are none.
 * @param {Report} report
 * @param {Shape} board
 * @param {Citations} citations
 * @param {(lines: string[]) => void} run
 */
export function oversightsCard({ oversights }, board, citations, run) {
  const header = element("header", {}, element("h2", {}, "Wins and blocks that it misses"));
  const findings = (oversights ?? []).map((found) => drawFault({ kind: found.idea, ...found }, board, citations, run));
  return findings.length > 0 ? [element("section", { class: "card conduct oversights" }, header, ...findings)] : [];
}

/**
 * @param {(Fault | Oversight) & {kind: string, luck?: string, cause?: Fault["cause"]}} fault
 * @param {Shape} board
 * @param {Citations} citations
 * @param {(lines: string[]) => void} run
 */
function drawFault({ kind, message, start, typed, game, source, luck, cause }, board, citations, run) {
  const button = element("button", { type: "button", class: "run" }, "Run it in the console");
  button.addEventListener("click", () => run([`${start}.`, ...(typed ?? [])]));
  const code = (/** @type {string} */ text) => element("code", {}, text);
  const commentary = element(
    "div",
    { class: "commentary" },
    element("ul", { class: "clues" }, citations.item({ text: message, source })),
  );
  if (typed) {
    commentary.append(
      element("p", {}, "To see it, run ", code(`${start}.`), " and type these lines: ", code(typed.join("  "))),
      element("div", { class: "actions" }, button),
    );
  }
  commentary.append(
    ...(luck ? [element("p", {}, luck)] : []),
    ...citations.quote(source),
    ...(cause ? [element("h3", {}, "The cause"), element("ul", { class: "clues" }, citations.item(cause))] : []),
  );
  const picture = game.length > 0 ? [stepper({}, game, board)] : [];
  return element("div", { class: "findings", "data-kind": kind }, ...picture, commentary);
}
