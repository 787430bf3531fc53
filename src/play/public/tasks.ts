// For a feature's `tasks.ts`, which runs in a thread that loads no server.

export { type Claim, type Proved, proveRun } from "../runs/server/proof.ts";
