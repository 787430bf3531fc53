import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { lookFor, pictureUrl } from "#art/cars/looks.ts";
import { t } from "#platform/public/ui.ts";
import type { CarListView } from "../../talking-contract.ts";
import { CarPhoto } from "../pictures.tsx";
import { ScoreBadge } from "../scores.tsx";
import classes from "./talking.module.css";

export type ListedCar = CarListView["entries"][number];

export function Entry({
  entry: { name, car },
  place,
  children,
}: {
  entry: ListedCar;
  place: number;
  children: ReactNode;
}): ReactNode {
  return (
    <li className={classes.entry} aria-label={name}>
      <div className={classes.picture}>
        {car ? <CarPhoto car={car} /> : <img data-gone src={pictureUrl(lookFor(name))} alt="" />}
        <b>{place}</b>
      </div>
      <div className={classes.name}>
        {car ? (
          <>
            <Anchor component={Link} to={`/car/${car.id}`} inherit underline="hover">
              {name}
            </Anchor>
            <ScoreBadge score={car.average.totalScore} />
          </>
        ) : (
          <>
            {name}
            <Text size="sm" c="dimmed" ff="text">
              {t("No longer rated")}
            </Text>
          </>
        )}
      </div>
      <div className={classes.words}>{children}</div>
    </li>
  );
}
