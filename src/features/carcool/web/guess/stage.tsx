import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { StageProps } from "#play/public/client.ts";
import classes from "./guess.module.css";
import { Showroom } from "./showroom.tsx";

/** Players go at their own pace, so the wall shows the car that the middle of the room has reached. */
export default function Stage({ contestId, rows }: StageProps): ReactNode {
  const path = { contestId };
  const { data } = useQuery({
    queryKey: ["guess-round", path],
    queryFn: () => call(api.GET("/api/guess-rounds/{contestId}", { params: { path } })),
    refetchInterval: ({ state }) => (state.data?.cars.length ? false : SECOND / 2),
    refetchIntervalInBackground: true,
  });
  const cars = data?.cars ?? [];
  const reached = rows
    .flatMap(({ state, result }) => (state === "waiting" ? [] : (result.guessed ?? 0)))
    .sort((a, b) => a - b);
  const at = Math.min(cars.length - 1, reached[Math.floor((reached.length - 1) / 2)] ?? 0);
  const car = cars[at];
  if (!car) return null;
  return (
    <div className={classes.stage}>
      <Showroom car={car} />
      <div className={classes.plate}>
        <div>
          <p>
            Car {at + 1} of {cars.length} · {reached.filter((guessed) => guessed > at).length} of{" "}
            {reached.length} have guessed
          </p>
          <h2>{car.name}</h2>
        </div>
        <b aria-hidden="true">?</b>
      </div>
    </div>
  );
}
