// A bot in the league's sandbox that remembers each turn: its state, its answer and its prints.
import { IsolatedBot } from "../workshop/runtime/match.js";

/** @import { Limits, Moment, Reply } from "../workshop/data.js" */

const MAX_REPLY_BYTES = 32 * 1024;

/** For one game at a time. In a team, it remembers the first member. */
export class WatchedBot extends IsolatedBot {
  mostPrinted = 2000;
  /** @type {Pick<Moment, "state" | "reply">[]} */
  turns = [];

  /** @param {number[][]} seeds @param {Limits} limits */
  begin(seeds, limits) {
    this.turns = [];
    return super.begin(seeds, limits);
  }

  /** @param {Uint8Array} states */
  async answer(states) {
    const [[state]] = JSON.parse(new TextDecoder().decode(states));
    const replies = await super.answer(states);
    this.turns.push({ state, reply: firstReplyIn(replies) });
    return replies;
  }
}

/** The pupil's code could have written anything here. @param {Uint8Array} replies @returns {Reply | undefined} */
function firstReplyIn(replies) {
  if (replies.length > MAX_REPLY_BYTES) return undefined;
  try {
    const [[{ answer, line, printed, fault }]] = JSON.parse(new TextDecoder().decode(replies));
    return {
      answer,
      line: Number.isInteger(line) && line > 0 ? line : undefined,
      printed: typeof printed === "string" ? printed : undefined,
      fault: fault ? { kind: "error" } : undefined,
    };
  } catch {
    return undefined;
  }
}
