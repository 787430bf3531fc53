import { Button, Group, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Cards, Icon, Loaded, plural } from "#platform/public/ui.ts";
import type { TrackView } from "../../driving/contract.ts";
import { MEDALS } from "../../rules/driving/medals.ts";
import { RacerPage } from "../racer-page.tsx";
import { TrackPicture } from "../road/track-picture.tsx";
import { drivePath, trackPath } from "./addresses.ts";
import { CarSelect, useChoices } from "./choices.tsx";
import classes from "./driving.module.css";
import { MedalIcon, MedalRow } from "./medal.tsx";
import { useTrack, useTracks } from "./queries.ts";
import { formatLap } from "./times.ts";

function TrackCard({
  track,
  label,
  medalsWon,
}: {
  track: TrackView;
  label: string;
  medalsWon: number;
}): ReactNode {
  const { id, name, lesson, locked, needs, design, medal } = track;
  const { car, carClass } = useChoices();
  const best = track.best[carClass];
  return (
    <>
      <div className={classes.picture} data-locked={locked}>
        <TrackPicture design={design} />
        <span>{label}</span>
      </div>
      <Stack gap={6} p="md" flex={1}>
        <Title order={2} size="h3">
          <Link to={trackPath(id, car)}>{name}</Link>
        </Title>
        <Text size="sm" c="dimmed" flex={1}>
          {lesson}
        </Text>
        {locked ? (
          <Group gap={6} wrap="nowrap" mih={36}>
            <Icon name="lock" />
            <Text size="sm" fw={800}>
              Needs {plural(needs - medalsWon, "more medal")}
            </Text>
          </Group>
        ) : (
          <Group justify="space-between" gap={6} wrap="nowrap">
            <div>
              <MedalRow best={medal} />
              {best && (
                <Text size="sm" fw={800}>
                  Best {formatLap(best.timeMs)}
                </Text>
              )}
            </div>
            <Button component={Link} to={drivePath(id, { car })} aria-label={`Drive ${name}`}>
              Drive
            </Button>
          </Group>
        )}
      </Stack>
    </>
  );
}

export default function TracksPage(): ReactNode {
  const query = useTracks();
  const daily = useTrack("daily");
  return (
    <RacerPage
      title="Time trials"
      lead="One lap against the clock. Chase a ghost, shave a tenth, and win medals to open more tracks."
      aside={
        <Group align="end">
          <CarSelect />
          {query.data && (
            <div className={classes.count}>
              <MedalIcon medal="gold" size={36} />
              <b>{query.data.medalsWon}</b> of {query.data.total * MEDALS.length} medals
            </div>
          )}
        </Group>
      }
    >
      <Loaded query={query}>
        {({ items, medalsWon }) => (
          <Cards>
            <li className={`${classes.track} ${classes.daily}`}>
              <Loaded query={daily}>
                {(track) => <TrackCard track={track} label="Track of the day" medalsWon={medalsWon} />}
              </Loaded>
            </li>
            {items.map((track, at) => (
              <li key={track.id} className={classes.track}>
                <TrackCard track={track} label={String(at + 1)} medalsWon={medalsWon} />
              </li>
            ))}
          </Cards>
        )}
      </Loaded>
    </RacerPage>
  );
}
