import { Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { pictureUrl } from "#art/cars/looks.ts";
import { formatNumber } from "#platform/public/ui.ts";
import { pointsFor, roomTotal, type ShownCar, totalOfRating } from "../../rules/guess.ts";
import { Dial, Rater } from "./controls.tsx";
import classes from "./guess.module.css";
import { CarCard } from "./phone.tsx";

const CAR: ShownCar = {
  name: "A little red roadster",
  photo: null,
  drawing: pictureUrl("roadster/red/stripe"),
};
/** What a made-up room gave it. */
const OTHERS = [50, 60, 65, 80];

export default function Practice(): ReactNode {
  const [{ rating, guess }, setGiven] = useState<{ rating?: number; guess?: number }>({});
  const total = roomTotal([...OTHERS, rating ?? 0]) ?? 0;
  return (
    <CarCard car={CAR} kicker="Practice" Heading="h2">
      {rating === undefined ? (
        <Rater onGive={(marks) => setGiven({ rating: totalOfRating(marks) })} />
      ) : guess === undefined ? (
        <Dial from={rating} onGive={(guess) => setGiven({ rating, guess })} />
      ) : (
        <>
          <p>A made-up room gave it</p>
          <b className={classes.figure}>{total}</b>
          <strong role="status">
            Your {guess} would get {formatNumber(pointsFor(guess, total))} points.
          </strong>
          <Button variant="default" autoFocus onClick={() => setGiven({})}>
            Try again
          </Button>
        </>
      )}
    </CarCard>
  );
}
