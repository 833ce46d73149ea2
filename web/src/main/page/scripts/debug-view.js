/** @import { Breakpoints } from "./code-view.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Halt, Place, ProgramFile } from "./protocol.js" */
import { Board } from "./board.js";
import { CodeView } from "./code-view.js";
import { element, find, onClick, say } from "./dom.js";
import { Cancelled } from "./engine.js";
import { locate, nameOf } from "./places.js";
import { TerminalText } from "./terminal-text.js";

/**
 * A query or a move to step through. A worker cannot wait in the middle of a run, so each step runs
 * it again from the start, to a later port. That is also why a step can be taken back.
 * @typedef {object} Run
 * @property {string} title
 * @property {ProgramFile[]} files
 * @property {Engine} engine
 * @property {(steps: string, typed: string) => Promise<Halt & {output: string}>} to
 */

/**
 * Where the run stands after some steps.
 * @typedef {{steps: string[], typed: string, halt: Halt & {output: string}}} Moment
 */

/** The debugger: the clause, its bindings, the call stack and the board, a port at a time. */
export class DebugView {
  #board = new Board(find("#debug-board", HTMLElement), "The position");
  #input = find("#debug-line", HTMLInputElement);
  #stop = onClick("#debug-stop", () => this.#run?.engine.stop());
  #buttons = {
    in: onClick("#debug-in", () => this.#advance("in")),
    over: onClick("#debug-over", () => this.#advance("over")),
    out: onClick("#debug-out", () => this.#advance("out")),
    go: onClick("#debug-go", () => this.#advance(["go", ...this.#breakpoints.places].join("\t"))),
  };
  #back = onClick("#debug-back", () => this.#retreat(this.#moments.length - 1));
  #restart = onClick("#debug-restart", () => this.#retreat(1));
  #code;
  #breakpoints;
  /** @type {Run | undefined} */
  #run;
  /** @type {Moment[]} */
  #moments = [];
  #queue = Promise.resolve();

  /** @param {Breakpoints} breakpoints */
  constructor(breakpoints) {
    this.#breakpoints = breakpoints;
    this.#code = new CodeView(find("#debug-source", HTMLElement), "The program being debugged", { breakpoints });
    find("#debug-files", HTMLSelectElement).addEventListener("change", (event) => {
      this.#showPlace(`${/** @type {HTMLSelectElement} */ (event.target).value}:0`);
    });
    find("#debug-input", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      const line = this.#input.value;
      this.#input.value = "";
      this.#go((last) => last && { ...last, typed: `${last.typed}${line}\n` });
    });
  }

  /** Whether there is anything to show. */
  get open() {
    return this.#run !== undefined;
  }

  enter() {}

  /** @param {Run} run */
  start(run) {
    this.#run?.engine.stop();
    this.#run = run;
    this.#moments = [];
    say("#debug-title", run.title);
    const list = find("#debug-files", HTMLSelectElement);
    list.replaceChildren(...run.files.map(({ name }) => new Option(name)));
    this.#showPlace(`${run.files[0].name}:0`);
    this.#draw({ port: null, reply: { kind: "note", text: "Starting…" }, output: "" });
    this.#go(() => ({ steps: [], typed: "" }));
  }

  /** @param {string} step */
  #advance(step) {
    this.#go((last) => (last?.halt.port ? { ...last, steps: [...last.steps, step] } : null));
  }

  /** @param {number} count how many of the moments to keep */
  #retreat(count) {
    if (count >= 1 && count < this.#moments.length && this.#stop.hidden) {
      this.#moments.length = count;
      this.#draw(this.#moments[count - 1].halt);
    }
  }

  /** @param {(last: Moment | undefined) => Omit<Moment, "halt"> | null | undefined} aim */
  #go(aim) {
    const run = this.#run;
    this.#queue = this.#queue.then(async () => {
      const target = aim(this.#moments.at(-1));
      if (!run || !target || run !== this.#run) {
        return;
      }
      const slow = setTimeout(() => (this.#stop.hidden = false), 300);
      try {
        const halt = await run.to(target.steps.join("\n"), target.typed);
        if (run === this.#run) {
          this.#moments.push({ ...target, halt });
          this.#draw(halt);
        }
      } catch (cause) {
        if (run === this.#run) {
          say("#debug-note", cause instanceof Cancelled ? "Stopped. It is back at the last step." : String(cause));
        }
      } finally {
        clearTimeout(slow);
        this.#stop.hidden = true;
      }
    });
  }

  /** @param {Moment["halt"]} halt */
  #draw({ port, reply, output, position }) {
    find("#debug-board", HTMLElement).hidden = !position;
    if (position) {
      this.#board.draw({ ...position, moves: [] });
    }
    const files = this.#run?.files ?? [];
    const waiting = reply?.kind === "input";
    const kind = find("#debug-port", HTMLElement);
    kind.textContent = port?.kind ?? (waiting ? "input" : reply?.kind === "note" ? "" : "end");
    kind.dataset.port = port?.kind ?? "";
    say("#debug-goal", port?.goal ?? (waiting ? `${reply.text} waits for a line.` : (reply?.text ?? "")));
    say("#debug-note", "");
    find("#debug-output", HTMLElement).replaceChildren(...new TerminalText().nodes(output).filter(Boolean));
    find("#debug-output", HTMLElement).scrollTo(0, Number.MAX_SAFE_INTEGER);
    find("#debug-input", HTMLElement).hidden = !waiting;
    if (waiting) {
      this.#input.focus();
    }
    for (const button of Object.values(this.#buttons)) {
      // Steps that are asked for while it starts wait their turn.
      button.ariaDisabled = String(!port && this.#moments.length > 0);
    }
    this.#back.ariaDisabled = this.#restart.ariaDisabled = String(this.#moments.length < 2);
    const bindings = (port?.bindings ?? []).map(({ name, value }) => element("li", {}, `${name} = ${value}`));
    find("#debug-bindings", HTMLElement).replaceChildren(...bindings);
    const frames = port ? [port, ...port.stack] : [];
    find("#debug-stack", HTMLElement).replaceChildren(...frames.map((frame) => this.#frame(frame, files)));
    this.#showPlace(frames.find(({ source }) => locate(files, source))?.source ?? null);
  }

  /**
   * @param {{goal: string, source: Place | null}} frame
   * @param {ProgramFile[]} files
   */
  #frame({ goal, source }, files) {
    const spot = locate(files, source);
    const where = element("span", {}, spot ? nameOf(files, spot) : "");
    const button = element("button", { type: "button" }, element("code", {}, goal), where);
    button.addEventListener("click", () => {
      this.#showPlace(source);
      this.#code.reveal();
    });
    return element("li", {}, button);
  }

  /** @param {Place | null} place line 0 shows a file with nothing lit */
  #showPlace(place) {
    const spot = locate(this.#run?.files ?? [], place);
    if (spot) {
      find("#debug-files", HTMLSelectElement).value = spot.file.name;
      this.#code.show(spot.file);
    }
    if (spot?.line) {
      this.#code.point(spot.line);
    } else {
      this.#code.light(null);
    }
  }
}
