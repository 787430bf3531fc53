import { redact } from "#kernel/redact.ts";
import type { Caller } from "#platform/public/http.ts";
import { collection, newId, type Transaction } from "#platform/public/store.ts";

export interface Act {
  /** Such as `racer/car-added`. */
  action: string;
  /** What was done, in words that still make sense when the thing is gone. */
  summary: string;
  /** The player whom `summary` names. */
  subjectId?: string;
  /** Takes the place of `summary` when that player's account is deleted. */
  namelessSummary?: string;
  /** Follows `namelessSummary`. */
  namelessReason?: string;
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
  { fields: ["action"] },
);

export type Actor = Pick<Caller, "id" | "username">;

/** Whoever runs a command on the server. */
export const HOST: Actor = { id: "", username: "the command line" };

/** Stands for whoever has no account any more. */
export const DELETED: Actor = { id: "", username: "a deleted player" };

export function withReason(summary: string, reason: string): string {
  return reason ? `${summary}: ${reason}` : summary;
}

type Subject = Actor & { name?: string; email?: string };

/** A reason may well call its subject by one word of their name. */
export function withoutNames(reason: string, { username, name = "", email = "" }: Subject): string {
  return redact(
    reason,
    [username, name, email, ...(name.match(/[\p{L}\p{M}'’-]{3,}/gu) ?? [])],
    DELETED.username,
  );
}

/** The summary of an act that names a player. Its reason outlasts their account. */
export function about(
  player: Subject,
  summaryOf: (name: string) => string,
  reason = "",
): Omit<Act, "action"> {
  return {
    summary: withReason(summaryOf(player.username), reason),
    namelessReason: withoutNames(reason, player) || undefined,
    subjectId: player.id,
    namelessSummary: summaryOf(DELETED.username),
  };
}

/** Call it in the transaction of whatever a moderator or an admin does. */
export function audit(tx: Transaction, actor: Actor, at: number, act: Act): Promise<void> {
  return tx.insert(auditLog, { id: newId(), actorId: actor.id, actorName: actor.username, at, ...act });
}
