import { msg } from "#kernel/messages.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { TALK } from "../../rules/talk.ts";

export const { refusal } = defineRefusals({
  "carcool/not-commenter": [403, "Only the member who wrote this comment, or a moderator, can remove it."],
  "carcool/not-your-list": [403, "This is another member's list. Ask them for its link."],
  "carcool/no-such-comment": [404, "There is no such comment. It may have been removed."],
  "carcool/no-such-list": [404, "There is no such list. It may have been deleted, or made private."],
  "carcool/not-on-list": [404, "That car is no longer on the list."],
  "carcool/too-many-lists": [
    409,
    msg("You have {most} lists, which is the most. Delete one first.", { most: TALK.lists }),
  ],
  "carcool/list-full": [409, msg("A list holds at most {most} cars.", { most: TALK.listCars })],
  "carcool/note-changed": [409, "This note has changed since you opened it."],
});
