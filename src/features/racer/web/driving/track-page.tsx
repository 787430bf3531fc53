import { Button, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import { Found, formatMoment, formatMoney, Halves, Icon, Panel, t } from "#platform/public/ui.ts";
import type { TrackView } from "../../driving/contract.ts";
import { MEDALS } from "../../rules/driving/medals.ts";
import { countOf } from "../../rules/driving/rewards.ts";
import { MakerPanel } from "../editor/maker-panel.tsx";
import { RacerPage } from "../racer-page.tsx";
import { TrackPicture } from "../road/track-picture.tsx";
import { drivePath } from "./addresses.ts";
import { Board } from "./board.tsx";
import { CarSelect, GhostSelect, useChoices } from "./choices.tsx";
import classes from "./driving.module.css";
import { ChallengeLink } from "./lap-result.tsx";
import { MedalIcon } from "./medal.tsx";
import { useTrack } from "./queries.ts";
import { RemovedTrack } from "./removed-track.tsx";
import { formatLap, MEDAL_NAMES } from "./times.ts";

function Medals({ track }: { track: TrackView }): ReactNode {
  return (
    <ul className={classes.medals} aria-label={t("Medals")}>
      {MEDALS.map((medal, at) => {
        const [isWon, reward] = [at < countOf(track.medal), track.rewards[medal]];
        return (
          <li key={medal} data-won={isWon}>
            <MedalIcon medal={medal} size={40} />
            {t(MEDAL_NAMES[medal])}
            <b>{formatLap(track.medals[medal])}</b>
            <small>{isWon ? t("Won") : reward > 0 && formatMoney(reward)}</small>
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
        <Text fw={800}>
          {t("This track opens when you have {count, plural, one {# medal} other {# medals}}.", {
            count: track.needs,
          })}
        </Text>
      </Group>
    );
  return (
    <>
      <Button component={Link} to={drivePath(track.id, { car, ghost })} size="lg">
        {t("verb|Drive")}
      </Button>
      <div className={classes.choices}>
        <GhostSelect />
        <CarSelect />
      </div>
      {best && (
        <Group justify="space-between">
          <Text fw={800}>{t("Your best is {time}", { time: formatLap(best.timeMs) })}</Text>
          <ChallengeLink driveId={best.driveId} />
        </Group>
      )}
    </>
  );
}

export default function TrackPage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <Found query={useTrack(id)} action={t("See all tracks")} to="/tracks">
      {(track) =>
        track.removed ? (
          <RemovedTrack />
        ) : (
          <RacerPage title={track.name} lead={t(track.lesson)}>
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
                      {t("The track of the day until {moment}.", { moment: formatMoment(track.endsAt) })}
                    </Text>
                  )}
                </Panel>
                <Board key={track.id} track={track} />
                {track.kind === "user" && <MakerPanel track={track} />}
              </Stack>
            </Halves>
          </RacerPage>
        )
      }
    </Found>
  );
}
