import type { Caller } from "../http/access.ts";
import { newId } from "../ids.ts";
import { collection, type Transaction } from "../store/store.ts";

export interface Act {
  /** Such as `racer/car-added`. */
  action: string;
  /** What was done, in words that still make sense when the thing is gone. */
  summary: string;
  /** The player whom `summary` names. */
  subjectId?: string;
  /** Takes the place of `summary` when that player's account is deleted. */
  namelessSummary?: string;
}

export interface AuditEntry extends Act {
  id: string;
  actorId: string;
  /** As it was then. */
  actorName: string;
  at: number;
}

export const auditLog = collection<AuditEntry>(
  "auditLog",
  { fields: ["at"] },
  { fields: ["actorId"] },
  { fields: ["subjectId"] },
);

export type Actor = Pick<Caller, "id" | "username">;

/** Whoever runs a command on the server. */
export const HOST: Actor = { id: "", username: "the command line" };

/** Stands for whoever has no account any more. */
export const DELETED: Actor = { id: "", username: "a deleted player" };

/** The summary of an act that names a player. */
export function about(player: Actor, summaryOf: (name: string) => string): Omit<Act, "action"> {
  return {
    summary: summaryOf(player.username),
    subjectId: player.id,
    namelessSummary: summaryOf(DELETED.username),
  };
}

/** Call it in the transaction of whatever a moderator or an admin does. */
export function audit(tx: Transaction, actor: Actor, at: number, act: Act): Promise<void> {
  return tx.insert(auditLog, { id: newId(), actorId: actor.id, actorName: actor.username, at, ...act });
}
