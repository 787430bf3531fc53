import { hash } from "node:crypto";
import type { InputRun } from "../../rules/driving/lap.ts";

/** For inputs as `record` leaves them, with equal neighbours joined and nothing after the line. */
export function fingerprintOf(inputs: readonly InputRun[]): string {
  return hash("sha256", JSON.stringify(inputs), "base64url");
}
