import { Text } from "@mantine/core";
import { noop } from "es-toolkit";
import { type ReactNode, useMemo, useState } from "react";
import { Link, useSearchParams } from "react-router";
import { ownership } from "#platform/public/client.ts";
import { Empty, Icon, Page, Panel, PanelLink, Rows, t } from "#platform/public/ui.ts";
import { OFFLINE_PATH, offlinePathOf } from "#play/public/client.ts";
import { HOUSE_CAR } from "../../rules/driving/car.ts";
import { buildCourse } from "../../rules/driving/course.ts";
import { DriveScreen } from "../driving/play/drive-screen.tsx";
import type { FinishedLap } from "../driving/play/lap-run.ts";
import { sendLap } from "../driving/sending.ts";
import { formatLap } from "../driving/times.ts";
import { useOwnBest } from "../driving/use-ghosts.ts";
import { HOUSE_LIVERY } from "../road/race.ts";
import { type KeptTrack, keptBests, keptTracks } from "./tracks.ts";

const PATH = offlinePathOf("racer");

function timesOf({ id, medals }: KeptTrack): string {
  const [best, gold] = [keptBests.read()?.[id], formatLap(medals.gold)];
  return best
    ? t("Your best offline is {best}. Gold is {gold}.", { best: formatLap(best), gold })
    : t("Gold is {gold}.", { gold });
}

function Trial({ track }: { track: KeptTrack }): ReactNode {
  const course = useMemo(() => buildCourse(track.design), [track]);
  const best = useOwnBest(course, undefined);
  const [last, setLast] = useState<FinishedLap>();

  function finish(lap: FinishedLap): void {
    const [{ inputs, timeMs }, drivenAt, bests] = [lap, Date.now(), keptBests.read()];
    keptBests.write({ ...bests, [track.id]: Math.min(timeMs, bests?.[track.id] ?? timeMs) });
    setLast(lap);
    best.offer(lap);
    const unsent = { id: String(drivenAt), order: { track: track.id }, inputs, timeMs, drivenAt };
    // The answer comes long after this screen has closed.
    sendLap({ ...unsent, ...ownership(), isUntimed: true }).catch(noop);
  }

  return (
    <DriveScreen
      title={t(track.name)}
      lead={t(track.lesson)}
      back={{ label: t("All tracks"), to: PATH }}
      circuit={{
        course,
        figures: HOUSE_CAR,
        ...HOUSE_LIVERY,
        rivals: best.rival ? [best.rival] : [],
        onStart: noop,
        onFinish: finish,
      }}
      note={null}
      result={
        last && (
          <>
            <h2>{formatLap(last.timeMs)}</h2>
            <Text fw={800}>{timesOf(track)}</Text>
            <Text c="dimmed">{t("The server could not time this lap, so it is not ranked.")}</Text>
          </>
        )
      }
    />
  );
}

export default function TrialsPage(): ReactNode {
  const [tracks] = useState(() => keptTracks.read() ?? []);
  const [search] = useSearchParams();
  const chosen = tracks.find(({ id }) => id === search.get("track"));
  if (chosen) return <Trial key={chosen.id} track={chosen} />;
  return (
    <Page
      title={t("Time trials")}
      width={640}
      aside={<PanelLink to={OFFLINE_PATH}>{t("All offline games")}</PanelLink>}
    >
      <Panel>
        {tracks.length === 0 ? (
          <Empty action={t("Back to the arcade")} to="/">
            {t("This browser has no tracks yet. It fetches them when you open the home page with a network.")}
          </Empty>
        ) : (
          <Rows>
            {tracks.map((track) => (
              <li key={track.id}>
                <Link to={`${PATH}?track=${track.id}`}>
                  <Icon name="flag" />
                  <div>
                    <Text fw={800}>{t(track.name)}</Text>
                    <Text size="sm" c="dimmed">
                      {timesOf(track)}
                    </Text>
                  </div>
                  <Icon name="play" />
                </Link>
              </li>
            ))}
          </Rows>
        )}
      </Panel>
    </Page>
  );
}
