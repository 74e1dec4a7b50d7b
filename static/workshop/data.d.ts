// What the server and the workers send. The Python side is in gamehall/workshop/.

export interface RuntimeData {
  files: Record<string, { url: string; size: number }>;
  worker: string;
  simulation: string;
  mode: string;
  teamSize: number;
  turnMs: number;
  limits: Limits;
  script: string;
}

/** A bot's time by the clock, for one turn and for all the turns of a trial. */
export interface Limits {
  turnMs: number;
  trialMs: number;
}

export interface Advice {
  /** A key of `Work.advice`. */
  slip: string;
  words?: Record<string, string>;
}

/** For a bot that has not failed. */
export interface Hint {
  line: number;
  advice: Advice;
}

export interface Fault {
  kind: string;
  detail?: string;
  line?: number | null;
  callers?: number[];
  advice?: Advice | null;
}

export interface Reply {
  answer?: unknown;
  line?: number;
  printed?: string;
  fault?: Fault;
}

/** One turn of a trial. The last has no reply. */
export interface Moment {
  frame: unknown;
  state?: Record<string, unknown>;
  reply?: Reply;
  /** In a team mode, those two for each member of the player's team. */
  members?: Pick<Moment, "state" | "reply">[];
}

/** A trial ends with either a fault or its figures, and a game of a team mode with `game`. */
export interface Outcome {
  turn: number;
  fault: Fault | null;
  figures?: Record<string, number>;
  hint?: Hint | null;
  game?: GameOutcome;
}

export interface Failure {
  turn: number;
  fault: Fault;
}

/** Of a game between two sides. Each pair is by side. */
export interface GameOutcome {
  scores: number[];
  failures: (Failure | null)[];
  /** From the referee of a trial: those of the first seat, unless its bot has failed. */
  figures?: Record<string, number> | null;
}

/** trials/match_replays.py. */
export interface MatchReplay {
  mode: string;
  setup: unknown;
  turnMs: number;
  games: { seed: number; bots: string[]; outcome: GameOutcome; frames: object[] }[];
}

/** `Viewing` in views/replays.py, and what the viewer needs of the game. */
export interface Viewing {
  /** Or its address. */
  replay: MatchReplay | string;
  bots: string[] | null;
  seats: string[] | null;
  failures: (Failure | null)[] | null;
  /** By side, the text of the line that failed. */
  lines: string[];
  ownSide: number;
  script: string;
  modes: Record<string, { goal: string; teamSize: number }>;
  faultNames: Record<string, string>;
}

export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

export interface Comparison {
  new: Estimate;
  old: Estimate;
  difference: Estimate;
  verdict: "better" | "worse" | "tooClose";
}

export interface NamedSource {
  name: string;
  source: string;
}

export interface StoredDraft {
  source: string;
  revision: number;
  /** The open editor that saved it. */
  tab: string;
}

export interface StoredWork {
  draft: StoredDraft;
  /** Texts that could not become the draft, each with the revision that it was written from. */
  waiting: { source: string; follows: number | null }[];
  versions: (NamedSource & { id: number })[];
}

/** The mean of a figure over a check's trials must reach the target. */
export interface Goal {
  figure: string;
  figureName: string;
  isYesOrNo: boolean;
  target: number;
}

/** A lesson's check, with its main goal: `describe_check` in checks.py. */
export interface Check extends Goal {
  id: string;
  game: string;
  mode: string;
  edition: number;
  setup: unknown;
  seeds: number[];
  /** In a team mode, the house bot's level. */
  opponent: number | null;
  harder: Goal | null;
}

export interface Work extends StoredWork {
  url: string;
  draftUrl: string;
  token: string;
  /** Whose draft this is: a lesson's id, a team mode's, or empty. */
  place: string;
  /** In a team mode, by level. */
  houseIdeas: string[] | null;
  fileName: string;
  maxSourceBytes: number;
  maxDraftBytes: number;
  maxFileBytes: number;
  starter: string;
  fromLessons: NamedSource[];
  setups: Record<string, unknown>;
  reference: string[];
  advice: Record<string, string>;
  lesson: Check | null;
}

export interface Schedule {
  setups: unknown[];
  trials: { map: number; seed: number }[];
  bots: (NamedSource & { entry: number; trials: number[] })[];
}

/** The games that a head-to-head league plays next. A house bot's id is minus its level. */
export interface Wave {
  setups: unknown[];
  bots: Record<number, NamedSource>;
  pairings: { map: number; seed: number; games: { id: number; bots: number[] }[] }[];
}

/** A game for the referee. */
export interface Plan {
  setup: unknown;
  seed: number;
  /** By seat of a trial, or by side: a bot's number from 0 up, or minus a house bot's level. */
  players: number[];
  records?: boolean;
}

export interface PlayedGame {
  /** In a trial, its lists are by seat. */
  outcome: GameOutcome;
  frames: object[] | null;
}

export interface Final {
  setup: unknown;
  seed: number;
  /** One with a `level` is the house's. */
  bots: (NamedSource & { level?: number })[];
}
