import { Button, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import { Found, formatMoment, formatMoney, Halves, Icon, Panel, plural } from "#platform/public/ui.ts";
import type { TrackView } from "../../driving/contract.ts";
import { MEDALS } from "../../rules/driving/medals.ts";
import { countOf } from "../../rules/driving/rewards.ts";
import { RacerPage } from "../racer-page.tsx";
import { TrackPicture } from "../road/track-picture.tsx";
import { drivePath } from "./addresses.ts";
import { Board } from "./board.tsx";
import { CarSelect, GhostSelect, useChoices } from "./choices.tsx";
import classes from "./driving.module.css";
import { ChallengeLink } from "./lap-result.tsx";
import { MedalIcon } from "./medal.tsx";
import { useTrack } from "./queries.ts";
import { formatLap, MEDAL_NAMES } from "./times.ts";

function Medals({ track }: { track: TrackView }): ReactNode {
  return (
    <ul className={classes.medals} aria-label="Medals">
      {MEDALS.map((medal, at) => {
        const [isWon, reward] = [at < countOf(track.medal), track.rewards[medal]];
        return (
          <li key={medal} data-won={isWon}>
            <MedalIcon medal={medal} size={40} />
            {MEDAL_NAMES[medal]}
            <b>{formatLap(track.medals[medal])}</b>
            <small>{isWon ? "Won" : reward > 0 && formatMoney(reward)}</small>
          </li>
        );
      })}
    </ul>
  );
}

function Start({ track }: { track: TrackView }): ReactNode {
  const { car, ghost, carClass } = useChoices();
  const best = track.best[carClass];
  if (track.locked)
    return (
      <Group gap={6} wrap="nowrap">
        <Icon name="lock" />
        <Text fw={800}>This track opens when you have {plural(track.needs, "medal")}.</Text>
      </Group>
    );
  return (
    <>
      <Button component={Link} to={drivePath(track.id, { car, ghost })} size="lg">
        Drive
      </Button>
      <div className={classes.choices}>
        <GhostSelect />
        <CarSelect />
      </div>
      {best && (
        <Group justify="space-between">
          <Text fw={800}>Your best is {formatLap(best.timeMs)}</Text>
          <ChallengeLink driveId={best.driveId} />
        </Group>
      )}
    </>
  );
}

export default function TrackPage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <Found query={useTrack(id)} action="See all tracks" to="/tracks">
      {(track) => (
        <RacerPage title={track.name} lead={track.lesson}>
          <Halves>
            <Panel>
              <div className={classes.picture}>
                <TrackPicture design={track.design} />
              </div>
              <Start track={track} />
            </Panel>
            <Stack gap={20}>
              <Panel>
                <Medals track={track} />
                {track.endsAt && Date.parse(track.endsAt) > Date.now() && (
                  <Text size="sm" c="dimmed" ta="center">
                    The track of the day until {formatMoment(track.endsAt)}.
                  </Text>
                )}
              </Panel>
              <Board key={track.id} track={track} />
            </Stack>
          </Halves>
        </RacerPage>
      )}
    </Found>
  );
}
