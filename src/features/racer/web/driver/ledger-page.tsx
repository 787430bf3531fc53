import type { ReactNode } from "react";
import { LedgerPanel, onlyFor } from "#site/public/ui.ts";
import { RacerPage } from "../racer-page.tsx";

function LedgerPage(): ReactNode {
  return (
    <RacerPage title="Ledger" lead="Where your money came from, and where it went.">
      <LedgerPanel />
    </RacerPage>
  );
}

export default onlyFor("user", LedgerPage);
