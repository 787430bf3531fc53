import { formatMoment, t } from "#platform/public/ui.ts";
import type { InviteView } from "../../contract.ts";

/** Such as "12 of 30 joined · until 5 May, 14:00". */
export function termsOf({ uses, used, state, expiresAt }: InviteView): string {
  const joined =
    uses === null
      ? t("{used, plural, other {# joined}}", { used })
      : t("{used, plural, other {# of {uses, number} joined}}", { used, uses });
  if (state !== "open")
    return `${joined} · ${state === "spent" ? t("invitation|used up") : t("invitation|expired")}`;
  return expiresAt ? `${joined} · ${t("until {time}", { time: formatMoment(expiresAt) })}` : joined;
}
