// Guess the score on a player's or the host's own device. It shows everything, so a remote player needs no big screen.
import { Title } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { formatNumber, Spoken, Trans, t } from "#platform/public/ui.ts";
import type { MatchProps } from "#play/public/client.ts";
import type { GuessView, Reveal, ShownCar } from "../../rules/guess.ts";
import { Dial, Rater } from "./controls.tsx";
import { Gauge, Total } from "./gauge.tsx";
import classes from "./guess.module.css";
import { Showroom } from "./showroom.tsx";

interface CardProps {
  car: ShownCar;
  kicker: string;
  /** `h2` inside a page that has a heading of its own. */
  Heading?: "h1" | "h2";
  children: ReactNode;
}

export function CarCard({ car, kicker, Heading = "h1", children }: CardProps): ReactNode {
  return (
    <div className={classes.phone}>
      <div className={classes.car}>
        <Showroom car={car} />
        <div className={classes.caption}>
          <small>{kicker}</small>
          <Heading>
            <bdi>{car.name}</bdi>
          </Heading>
          {car.line && <p>{t(car.line)}</p>}
        </div>
      </div>
      <div className={classes.turn}>{children}</div>
    </div>
  );
}

function ownResult({ total, points }: Reveal, guess: number | undefined): string {
  if (total === null) return t("Nobody rated this car.");
  if (guess === undefined || points === undefined) return t("The room gave it {total}.", { total });
  const off = Math.abs(guess - total);
  return off === 0
    ? t("Spot on! You get {points} points.", { points: formatNumber(points) })
    : t("You said {guess}, which is {off} off. You get {points} points.", {
        guess,
        off,
        points: formatNumber(points),
      });
}

function Turn({ match, act }: MatchProps): ReactNode {
  const { rating, guess, spread = [], reveal }: GuessView = Object(match.view);
  const [isSending, setSending] = useState(false);
  const control = {
    isBusy: isSending || match.paused,
    async onGive(value: unknown): Promise<void> {
      setSending(true);
      await act(match.phase, value);
      setSending(false);
    },
  };
  const isAsked = match.isPlayer && !match.done;
  if (match.phase === "rate" && isAsked) return <Rater {...control} />;
  if (match.phase === "guess" && isAsked) return <Dial {...control} from={rating} />;
  if (match.phase === "rate" || match.phase === "guess")
    return match.isPlayer ? (
      <>
        <p>{match.phase === "rate" ? t("You gave it") : t("You guessed")}</p>
        <b className={classes.figure}>{match.phase === "rate" ? rating : guess}</b>
        <p>{t("Waiting for the others…")}</p>
      </>
    ) : (
      <p>
        {match.phase === "rate" ? t("The room is rating this car.") : t("The room is guessing its total.")}
      </p>
    );
  return (
    <>
      {reveal?.total !== null && (
        <>
          <p>
            <Trans id="The room gave it {total}" values={{ total: <Total reveal={reveal} /> }} />
          </p>
          <Gauge spread={spread} reveal={reveal} guess={guess} />
        </>
      )}
      {reveal && (guess !== undefined || reveal.total === null) && (
        <strong>{ownResult(reveal, guess)}</strong>
      )}
      {reveal?.club !== undefined && <p>{t("The club gave it {club}.", { club: reveal.club })}</p>}
    </>
  );
}

function Recap({ recap = [] }: GuessView): ReactNode {
  return (
    <>
      <Title size="h2" ta="center">
        {t("The cars and their scores")}
      </Title>
      <ul className={classes.recap}>
        {recap.map(({ total, club, guess, ...car }) => (
          <li key={car.name}>
            <Showroom car={car} />
            <div>
              <bdi>{car.name}</bdi>
              {guess !== null && <small>{t("You guessed {guess}.", { guess })}</small>}
              {club !== undefined && <small>{t("The club gave it {club}.", { club })}</small>}
            </div>
            {total !== null && <b className={classes.figure}>{total}</b>}
          </li>
        ))}
      </ul>
    </>
  );
}

export default function Phone(props: MatchProps): ReactNode {
  const { match, leaders } = props;
  const view: GuessView = Object(match.view);
  const { car, number, of, reveal, guess } = view;
  const asked = { rate: t("Rate the {car}.", { car: car.name }), guess: t("Guess the room's total.") }[
    match.phase
  ];
  return (
    <>
      {match.ended ? (
        <Recap {...view} />
      ) : (
        <CarCard car={car} kicker={t("Car {number} of {of}", { number, of })}>
          <Turn key={match.step} {...props} />
        </CarCard>
      )}
      {(reveal || match.ended) && leaders}
      <Spoken>{reveal ? ownResult(reveal, guess) : (asked ?? "")}</Spoken>
    </>
  );
}
