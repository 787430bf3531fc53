import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { api, call, useAction } from "#platform/public/client.ts";
import { ActionButton, Page } from "#platform/public/ui.ts";
import { ContestStrip } from "#play/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";

function DicePage(): ReactNode {
  const roll = useAction({ mutationFn: () => call(api.POST("/dice/rolls")) });
  const contest = useSearchParams()[0].get("contest");
  return (
    <Page title="Dice" lead={roll.data && `You rolled ${roll.data.score}.`}>
      {contest && <ContestStrip id={contest} isInset />}
      <ActionButton action={roll}>Roll</ActionButton>
    </Page>
  );
}

export default onlyFor("user", DicePage);
