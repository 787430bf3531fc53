import type { PageKit } from "#tests/support/kits.ts";

export default (async ({ send, leader }) => {
  const { boards } = await send("GET", "/api/leaderboards");
  const own = boards.filter(({ game }) => game === "Socket Says").map(({ id }) => id);
  return { "/socket-says/games/:id": [await leader(...own)] };
}) satisfies PageKit;
