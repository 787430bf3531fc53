import { solitaire } from "#features/solitaire/web/part.ts";
import { accounts } from "#platform/accounts/web/part.ts";
import { leaderboards } from "#platform/leaderboards/web/part.ts";
import type { WebPart } from "#platform/ui/part.ts";

const features: WebPart[] = [solitaire];

export const parts: readonly WebPart[] = [...features, leaderboards, accounts];
