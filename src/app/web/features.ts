import { carcool } from "#features/carcool/web/part.ts";
import { chase } from "#features/chase/web/part.ts";
import { racer } from "#features/racer/web/part.ts";
import { socketSays } from "#features/socket-says/web/part.ts";
import { solitaire } from "#features/solitaire/web/part.ts";
import { accounts } from "#platform/accounts/web/part.ts";
import { adminFor } from "#platform/admin/web/part.ts";
import { leaderboards } from "#platform/leaderboards/web/part.ts";
import type { WebPart } from "#platform/ui/part.ts";
import { site } from "#platform/ui/site.ts";

const features: WebPart[] = [solitaire, racer, carcool, socketSays, chase];

const served = features.filter(({ name = "" }) => !site.switchedOff?.includes(name));

export const parts: readonly WebPart[] = [...served, leaderboards, accounts, adminFor(served)];
