import type { ReactNode } from "react";
import { api, call, useAction } from "#platform/public/client.ts";
import { ActionButton, onlyFor, Page } from "#platform/public/ui.ts";

function DicePage(): ReactNode {
  const roll = useAction({ mutationFn: () => call(api.POST("/dice/rolls")) });
  return (
    <Page title="Dice" lead={roll.data && `You rolled ${roll.data.score}.`}>
      <ActionButton action={roll}>Roll</ActionButton>
    </Page>
  );
}

export default onlyFor("user", DicePage);
