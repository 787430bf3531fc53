import { setTimeout } from "node:timers/promises";
import { ratingOf } from "#tests/support/carcool.ts";
import { MARKUP } from "#tests/support/hostile.ts";
import type { PageKit } from "#tests/support/kits.ts";

export default (async ({ send }) => {
  const form = ratingOf(MARKUP, MARKUP, 7, { trim: MARKUP, title: MARKUP, description: MARKUP });
  const rating = await send("POST", "/api/newrating", form);
  await send("POST", `/api/rating/${rating.id}/comments`, { text: MARKUP });
  const list = await send("POST", "/api/lists", { name: MARKUP, shared: true });
  await send("POST", `/api/lists/${list.id}/cars`, { carId: rating.carId, note: MARKUP });
  const { id, code } = await send("POST", "/api/parties", {});
  await send("POST", "/api/parties/join", { code });
  const { startsAt } = await send("POST", `/api/parties/${id}/rounds`, { format: "carcool-guess" });
  await setTimeout(Date.parse(startsAt) - Date.now() + 50);
  const guess = await send("POST", `/api/parties/${id}/rounds/current/attempt`, {});
  await send("POST", `/api/guesses/${guess.gameId}`, { car: 0, total: 50 });
  await send("POST", `/api/parties/${id}/end`, {});
  return {
    "/lists/:id": [`/lists/${list.id}`],
    "/lists/shared/:token": [list.link],
    "/guess/:id": [guess.link],
    "/car/:carId": [`/car/${rating.carId}`],
    "/rating/:id": [`/rating/${rating.id}`],
    "/user/:id": [`/user/${rating.id}`],
  };
}) satisfies PageKit;
