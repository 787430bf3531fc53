import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import { Found, Loaded, Page } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { GhostView } from "../../driving/contract.ts";
import { boardPath, drivePath } from "./addresses.ts";
import { LapReplay } from "./lap-replay.tsx";
import { ChallengeLink } from "./lap-result.tsx";
import { useGhost, useTrack } from "./queries.ts";
import { formatLap } from "./times.ts";

function Challenge({ id, ghost }: { id: string; ghost: GhostView }): ReactNode {
  const { user, timeMs, car } = ghost;
  const isOwn = useUser()?.id === user?.id;
  const feat = timeMs === null ? "did not finish" : `drove ${formatLap(timeMs)}`;
  return (
    <Loaded query={useTrack(ghost.track)}>
      {(track) => (
        <Page
          title={`${user?.nickname ?? user?.username ?? "Someone"} ${feat}`}
          lead={`At ${track.name}, in ${car.model ?? "the house car"}. ${isOwn ? "" : "Can you beat it?"}`}
          width={1000}
          aside={
            <Group>
              <Button component={Link} to={drivePath(track.id, { ghost: id })} size="md">
                Race this ghost
              </Button>
              <Button component={Link} to={boardPath(track.id, ghost.class)} size="md" variant="default">
                The board
              </Button>
            </Group>
          }
        >
          {ghost.version === track.version ? (
            <LapReplay track={track} ghost={ghost} />
          ) : (
            <Text>This lap was driven on an earlier version of the track.</Text>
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
    <Found query={useGhost({ driveId: id })} action="See all tracks" to="/tracks">
      {(ghost) => ghost?.driveId === id && <Challenge key={id} id={id} ghost={ghost} />}
    </Found>
  );
}
