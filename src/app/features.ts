import { carcool } from "#features/carcool/server/part.ts";
import { chase } from "#features/chase/server/part.ts";
import { racer } from "#features/racer/server/part.ts";
import { socketSays } from "#features/socket-says/server/part.ts";
import { solitaire } from "#features/solitaire/server/part.ts";
import type { ServerPart } from "#platform/part.ts";

export const features: readonly ServerPart[] = [solitaire, racer, carcool, socketSays, chase];
