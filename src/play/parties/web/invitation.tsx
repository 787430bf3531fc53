import { Button, NativeSelect, Stack, Switch, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call, site, useAction } from "#platform/public/client.ts";
import { LocalOnly, Panel, Problem, QrCode } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { PartyEdit } from "../contract.ts";
import { spaced } from "../rules/code.ts";
import classes from "./party.module.css";
import { editParty, type Room } from "./queries.ts";

/** For a host whose machine is on several networks. */
function AddressPicker({ party, pick }: { party: Room; pick(origin: string): void }): ReactNode {
  const { data } = useQuery({
    queryKey: ["party-addresses", party.id],
    queryFn: () => call(api.GET("/api/parties/{id}/addresses", { params: { path: { id: party.id } } })),
  });
  const current = new URL(party.joinUrl).origin;
  const items = data?.items ?? [];
  const choices = items.some(({ origin }) => origin === current)
    ? items
    : [{ origin: current, network: null }, ...items];
  if (choices.length < 2) return null;
  return (
    <NativeSelect
      label="Address for phones"
      size="md"
      description="If phones cannot open the link, pick the network that they are on. The big screen follows."
      data={choices.map(({ origin, network }) => ({
        value: origin,
        label: new URL(origin).host + (network ? ` (${network})` : ""),
      }))}
      value={current}
      onChange={({ target }) => pick(target.value)}
    />
  );
}

/** How people get in, and who may. */
export function Invitation({ party }: { party: Room }): ReactNode {
  const isStaff = useUser()?.role !== "user";
  const edit = useAction({ mutationFn: (body: PartyEdit) => editParty(party.id, body) });
  const { host } = new URL(party.joinUrl);
  return (
    <Panel>
      <div className={classes.invitation}>
        <QrCode url={party.joinUrl} />
        <Stack gap="xs">
          <Text>
            Scan it, or go to <b>{host}/join</b>
          </Text>
          <strong>{spaced(party.code)}</strong>
          <Button component="a" href={new URL(party.screenUrl).pathname} target="_blank" size="md">
            Open the big screen
          </Button>
        </Stack>
      </div>
      <AddressPicker party={party} pick={(origin) => edit.mutate({ origin })} />
      <LocalOnly url={party.joinUrl} />
      <Switch
        label="Lock the door"
        checked={party.locked}
        onChange={({ target }) => edit.mutate({ locked: target.checked })}
      />
      {site.signup !== "open" && (
        <Switch
          label="Admit guests"
          description={`Otherwise the code is for members alone. A guest reaches this party and nothing else.${isStaff ? "" : " Only staff can allow it."}`}
          disabled={!isStaff && !party.admitGuests}
          checked={party.admitGuests}
          onChange={({ target }) => edit.mutate({ admitGuests: target.checked })}
        />
      )}
      <Problem error={edit.error} />
    </Panel>
  );
}
