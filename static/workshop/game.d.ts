// What a game's script gives the workshop. A frame is what its simulation's `frame()` returned.

export interface Game {
  /** Fills `stage`. Null without WebGL. `mode` is "classic", or the id of the team mode. */
  createScene(stage: HTMLElement, mode: string): Promise<Scene | null>;
  /** For a game in which any code opens a room: the maps on which people are under this one. */
  mapsOfRoom?(code: string): Promise<string[]>;
  /** Takes a seat in a real room. Rejects, or calls `onEnd`, with a message for the player. */
  goLive(request: LiveRequest): Promise<LiveSeat>;
}

export interface Scene<Frame = any> {
  /** Begins a trial. `names` are those of the players' bots, by seat: all in a team mode. */
  show(setup: any, first: Frame, names: string[], ownSeat?: number): void;
  /** Draws the moment that lies `share` of the way between two turns. */
  draw(from: Frame, to: Frame, share: number, seconds: number): void;
  /** Plays the effects of a turn that has just passed. */
  pass(from: Frame, to: Frame): void;
  /** Stays with the bot in `ownSeat`, which is 0 unless given, or shows everything. */
  follow(isOn: boolean): void;
  /** For the corner of the stage, the best first. */
  scores(frame: Frame): { name: string; score: number; isOwn: boolean }[];
}

export interface LiveRequest {
  mapId: string;
  setup: any;
  /** The map of the room, if it is not the chosen one. The editor may not have it. */
  roomMapId?: string;
  /** A private room's code, or empty. */
  room: string;
  /** A fresh ticket of the player's bot account. */
  fetchTicket(): Promise<{ ticket: string; name: string }>;
  onEnd(message: string): void;
}

export interface LiveSeat {
  /** For the scene, where it may differ from the request's. */
  setup?: any;
  /** Nothing while there is no round to play. The bot begins anew when `round` changes. */
  look(): { round: unknown; state: object; frame: unknown; watchUrl: string } | undefined;
  /** False for an answer that makes no sense. */
  act(answer: unknown): boolean;
  leave(): void;
}
