import { Anchor, Badge, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { t } from "#platform/public/ui.ts";
import { buildOf } from "../../rules/bodies.ts";
import { type Car, isBroken, PART_SCALES, PARTS, type Stats } from "../../rules/cars.ts";
import classes from "./cars.module.css";
import { HANDLING_WORDS, PART_WORDS } from "./words.ts";

export function CarPicture({ car, isLocked }: { car: { urlImage: string }; isLocked?: boolean }): ReactNode {
  return (
    <div className={classes.showroom} data-locked={isLocked}>
      <img src={car.urlImage} alt="" />
    </div>
  );
}

function Bar({
  kind,
  label,
  value,
  max,
  cap = value,
}: {
  kind: string;
  label: string;
  value: number;
  max: number;
  cap?: number;
}): ReactNode {
  return (
    <div data-kind={kind}>
      <dt>{label}</dt>
      <dd>
        <span className={classes.bar}>
          <span style={{ width: `${(cap / max) * 100}%` }} />
          <span style={{ width: `${(value / max) * 100}%` }} />
        </span>
        {value}
      </dd>
    </div>
  );
}

type Pictured = Pick<Car, "model" | "urlImage">;

export function HandlingNote({ car }: { car: Pictured }): ReactNode {
  return <Text size="sm">{t(HANDLING_WORDS[buildOf(car).handling].feel)}</Text>;
}

/** With `caps`, a paler bar shows how far upgrades can go. */
export function StatBars({ car }: { car: Stats & Pictured & { damage?: number; caps?: Stats } }): ReactNode {
  return (
    <dl className={classes.stats}>
      {PARTS.map((part) => {
        const { stat, max } = PART_SCALES[part];
        return (
          <Bar
            key={part}
            kind={part}
            label={t(PART_WORDS[part].name)}
            value={car[stat]}
            max={max}
            cap={car.caps?.[stat]}
          />
        );
      })}
      {car.damage !== undefined && <Bar kind="damage" label={t("Damage")} value={car.damage} max={100} />}
      <div data-kind="handling">
        <dt>{t("Handling")}</dt>
        <dd>{t(HANDLING_WORDS[buildOf(car).handling].name)}</dd>
      </div>
    </dl>
  );
}

interface CarCardProps {
  car: Stats & Pictured & { damage?: number; locked?: boolean };
  to: string;
  label?: ReactNode;
  children?: ReactNode;
}

export function CarCard({ car, to, label, children }: CarCardProps): ReactNode {
  return (
    <li aria-label={car.model}>
      <Link to={to} tabIndex={-1} aria-hidden="true">
        <CarPicture car={car} isLocked={car.locked} />
      </Link>
      <Stack gap="xs" p="sm" flex={1}>
        <Group justify="space-between" wrap="nowrap" gap="xs">
          <Anchor component={Link} to={to} underline="hover" className={classes.model} fw={400}>
            {car.model}
          </Anchor>
          {isBroken({ damage: car.damage ?? 0 }) ? (
            <Badge color="red" flex="none">
              {t("Broken")}
            </Badge>
          ) : (
            label && (
              <Badge variant="default" flex="none">
                {label}
              </Badge>
            )
          )}
        </Group>
        <StatBars car={car} />
        {children}
      </Stack>
    </li>
  );
}
