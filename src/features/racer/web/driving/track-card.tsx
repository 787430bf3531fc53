import { Button, Group, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Icon, t } from "#platform/public/ui.ts";
import type { TrackView } from "../../driving/contract.ts";
import { TrackPicture } from "../road/track-picture.tsx";
import { drivePath, trackPath } from "./addresses.ts";
import classes from "./driving.module.css";
import { MedalRow } from "./medal.tsx";
import { formatLap } from "./times.ts";

interface TrackCardProps extends Pick<TrackView, "id" | "name" | "design" | "medal"> {
  text: ReactNode;
  /** On its picture. */
  label?: string;
  bestMs?: number;
  /** A model in the garage. */
  car?: string;
  /** How many more medals open it. */
  lacking?: number;
}

export function TrackCard({
  id,
  name,
  design,
  medal,
  text,
  label,
  bestMs,
  car,
  lacking = 0,
}: TrackCardProps): ReactNode {
  return (
    <>
      <div className={classes.picture} data-locked={lacking > 0}>
        <TrackPicture design={design} />
        {label && <span>{label}</span>}
      </div>
      <Stack gap={6} p="md" flex={1}>
        <Title order={2} size="h3">
          <Link to={trackPath(id, car)}>{name}</Link>
        </Title>
        <Text size="sm" c="dimmed" flex={1}>
          {text}
        </Text>
        {lacking > 0 ? (
          <Group gap={6} wrap="nowrap" mih={36}>
            <Icon name="lock" />
            <Text size="sm" fw={800}>
              {t("Needs {count, plural, one {# more medal} other {# more medals}}", { count: lacking })}
            </Text>
          </Group>
        ) : (
          <Group justify="space-between" gap={6} wrap="nowrap">
            <div>
              <MedalRow best={medal} />
              {bestMs !== undefined && (
                <Text size="sm" fw={800}>
                  {t("Best {time}", { time: formatLap(bestMs) })}
                </Text>
              )}
            </div>
            <Button component={Link} to={drivePath(id, { car })} aria-label={t("Drive {name}", { name })}>
              {t("verb|Drive")}
            </Button>
          </Group>
        )}
      </Stack>
    </>
  );
}
