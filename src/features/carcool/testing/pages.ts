import { ratingOf } from "#tests/support/carcool.ts";
import { MARKUP } from "#tests/support/hostile.ts";
import type { PageKit } from "#tests/support/kits.ts";

export default (async ({ send }) => {
  const form = ratingOf(MARKUP, MARKUP, 7, { trim: MARKUP, title: MARKUP, description: MARKUP });
  const rating = await send("POST", "/api/newrating", form);
  return {
    "/car/:carId": [`/car/${rating.carId}`],
    "/rating/:id": [`/rating/${rating.id}`],
    "/user/:id": [`/user/${rating.id}`],
  };
}) satisfies PageKit;
