// The two ends of a run, at which the server hears of it.
import type { UseMutationResult } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, call, ownership, refresh, useAction, withStorage } from "#platform/public/client.ts";
import { DAY } from "#platform/public/shared.ts";
import { useEnsurePlayer } from "#site/public/client.ts";
import type { NewRun } from "../../contract.ts";
import { SURVIVAL_VERSION } from "../../rules/survival/replay.ts";
import type { Room } from "../ask-for-room.tsx";
import { saveGame } from "../saving.ts";
import { addressOf, forgetRun, type KeptRun, keepRun, keptRuns } from "./kept-runs.ts";

const LAST_SENT = "pitstop.chase.sent";

export function knowsSurvival({ rulesVersion }: { rulesVersion: number }): boolean {
  return rulesVersion <= SURVIVAL_VERSION;
}

export function toKept(run: NewRun, startedAt: number, contestId?: string): KeptRun {
  const { id, seed, rulesVersion, character, arena, minutes, daily } = run;
  const setup = { id, seed, rulesVersion, character, arena, minutes, daily };
  return { ...setup, ...ownership(), contestId, startedAt, inputs: [] };
}

/** Starts that were never played, and attempts whose time is long up. */
function forgetStaleRuns(): void {
  for (const { id, startedAt, inputs, contestId } of keptRuns())
    if (Date.now() - startedAt > DAY && (contestId || inputs.length === 0)) forgetRun(id);
}

/** Begins a run and goes to it. After another run it takes that one's place in the history. */
export function useBegin(
  { character, arena, daily }: Partial<Pick<NewRun, "character" | "arena" | "daily">>,
  replace = false,
): UseMutationResult<void, Error, Room> {
  const [ensurePlayer, navigate] = [useEnsurePlayer(), useNavigate()];
  return useAction({
    async mutationFn(room: Room) {
      await ensurePlayer();
      const body = { mode: "survival" as const, ...(daily ? { daily } : { character, arena }), ...room };
      const run = await call(api.POST("/chase/games", { body }));
      if (run.mode !== "survival" || !knowsSurvival(run))
        throw new Error("The game has been updated. Reload this page to play.");
      forgetStaleRuns();
      keepRun(toKept(run, Date.now()));
      refresh("chase");
      navigate(addressOf(run), { replace });
    },
  });
}

export function sendRun({ id, inputs, owner, ofGuest }: KeptRun): void {
  // First, since the storage may have no room for the run twice.
  forgetRun(id);
  saveGame({ id, inputs }, { owner, ofGuest });
  withStorage("session", (storage) => storage.setItem(LAST_SENT, id));
}

/** After a reload, the server may call a run open which the outbox delivers a moment later. */
export function wasSent(id: string): boolean {
  return withStorage("session", (storage) => storage.getItem(LAST_SENT)) === id;
}
