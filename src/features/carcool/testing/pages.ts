import { ratingOf } from "#tests/support/carcool.ts";
import { MARKUP } from "#tests/support/hostile.ts";
import type { PageKit } from "#tests/support/kits.ts";

export default (async ({ send }) => {
  const form = ratingOf(MARKUP, MARKUP, 7, { trim: MARKUP, title: MARKUP, description: MARKUP });
  const rating = await send("POST", "/api/newrating", form);
  await send("POST", `/api/rating/${rating.id}/comments`, { text: MARKUP });
  const list = await send("POST", "/api/lists", { name: MARKUP, shared: true });
  await send("POST", `/api/lists/${list.id}/cars`, { carId: rating.carId, note: MARKUP });
  return {
    "/lists/:id": [`/lists/${list.id}`],
    "/lists/shared/:token": [list.link],
    "/car/:carId": [`/car/${rating.carId}`],
    "/rating/:id": [`/rating/${rating.id}`],
    "/user/:id": [`/user/${rating.id}`],
  };
}) satisfies PageKit;
