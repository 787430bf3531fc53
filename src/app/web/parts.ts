import { accounts } from "#platform/accounts/web/part.ts";
import { adminFor } from "#platform/admin/web/part.ts";
import { challenges } from "#platform/challenges/web/part.ts";
import { events } from "#platform/events/web/part.ts";
import { leaderboards } from "#platform/leaderboards/web/part.ts";
import { parties } from "#platform/parties/web/part.tsx";
import { identity } from "#platform/site/web/part.ts";
import { sso } from "#platform/sso/web/part.ts";
import type { WebPart } from "#platform/ui/part.ts";
import { site } from "#platform/ui/site.ts";
import { wallet } from "#platform/wallet/web/part.ts";
import * as features from "./features.ts";

export const served = Object.values(features)
  .filter(({ name }) => !site.switchedOff?.includes(name))
  .sort((a, b) => a.position - b.position);

export const parts: readonly WebPart[] = [
  challenges,
  ...served,
  wallet,
  parties,
  events,
  leaderboards,
  accounts,
  sso,
  identity,
  adminFor(served),
];
