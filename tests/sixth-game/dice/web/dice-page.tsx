import type { ReactNode } from "react";
import { onlyFor } from "#platform/accounts/web/member.tsx";
import { useAction } from "#platform/ui/action.ts";
import { ActionButton } from "#platform/ui/action-button.tsx";
import { api, call } from "#platform/ui/api.ts";
import { Page } from "#platform/ui/page.tsx";

function DicePage(): ReactNode {
  const roll = useAction({ mutationFn: () => call(api.POST("/dice/rolls")) });
  return (
    <Page title="Dice" lead={roll.data && `You rolled ${roll.data.score}.`}>
      <ActionButton action={roll}>Roll</ActionButton>
    </Page>
  );
}

export default onlyFor("user", DicePage);
