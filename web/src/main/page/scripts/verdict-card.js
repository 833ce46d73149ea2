/** @import { Remark } from "./board.js" */
/** @import { Spot } from "./places.js" */
/** @import { ProgramFile, SeatResult, Shape } from "./protocol.js" */
import { Board, markOf } from "./board.js";
import { clauseAt } from "./clause.js";
import { element, find, onClick, say } from "./dom.js";
import { Engine } from "./engine.js";
import { Citations, locate, nameOf, scoreTable, withCode } from "./places.js";

/**
 * One seat's verdict, with its refutation to step through.
 * @param {SeatResult} result
 * @param {Shape} board
 * @param {ProgramFile[]} files the text that was verified
 * @param {{replay: () => void, edit: (spot: Spot | null) => void, repair: (() => void) | null}} actions
 */
export function verdictCard(result, board, files, { replay, edit, repair }) {
  const template = find("#verdict-card", HTMLTemplateElement);
  const card = find(".verdict", HTMLElement, document.importNode(template.content, true));
  const verdict = result.offered ? result.verdict : "not-offered";
  card.classList.add(result.seat);
  card.classList.toggle("unavoidable", Boolean(result.unavoidable));
  card.dataset.verdict = verdict;
  say("h2", `As ${result.seat.toUpperCase()}`, card);
  say(".badge", verdict.replace("-", " ") + (result.caveats.length > 0 ? ", with a caveat" : ""), card);
  say(".sentence", result.offered ? asSentence(result.headline) : "Its own game does not offer this seat here.", card);
  const details = result.offered ? result.details : [];
  find(".details", HTMLElement, card).append(...details.map((detail) => element("p", {}, ...withCode(detail))));
  if (result.shown) {
    addStepper(card, result, result.shown, board);
  }
  const fault = locate(files, result.fault);
  onClick(".replay", replay, card).hidden = !result.game || Boolean(result.examples);
  onClick(".mend", () => repair?.(), card).hidden = !repair || !result.game || Boolean(result.unavoidable);
  const editButton = onClick(".edit", () => edit(fault), card);
  editButton.hidden = files.length === 0 || verdict === "proved" || verdict === "not-offered";
  editButton.textContent = fault ? `Edit ${nameOf(files, fault)}` : "Edit the program";
  if (fault) {
    const clause = find(".clause", HTMLElement, card);
    clause.hidden = false;
    clause.append(
      element("span", {}, `% ${fault.file.name}:${fault.line}\n`),
      clauseAt(fault.file.text, fault.line).join("\n"),
    );
  }
  find(".causes", HTMLElement, card).append(...causes(result, new Citations(files, edit)));
  addFirings(card, result, files);
  return card;
}

/** @param {string} words */
function asSentence(words) {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

/**
 * @param {SeatResult} result
 * @param {Citations} citations
 */
function causes({ diagnosis, caveats }, citations) {
  const { clues = [], scores = [], mend = null, query = null } = diagnosis ?? {};
  /** @type {(title: string, content: HTMLElement[]) => HTMLElement[]} */
  const part = (title, content) => (content.length > 0 ? [element("h3", {}, title), ...content] : []);
  /** @type {(style: string, items: HTMLElement[]) => HTMLElement[]} */
  const list = (style, items) => (items.length > 0 ? [element("ul", { class: `clues ${style}` }, ...items)] : []);
  const doubts = caveats.map(({ message, source }) => citations.item({ text: message, source }));
  const places = clues.map((clue) => citations.item(clue));
  return [
    ...part("SWI-Prolog may play otherwise", list("caveats", doubts)),
    ...part("Where to look", [...list("", places), ...scoreTable(scores)]),
    ...part("Try this", list("", mend && !Engine.course ? [citations.item(mend)] : [])),
    ...(query
      ? [
          element(
            "details",
            {},
            element("summary", {}, "To see it in SWI-Prolog"),
            element("code", { class: "query" }, query),
          ),
        ]
      : []),
  ];
}

/**
 * @param {HTMLElement} card
 * @param {SeatResult} result
 * @param {number[]} game
 * @param {Shape} shape
 */
function addStepper(card, { diagnosis, examples, linesAt, winningLine }, game, shape) {
  const mistake = diagnosis?.marked ?? examples?.at(0);
  find(".refutation", HTMLElement, card).hidden = false;
  const board = new Board(find(".stepped-board", HTMLElement, card), "The refutation");
  const slider = find("input", HTMLInputElement, card);
  const previous = onClick(".previous", () => show(slider.valueAsNumber - 1), card);
  const next = onClick(".next", () => show(slider.valueAsNumber + 1), card);
  slider.max = String(game.length);
  slider.addEventListener("input", () => show(slider.valueAsNumber));

  /** @param {number} wanted how many moves to show */
  function show(wanted) {
    slider.value = String(wanted);
    const plies = slider.valueAsNumber;
    previous.ariaDisabled = String(plies === 0);
    next.ariaDisabled = String(plies === game.length);
    /** @type {Remark[]} */
    const remarks = [];
    if (mistake && plies >= mistake.ply) {
      remarks.push({ cell: mistake.cell, style: "mistake", text: "the mistake" });
    }
    if (mistake?.ply === plies) {
      remarks.push(...mistake.better.map((cell) => ({ cell, style: "better", text: "better" })));
    }
    const concerned = mistake && plies >= mistake.ply && plies <= (linesAt ?? 0);
    board.draw({
      ...{ board: shape, moves: game.slice(0, plies), remarks },
      ...{ lines: concerned ? diagnosis?.lines : [], winningLine: plies === game.length ? winningLine : [] },
    });
    const move = `Ply ${plies} of ${game.length}: ${markOf(plies - 1).toUpperCase()} plays ${game[plies - 1]}`;
    say(
      ".step-caption",
      plies === 0 ? "The empty board" : mistake?.ply === plies ? `${move}, the mistake` : move,
      card,
    );
  }
  show(mistake?.ply ?? game.length);
}

/**
 * @param {HTMLElement} card
 * @param {SeatResult} result
 * @param {ProgramFile[]} files
 */
function addFirings(card, { fired }, files) {
  find(".usage", HTMLElement, card).hidden = fired.length === 0;
  for (const { name, source, count } of fired) {
    const spot = locate(files, source);
    const cells = [name, spot ? nameOf(files, spot) : "", count === 0 ? "never" : count.toLocaleString("en")];
    find(".usage tbody", HTMLElement, card).append(element("tr", {}, ...cells.map((text) => element("td", {}, text))));
  }
}
