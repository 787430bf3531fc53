import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import { dataOf, send } from "#platform/public/client.ts";
import type { OfflineGame } from "#play/public/client.ts";
import type { TrackList } from "../../driving/contract.ts";
import { keptTracks } from "./tracks.ts";

export default {
  title: msg("Time trials"),
  text: msg("Practise the tracks that you have opened, against your own ghost."),
  Art: lazy(() => import("./art.tsx")),
  Page: lazy(() => import("./trials-page.tsx")),
  async prepare() {
    const { items } = await dataOf<TrackList>(send({ method: "GET", url: "/tracks" }));
    const open = items.filter(({ kind, locked }) => kind === "standard" && !locked);
    keptTracks.write(
      open.map(({ id, name, lesson, design, medals }) => ({ id, name, lesson, design, medals })),
    );
  },
} satisfies OfflineGame;
