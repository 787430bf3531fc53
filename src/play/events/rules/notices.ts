import { ordinal } from "#kernel/numbers.ts";

export const NOTICE_KINDS = ["opened", "overtaken", "won"] as const;
export type EventNoticeKind = (typeof NOTICE_KINDS)[number];

export function sentenceOf(kind: EventNoticeKind, { title, place }: Record<string, string | number>): string {
  if (kind === "opened") return `${title} is open.`;
  if (kind === "overtaken") return `You were overtaken in ${title}, and are ${ordinal(Number(place))} now.`;
  return place === 1 ? `You won ${title}!` : `You came ${ordinal(Number(place))} in ${title}.`;
}
