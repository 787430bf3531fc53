import { carcool } from "#features/carcool/server/part.ts";
import { chase } from "#features/chase/server/part.ts";
import { racer } from "#features/racer/server/part.ts";
import { socketSays } from "#features/socket-says/server/part.ts";
import { solitaire } from "#features/solitaire/server/part.ts";
import type { Feature } from "#platform/part.ts";

export const features: readonly Feature[] = [solitaire, racer, carcool, socketSays, chase];
