import { Anchor, Badge, Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { isBroken, PART_SCALES, PARTS, type Stats } from "../../rules/cars.ts";
import classes from "./cars.module.css";

export function CarPicture({ car, isLocked }: { car: { urlImage: string }; isLocked?: boolean }): ReactNode {
  return (
    <div className={classes.showroom} data-locked={isLocked}>
      <img src={car.urlImage} alt="" />
    </div>
  );
}

function Bar({
  label,
  value,
  max,
  cap = value,
}: {
  label: string;
  value: number;
  max: number;
  cap?: number;
}): ReactNode {
  return (
    <div data-kind={label}>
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

/** With `caps`, a paler bar shows how far upgrades can go. */
export function StatBars({ car }: { car: Stats & { damage?: number; caps?: Stats } }): ReactNode {
  return (
    <dl className={classes.stats}>
      {PARTS.map((part) => {
        const { stat, max } = PART_SCALES[part];
        return <Bar key={part} label={part} value={car[stat]} max={max} cap={car.caps?.[stat]} />;
      })}
      {car.damage !== undefined && <Bar label="damage" value={car.damage} max={100} />}
    </dl>
  );
}

interface CarCardProps {
  car: Stats & { model: string; urlImage: string; damage?: number; locked?: boolean };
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
              Broken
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
