import type { PageKit } from "#tests/support/kits.ts";

export default (async ({ leader }) => {
  const run = await leader("chase-survival-meadow");
  return {
    "/chase/games/:id": [await leader("chase")],
    // A run that this browser does not keep leads to its replay.
    "/chase/survival/:id": [run.replace("games", "survival")],
  };
}) satisfies PageKit;
