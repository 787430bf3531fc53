import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Loaded, Panel, PanelLink, t } from "#platform/public/ui.ts";
import { MEDALS } from "../../rules/driving/medals.ts";
import { countOf } from "../../rules/driving/rewards.ts";
import { TrackPicture } from "../road/track-picture.tsx";
import { drivePath } from "./addresses.ts";
import classes from "./driving.module.css";
import { MedalIcon } from "./medal.tsx";
import { useTracks } from "./queries.ts";
import { MEDAL_NAMES } from "./times.ts";

/** The player's medals, and the open track with the fewest of them. */
export function MedalShelf(): ReactNode {
  return (
    <Panel title={t("Time trials")} aside={<PanelLink to="/tracks">{t("All tracks")}</PanelLink>}>
      <Loaded query={useTracks()}>
        {({ items }) => {
          const [next] = items
            .filter(({ locked }) => !locked)
            .sort((a, b) => countOf(a.medal) - countOf(b.medal));
          return (
            <div className={classes.shelf}>
              {next && (
                <Group wrap="nowrap">
                  <div className={classes.picture}>
                    <TrackPicture design={next.design} />
                  </div>
                  <div>
                    <Text fw={800}>{next.name}</Text>
                    <Text size="sm" c="dimmed" mb={6}>
                      {t("Take the wheel, and race the clock.")}
                    </Text>
                    <Button
                      component={Link}
                      to={drivePath(next.id)}
                      aria-label={t("Drive {name}", { name: next.name })}
                    >
                      {t("verb|Drive")}
                    </Button>
                  </div>
                </Group>
              )}
              <ul className={classes.medals} aria-label={t("Your medals")}>
                {MEDALS.map((medal, at) => (
                  <li key={medal}>
                    <MedalIcon medal={medal} size={40} />
                    {t(MEDAL_NAMES[medal])}
                    <b>
                      {t("{count} of {total}", {
                        count: items.filter((track) => countOf(track.medal) > at).length,
                        total: items.length,
                      })}
                    </b>
                  </li>
                ))}
              </ul>
            </div>
          );
        }}
      </Loaded>
    </Panel>
  );
}
