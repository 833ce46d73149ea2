import { element } from "./dom.js";

const ESCAPE = "\u001b";

/** A whole escape code after its first character; the group holds the numbers of a change of colour. */
const CODE = /^(?:\[([\d;]*)m|\[[\d;?]*[A-Za-z]|[()].|[^[()])/;

/** Turns what a program prints for a terminal into nodes. Colours and bold are kept, and other codes dropped. */
export class TerminalText {
  #style = { ink: "", ground: "", bold: "" };
  /** The start of a code whose end has not come yet. */
  #unfinished = "";

  /** @param {string} text the next piece of the output */
  nodes(text) {
    const [first, ...coded] = (this.#unfinished + text).split(ESCAPE);
    this.#unfinished = /^[[(]?[\d;?]*$/.test(coded.at(-1) ?? " ") ? ESCAPE + coded.pop() : "";
    const nodes = [this.#styled(first)];
    for (const piece of coded) {
      const [code = "", numbers] = CODE.exec(piece) ?? [];
      this.#obey(numbers?.split(";").map(Number) ?? []);
      nodes.push(this.#styled(piece.slice(code.length)));
    }
    return nodes;
  }

  /** @param {number[]} numbers */
  #obey(numbers) {
    while (numbers.length > 0) {
      const [number] = numbers.splice(0, 1);
      const [kind, colour] = [Math.floor(number / 10), number % 10];
      const part = kind === 3 || kind === 9 ? "ink" : kind === 4 || kind === 10 ? "ground" : null;
      if (number === 0) {
        this.#style = { ink: "", ground: "", bold: "" };
      } else if (number === 1 || number === 22) {
        this.#style.bold = number === 1 ? "bold" : "";
      } else if (part) {
        // After 38 or 48 comes a colour from a larger palette, which is left plain.
        numbers.splice(0, colour !== 8 ? 0 : numbers[0] === 5 ? 2 : 4);
        this.#style[part] = colour < 8 ? `${part}-${colour}` : "";
      }
    }
  }

  /** @param {string} text */
  #styled(text) {
    const style = Object.values(this.#style).join(" ").trim();
    return style && text ? element("span", { class: `printed ${style}` }, text) : text;
  }
}
