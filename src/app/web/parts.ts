import type { WebPart } from "#platform/ui/part.ts";
import { site } from "#platform/ui/site.ts";
import { challenges } from "#play/challenges/web/part.ts";
import { daily } from "#play/daily/web/part.ts";
import { duels } from "#play/duels/web/part.ts";
import { events } from "#play/events/web/part.ts";
import { leaderboards } from "#play/leaderboards/web/part.ts";
import { live } from "#play/live/web/part.ts";
import { matches } from "#play/matches/web/part.ts";
import { parties } from "#play/parties/web/part.tsx";
import { plugins } from "#play/plugins/web/part.tsx";
import { accounts } from "#site/accounts/web/part.ts";
import { adminFor } from "#site/admin/web/part.ts";
import { groupsFor } from "#site/groups/web/part.ts";
import { identity } from "#site/identity/web/part.ts";
import { legal } from "#site/legal/web/part.ts";
import { noticesFor } from "#site/notices/web/part.tsx";
import { sso } from "#site/sso/web/part.ts";
import { wallet } from "#site/wallet/web/part.ts";
import * as features from "./features.ts";

export const served = Object.values(features)
  .filter(({ name }) => !site.switchedOff?.includes(name))
  .sort((a, b) => a.position - b.position);

export const games = [...served, plugins];

export const parts: readonly WebPart[] = [
  daily,
  challenges,
  duels,
  ...served,
  wallet,
  parties,
  matches,
  live,
  events,
  leaderboards,
  accounts,
  sso,
  identity,
  legal,
  groupsFor([events, parties, leaderboards]),
  noticesFor([...served, events, duels]),
  adminFor(served),
];
