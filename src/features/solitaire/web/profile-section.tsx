import { Divider } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { Empty, Loaded, Pager, Panel, usePageInAddress } from "#platform/public/ui.ts";
import { GameList } from "./game-list.tsx";
import { Records } from "./records.tsx";

export default function ProfileSection(): ReactNode {
  const [page, setPage] = usePageInAddress("solitaire");
  const games = useQuery({
    queryKey: ["solitaire", "games", page],
    queryFn: () => call(api.GET("/v1/games", { params: { query: { variant: "all", page, size: 5 } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Panel title="Solitaire">
      <Loaded query={games}>
        {(list) =>
          list.total === 0 ? (
            <Empty action="Deal a game" to="/solitaire">
              Your games and records will be here.
            </Empty>
          ) : (
            <>
              <Records variant="all" />
              <Divider />
              <GameList games={list.items} />
              <Pager list={list} onChange={setPage} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
