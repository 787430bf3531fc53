import type { ReactNode } from "react";
import { Figures, formatMoney, Page, t } from "#platform/public/ui.ts";
import { onlyFor } from "../../accounts/web/member.tsx";
import { LedgerPanel } from "./ledger.tsx";
import { useWallet } from "./queries.ts";

function WalletPage(): ReactNode {
  const balance = useWallet().data?.balance;
  return (
    <Page
      title={t("Wallet")}
      lead={t("Where your money came from, and where it went. The day's challenges earn more.")}
      width={820}
      aside={balance !== undefined && <Figures figures={{ [t("money|Balance")]: formatMoney(balance) }} />}
    >
      <LedgerPanel />
    </Page>
  );
}

export default onlyFor("user", WalletPage);
