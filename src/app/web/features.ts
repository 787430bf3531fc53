// The features, as the browser sees them. `../features.ts` is the other list.
export { carcool } from "#features/carcool/web/part.ts";
export { chase } from "#features/chase/web/part.ts";
export { hive } from "#features/hive/web/part.ts";
export { punchline } from "#features/punchline/web/part.ts";
export { quiz } from "#features/quiz/web/part.ts";
export { racer } from "#features/racer/web/part.ts";
export { sketch } from "#features/sketch/web/part.ts";
export { socketSays } from "#features/socket-says/web/part.ts";
export { solitaire } from "#features/solitaire/web/part.ts";
