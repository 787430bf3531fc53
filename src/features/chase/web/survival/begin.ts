// The two ends of a run, at which the server hears of it.
import type { UseMutationResult } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, call, refresh, useAction, useEnsurePlayer, withStorage } from "#platform/public/client.ts";
import { DAY } from "#platform/public/shared.ts";
import type { NewRun } from "../../contract.ts";
import { SURVIVAL_VERSION } from "../../rules/survival/replay.ts";
import { saveGame } from "../saving.ts";
import { addressOf, forgetRun, type KeptRun, keepRun, keptRuns } from "./kept-runs.ts";

const LAST_SENT = "pitstop.chase.sent";
const KEPT_FOR = 30 * DAY;

export function knowsSurvival({ rulesVersion }: { rulesVersion: number }): boolean {
  return rulesVersion <= SURVIVAL_VERSION;
}

export function toKept(run: NewRun, startedAt: number, contestId?: string): KeptRun {
  const { id, seed, rulesVersion, character, arena, minutes, daily } = run;
  return { id, seed, rulesVersion, character, arena, minutes, daily, contestId, startedAt, inputs: [] };
}

function forgetStaleRuns(): void {
  for (const { id, startedAt, inputs, contestId } of keptRuns())
    if (Date.now() - startedAt > (contestId || inputs.length === 0 ? DAY : KEPT_FOR)) forgetRun(id);
}

/** Begins a run and goes to it. After another run it takes that one's place in the history. */
export function useBegin(
  { character, arena, daily }: Partial<Pick<NewRun, "character" | "arena" | "daily">>,
  replace = false,
): UseMutationResult<void, Error, void> {
  const [ensurePlayer, navigate] = [useEnsurePlayer(), useNavigate()];
  return useAction({
    async mutationFn() {
      await ensurePlayer();
      const body = { mode: "survival" as const, ...(daily ? { daily } : { character, arena }) };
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

export function sendRun({ id, inputs }: KeptRun): void {
  // First, since the storage may have no room for the run twice.
  forgetRun(id);
  saveGame({ id, inputs });
  withStorage("session", (storage) => storage.setItem(LAST_SENT, id));
}

/** After a reload, the server may call a run open which the outbox delivers a moment later. */
export function wasSent(id: string): boolean {
  return withStorage("session", (storage) => storage.getItem(LAST_SENT)) === id;
}
