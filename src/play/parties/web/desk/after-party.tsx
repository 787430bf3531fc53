// What a host can do with a party that has ended.
import { Button, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { api, call, queryClient, useAction } from "#platform/public/client.ts";
import { ActionButton, Icon, Loaded } from "#platform/public/ui.ts";
import { useFormats } from "../../../contests/web/queries.ts";
import type { ChosenRound } from "../../../playlists/web/game-picker.tsx";
import { PAGES } from "../../pages.ts";
import { follow } from "../following.ts";
import { type Room, setParty } from "../queries.ts";
import { wholeEvening } from "./orders.ts";

function PlayAgain({ party, playlist }: { party: Room; playlist: ChosenRound[] }): ReactNode {
  const navigate = useNavigate();
  const again = useAction({
    mutationFn: () =>
      call(api.POST("/api/parties/{id}/again", { params: { path: { id: party.id } }, body: { playlist } })),
    onSuccess(next) {
      setParty(next);
      navigate(`/party/${next.id}`);
    },
  });
  if (party.nextId)
    return (
      <Button component={Link} to={`/party/${party.nextId}`} size="lg">
        Go to the next party
      </Button>
    );
  return (
    <Stack gap={4}>
      <ActionButton action={again} size="lg" leftSection={<Icon name="again" />}>
        Play again
      </ActionButton>
      <Text size="sm" c="dimmed" ta="center">
        Everyone stays in the room, and the points start from zero.
      </Text>
    </Stack>
  );
}

function DeleteParty({ party: { id } }: { party: Room }): ReactNode {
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
    title: "Delete this party?",
    text: "Its results and its games go for good, and so do the guests who did nothing else on this site.",
    action: "Delete it",
  };
  return (
    <ActionButton action={remove} ask={ask} variant="default">
      Delete the party
    </ActionButton>
  );
}

export default function AfterParty({ party }: { party: Room }): ReactNode {
  return (
    <>
      <Loaded query={useFormats()}>
        {({ items }) => <PlayAgain party={party} playlist={wholeEvening(party, items)} />}
      </Loaded>
      <DeleteParty party={party} />
    </>
  );
}
