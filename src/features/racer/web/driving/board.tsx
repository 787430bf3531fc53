import { Anchor, Checkbox, Group, SegmentedControl, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, useSearchParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { ActionButton, Loaded, Pager, Panel, t, usePageInAddress } from "#platform/public/ui.ts";
import { RankingTable } from "#play/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { CarClass, TimeView, TrackView } from "../../driving/contract.ts";
import { PHYSICS } from "../../rules/driving/lap.ts";
import { drivePath } from "./addresses.ts";
import { useChoices } from "./choices.tsx";
import { useRivals, useTimes } from "./queries.ts";
import { formatLap } from "./times.ts";

const CLASSES: { value: CarClass; label: string }[] = [
  { value: "house", label: msg("House car") },
  { value: "garage", label: msg("Garage cars") },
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
  const name = user.nickname ?? user.username;
  const ask = {
    title: t("Strike {time} by {name}?", { time: formatLap(timeMs), name }),
    text: t("The lap and its medals stay, and the player's next best, if any, takes its place."),
    action: t("Strike it"),
  };
  return (
    <ActionButton
      action={strike}
      ask={ask}
      variant="default"
      size="compact-sm"
      aria-label={t("Strike {name}", { name })}
    >
      {t("remove|Strike")}
    </ActionButton>
  );
}

function Tools({ track, time }: RowProps): ReactNode {
  const { car } = useChoices();
  const role = useUser()?.role;
  return (
    <Group gap="xs" justify="end">
      {!track.locked && (
        <Anchor
          component={Link}
          to={drivePath(track.id, { car, ghost: time.driveId })}
          aria-label={t("Race {name}", { name: time.user.nickname ?? time.user.username })}
        >
          {t("verb|Race")}
        </Anchor>
      )}
      {(role === "moderator" || role === "admin") && <Strike track={track} time={time} />}
    </Group>
  );
}

function lapLink({ driveId, timeMs }: TimeView): ReactNode {
  return (
    <Anchor component={Link} to={`/racer/drives/${driveId}`} title={t("Watch the lap")} inherit>
      {formatLap(timeMs)}
    </Anchor>
  );
}

export function Board({ track }: { track: TrackView }): ReactNode {
  const [search] = useSearchParams();
  const driven = useChoices().carClass;
  const [carClass, setClass] = useState(
    CLASSES.find(({ value }) => value === search.get("class"))?.value ?? driven,
  );
  const [page, turnTo] = usePageInAddress("page");
  const [wantsEarlier, setWantsEarlier] = useState(false);
  const earlier = { class: "garage", physics: PHYSICS.garage - 1 } as const;
  const mayHaveEarlier = carClass === "garage" && track.kind !== "user";
  const hasEarlier = Boolean(useTimes(track.id, earlier, 1, mayHaveEarlier).data?.total) && mayHaveEarlier;
  const isEarlier = hasEarlier && wantsEarlier;
  const query = useTimes(track.id, isEarlier ? earlier : { class: carClass }, page);
  const best = useRivals(track.id, carClass).data?.best;
  const own = !isEarlier && best;

  function show(chosen: CarClass): void {
    setClass(chosen);
    if (page > 1) turnTo(1);
  }
  return (
    <Panel
      title={t("Best times")}
      aside={
        <SegmentedControl
          aria-label={t("Cars")}
          value={carClass}
          data={CLASSES.map(({ value, label }) => ({ value, label: t(label) }))}
          onChange={show}
        />
      }
    >
      {hasEarlier && (
        <Checkbox
          label={t("Show the times from before cars differed in handling")}
          checked={isEarlier}
          onChange={({ target }) => {
            setWantsEarlier(target.checked);
            if (page > 1) turnTo(1);
          }}
        />
      )}
      <Loaded query={query}>
        {(list) =>
          list.total === 0 ? (
            <Text c="dimmed" ta="center" py="lg">
              {t("Nobody has a time here yet. The first lap to finish is the record.")}
            </Text>
          ) : (
            <>
              <RankingTable
                rows={
                  own && !list.items.some(({ user }) => user.id === own.user.id)
                    ? [...list.items, own]
                    : list.items
                }
                columns={[{ key: "time", label: t("Time"), kind: "result", cell: lapLink }]}
                caption={({ model }) => model}
                tools={{
                  label: t("Ghost"),
                  cell: (time) => <Tools key={time.driveId} track={track} time={time} />,
                }}
              />
              <Pager list={list} onChange={turnTo} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
