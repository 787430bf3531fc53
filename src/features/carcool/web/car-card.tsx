import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Trans, t } from "#platform/public/ui.ts";
import type { CarView } from "../contract.ts";
import { fullName } from "../rules/names.ts";
import classes from "./carcool.module.css";
import { CarPhoto } from "./pictures.tsx";
import { ScoreBadge } from "./scores.tsx";

export function CarCard({ car, children }: { car: CarView; children?: ReactNode }): ReactNode {
  const { weekend, daily, totalScore } = car.average;
  return (
    <li aria-label={fullName(car)}>
      <Link to={`/car/${car.id}`} className={classes.card}>
        <CarPhoto car={car} />
        <ScoreBadge score={totalScore} />
        <Stack gap={0} px="sm" pt="xs">
          <Text size="sm" fw={700} c="dimmed">
            {car.brand}
          </Text>
          <Text className={classes.model}>{car.model}</Text>
          <Text size="sm">
            <Trans
              id="Weekend <b>{weekend, number}</b> · Daily <b>{daily, number}</b>"
              values={{ weekend: weekend.totalweekend, daily: daily.totaldaily }}
              components={{ b: <b /> }}
            />
          </Text>
        </Stack>
      </Link>
      <div className={classes.foot}>
        {t("{count, plural, one {# rating} other {# ratings}}", { count: car.ratingCount })}
        {children}
      </div>
    </li>
  );
}

interface RowProps {
  to: string;
  picture: ReactNode;
  title: string;
  score: number;
  children: ReactNode;
}

/** One line of a list, for a car or a rating. */
export function Row({ to, picture, title, score, children }: RowProps): ReactNode {
  return (
    <li>
      <Link to={to}>
        {picture}
        <div>
          <Text fw={800}>{title}</Text>
          {children}
        </div>
        <ScoreBadge score={score} />
      </Link>
    </li>
  );
}
