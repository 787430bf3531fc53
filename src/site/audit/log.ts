import { type Message, msg, nested } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { redact } from "#kernel/redact.ts";
import type { Caller } from "#platform/public/http.ts";
import { type Fact, textOf } from "#platform/public/server.ts";
import type { Translator } from "#platform/public/shared.ts";
import { collection, newId, type Transaction } from "#platform/public/store.ts";

export interface Act {
  /** What was done, with values that still make sense when the thing is gone. */
  facts: Fact[];
  /** What the actor gave as their reason. */
  reason?: string;
  /** The player whom the facts name, as `{player}`. */
  subjectId?: string;
  /** Takes the place of `facts` when that player's account is deleted, if those say more of them than their name. */
  nameless?: Fact;
  /** Takes the place of `reason` then. */
  namelessReason?: string;
}

interface Logged {
  id: string;
  /** Such as `racer/car-added`. */
  action: string;
  actorId: string;
  /** As it was then. */
  actorName: string;
  at: number;
}

/** An entry of a release that stored sentences. */
export interface WordedEntry extends Logged, Pick<Act, "subjectId" | "namelessReason"> {
  summary: string;
  /** Takes the place of `summary` when the subject's account is deleted. */
  namelessSummary?: string;
}

export type AuditEntry = Logged & Partial<Act & WordedEntry>;

export const auditLog = collection<AuditEntry>(
  "auditLog",
  { fields: ["at"] },
  { fields: ["actorId"] },
  { fields: ["subjectId"] },
  { fields: ["action"] },
);

export type Actor = Pick<Caller, "id" | "username">;

/** Whoever runs a command on the server. */
export const HOST: Actor = { id: "", username: msg("the command line") };

/** Stands for whoever has no account any more. */
export const DELETED: Actor = { id: "", username: msg("a deleted player") };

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

/** An act that names a player. Its reason outlasts their account. */
export function about(player: Subject, { code, values }: Fact, reason = ""): Act {
  return {
    facts: [{ code, values: { ...values, player: player.id ? player.username : nested(player.username) } }],
    reason: reason || undefined,
    namelessReason: withoutNames(reason, player) || undefined,
    subjectId: player.id,
  };
}

/**
 * Call it in the transaction of whatever a moderator or an admin does. The entry's `action` is the fact's code, up to a
 * colon: `groups/members:left` is one of the ways to tell of `groups/members`.
 */
export function audit(tx: Transaction, actor: Actor, at: number, done: Act | Fact): Promise<void> {
  const act = "code" in done ? { facts: [done] } : done;
  const action = must(act.facts[0]).code.replace(/:.*/, "");
  return tx.insert(auditLog, {
    id: newId(),
    action,
    actorId: actor.id,
    actorName: actor.username,
    at,
    ...act,
  });
}

export function summaryOf({ facts, reason = "", summary = "" }: AuditEntry, { t }: Translator): string {
  return facts ? withReason(facts.map((fact) => t(textOf(fact))).join(". "), reason) : summary;
}

export function deletedPlayer(number: number): Message {
  return msg("deleted player #{number}", { number });
}

/** An actor with no account is stored under an English description. */
export function actorNameOf({ actorId, actorName }: AuditEntry, { t }: Translator): string {
  if (actorId) return actorName;
  const [, number] = actorName.split("#");
  return t(number ? deletedPlayer(Number(number)) : actorName);
}
