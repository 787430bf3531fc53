import type { ReactNode } from "react";
import { Link } from "react-router";
import { refresh } from "#platform/public/client.ts";
import { currentLanguage, formatMoney, t } from "#platform/public/ui.ts";
import type { AccountNews } from "../../accounts/contract.ts";
import { useSocketEvents } from "../../accounts/web/socket.ts";
import { PAGES } from "../pages.ts";
import classes from "./header-item.module.css";
import { useWallet } from "./queries.ts";

/** From here up, the digits would not fit a phone's bar. */
const SHORTENED_FROM = 100_000;

function formatShort(amount: number): string {
  return amount.toLocaleString(currentLanguage(), {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    notation: "compact",
    maximumSignificantDigits: 3,
  });
}

export default function HeaderItem(): ReactNode {
  const balance = useWallet().data?.balance;
  const readAgain = (): Promise<void> => refresh("wallet");
  useSocketEvents<AccountNews>({ connect: readAgain, "account:changed": readAgain });
  if (balance === undefined) return null;
  const label = t("Your money: {amount}", { amount: formatMoney(balance) });
  return (
    <Link to={PAGES.wallet} className={classes.money} aria-label={label} title={label}>
      {balance < SHORTENED_FROM ? formatMoney(balance) : formatShort(balance)}
    </Link>
  );
}
