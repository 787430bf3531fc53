import type { PartyView, RoundView } from "../../contract.ts";

export type Phase = "lobby" | "briefing" | "countdown" | "round" | "time" | "results" | "podium";

type Timing = Pick<RoundView, "status" | "final" | "paused" | "startsAt" | "endsAt">;

/** What the wall shows at `now`, by the server's clock. `round` is the party's last. */
export function phaseOf(status: PartyView["status"], round: Timing | undefined, now: number): Phase {
  if (!round || round.final) {
    if (status === "ended") return "podium";
    return round ? "results" : "lobby";
  }
  if (status === "ended" || round.status === "ended") return "time";
  if (round.status === "briefing") return "briefing";
  if (round.paused) return "round";
  if (now >= Date.parse(round.endsAt)) return "time";
  return now < Date.parse(round.startsAt) ? "countdown" : "round";
}
