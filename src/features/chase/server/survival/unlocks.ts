import { difference } from "es-toolkit";
import { msg, nested } from "#kernel/messages.ts";
import { Refusal } from "#platform/public/http.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import type { CastId } from "../../contract.ts";
import { ARENA_IDS, ARENAS, CHARACTER_IDS, CHARACTERS } from "../../rules/survival/cast.ts";
import {
  addProgress,
  FEATS,
  type FinishedRun,
  featFor,
  featsDone,
  isOpen,
  type Progress,
  progressOf,
  type Unlockable,
} from "../../rules/survival/feats.ts";
import type { Terms } from "../../rules/survival/state.ts";
import { featProgress, type SurvivalGame, unlocks } from "../collections.ts";
import { refusal } from "../refusals.ts";

export interface Career {
  unlocked: CastId[];
  progress: Progress;
}

export async function readCareer(reader: Reader, userId: string): Promise<Career> {
  return {
    unlocked: (await reader.get(unlocks, userId))?.unlocked ?? [],
    progress: (await reader.get(featProgress, userId))?.progress ?? {},
  };
}

export function lockOf(
  thing: Unlockable,
  { unlocked, progress }: Career,
): { isOpen: boolean; feat: string | null } {
  const feat = featFor(thing);
  return {
    isOpen: isOpen(progress, thing) || unlocked.some((id) => id === thing),
    feat: feat ? FEATS[feat].text : null,
  };
}

export function requireUnlocked(career: Career, { character, arena, danger = 0 }: Terms): void {
  const choices = [
    ["character", character, nested(CHARACTERS[character].name)],
    ["arena", arena, nested(ARENAS[arena].name)],
    ["danger", danger, msg("danger {danger}", { danger })],
  ] as const;
  const faults = choices.flatMap(([field, thing, name]) => {
    const { isOpen, feat } = lockOf(thing, career);
    return isOpen || !feat
      ? []
      : [[field, msg("To unlock {name}: {feat}.", { name, feat: nested(feat) })] as const];
  });
  if (faults.length === 0) return;
  const { status, code, text } = refusal("chase/locked");
  const sentences = [text, ...faults.map(([, sentence]) => sentence)];
  throw new Refusal(status, code, sentences, { fields: Object.fromEntries(faults) });
}

/** Counts the run towards its player's feats, and gives what is new. */
export async function creditRun(
  tx: Transaction,
  userId: string,
  run: FinishedRun,
): Promise<Pick<SurvivalGame, "unlocked" | "feats">> {
  const before = await readCareer(tx, userId);
  const progress = addProgress(before.progress, progressOf(run));
  await tx.put(featProgress, { id: userId, progress });
  const unlocked = [...CHARACTER_IDS, ...ARENA_IDS].filter(
    (id) => isOpen(progress, id) && !lockOf(id, before).isOpen,
  );
  if (unlocked.length > 0) await tx.put(unlocks, { id: userId, unlocked: [...before.unlocked, ...unlocked] });
  return { unlocked, feats: difference(featsDone(progress), featsDone(before.progress)) };
}
