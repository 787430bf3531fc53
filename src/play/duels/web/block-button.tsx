import type { ReactNode } from "react";
import { ActionButton, t } from "#platform/public/ui.ts";
import type { DuelRecord } from "../contract.ts";
import { useBlocking } from "./queries.ts";
import { nameOf } from "./words.ts";

export function BlockButton({ user, blocked }: Pick<DuelRecord, "user" | "blocked">): ReactNode {
  const name = nameOf(user);
  const ask = {
    title: t("Block {name}?", { name }),
    text: t("They can no longer challenge you, and their duels that you have not begun are declined."),
    action: t("verb|Block"),
  };
  return (
    <ActionButton
      action={useBlocking(user.id, blocked)}
      variant="default"
      size="xs"
      ask={blocked ? undefined : ask}
      aria-label={blocked ? t("Unblock {name}", { name }) : t("Block {name}", { name })}
    >
      {blocked ? t("Unblock") : t("verb|Block")}
    </ActionButton>
  );
}
