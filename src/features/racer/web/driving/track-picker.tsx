// The track of a contest: one of the twelve, or a member's.
import { NativeSelect, Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Problem, SearchField, t } from "#platform/public/ui.ts";
import type { PickerProps } from "#play/public/client.ts";
import { useUser } from "#site/public/client.ts";
import type { UserTrackSummary } from "../../driving/contract.ts";
import { TRACKS } from "../../rules/driving/tracks.ts";
import { TrackPicture } from "../road/track-picture.tsx";
import classes from "./driving.module.css";
import { useNamedTrack } from "./named-track.ts";
import { useUserTracks } from "./queries.ts";

const MOST_LISTED = 50;

export function TrackName({ value }: { value: string }): ReactNode {
  const name = useNamedTrack(value)?.name;
  return name && t("Track: {name}", { name });
}

function itemOf({ id, name, maker }: UserTrackSummary): { value: string; label: string } {
  return { value: id, label: maker ? t("{name} (by {maker})", { name, maker: maker.username }) : name };
}

export default function TrackPicker({ defaultValue, ...field }: PickerProps): ReactNode {
  const [id, setId] = useState(defaultValue);
  const [q, setQ] = useState<string>();
  const userId = useUser()?.id;
  const chosen = useNamedTrack(id);
  const own = useUserTracks({ maker: userId, size: MOST_LISTED }, userId !== undefined).data?.items ?? [];
  const { data: list, error, refetch } = useUserTracks({ q, size: MOST_LISTED });
  const groups = [
    { group: t("The twelve tracks"), items: TRACKS.map((track) => ({ value: track.id, label: track.name })) },
    { group: t("My tracks"), items: own.map((track) => ({ value: track.id, label: track.name })) },
    {
      group: t("Members' tracks"),
      items: list?.items.filter(({ maker }) => maker?.id !== userId).map(itemOf) ?? [],
    },
  ].filter(({ items }) => items.length > 0);
  const isListed = groups.some(({ items }) => items.some(({ value }) => value === id));
  return (
    <div className={classes.picker}>
      <Stack gap={6}>
        <NativeSelect
          {...field}
          data={[
            ...(isListed ? [] : [{ value: id, label: chosen?.name ?? t("The chosen track") }]),
            ...groups,
          ]}
          value={id}
          onChange={({ target }) => setId(target.value)}
        />
        {!field.disabled && (q || (list?.total ?? 0) > MOST_LISTED) && (
          <SearchField
            label={t("Find a track")}
            address={{ read: () => q, change: (values) => setQ(values.q) }}
          />
        )}
        <Problem error={error} retry={refetch} />
      </Stack>
      <div className={classes.picture}>{chosen && <TrackPicture design={chosen.design} />}</div>
    </div>
  );
}
