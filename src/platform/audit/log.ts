import type { Caller } from "../http/access.ts";
import { newId } from "../ids.ts";
import type { ServerPart } from "../part.ts";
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

export const auditPart: ServerPart = { name: "audit", collections: [auditLog] };

export type Actor = Pick<Caller, "id" | "username">;

/** Whoever runs a command on the server. */
export const HOST: Actor = { id: "", username: "the command line" };

/** Call it in the transaction of whatever a moderator or an admin does. */
export function audit(tx: Transaction, actor: Actor, at: number, act: Act): Promise<void> {
  return tx.insert(auditLog, { id: newId(), actorId: actor.id, actorName: actor.username, at, ...act });
}
