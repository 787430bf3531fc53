import type { PageKit } from "#tests/support/kits.ts";

export default (async ({ leader }) => ({ "/chase/games/:id": [await leader("chase")] })) satisfies PageKit;
