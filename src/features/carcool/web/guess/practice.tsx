import { Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { pictureUrl } from "#art/cars/looks.ts";
import { msg } from "#kernel/messages.ts";
import { t } from "#platform/public/ui.ts";
import { pointsFor, roomTotal, type ShownCar, totalOfRating } from "../../rules/guess.ts";
import { Dial, Rater } from "./controls.tsx";
import classes from "./guess.module.css";
import { CarCard } from "./phone.tsx";

const CAR: ShownCar = {
  name: msg("A little red roadster"),
  photo: null,
  drawing: pictureUrl("roadster/red/stripe"),
};
/** What a made-up room gave it. */
const OTHERS = [50, 60, 65, 80];

export default function Practice(): ReactNode {
  const [{ rating, guess }, setGiven] = useState<{ rating?: number; guess?: number }>({});
  const total = roomTotal([...OTHERS, rating ?? 0]) ?? 0;
  return (
    <CarCard car={{ ...CAR, name: t(CAR.name) }} kicker={t("Practice")} Heading="h2">
      {rating === undefined ? (
        <Rater onGive={(marks) => setGiven({ rating: totalOfRating(marks) })} />
      ) : guess === undefined ? (
        <Dial from={rating} onGive={(guess) => setGiven({ rating, guess })} />
      ) : (
        <>
          <p>{t("A made-up room gave it")}</p>
          <b className={classes.figure}>{total}</b>
          <strong role="status">
            {t("Your {guess} would get {points, number} points.", { guess, points: pointsFor(guess, total) })}
          </strong>
          <Button variant="default" autoFocus onClick={() => setGiven({})}>
            {t("Try again")}
          </Button>
        </>
      )}
    </CarCard>
  );
}
