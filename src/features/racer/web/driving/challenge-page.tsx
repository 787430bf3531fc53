import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { Found, Loaded, Page, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { GhostView, TrackView } from "../../driving/contract.ts";
import { boardPath, drivePath } from "./addresses.ts";
import { LapReplay } from "./lap-replay.tsx";
import { ChallengeLink } from "./lap-result.tsx";
import { useGhost, useTrack } from "./queries.ts";
import { formatLap } from "./times.ts";

function Challenge({ id, ghost }: { id: string; ghost: GhostView }): ReactNode {
  const { user, timeMs, car } = ghost;
  const isOwn = useUser()?.id === user?.id;
  const name = user?.nickname ?? user?.username ?? t("Someone");
  function describe({ name, removed }: TrackView): string {
    const track = removed ? t("Removed track") : name;
    const where = car.model
      ? msg("At {track}, in {model}.", { track, model: car.model })
      : msg("At {track}, in the house car.", { track });
    return t(isOwn || removed ? where : [where, msg("Can you beat it?")]);
  }
  return (
    <Loaded query={useTrack(ghost.track)}>
      {(track) => (
        <Page
          title={
            timeMs === null
              ? t("{name} did not finish", { name })
              : t("{name} drove {time}", { name, time: formatLap(timeMs) })
          }
          lead={describe(track)}
          width={1000}
          aside={
            !track.removed && (
              <Group>
                <Button component={Link} to={drivePath(track.id, { ghost: id })} size="md">
                  {t("Race this ghost")}
                </Button>
                <Button component={Link} to={boardPath(track.id, ghost.class)} size="md" variant="default">
                  {t("The board")}
                </Button>
              </Group>
            )
          }
        >
          {ghost.version === track.version ? (
            <LapReplay track={track} ghost={ghost} />
          ) : (
            <Text>{t("This lap was driven on an earlier version of the track.")}</Text>
          )}
          {isOwn && (
            <Group>
              <ChallengeLink driveId={id} />
            </Group>
          )}
        </Page>
      )}
    </Loaded>
  );
}

export default function ChallengePage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <Found query={useGhost({ driveId: id })} action={t("See all tracks")} to="/tracks">
      {(ghost) => ghost?.driveId === id && <Challenge key={id} id={id} ghost={ghost} />}
    </Found>
  );
}
