import type { ReactNode } from "react";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { ActionButton, formatMoney, t } from "#platform/public/ui.ts";
import type { ChallengeView } from "../contract.ts";

export default function ClaimButton({ id, game, reward }: ChallengeView): ReactNode {
  const claim = useAction({
    mutationFn: () => call(api.POST("/api/challenges/{id}/claim", { params: { path: { id } } })),
    onSettled: () => refresh("challenges", "wallet"),
  });
  return (
    <ActionButton
      action={claim}
      aria-label={t("Claim {reward} for {game}", { reward: formatMoney(reward), game: t(game) })}
      px="sm"
    >
      {t("Claim")}
    </ActionButton>
  );
}
