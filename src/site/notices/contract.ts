import { z } from "zod";
import { choice, date, listOf, listQuery, optional } from "#platform/public/contract.ts";

const notice = z
  .object({
    id: z.string().describe("The same for as long as it says the same"),
    code: z.string().describe("What has happened, such as events/opened"),
    values: z
      .record(z.string(), z.union([z.string(), z.number()]))
      .describe("The facts. Each code has its own"),
    link: z.string().describe("The page that shows it"),
    date: date.describe("When it happened or, where that is not kept, when it was found out"),
    read: z.boolean(),
  })
  .meta({ id: "Notice" });
export type NoticeView = z.output<typeof notice>;
export type NoticeValues = NoticeView["values"];

export const noticesQuery = listQuery(["date"], "desc", 20).extend({
  status: optional(choice(["unread", "read"])),
});
export type NoticesQuery = z.output<typeof noticesQuery>;
export const noticeList = listOf(notice);
export const readBody = z.object({ ids: z.array(z.string().max(200)).max(100) });
export const readReply = z.object({ read: z.int().describe("How many of them were unread") });

/** What the server sends to a member's sockets. */
export interface NoticeNews {
  "notices:changed": Record<string, never>;
}
