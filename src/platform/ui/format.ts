import { formatNumber } from "../figures.ts";

export { formatNumber, formatSeconds } from "../figures.ts";

export function formatMoney(amount: number): string {
  return `${amount < 0 ? "−" : ""}$${formatNumber(Math.abs(amount))}`;
}

export function formatMoment(date: string): string {
  return new Date(date).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function formatDate(date: string): string {
  return new Date(date).toLocaleDateString(undefined, { dateStyle: "medium" });
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}
