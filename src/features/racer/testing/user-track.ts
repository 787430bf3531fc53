import { botLap } from "#tests/support/drives.ts";
import { PHYSICS_VERSION } from "../rules/driving/tuning.ts";
import { type Layout, roadOf } from "../rules/editor/layout.ts";
import { madeTracks, userTracks } from "../server/driving/collections.ts";

export function layoutThrough(spots: number[][], width: Layout["width"] = 15): Layout {
  return { scenery: "meadow", width, points: spots.map(([x, y]) => ({ x, y, surface: "asphalt" })) };
}

export function ringOf(radius: number, count = 8): Layout {
  const angles = Array.from({ length: count }, (_, at) => (at * 2 * Math.PI) / count);
  return layoutThrough(
    angles.map((angle) =>
      [Math.cos(angle), Math.sin(angle)].map((share) => Math.round(200 + radius * share)),
    ),
  );
}

/** About the shortest lap there can be, since the bots' work grows with it. */
export const RING = ringOf(66);

/** The body that publishes it. */
export function ringNamed(name: string) {
  return { name, layout: RING, inputs: botLap(1, "regular", roadOf(RING)).inputs };
}

/** As publishing leaves it, without the second that the bots take. */
export async function storeRing(site, { user: { id: userId } }, name = "The Ring"): Promise<string> {
  const { store } = site.server.services;
  const id = `user-${crypto.randomUUID().slice(0, 8)}`;
  const medals = { bronze: 22_000, silver: 18_000, gold: 16_000, author: 14_000 };
  const listed = {
    id,
    userId,
    name,
    search: name.toLowerCase(),
    layout: RING,
    medals,
    createdAt: site.clock.now(),
  };
  await store.transaction(id, async (tx) => {
    await tx.insert(madeTracks, {
      id,
      name: "",
      design: roadOf(RING).design,
      medals,
      physics: PHYSICS_VERSION,
    });
    await tx.insert(userTracks, listed);
  });
  return id;
}
