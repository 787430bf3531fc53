import { Anchor, Group, SegmentedControl, Text, VisuallyHidden } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { ActionButton, Loaded, Pager, Panel, usePageInAddress } from "#platform/public/ui.ts";
import { boardClasses, Rank } from "#play/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { PlayerLink } from "#site/public/ui.ts";
import type { CarClass, TimeView, TrackView } from "../../driving/contract.ts";
import { drivePath } from "./addresses.ts";
import { useChoices } from "./choices.tsx";
import { useRivals, useTimes } from "./queries.ts";
import { formatLap } from "./times.ts";

const CLASSES: { value: CarClass; label: string }[] = [
  { value: "house", label: "House car" },
  { value: "garage", label: "Garage cars" },
];

interface RowProps {
  track: TrackView;
  time: TimeView;
}

function Strike({ track: { id }, time: { user, timeMs, driveId } }: RowProps): ReactNode {
  const strike = useAction({
    mutationFn: () => call(api.DELETE("/tracks/{id}/times/{driveId}", { params: { path: { id, driveId } } })),
    onSettled: () => refresh("trials"),
  });
  const ask = {
    title: `Strike ${formatLap(timeMs)} by ${user.username}?`,
    text: "The lap and its medals stay, and the player's next best, if any, takes its place.",
    action: "Strike it",
  };
  return (
    <ActionButton
      action={strike}
      ask={ask}
      variant="default"
      size="compact-sm"
      aria-label={`Strike ${user.username}`}
    >
      Strike
    </ActionButton>
  );
}

function Row({ track, time }: RowProps): ReactNode {
  const { place, user, model, timeMs, driveId } = time;
  const { car } = useChoices();
  const viewer = useUser();
  return (
    <tr aria-current={user.id === viewer?.id}>
      <td>
        <Rank rank={place} />
      </td>
      <td className={boardClasses.player}>
        <PlayerLink user={user} />
        {model && (
          <Text size="xs" c="dimmed" pl={36} truncate>
            {model}
          </Text>
        )}
      </td>
      <td>
        <Anchor
          component={Link}
          to={`/racer/drives/${driveId}`}
          className={boardClasses.score}
          fw={400}
          title="Watch the lap"
        >
          {formatLap(timeMs)}
        </Anchor>
      </td>
      <td>
        <Group gap="xs" justify="end">
          {!track.locked && (
            <Anchor
              component={Link}
              to={drivePath(track.id, { car, ghost: driveId })}
              aria-label={`Race ${user.username}`}
            >
              Race
            </Anchor>
          )}
          {(viewer?.role === "moderator" || viewer?.role === "admin") && <Strike track={track} time={time} />}
        </Group>
      </td>
    </tr>
  );
}

export function Board({ track }: { track: TrackView }): ReactNode {
  const [carClass, setClass] = useState(useChoices().carClass);
  const [page, turnTo] = usePageInAddress("page");
  const query = useTimes(track.id, carClass, page);
  const own = useRivals(track.id, carClass).data?.best;

  function show(chosen: CarClass): void {
    setClass(chosen);
    if (page > 1) turnTo(1);
  }
  return (
    <Panel
      title="Best times"
      aside={<SegmentedControl aria-label="Cars" value={carClass} data={CLASSES} onChange={show} />}
    >
      <Loaded query={query}>
        {(list) =>
          list.total === 0 ? (
            <Text c="dimmed" ta="center" py="lg">
              Nobody has a time here yet. The first lap to finish is the record.
            </Text>
          ) : (
            <>
              <table className={boardClasses.table}>
                <thead>
                  <tr>
                    <th>Place</th>
                    <th className={boardClasses.player}>Player</th>
                    <th>Time</th>
                    <th>
                      <VisuallyHidden>Ghost</VisuallyHidden>
                    </th>
                  </tr>
                </thead>
                <tbody>
                  {list.items.map((time) => (
                    <Row key={time.driveId} track={track} time={time} />
                  ))}
                  {own && !list.items.some(({ user }) => user.id === own.user.id) && (
                    <Row track={track} time={own} />
                  )}
                </tbody>
              </table>
              <Pager list={list} onChange={turnTo} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
