import { memoize } from "es-toolkit";
import { currentLanguage } from "../languages/current.ts";

export { formatList, formatNumber, formatOrdinal, formatSeconds } from "../figures.ts";

const moneyFormat = memoize(
  (locale: string) =>
    new Intl.NumberFormat(locale, {
      style: "currency",
      currency: "USD",
      currencyDisplay: "narrowSymbol",
      minimumFractionDigits: 0,
    }),
);

export function formatMoney(amount: number): string {
  return moneyFormat(currentLanguage())
    .format(amount || 0)
    .replace("-", "−");
}

export function formatMoment(date: string): string {
  return new Date(date).toLocaleString(currentLanguage(), { dateStyle: "medium", timeStyle: "short" });
}

export function formatDate(date: string): string {
  return new Date(date).toLocaleDateString(currentLanguage(), { dateStyle: "medium" });
}
