/** @import { Spot } from "./places.js" */
/** @import { Mark, ProgramFile, Route, SeatResult, Shape } from "./protocol.js" */
import { element, find, onClick, say } from "./dom.js";
import { Engine } from "./engine.js";
import { Citations, locate, nameOf, scoreTable, withCode } from "./places.js";
import { stepper } from "./stepper.js";

/**
 * One seat's verdict, with its refutation to step through.
 * @param {SeatResult} result
 * @param {Shape} board
 * @param {ProgramFile[]} files the text that was verified
 * @param {{replay: () => void, edit: (spot: Spot | null) => void, repair: (() => void) | null, run: (lines: string[]) => void}} actions
 */
export function verdictCard(result, board, files, { replay, edit, repair, run }) {
  const { verdict, start, typed } = result;
  const card = emptyCard(result.seat, verdict, asSentence(result.headline));
  card.classList.toggle("unavoidable", Boolean(result.unavoidable));
  find(".badge", HTMLElement, card).append(result.caveats.length > 0 ? ", with a caveat" : "");
  find(".details", HTMLElement, card).append(...result.details.map((detail) => element("p", {}, ...withCode(detail))));
  onClick(".run", () => run([`${start}.`, ...(typed ?? [])]), card).hidden = !typed;
  if (result.shown) {
    find(".findings", HTMLElement, card).prepend(stepper(result, result.shown, board));
  }
  const fault = locate(files, result.fault);
  onClick(".replay", replay, card).hidden = !result.script;
  onClick(".mend", () => repair?.(), card).hidden = !repair || !result.game || Boolean(result.unavoidable);
  const editButton = onClick(".edit", () => edit(fault), card);
  editButton.hidden = files.length === 0 || verdict === "proved";
  editButton.textContent = fault ? `Edit ${nameOf(files, fault)}` : "Edit the program";
  find(".causes:not(.routes)", HTMLElement, card).append(...causes(result, new Citations(files, edit)));
  addFirings(card, result, files);
  return card;
}

/** @param {Mark} seat */
export function notOfferedCard(seat) {
  const card = emptyCard(seat, "not-offered", "Its own game does not offer this seat here.");
  find(".actions", HTMLElement, card).remove();
  return card;
}

/**
 * @param {Mark} seat
 * @param {string} verdict
 * @param {string} sentence
 */
function emptyCard(seat, verdict, sentence) {
  const template = find("#verdict-card", HTMLTemplateElement);
  const card = find(".verdict", HTMLElement, document.importNode(template.content, true));
  card.classList.add(seat);
  card.dataset.verdict = verdict;
  say("h2", `As ${seat.toUpperCase()}`, card);
  say(".badge", verdict.replace("-", " "), card);
  say(".sentence", sentence, card);
  return card;
}

/**
 * Where the ways through a game's menus differ, lists them on the seat's card.
 * @param {Element} card
 * @param {Route[]} routes
 */
export function addRoutes(card, routes) {
  if (new Set(routes.map(({ verdict }) => verdict)).size > 1) {
    const items = routes.map(({ start, answers, verdict }) => {
      const typed = element("code", {}, [`${start}.`, ...answers].join(" "));
      return element("li", { "data-verdict": verdict }, element("strong", {}, verdict.replace("-", " ")), " ", typed);
    });
    const title = element("h3", {}, "It depends on what you type");
    find(".routes", HTMLElement, card).append(title, element("ul", { class: "clues" }, ...items));
  }
}

/** @param {string} words */
function asSentence(words) {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

/**
 * @param {SeatResult} result
 * @param {Citations} citations
 */
function causes({ diagnosis, caveats, fault }, citations) {
  const { clues = [], scores = [], mend = null, query = null } = diagnosis ?? {};
  /** @type {(title: string, content: HTMLElement[]) => HTMLElement[]} */
  const part = (title, content) => (content.length > 0 ? [element("h3", {}, title), ...content] : []);
  /** @type {(style: string, items: HTMLElement[]) => HTMLElement[]} */
  const list = (style, items) => (items.length > 0 ? [element("ul", { class: `clues ${style}` }, ...items)] : []);
  const doubts = caveats.map(({ message, source }) => citations.item({ text: message, source }));
  const places = clues.map((clue) => citations.item(clue));
  places.at(0)?.append(...(clues[0].source === fault ? [] : citations.quote(clues[0].source)));
  return [
    ...citations.quote(fault),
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
