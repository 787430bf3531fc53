import { Refusal } from "#platform/public/http.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import type { Unlockable } from "../../contract.ts";
import { ARENAS, CHARACTERS } from "../../rules/survival/cast.ts";
import type { Terms } from "../../rules/survival/state.ts";
import { FEATS, type Summary } from "../../rules/survival/summary.ts";
import { unlocks } from "../collections.ts";
import { refusal } from "../refusals.ts";

export async function readUnlocked(reader: Reader, userId: string): Promise<Unlockable[]> {
  return (await reader.get(unlocks, userId))?.unlocked ?? [];
}

export function lockOf(id: Unlockable, unlocked: Unlockable[]): { isOpen: boolean; feat: string | null } {
  const feat = FEATS.find((each) => each.unlocks === id)?.text ?? null;
  return { isOpen: !feat || unlocked.includes(id), feat };
}

export async function requireUnlocked(reader: Reader, userId: string, terms: Terms): Promise<void> {
  const unlocked = await readUnlocked(reader, userId);
  const names = { character: CHARACTERS[terms.character].name, arena: ARENAS[terms.arena].name };
  const faults = (["character", "arena"] as const).flatMap((field) => {
    const { isOpen, feat } = lockOf(terms[field], unlocked);
    return isOpen ? [] : [[field, `To unlock ${names[field]}: ${feat}.`] as const];
  });
  if (faults.length === 0) return;
  const { status, code, message } = refusal("chase/locked");
  const sentences = [message, ...faults.map(([, sentence]) => sentence)];
  throw new Refusal(status, code, sentences.join(" "), { fields: Object.fromEntries(faults) });
}

/** Gives those that are new. */
async function unlock(tx: Transaction, userId: string, ids: Unlockable[]): Promise<Unlockable[]> {
  const before = await readUnlocked(tx, userId);
  const gained = ids.filter((id) => !before.includes(id));
  if (gained.length > 0) await tx.put(unlocks, { id: userId, unlocked: [...before, ...gained] });
  return gained;
}

export function unlockByFeats(tx: Transaction, userId: string, summary: Summary): Promise<Unlockable[]> {
  const earned = FEATS.filter(({ isDone }) => isDone(summary)).map((feat) => feat.unlocks);
  return unlock(tx, userId, earned);
}
