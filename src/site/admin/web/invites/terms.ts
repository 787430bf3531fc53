import { formatMoment, formatNumber } from "#platform/public/ui.ts";
import type { InviteView } from "../../contract.ts";

/** Such as "12 of 30 joined · until 5 May, 14:00". */
export function termsOf({ uses, used, state, expiresAt }: InviteView): string {
  const joined = `${formatNumber(used)}${uses === null ? "" : ` of ${formatNumber(uses)}`} joined`;
  if (state !== "open") return `${joined} · ${state === "spent" ? "used up" : "expired"}`;
  return expiresAt ? `${joined} · until ${formatMoment(expiresAt)}` : joined;
}
