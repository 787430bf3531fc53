import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import { LedgerPanel, onlyFor } from "#site/public/ui.ts";
import { RacerPage } from "../racer-page.tsx";

function LedgerPage(): ReactNode {
  return (
    <RacerPage title={t("Ledger")} lead={t("Where your money came from, and where it went.")}>
      <LedgerPanel />
    </RacerPage>
  );
}

export default onlyFor("user", LedgerPage);
