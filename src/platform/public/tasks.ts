// For a `tasks.ts`, which runs in a thread that loads no server.

export { Refusal } from "../http/refusal.ts";
export { parseInput } from "../http/validation.ts";
