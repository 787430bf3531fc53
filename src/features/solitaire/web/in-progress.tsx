import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useUser } from "#platform/accounts/web/session.ts";
import { api, call } from "#platform/ui/api.ts";
import { Panel } from "#platform/ui/page.tsx";
import { GameList } from "./game-list.tsx";

/** The player's latest unfinished games, when there are any. */
export default function InProgress({ size = 2 }: { size?: number }): ReactNode {
  const { data } = useQuery({
    queryKey: ["solitaire", "in-progress", size],
    queryFn: () => call(api.GET("/v1/games", { params: { query: { status: "playing", size } } })),
    enabled: useUser() !== null,
  });
  if (!data?.total) return null;
  return (
    <Panel title="Your Solitaire is waiting">
      <GameList games={data.items} />
    </Panel>
  );
}
