// What players and the big screen both show: the score bar, the flags' news, and the team panels.

import { find, setText } from "../../hall/dom.js";
import { gettext, ngettext } from "../../hall/i18n.js";
import { playSound } from "../../hall/sound.js";
import { ScoreBar } from "../../hall/teams/score-bar.js";
import { leadingSide, SIDES } from "../../hall/teams/sides.js";
import { SOUNDS } from "../sounds.js";
import { newsOf, noteOn } from "./captions.js";

/** @import { TeamPanels } from "../../hall/teams/panels.js" */
/** @import { Socket } from "../state/session.js" */
/** @import { FlagMove } from "./captions.js" */
/** @import { FlagsSession } from "./session.js" */

const NEWS_MS = 3000;

export class Scoreboard {
  #bar = new ScoreBar(find(".hud"));
  #news = find("#flag-news");
  #newsTimer = 0;
  #session;

  /** @param {FlagsSession} session @param {Socket} socket @param {TeamPanels} panels */
  constructor(session, socket, panels) {
    this.#session = session;
    socket.on("serverMovesFlag", (move) => this.#report(move));
    socket.on("serverDescribesTeams", (teams, seat, replayUrl) => {
      panels.show(teams, seat, { replayUrl, notes: this.#notes() });
      this.#explainTieBreak();
    });
  }

  draw() {
    const { contest, room, serverTime, side, isIdle } = this.#session;
    if (!contest || !room || isIdle) return this.#bar.hide();
    this.#bar.show({
      scores: contest.scores,
      leftMs: Math.max(0, room.phaseEndsAt - Math.max(serverTime, room.roundStartedAt)),
      ownSide: side,
      notes: contest.flags.map(noteOn),
    });
  }

  /** By seat. Someone who has changed sides since the game has their note still. */
  #notes() {
    const { teams, room } = this.#session;
    return (teams?.seats ?? []).map(({ name, isHouse }) => {
      const runner = room?.runners.find((it) => it.name === (isHouse ? `${name} [bot]` : name));
      const captures = runner?.captures ?? 0;
      const kills = runner?.kills ?? 0;
      return [
        captures && ngettext("%(count)s capture", "%(count)s captures", captures),
        kills && ngettext("%(count)s zap", "%(count)s zaps", kills),
      ]
        .filter(Boolean)
        .join(" · ");
    });
  }

  #explainTieBreak() {
    const { teams, contest } = this.#session;
    const winner = teams?.phase === "result" && teams.lastScores && leadingSide(teams.lastScores);
    if (typeof winner !== "number" || !contest || leadingSide(contest.scores) !== null) return;
    const sentence = gettext("The captures were level, and %(side)s carried the flag for longer.", {
      side: SIDES[winner].name,
    });
    find("#team-verdict").append(" ", sentence);
  }

  /** @param {FlagMove} move */
  #report(move) {
    const { text, side } = newsOf(move);
    const isGood = side === (this.#session.side ?? side);
    const [good, bad] =
      move.what === "captured" ? [SOUNDS.won, SOUNDS.lost] : [SOUNDS.flagGood, SOUNDS.flagBad];
    playSound(isGood ? good : bad);
    setText(this.#news, text);
    Object.assign(this.#news.dataset, { side, what: move.what });
    clearTimeout(this.#newsTimer);
    this.#newsTimer = setTimeout(() => setText(this.#news, ""), NEWS_MS);
  }
}
