import { type Message, msg } from "#kernel/messages.ts";

export const NOTICE_KINDS = ["opened", "overtaken", "won"] as const;
export type EventNoticeKind = (typeof NOTICE_KINDS)[number];

export function sentenceOf(
  kind: EventNoticeKind,
  { title, place }: Record<string, string | number>,
): Message {
  if (kind === "opened") return msg("{title} is open.", { title });
  if (kind === "overtaken")
    return msg(
      "You were overtaken in {title}, and are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} now.",
      { title, place },
    );
  return place === 1
    ? msg("You won {title}!", { title })
    : msg("You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} in {title}.", {
        title,
        place,
      });
}
