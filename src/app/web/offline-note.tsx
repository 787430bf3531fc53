import { Alert, Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useIsOffline } from "#platform/client/connection.ts";
import { Trans } from "#platform/ui/trans.tsx";
import { OFFLINE_PATH } from "#play/web/feature.ts";

/** For a page that has lost the network while it was open, in a browser that has the games. */
export function OfflineNote(): ReactNode {
  if (!useIsOffline()) return null;
  return (
    <Alert radius={0} ta="center" role="status">
      <Trans
        id="You are offline. <link>Play a game that needs no network.</link>"
        components={{ link: <Anchor component={Link} to={OFFLINE_PATH} inherit /> }}
      />
    </Alert>
  );
}
