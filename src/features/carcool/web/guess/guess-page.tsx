import { Button, Text, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useParams } from "react-router";
import { api, call, queryClient, refresh, useAction } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { Column, Found, formatNumber, Problem } from "#platform/public/ui.ts";
import { ContestStrip } from "#play/public/ui.ts";
import type { GuessGameView } from "../../guess-contract.ts";
import { toTenths } from "../../rules/table.ts";
import { Dial } from "./dial.tsx";
import classes from "./guess.module.css";
import { Showroom } from "./showroom.tsx";

/** The round ends with its last player's game, so that game waits while its last answer is read. */
const LINGER = 3.5 * SECOND;

function Reveal({
  result: { guess, answer, points },
}: {
  result: GuessGameView["results"][number];
}): ReactNode {
  const off = toTenths(Math.abs(guess - answer));
  return (
    <div role="status" className={classes.reveal}>
      <Text fw={700}>The club gave it</Text>
      <b className={classes.figure}>{answer}</b>
      <div className={classes.gauge} aria-hidden="true">
        <span style={{ width: `${answer}%` }} />
        <i style={{ left: `${guess}%` }} />
      </div>
      <Text size="lg">
        You said {guess}: {off === 0 ? "spot on" : `${off} off`}. <b>+{formatNumber(points)}</b>
      </Text>
    </div>
  );
}

function Game({ game: { id, contestId, cars, results, points, over } }: { game: GuessGameView }): ReactNode {
  const [at, setAt] = useState(Math.min(results.length, cars.length - 1));
  const params = { path: { id } };
  const reload = (): void => void refresh("guess");
  const keep = {
    onSuccess: (game: GuessGameView) => queryClient.setQueryData(["guess", id], game),
    onError: reload,
  };
  const guess = useAction({
    mutationFn: (total: number) =>
      call(api.POST("/api/guesses/{id}", { params, body: { car: at, total, linger: true } })),
    ...keep,
  });
  const finish = useAction({
    mutationFn: () => call(api.POST("/api/guesses/{id}/finish", { params })),
    ...keep,
  });
  const end = useEffectEvent(() => finish.mutate());
  const isDue = results.length === cars.length && !over;
  useEffect(() => {
    if (!isDue) return;
    const timer = setInterval(() => end(), LINGER);
    return () => clearInterval(timer);
  }, [isDue]);

  const [car, result, isLast] = [cars[at], results[at], at === cars.length - 1];
  if (!car) return null;
  return (
    <Column title="Guess the score" width={960}>
      <ContestStrip id={contestId} isInset onSettled={reload} />
      <div className={classes.game}>
        <Showroom car={car} />
        <div className={classes.turn}>
          <div>
            <Text c="dimmed" fw={700}>
              Car {at + 1} of {cars.length} · {formatNumber(points)} points
            </Text>
            <Title size="h2">{car.name}</Title>
            {!result && !over && (
              <Text className={classes.prompt}>What did the club give it, out of 100?</Text>
            )}
          </div>
          {result ? (
            <Reveal result={result} />
          ) : (
            !over && <Dial key={at} isBusy={guess.isPending} onGuess={guess.mutate} />
          )}
          {!result && <Problem error={guess.error} />}
          {result && !isLast && !over && (
            <Button size="lg" autoFocus onClick={({ detail }) => detail > 1 || setAt(at + 1)}>
              Next car
            </Button>
          )}
          {(over || (result && isLast)) && (
            <Text fw={800} ta="center">
              That is all: {formatNumber(points)} points.
            </Text>
          )}
        </div>
      </div>
    </Column>
  );
}

export default function GuessPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: ["guess", id],
    queryFn: () => call(api.GET("/api/guesses/{id}", { params: { path: { id } } })),
  });
  return (
    <Found query={query} action="Go to the parties" to="/party">
      {(game) => <Game key={id} game={game} />}
    </Found>
  );
}
