import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Cards, formatNumber, Icon, Loaded, Trans, t } from "#platform/public/ui.ts";
import type { TrackView } from "../../driving/contract.ts";
import { PAGES } from "../../pages.ts";
import { MEDALS } from "../../rules/driving/medals.ts";
import { RacerPage } from "../racer-page.tsx";
import { CarSelect, useChoices } from "./choices.tsx";
import classes from "./driving.module.css";
import { MedalIcon } from "./medal.tsx";
import { useTrack, useTracks } from "./queries.ts";
import { TrackCard } from "./track-card.tsx";

function TrialCard({
  track,
  label,
  medalsWon,
}: {
  track: TrackView;
  label: string;
  medalsWon: number;
}): ReactNode {
  const { car, carClass } = useChoices();
  return (
    <TrackCard
      {...track}
      label={label}
      text={t(track.lesson)}
      car={car}
      bestMs={track.best[carClass]?.timeMs}
      lacking={track.needs - medalsWon}
    />
  );
}

export default function TracksPage(): ReactNode {
  const query = useTracks();
  const daily = useTrack("daily");
  return (
    <RacerPage
      title={t("Time trials")}
      lead={t("One lap against the clock. Chase a ghost, shave a tenth, and win medals to open more tracks.")}
      aside={
        <Group align="end">
          <CarSelect />
          <Button
            component={Link}
            to={PAGES.editor}
            size="md"
            variant="default"
            leftSection={<Icon name="plus" />}
          >
            {t("Make a track")}
          </Button>
          {query.data && (
            <div className={classes.count}>
              <MedalIcon medal="gold" size={36} />
              <Trans
                id="<b>{won}</b> of {total} medals"
                values={{ won: query.data.medalsWon, total: query.data.total * MEDALS.length }}
                components={{ b: <b /> }}
              />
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
                {(track) => <TrialCard track={track} label={t("Track of the day")} medalsWon={medalsWon} />}
              </Loaded>
            </li>
            {items.map((track, at) => (
              <li key={track.id} className={classes.track}>
                <TrialCard track={track} label={formatNumber(at + 1)} medalsWon={medalsWon} />
              </li>
            ))}
          </Cards>
        )}
      </Loaded>
    </RacerPage>
  );
}
