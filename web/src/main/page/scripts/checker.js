/** @import { Spot } from "./places.js" */
/** @import { Check, Problem, ProgramFile, Shape } from "./protocol.js" */
import { element, find } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";
import { Citations, locate, withCode } from "./places.js";
import { contender, EDITOR, same } from "./program.js";

/** How long typing must pause before the program is checked, in milliseconds. */
const PAUSE = 500;

/** The list under the editor: the program's problems, how it is played, and its unit tests. */
export class Checker {
  #list = find("#problems", HTMLElement);
  #engine = new Engine();
  #timer = 0;
  #onVisit;
  #onFound;
  /** @type {{files: ProgramFile[], board: Shape, problems: Problem[]} | undefined} */
  #subject;

  /**
   * @param {(spot: Spot, column: number) => void} onVisit
   * @param {(check: Check | null) => void} onFound called as findings arrive
   */
  constructor(onVisit, onFound) {
    this.#onVisit = onVisit;
    this.#onFound = onFound;
  }

  /**
   * Drops what was found about any other text at once, and checks this one soon.
   * @param {ProgramFile[]} files
   * @param {Shape} board
   * @param {boolean} typing
   */
  check(files, board, typing) {
    if (!same([files, board], [this.#subject?.files, this.#subject?.board])) {
      const subject = (this.#subject = { files, board, problems: [] });
      this.#list.replaceChildren(element("li", {}, "Checking…"));
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#run(subject), typing ? PAUSE : 0);
    }
  }

  /** @param {string} name */
  problemsIn(name) {
    const { files = [], problems = [] } = this.#subject ?? {};
    return problems.flatMap((problem) => {
      const spot = locate(files, problem.source);
      return spot?.file.name === name ? [{ ...problem, line: spot.line }] : [];
    });
  }

  /** @param {{files: ProgramFile[], board: Shape, problems: Problem[]}} subject */
  async #run(subject) {
    const { files, board } = subject;
    const citations = new Citations(files, this.#onVisit);
    /** @type {(last: HTMLElement[], check?: Check | null) => void} */
    const show = (last, check = null) => {
      if (subject !== this.#subject) {
        throw new Cancelled();
      }
      this.#list.replaceChildren(...subject.problems.map((problem) => citations.problem(problem)), ...last);
      this.#onFound(check);
    };
    this.#engine.interrupt();
    try {
      subject.problems = (await this.#engine.call("lint", files, board)).problems;
      show([element("li", {}, "Looking for its player…")]);
      const check = await this.#engine.call("check", contender(EDITOR, files), board);
      if (check.entry?.kind !== "game") {
        check.position = (await this.#engine.call("consult", files, board, "")).position;
      }
      show([...aboutPlayer(check, false), element("li", {}, "Running its tests…")], check);
      const { summary, results } = await this.#engine.call("runTests");
      const faults = results.filter(({ status }) => status === "failed" || status === "undecided");
      for (const { status, sentence, source } of faults) {
        subject.problems.push({ severity: status === "failed" ? "error" : "warning", message: sentence, source });
      }
      const tests = summary ? [element("li", { class: faults.length > 0 ? "" : "clean" }, summary)] : [];
      show([...tests, ...aboutPlayer(check, subject.problems.length === 0)], check);
    } catch (cause) {
      if (!(cause instanceof Cancelled)) {
        const reason = cause instanceof Error ? cause.message : "";
        show([element("li", { class: "error" }, `This program could not be checked. ${reason}`)]);
      }
    }
  }
}

/**
 * @param {Check} check
 * @param {boolean} clean
 */
function aboutPlayer({ noPlayer, entry, misfit }, clean) {
  if (noPlayer || misfit) {
    return [element("li", { class: misfit ? "warning" : "" }, ...withCode(noPlayer ?? misfit ?? ""))];
  }
  const text = `${clean ? "No problems. " : ""}${entry?.description ?? ""}`;
  return [element("li", { class: clean ? "clean" : "" }, ...withCode(text))];
}
