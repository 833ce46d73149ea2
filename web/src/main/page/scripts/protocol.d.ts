// What the page and dev.tactic.web.worker.Exports say to each other. Every call names the program
// and the board that it is about, so that an answer cannot be about anything else.

export type Mark = "x" | "o";

/** A built-in player's name, "editor" for the program in the editor, or "human". */
export type Who = string;

/** Cell numbers, joined by commas. */
export type CellList = string;

/** A place in a program, as in "player.pl:12". */
export type Place = string;

export interface Calls {
  catalogue(): Catalogue;
  decode(name: string, bytes: Int8Array): Text;
  unzip(bytes: Int8Array, wantedNames: string, mostBytes: number): { files?: Text[]; refusal?: string };
  zip(files: ProgramFile[], comment: string): { base64: string };
  /** From now on, programs are loaded as this assignment says. */
  enrol(course: ProgramFile[]): Course;
  mark(files: ProgramFile[]): MarkSheet;
  lint(files: ProgramFile[], board: Shape): { problems: Problem[] };
  runTests(): { summary: string | null; results: { status: string; sentence: string; source: Place | null }[] };
  check(contender: Contender, board: Shape): Check;
  /** What `tactic adapt` would write; null if the program needs no adapter. */
  adapt(files: ProgramFile[], board: Shape): { adapter: string | null };
  rules(contender: Contender, board: Shape): { files: ProgramFile[] };

  newGame(board: Shape, seed: string, script: Script | null): GameState;
  seat(mark: Mark, contender: Contender): GameState;
  adopt(difficulty: string, thinkMillis: number, vary: boolean): GameState;
  step(wholeMove: boolean): GameState;
  play(cell: number): GameState;
  undo(): GameState;
  state(): GameState;
  /** These take the serial of a line of the trace. */
  explain(serial: number): Explanation | null;
  whyNot(serial: number, cell: number): WhyNot | null;
  /** With -1, the move that the player to move has not made. */
  debugMove(serial: number, steps: Steps): Halt;
  filesToMove(): { files: ProgramFile[] };
  hints(board: Shape, moves: CellList): Record<number, string>;

  /** It sends ProofNews, in JSON. */
  prove(contender: Contender, board: Shape, goal: string, allChoices: boolean): Report;
  /** It sends ProofNews too. */
  rate(contender: Contender, board: Shape): Rating;
  repair(files: ProgramFile[], board: Shape, goal: string, allChoices: boolean): Repair;

  /** The first query of a line, and what follows it. */
  split(entered: string): { query: string; rest: string };
  /** These five send what the program prints as news. With no marks, the program's own sample position stays. */
  consult(files: ProgramFile[], board: Shape, marks: string): { errors: number; position: Position | null };
  ask(query: string): Reply;
  askAgain(): Reply;
  typeLine(line: string): Reply;
  /** Each of the lines typed is followed by a line end. */
  debugQuery(query: string, steps: Steps, typed: string): Halt;
}

export interface Catalogue {
  players: { name: string; about: string }[];
  /** The square boards, each with its usual line, and that of Connect Four. */
  boards: Shape[];
}

export interface Shape {
  rows: number;
  cols: number;
  line: number;
  /** Left out where marks do not fall, as in work that was saved earlier. */
  gravity?: boolean;
}

/** What the console's queries see. It is null for a program that keeps a board of its own kind. */
export interface Position {
  board: Shape;
  /** An x, an o or a dot for each cell. */
  marks: string;
}

/** A refutation, with what the program needs to play it again. */
export interface Script {
  seat: Mark;
  game: CellList;
  swapped: boolean;
  typed: string;
  lucky: boolean;
  tied: boolean;
}

export interface Text {
  name: string;
  text: string;
}

/** A part is loaded only if another file consults it. A handout is the teacher's, and an example is a built-in player's. */
export type Role = "main" | "part" | "starter" | "adapter" | "handout" | "example";

export interface ProgramFile extends Text {
  role: Role;
}

export interface Contender {
  who: Who;
  /** The editor's files at one moment; none for anyone else. */
  files: ProgramFile[];
}

export interface Course {
  title: string;
  board: Shape;
  starter: Text | null;
}

export interface MarkSheet {
  score: number | null;
  so_far: number;
  points: number;
  entry: Entry | null;
  doubts: string[];
  /** By the name of a check. */
  refutations: Record<string, SeatResult | undefined>;
  checks: {
    name: string;
    description: string;
    status: string;
    earned: number | null;
    points: number;
    message: string;
    source: Place | null;
    starter_passes: boolean;
    position?: string;
    cell?: number | null;
    right?: number[];
  }[];
}

export interface Entry {
  kind: "convention" | "adapter" | "game" | "predicate";
  goal: string;
  description: string;
}

export interface Check {
  problems: Problem[];
  /** Why the program cannot play. */
  noPlayer?: string;
  entry?: Entry;
  /** The seats that it takes. A game for two people takes none. */
  offered?: Mark[];
  convention?: string;
  /** The board of its own game, where that is Connect Four and the board asked about is not. */
  ownBoard?: Shape;
  /** Why it seems made for another board. */
  misfit?: string;
  /** The page adds the position that loading it sets up. */
  position?: Position | null;
}

export interface Problem {
  severity: "note" | "warning" | "error";
  source: Place | null;
  column?: number;
  message: string;
}

export interface GameState {
  board: Shape;
  moves: number[];
  toMove: Mark;
  /** Only the page says "loading". */
  phase: "loading" | "person" | "thinking" | "over" | "fault";
  /** Milliseconds until a thinking player wants its next step. */
  wait: number;
  headline: string;
  note: string;
  remarks: string[];
  winningLine: number[];
  canUndo: boolean;
  /** Whether the side to move is a player with rules to step through. */
  hasRules: boolean;
  /** The seat of a program whose own game offers only the other one. */
  misseated?: Mark;
  /** The person's next move in a refutation that is being replayed. */
  guide: number | null;
  minds: Record<Mark, Mind | null>;
  trace: TraceLine[];
}

export interface TraceLine {
  serial: number;
  mark: Mark;
  text: string;
  /** Null for a line that a player printed. */
  ply: number | null;
  explained: boolean;
}

export interface Mind {
  beliefs: string[];
  added: string[];
  removed: string[];
  events: string[];
  intentions: { frames: { event: string; plan: string; step: string }[] }[];
  plans: { name: string; outcome: string; status: "guard_failed" | "chosen" | "tied" | "not_tried" }[];
}

export interface Explanation {
  ply: number;
  cell: number;
  board: Shape;
  before: number[];
  free: number[];
  why: string;
  cells: number[];
  source: Place | null;
  /** Each threat and its forced answer in turn, and the lines that are threatened. */
  threats?: { moves: number[]; lines: number[][] };
  proof: ProofNode[];
  files: ProgramFile[];
  mind: Mind | null;
}

export interface ProofNode {
  kind: "rule" | "fact" | "built_in" | "negation";
  goal: string;
  source: Place | null;
  cells: number[];
  shortened: boolean;
  children: ProofNode[];
}

export interface Clue {
  /** Backticks surround Prolog. */
  text: string;
  source: Place | null;
  /** The position that it is about, as in "x.o/.x./...". */
  board?: string | null;
}

export interface Score {
  cell: number;
  score: string;
  value: string | null;
}

export interface WhyNot {
  summary: string;
  candidates: unknown[];
  nearest: { name: string; source: Place | null; finding: string; clues: Clue[] }[];
  scores: Score[];
}

export interface Progress {
  seat: Mark;
  ply: number;
  positions: number;
}

export interface ProofNews {
  progress?: Progress;
  result?: SeatResult;
  status?: string;
}

export interface Rating {
  opponents: { name: string; wins: number; draws: number; losses: number }[];
  inferences_per_move: number | null;
  notes: string[];
}

/** What `verify --json` says beside the seats, and from `forTwo` on what only the page needs. */
export interface Report {
  entry: Entry | null;
  routes: Route[];
  conduct: Fault[] | null;
  endings: Partial<Record<"win" | "draw" | "loss", string>> | null;
  oversights: Oversight[] | null;
  forTwo: boolean;
  breaksTheRules: boolean;
}

export interface Route {
  seat: Mark;
  start: string;
  answers: string[];
  verdict: string;
}

export interface Fault {
  kind: string;
  message: string;
  start: string;
  typed: string[];
  game: number[];
  source: Place | null;
  cause: Clue | null;
}

export interface Oversight {
  idea: string;
  message: string;
  start?: string;
  typed: string[] | null;
  game: number[];
  source: Place | null;
  luck?: string;
}

export interface Mistake {
  ply: number;
  cell: number;
  better: number[];
}

/** A seat of `verify --json`, and from `seat` on what only the page needs. */
export interface SeatResult {
  verdict: string;
  unavoidable?: boolean;
  headline: string;
  details: string[];
  game?: number[];
  start?: string;
  typed?: string[];
  examples?: Mistake[];
  caveats: { message: string; source: Place | null }[];
  fired: { name: string; source: Place | null; count: number }[];
  diagnosis?: {
    marked: Mistake | null;
    lines: number[][];
    clues: Clue[];
    scores: Score[];
    query: string | null;
    mend: Clue | null;
  };
  seat: Mark;
  fault: Place | null;
  script?: Script | null;
  /** The game to draw: the refutation, or moves that lead to the first example. */
  shown?: number[];
  /** The ply at which the diagnosis's lines are drawn. */
  linesAt?: number;
  winningLine?: number[];
}

export interface Repair {
  summary: string[];
  /** Empty if nothing changes. */
  diff: string;
  /** The main file, repaired. */
  text: string;
}

export interface Reply {
  /** With "input", the query waits for a line. */
  kind: "answer" | "more" | "failure" | "error" | "note" | "input";
  text: string;
  position?: Position | null;
}

/** The steps taken so far, one a line: "in", "over", "out", or "go" with a tab before each breakpoint. */
export type Steps = string;

export interface Halt {
  /** Null once the run has ended, or waits for a line. */
  port: Port | null;
  /** How it ended, or what it waits for. */
  reply: Reply | null;
  /** For a query, the position as it now is. */
  position?: Position | null;
}

export interface Port {
  kind: string;
  goal: string;
  source: Place | null;
  bindings: { name: string; value: string }[];
  /** The callers, innermost first. */
  stack: { goal: string; source: Place | null }[];
}
