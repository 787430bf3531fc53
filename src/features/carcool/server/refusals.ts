import { msg } from "#kernel/messages.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { IMPORT_LIMITS } from "./import/collections.ts";

export const { refusal } = defineRefusals({
  "carcool/not-author": [403, "Only the member who wrote this rating can do that."],
  "carcool/not-rater": [403, "Only a member who has rated this car, or a moderator, can choose its body."],
  "carcool/body-settled": [403, "This car's body is known. Only a moderator can change it."],
  "carcool/no-such-car": [
    404,
    "There is no such car. It may have gone with its last rating, or been merged.",
  ],
  "carcool/no-such-rating": [404, "There is no such rating. It may have been deleted."],
  "carcool/not-importer": [403, "Only the member who made this import can undo it."],
  "carcool/no-such-import": [404, "There is no such import. It has been undone, or is over 90 days old."],
  "carcool/imports-full": [
    409,
    msg(
      "The imports of 90 days may number {imports}, and store {megabytes} MB in all. Undo an earlier one, or send a smaller file.",
      { imports: IMPORT_LIMITS.imports, megabytes: IMPORT_LIMITS.bytes / 2 ** 20 },
    ),
  ],
  "carcool/already-rated": [409, "You have already rated this car for that model year and trim."],
  "carcool/rating-changed": [409, "This rating has changed since you opened it."],
  "carcool/same-car": [409, "A car cannot be merged into itself."],
});
