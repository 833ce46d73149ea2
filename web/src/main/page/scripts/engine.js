/** @import { Calls, ProgramFile } from "./protocol.js" */

/** What a call ends with when its engine is stopped. */
export class Cancelled extends Error {}

/**
 * One instance of the Java modules, in a Web Worker that starts on the first call. Calls are
 * answered in order. Stopping it ends even a program that loops, and loses its state.
 */
export class Engine {
  /** @type {ProgramFile[] | null} On a course's page, the assignment, which each worker is told first. */
  static course = null;

  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve: (result: any) => void, reject: (cause: Error) => void}[]} */
  #waiting = [];
  #onNews;

  /** @param {(text: string) => void} [onNews] takes what Java says in the middle of a call */
  constructor(onNews = () => {}) {
    this.#onNews = onNews;
  }

  /** False before the first call and after a stop, when Java has no state. */
  get running() {
    return this.#worker !== undefined;
  }

  /**
   * @template {keyof Calls} Method
   * @param {Method} method
   * @param {Parameters<Calls[Method]>} args
   * @returns {Promise<ReturnType<Calls[Method]>>}
   */
  call(method, ...args) {
    if (!this.#worker) {
      this.#worker = this.#start();
      if (Engine.course) {
        // A failure also ends the call that follows, which reports it.
        this.call("enrol", Engine.course).catch(() => {});
      }
    }
    this.#worker.postMessage({ method, args });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Abandons the calls under way, if there are any. */
  interrupt() {
    if (this.#waiting.length > 0) {
      this.stop();
    }
  }

  /** @param {Error} [cause] */
  stop(cause = new Cancelled()) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const call of this.#waiting.splice(0)) {
      call.reject(cause);
    }
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url));
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) {
        return;
      }
      if (typeof data === "string") {
        this.#onNews(data);
      } else if ("failure" in data) {
        this.stop(new Error(data.failure));
      } else {
        this.#waiting.shift()?.resolve(data.result);
      }
    };
    worker.onerror = () => {
      if (worker === this.#worker) {
        this.stop(new Error("Tactic could not load its engine. Is the server still running?"));
      }
    };
    return worker;
  }
}
