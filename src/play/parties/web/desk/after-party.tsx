// What a host can do with a party that has ended.

import { Button, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { must } from "#kernel/must.ts";
import { ApiError, api, call, queryClient, useAction } from "#platform/public/client.ts";
import { ActionButton, Icon, t } from "#platform/public/ui.ts";
import { useFormats } from "../../../contests/web/queries.ts";
import type { ChosenRound } from "../../../playlists/web/game-picker.tsx";
import type { PartyView } from "../../contract.ts";
import { PAGES } from "../../pages.ts";
import { follow } from "../following.ts";
import { type Room, setParty } from "../queries.ts";
import { wholeEvening } from "./orders.ts";

/** Once the room has gone home, the same evening is held for whoever comes. */
async function playAgain(party: Room, playlist: ChosenRound[]): Promise<PartyView> {
  const { id, nicknames, ranking, inviteSignUp, groupId, language } = party;
  try {
    return await call(api.POST("/api/parties/{id}/again", { params: { path: { id } }, body: { playlist } }));
  } catch (error) {
    if (!(error instanceof ApiError && error.reply.code === "parties/cannot-repeat")) throw error;
    return call(
      api.POST("/api/parties", { body: { playlist, nicknames, ranking, inviteSignUp, groupId, language } }),
    );
  }
}

export function PlayAgain({ party }: { party: Room }): ReactNode {
  const navigate = useNavigate();
  const formats = useFormats();
  const again = useAction({
    async mutationFn() {
      const { items } = formats.data ?? must((await formats.refetch({ throwOnError: true })).data);
      return playAgain(party, wholeEvening(party, items));
    },
    onSuccess(next) {
      setParty(next);
      navigate(`/party/${next.id}`, { replace: true });
    },
  });
  if (party.nextId)
    return (
      <Button component={Link} to={`/party/${party.nextId}`} size="lg">
        {t("Go to the next party")}
      </Button>
    );
  return (
    <Stack gap={4}>
      <ActionButton action={again} size="lg" leftSection={<Icon name="again" />}>
        {t("Play again")}
      </ActionButton>
      <Text size="sm" c="dimmed" ta="center">
        {t("The same games, from zero points. For an hour after the end, nobody has to join again.")}
      </Text>
    </Stack>
  );
}

export function DeleteParty({ party: { id } }: { party: Room }): ReactNode {
  const navigate = useNavigate();
  const remove = useAction({
    mutationFn: () => call(api.DELETE("/api/parties/{id}", { params: { path: { id } } })),
    onSuccess() {
      follow(null);
      navigate(PAGES.parties, { replace: true });
      for (const queryKey of [["parties"], ["party", id]]) queryClient.removeQueries({ queryKey });
    },
  });
  const ask = {
    title: t("Delete this party?"),
    text: t("Its results and its games go for good, and so do the guests who did nothing else on this site."),
    action: t("Delete it"),
  };
  return (
    <ActionButton action={remove} ask={ask} variant="default">
      {t("Delete the party")}
    </ActionButton>
  );
}
