import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Loading, t } from "#platform/public/ui.ts";
import { useUnseenShows } from "#site/public/client.ts";
import type { Places } from "../contract.ts";
import { showOn } from "./queries.ts";

interface UnspoiledProps extends Places {
  children(places: Places["places"]): ReactNode;
}

/** Leaves out the boards that would give away the result of a game that the reader has yet to see. */
export function Unspoiled({ places, children }: UnspoiledProps): ReactNode {
  const shows = useUnseenShows();
  if (!shows) return <Loading />;
  const show = shows.at(-1);
  if (!show) return children(places);
  const kept = places.filter(({ board }) => !showOn(board, shows));
  return (
    <>
      {kept.length > 0 && children(kept)}
      <Text c="dimmed">
        {t("The boards that would give away {secret} are back in a moment.", { secret: t(show.secret) })}
      </Text>
    </>
  );
}
