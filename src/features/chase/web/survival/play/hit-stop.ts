// A big hit holds the run for a moment, which gives it weight.
import { fullHealthOf } from "../../../rules/survival/build.ts";
import { isBoss } from "../../../rules/survival/spawning.ts";
import type { News, Survival } from "../../../rules/survival/state.ts";

/** In ticks. They are rare enough to use a few seconds of a contest's slack in a whole run. */
const HIT_STOP = { wound: 4, elite: 6, landing: 8, boss: 16 };
/** The share of the player's health that a big wound takes. */
const BIG_WOUND = 0.15;

function ticksFor(run: Survival, news: News): number {
  if (news.what === "kill") return isBoss(news) ? HIT_STOP.boss : news.isElite ? HIT_STOP.elite : 0;
  if (news.what === "hurt") return news.damage >= fullHealthOf(run) * BIG_WOUND ? HIT_STOP.wound : 0;
  if (news.what === "phoenix") return HIT_STOP.boss;
  return news.what === "landing" ? HIT_STOP.landing : 0;
}

export function hitStopFor(run: Survival, news: readonly News[]): number {
  return news.reduce((most, each) => Math.max(most, ticksFor(run, each)), 0);
}
