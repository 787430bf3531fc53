import { storedAccounts } from "#platform/accounts/server/part.ts";
import { activityPart } from "#platform/admin/server/activity.ts";
import { auditPart } from "#platform/admin/server/audit-part.ts";
import { rosterPart } from "#platform/admin/server/roster/remembered.ts";
import { backupPart } from "#platform/backup/schedule.ts";
import { challengesPart } from "#platform/challenges/server/part.ts";
import { CommandError } from "#platform/command-line.ts";
import { contestsPart, listFormats } from "#platform/contests/server/part.ts";
import { eventsPart } from "#platform/events/server/part.ts";
import { idempotencyPart } from "#platform/http/idempotency.ts";
import { imagesPart } from "#platform/images/server/part.ts";
import { leaderboardsPart } from "#platform/leaderboards/server/part.ts";
import type { Feature, ServerPart } from "#platform/part.ts";
import { partiesPart } from "#platform/parties/server/part.ts";
import type { Formats } from "#platform/services.ts";
import type { Settings } from "#platform/settings.ts";
import { showReader, showsPart } from "#platform/shows/server/part.ts";
import { sitePart } from "#platform/site/server/part.ts";
import { storedSso } from "#platform/sso/server/part.ts";
import type { Schema } from "#platform/store/format.ts";
import { walletPart } from "#platform/wallet/server/part.ts";
import * as listed from "./features.ts";

export const allFeatures: readonly Feature[] = Object.values(listed).sort((a, b) => a.position - b.position);

export interface Parts {
  /** All that stand on the accounts. A feature that is switched off still keeps, exports and deletes its data. */
  upper: readonly ServerPart[];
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

export function listParts(settings: Settings, features = allFeatures): Parts {
  const served = servedFeatures(features, settings);
  const challenges = challengesPart(features, served);
  const readShows = showReader(served, challenges.boards ?? []);
  // An account's data is removed in this order, so the features go before what they write to.
  const upper = [
    ...features,
    contestsPart,
    eventsPart,
    partiesPart,
    challenges,
    leaderboardsPart([...features, challenges], [challenges, ...served]),
    showsPart(readShows),
    walletPart(readShows),
    sitePart,
    storedSso,
    imagesPart,
    activityPart,
    rosterPart,
    backupPart(),
    auditPart,
    idempotencyPart,
  ];
  return {
    upper,
    switchedOff: features.filter((feature) => !served.includes(feature)),
    formats: listFormats(features, served),
    schema: [storedAccounts, ...upper],
  };
}
