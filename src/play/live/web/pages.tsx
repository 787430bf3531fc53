// A party's live round on a player's own device, and its replay. The format's web part draws both.
import { Button } from "@mantine/core";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type ReactNode, Suspense, useState } from "react";
import { Link, useParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { DeadEnd, Found, Loading, Page, t } from "#platform/public/ui.ts";
import { useContest } from "../../contests/web/queries.ts";
import { useWebFormat } from "../../web/feature.ts";
import type { RoomView } from "../contract.ts";

type Room = Pick<RoomView, "id" | "game" | "status">;

function useRoom(): UseQueryResult<Room> {
  const { id = "" } = useParams();
  return useQuery({
    queryKey: ["live-room", id],
    gcTime: 0,
    queryFn: () => call(api.GET("/api/live/{id}", { params: { path: { id } } })),
  });
}

function Unknown(): ReactNode {
  return (
    <DeadEnd title={t("This game cannot be shown here")} action={t("Back to the arcade")} to="/">
      {t("It may have been switched off on this site.")}
    </DeadEnd>
  );
}

function Replayed({ room }: { room: Room }): ReactNode {
  const Replay = useWebFormat(room.game)?.live?.Replay;
  const { title, link } = useContest(room.id).data ?? {};
  if (!Replay) return <Unknown />;
  const back = link && (
    <Button component={Link} to={link} variant="default">
      {t("Back to the party")}
    </Button>
  );
  return (
    <Page title={title ?? t("noun|Replay")} aside={back}>
      <Suspense fallback={<Loading />}>
        <Replay roomId={room.id} />
      </Suspense>
    </Page>
  );
}

function Played({ room }: { room: Room }): ReactNode {
  const Player = useWebFormat(room.game)?.live?.Player;
  const [wasOver] = useState(room.status === "ended" || room.status === "void");
  if (!Player || wasOver) return <Replayed room={room} />;
  return (
    <Suspense fallback={<Loading />}>
      <Player roomId={room.id} />
    </Suspense>
  );
}

export function RoomPage(): ReactNode {
  return (
    <Found query={useRoom()} action={t("Back to the arcade")} to="/">
      {(room) => <Played key={room.id} room={room} />}
    </Found>
  );
}

export function ReplayPage(): ReactNode {
  return (
    <Found query={useRoom()} action={t("Back to the arcade")} to="/">
      {(room) => <Replayed key={room.id} room={room} />}
    </Found>
  );
}
