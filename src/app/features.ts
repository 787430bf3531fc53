// The features, as the server sees them. `web/features.ts` is the other list.
export { carcool } from "#features/carcool/server/part.ts";
export { chase } from "#features/chase/server/part.ts";
export { hive } from "#features/hive/server/part.ts";
export { punchline } from "#features/punchline/server/part.ts";
export { quiz } from "#features/quiz/server/part.ts";
export { racer } from "#features/racer/server/part.ts";
export { sketch } from "#features/sketch/server/part.ts";
export { socketSays } from "#features/socket-says/server/part.ts";
export { solitaire } from "#features/solitaire/server/part.ts";
