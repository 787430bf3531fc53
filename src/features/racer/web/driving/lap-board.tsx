// Lap times, among the site's leaderboards.
import { Anchor, NativeSelect, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { Empty, Loaded, Panel, PanelLink, t } from "#platform/public/ui.ts";
import { RankingTable } from "#play/public/ui.ts";
import type { TimeView } from "../../driving/contract.ts";
import { drivePath, trackPath } from "./addresses.ts";
import { useTimes, useTracks } from "./queries.ts";
import { formatLap } from "./times.ts";

const [DAILY, FIRST] = ["daily", "old-airfield"];

function lapLink({ driveId, timeMs }: TimeView): ReactNode {
  return (
    <Anchor component={Link} to={`/racer/drives/${driveId}`} title={t("Watch the lap")} inherit>
      {formatLap(timeMs)}
    </Anchor>
  );
}

function Times({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useTimes(id, { class: "house" }, 1)}>
      {({ items }) =>
        items.length > 0 ? (
          <RankingTable
            rows={items}
            columns={[{ key: "time", label: t("Time"), kind: "result", cell: lapLink }]}
          />
        ) : (
          <Empty action={t("Go and play")} to={drivePath(id)}>
            {t("Nobody has a time here yet. The first lap to finish is the record.")}
          </Empty>
        )
      }
    </Loaded>
  );
}

export default function LapBoard({ period, groupId }: { period: string; groupId?: string }): ReactNode {
  const [chosen, choose] = useState<string>();
  const id = chosen ?? (period === "day" ? DAILY : FIRST);
  const tracks = useTracks().data?.items.map((track) => ({ value: track.id, label: t(track.name) })) ?? [];
  return (
    <Panel title={t("Lap times")} aside={<PanelLink to={trackPath(id)}>{t("Whole board")}</PanelLink>}>
      <NativeSelect
        aria-label={t("Track")}
        data={[...tracks, { value: DAILY, label: t("The track of the day") }]}
        value={id}
        onChange={({ target }) => choose(target.value)}
      />
      <Times key={id} id={id} />
      {(groupId || (period !== "all" && id !== DAILY)) && (
        <Text size="sm" c="dimmed">
          {t("A track has one board, of all players and all time.")}
        </Text>
      )}
    </Panel>
  );
}
