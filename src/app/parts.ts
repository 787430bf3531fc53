import { drawnCarsPart } from "#art/cars/server/part.ts";
import { CommandError } from "#platform/command-line.ts";
import { downtimePart } from "#platform/downtime.ts";
import { idempotencyPart } from "#platform/http/saved-replies.ts";
import type { Settings } from "#platform/settings.ts";
import type { Schema } from "#platform/store/format.ts";
import { challengesPart } from "#play/challenges/server/part.ts";
import { contestsPart, listFormats } from "#play/contests/server/part.ts";
import { dailyPart } from "#play/daily/server/part.ts";
import { duelsPart } from "#play/duels/server/part.ts";
import { eventsPart } from "#play/events/server/part.ts";
import { leaderboardsPart } from "#play/leaderboards/server/part.ts";
import { listsPart } from "#play/lists/server/part.ts";
import { livePart } from "#play/live/server/part.ts";
import { matchesPart } from "#play/matches/server/part.ts";
import type { Feature, Formats, PlayPart } from "#play/part.ts";
import { partiesPart } from "#play/parties/server/part.ts";
import { playlistsPart } from "#play/playlists/server/part.ts";
import type { Plugin } from "#play/plugins/server/loading.ts";
import { pluginsPart } from "#play/plugins/server/part.ts";
import { rankingsPart } from "#play/rankings/server/part.ts";
import { storedAccounts } from "#site/accounts/server/part.ts";
import { activityPart } from "#site/admin/server/activity.ts";
import { auditPart } from "#site/admin/server/audit-part.ts";
import { rosterPart } from "#site/admin/server/roster/remembered.ts";
import { backupPart } from "#site/backup/schedule.ts";
import { groupsPart } from "#site/groups/server/part.ts";
import { sitePart } from "#site/identity/server/part.ts";
import { imagesPart } from "#site/images/server/part.ts";
import { legalPart } from "#site/legal/server/part.ts";
import { networkPart } from "#site/network/server/part.ts";
import { noticesPart } from "#site/notices/server/part.ts";
import { showReader, showsPart } from "#site/spoilers/server/part.ts";
import { storedSso } from "#site/sso/server/part.ts";
import { walletPart } from "#site/wallet/server/part.ts";
import * as listed from "./features.ts";
import { suggestions } from "./presets.ts";

export const allFeatures: readonly Feature[] = Object.values(listed).sort((a, b) => a.position - b.position);

/** The ids that no plug-in can have. */
export function builtInIds(features = allFeatures): string[] {
  return features.flatMap(({ name, formats = [] }) => [name, ...formats.map(({ id }) => id)]);
}

export interface Parts {
  /** All that stand on the accounts. A feature that is switched off still keeps, exports and deletes its data. */
  upper: readonly PlayPart[];
  switchedOff: readonly Feature[];
  schema: Schema;
  formats: Formats;
}

function servedFeatures(features: readonly Feature[], { FEATURES }: Settings): readonly Feature[] {
  if (FEATURES.join() === "all") return features;
  const names = features.map(({ name }) => name);
  if (FEATURES.length === 0 || !FEATURES.every((name) => names.includes(name)))
    throw new CommandError(`FEATURES must be all, or some of ${names.join(", ")}.`);
  return features.filter(({ name }) => FEATURES.includes(name));
}

export function listParts(
  settings: Settings,
  features = allFeatures,
  plugins: readonly Plugin[] = [],
): Parts {
  const plugged = pluginsPart(plugins);
  const served = servedFeatures(features, settings);
  const challenges = challengesPart(features, served);
  const leaderboards = leaderboardsPart([...features, challenges], [challenges, ...served]);
  const readShows = showReader(served, challenges.boards ?? []);
  // An account's data is removed in this order, so the features go before what they write to.
  const upper = [
    ...features,
    listsPart,
    plugged,
    matchesPart,
    livePart(features),
    contestsPart,
    eventsPart,
    duelsPart,
    partiesPart,
    playlistsPart(suggestions),
    dailyPart(features, served),
    challenges,
    leaderboards,
    rankingsPart([...features, contestsPart, leaderboards]),
    noticesPart([...served, eventsPart, duelsPart]),
    showsPart(readShows),
    walletPart(readShows),
    groupsPart,
    sitePart,
    legalPart,
    networkPart,
    storedSso,
    imagesPart,
    drawnCarsPart,
    activityPart(features),
    rosterPart,
    backupPart(),
    auditPart,
    idempotencyPart,
    downtimePart,
  ];
  return {
    upper,
    switchedOff: features.filter((feature) => !served.includes(feature)),
    formats: listFormats([...features, plugged], [...served, plugged]),
    schema: [storedAccounts, ...upper],
  };
}
