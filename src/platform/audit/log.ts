import type { Caller } from "../http/access.ts";
import { newId } from "../ids.ts";
import { collection, type Transaction } from "../store/store.ts";

export interface Act {
  /** Such as `racer/car-added`. */
  action: string;
  /** What was done, in words that still make sense when the thing is gone. */
  summary: string;
}

export interface AuditEntry extends Act {
  id: string;
  actorId: string;
  /** As it was then. */
  actorName: string;
  at: number;
}

export const auditLog = collection<AuditEntry>("auditLog", { fields: ["at"] });

/** Call it in the transaction of whatever a moderator or an admin does. */
export function audit(
  tx: Transaction,
  actor: Pick<Caller, "id" | "username">,
  at: number,
  act: Act,
): Promise<void> {
  return tx.insert(auditLog, { id: newId(), actorId: actor.id, actorName: actor.username, at, ...act });
}
