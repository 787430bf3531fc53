// Asking for a seat from another browser than the one that took it.

import { Button, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useRef } from "react";
import { Navigate } from "react-router";
import { SECOND } from "#platform/public/shared.ts";
import { Loading, Panel, Problem, t } from "#platform/public/ui.ts";
import type { Door } from "../contract.ts";
import { Face } from "./face.tsx";
import party from "./party.module.css";
import classes from "./room.module.css";
import { claimSeat } from "./seat.ts";

const ASKED_EVERY = 2 * SECOND;

export type EmptySeat = Door["claimable"][number];

export function EmptySeats({
  seats,
  onPick,
}: {
  seats: EmptySeat[];
  onPick(seat: EmptySeat): void;
}): ReactNode {
  if (seats.length === 0) return null;
  return (
    <Panel title={t("Were you playing already?")}>
      <Text>{t("Tap your name to get your seat and your points back.")}</Text>
      <ul className={classes.seats}>
        {seats.map((seat) => (
          <li key={seat.userId}>
            <Button
              variant="default"
              size="md"
              px="sm"
              leftSection={<Face userId={seat.userId} size={30} />}
              onClick={() => onPick(seat)}
            >
              <bdi>{seat.nickname}</bdi>
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function Claim({ code, seat, onBack }: { code: string; seat: EmptySeat; onBack(): void }): ReactNode {
  const { userId, nickname } = seat;
  const key = useRef<string>(undefined);
  const { data, error } = useQuery({
    queryKey: ["party-claim", code, userId],
    async queryFn() {
      const reply = await claimSeat({ code, nickname, key: key.current });
      key.current = reply.key;
      return reply;
    },
    refetchInterval: ({ state }) => state.data?.status === "waiting" && ASKED_EVERY,
    staleTime: "static",
    gcTime: 0,
  });
  if (data?.party) return <Navigate to={`/party/${data.party.id}`} replace />;
  const isWaiting = !error && data?.status !== "refused";
  return (
    <Stack>
      <section className={party.stage}>
        <div className={party.me}>
          <Face userId={userId} size={96} />
          <b>{nickname}</b>
        </div>
        <div className={party.phase} aria-live="polite">
          <h1>
            {isWaiting ? t("Waiting for the host") : error ? t("That did not work") : t("The host said no")}
          </h1>
          {isWaiting && data && (
            <>
              <p>{t("Tell them this number, so that they know it is you.")}</p>
              <strong className={party.count}>{data.number}</strong>
            </>
          )}
          {!isWaiting && !error && <p>{t("You can still join as a new player.")}</p>}
        </div>
      </section>
      {!data && !error && <Loading />}
      <Problem error={error} />
      <Button variant="default" onClick={onBack}>
        {isWaiting ? t("That is not me") : t("Back")}
      </Button>
    </Stack>
  );
}
