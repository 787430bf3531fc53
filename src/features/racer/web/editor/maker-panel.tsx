import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { ActionButton, LinkField, Panel, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs, PlayerLink } from "#site/public/ui.ts";
import type { TrackView } from "../../driving/contract.ts";
import { PAGES } from "../../pages.ts";
import { trackPath } from "../driving/addresses.ts";

/** On the page of a member's track: whose it is, its link, and the ways to copy and to remove it. */
export function MakerPanel({ track: { id, name, maker } }: { track: TrackView }): ReactNode {
  const user = useUser();
  const navigate = useNavigate();
  const remove = useAction({
    mutationFn: () => call(api.DELETE("/racer/user-tracks/{id}", { params: { path: { id } } })),
    onSuccess() {
      navigate(PAGES.userTracks);
      refresh("trials");
    },
  });
  const ask = {
    title: t("Remove {name}?", { name }),
    text: t("Nobody can drive it any more. Contests and replays that used it still open."),
    action: t("Remove it"),
  };
  return (
    <Panel title={t("Made by")} aside={maker && <PlayerLink user={maker} />}>
      <LinkField label={t("The track's link")} url={location.origin + trackPath(id)} isInline />
      <Text size="sm" c="dimmed">
        {t("To race it in an event or at a party, choose it there as the track.")}
      </Text>
      <Group gap="xs" align="start">
        <Button component={Link} to={`${PAGES.editor}?copy=${id}`} variant="default">
          {t("Edit a copy")}
        </Button>
        {((maker && user?.id === maker.id) || mayActAs(user, "moderator")) && (
          <ActionButton action={remove} ask={ask} variant="default">
            {t("Remove this track")}
          </ActionButton>
        )}
      </Group>
    </Panel>
  );
}
