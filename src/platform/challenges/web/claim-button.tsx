import type { ReactNode } from "react";
import { useAction } from "../../ui/action.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { api, call, refresh } from "../../ui/api.ts";
import { formatMoney } from "../../ui/format.ts";
import type { ChallengeView } from "../contract.ts";

export default function ClaimButton({ id, game, reward }: ChallengeView): ReactNode {
  const claim = useAction({
    mutationFn: () => call(api.POST("/api/challenges/{id}/claim", { params: { path: { id } } })),
    onSettled: () => refresh("challenges", "wallet"),
  });
  return (
    <ActionButton action={claim} aria-label={`Claim ${formatMoney(reward)} for ${game}`}>
      Claim
    </ActionButton>
  );
}
