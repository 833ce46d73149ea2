/** @import { Subject, Turn } from "./debug-runs.js" */
/** @import { Entry } from "./game.js" */
/** @import { Spot } from "./places.js" */
/** @import { ProgramFile, Script, Shape, Who } from "./protocol.js" */
import { Breakpoints } from "./code-view.js";
import { enrol, MarkPanel } from "./course.js";
import { moveRun, queryRun } from "./debug-runs.js";
import { DebugView } from "./debug-view.js";
import { dropStrayClicks, find, onClick } from "./dom.js";
import { Draft } from "./draft.js";
import { Cancelled, Engine } from "./engine.js";
import { fetchExample, STARTER } from "./examples.js";
import { LINK_PREFIX, readLink } from "./link.js";
import { warn } from "./notices.js";
import { PlayView } from "./play-view.js";
import { arrange, EDITOR, same, SMALLEST } from "./program.js";
import { ProveView } from "./prove-view.js";
import { requireSupport } from "./support.js";
import { offerThemes } from "./theme.js";
import { WriteView } from "./write-view.js";

/**
 * The ways from one view into another.
 * @typedef {object} Routes
 * @property {() => void} playDraft
 * @property {() => void} proveDraft
 * @property {(who: Who, board: Shape, script: Script) => void} replay
 * @property {(files: ProgramFile[], board: Shape, spot: Spot | null) => Promise<boolean>} edit
 * @property {() => void} write
 * @property {(lines: string[]) => void} demonstrate
 * @property {(query: string, subject: Subject) => void} debugQuery
 * @property {(journal: Entry[], serial: number, move: Turn) => void} debugMove
 */

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (!(event.reason instanceof Cancelled)) {
    warn(event.reason instanceof Error ? event.reason.message : String(event.reason));
  }
});

/** Builds the views, and shows the one that the address names. */
async function start() {
  offerThemes();
  requireSupport();
  const gameEngine = new Engine();
  const course = await enrol(gameEngine);
  const catalogue = await gameEngine.call("catalogue");
  // Each assignment keeps its own work, apart from the plain workbench's.
  const draft = course
    ? new Draft(
        `tactic.course.v1:${course.title}`,
        arrange([course.starter ?? { name: "player.pl", text: "" }]),
        course.board,
      )
    : new Draft("tactic.program.v1", arrange([await fetchExample(STARTER)]), SMALLEST);
  const breakpoints = new Breakpoints();

  /** @type {Routes} */
  const routes = {
    playDraft() {
      views.play.challenge();
      go("play");
    },
    proveDraft() {
      go("prove");
      views.prove.proveDraft();
    },
    replay(who, board, script) {
      views.play.open(who, script.seat, board, [], script);
      go("play");
    },
    async edit(files, board, spot) {
      const example = files[0].role === "example";
      const own = example ? arrange(files) : files.filter((file) => file.role !== "handout");
      const opened = same(own, draft.files) || (await draft.replace(own, board, example ? "example" : "file"));
      if (opened) {
        draft.useBoard(board);
        go("write");
        views.write.moveTo(spot && spot.file.role !== "handout" ? spot : { file: own[0], line: 1 });
      }
      return opened;
    },
    write: () => go("write"),
    demonstrate(lines) {
      go("write");
      views.write.console.demonstrate(lines);
    },
    debugQuery(query, subject) {
      views.debug.start(queryRun(query, subject, !find("#position", HTMLElement).hidden));
      go("debug");
    },
    debugMove(journal, serial, move) {
      views.debug.start(moveRun(journal, serial, move));
      go("debug");
    },
  };

  const views = {
    play: new PlayView(gameEngine, catalogue, draft, routes),
    write: new WriteView(catalogue, course, draft, breakpoints, routes),
    prove: new ProveView(catalogue, draft, routes),
    debug: new DebugView(breakpoints),
  };
  if (course) {
    new MarkPanel(course, draft, routes);
  }

  /** @type {keyof typeof views} */
  let beneathDebugger = "write";

  /** @param {keyof typeof views} name */
  function go(name) {
    if (location.hash !== `#${name}`) {
      history.pushState(null, "", `#${name}`);
    }
    showCurrentView();
    find(name === "debug" ? "#debug-in" : `nav a[href="#${name}"]`, HTMLElement).focus();
  }

  function showCurrentView() {
    const wanted = location.hash.slice(1);
    const known = Object.hasOwn(views, wanted) && (wanted !== "debug" || views.debug.open);
    const current = known ? wanted : course ? "write" : "play";
    for (const [name, view] of Object.entries(views)) {
      find(`#${name}-view`, HTMLElement).hidden = name !== current;
      if (name === current) {
        beneathDebugger = name === "debug" ? beneathDebugger : /** @type {keyof typeof views} */ (name);
        view.enter();
      }
    }
    for (const link of find("nav", HTMLElement).querySelectorAll("a")) {
      link.ariaCurrent = link.hash === `#${current}` ? "page" : null;
    }
  }

  /** Takes a link's program out of the address first, so that a reload does not open it again. */
  async function followAddress() {
    const fragment = location.hash;
    if (!fragment.startsWith(LINK_PREFIX)) {
      return showCurrentView();
    }
    history.replaceState(null, "", "#write");
    showCurrentView();
    const { files, board, moves, position = null, seat } = await readLink(fragment);
    if (await draft.replace(files, board, "link")) {
      views.write.console.position.set(position);
      if (seat) {
        views.play.open(EDITOR, seat, board, moves, null);
        go("play");
      }
    }
  }

  onClick("#debug-close", () => go(beneathDebugger));
  dropStrayClicks();
  addEventListener("hashchange", followAddress);
  await followAddress();
}

start();
