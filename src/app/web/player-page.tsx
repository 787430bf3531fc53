import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { PlayerHeading } from "#platform/accounts/web/player.tsx";
import { PlayerPlaces } from "#platform/leaderboards/web/player-places.tsx";
import { ApiError, api, call } from "#platform/ui/api.ts";
import { DeadEnd } from "#platform/ui/dead-end.tsx";
import { Column } from "#platform/ui/page.tsx";
import { Loaded } from "#platform/ui/states.tsx";

export default function PlayerPage(): ReactNode {
  const { username = "" } = useParams();
  const player = useQuery({
    queryKey: ["player", username],
    queryFn: () => call(api.GET("/v1/user/{username}", { params: { path: { username } } })),
  });
  if (player.error instanceof ApiError && player.error.status === 404) {
    return <DeadEnd title="No such player">They may have changed their name, or left.</DeadEnd>;
  }
  return (
    <Column title={username} width={720}>
      <Loaded query={player}>
        {(user) => (
          <>
            <PlayerHeading user={user} />
            <PlayerPlaces username={user.username} />
          </>
        )}
      </Loaded>
    </Column>
  );
}
