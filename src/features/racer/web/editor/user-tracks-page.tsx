import { Button, Group, SegmentedControl } from "@mantine/core";
import { type ReactNode, useMemo } from "react";
import { Link } from "react-router";
import {
  BY_DATE,
  Cards,
  Empty,
  Icon,
  Loaded,
  Pager,
  SearchField,
  t,
  useListAddress,
} from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { UserTrackSummary } from "../../driving/contract.ts";
import { PAGES } from "../../pages.ts";
import { roadOf } from "../../rules/editor/layout.ts";
import classes from "../driving/driving.module.css";
import { useUserTracks } from "../driving/queries.ts";
import { TrackCard } from "../driving/track-card.tsx";
import { RacerPage } from "../racer-page.tsx";

function UserTrackCard({ track }: { track: UserTrackSummary }): ReactNode {
  const design = useMemo(() => roadOf(track.layout).design, [track.layout]);
  const text = track.maker && t("By {name}", { name: track.maker.username });
  return <TrackCard {...track} design={design} text={text} bestMs={track.best?.timeMs} />;
}

export default function UserTracksPage(): ReactNode {
  const user = useUser();
  const address = useListAddress(BY_DATE, 12);
  const [q, isOwn] = [address.read("q"), address.read("only") === "mine"];
  const tracks = useUserTracks({ ...address.query, q, maker: isOwn ? user?.id : undefined });
  const tools = (
    <Group gap="xs">
      <SearchField address={address} label={t("Find a track")} />
      {user?.guest === false && (
        <SegmentedControl
          aria-label={t("Whose tracks")}
          value={isOwn ? "mine" : "all"}
          data={[
            { value: "all", label: t("tracks|All") },
            { value: "mine", label: t("tracks|Mine") },
          ]}
          onChange={(only) => address.change({ only: only === "mine" ? only : "" })}
        />
      )}
      <Button component={Link} to={PAGES.editor} size="md" leftSection={<Icon name="plus" />}>
        {t("Make a track")}
      </Button>
    </Group>
  );
  return (
    <RacerPage
      title={t("Members' tracks")}
      lead={t("Each has medals and a board, and pays nothing.")}
      aside={tools}
    >
      <Loaded query={tracks}>
        {(list) => (
          <>
            {list.total === 0 && (
              <Empty action={t("Open the editor")} to={PAGES.editor}>
                {q
                  ? t("No track has that name.")
                  : t("There is no track here yet. Drawing one takes a minute.")}
              </Empty>
            )}
            <Cards>
              {list.items.map((track) => (
                <li key={track.id} className={classes.track}>
                  <UserTrackCard track={track} />
                </li>
              ))}
            </Cards>
            <Pager list={list} onChange={address.turnTo} />
          </>
        )}
      </Loaded>
    </RacerPage>
  );
}
