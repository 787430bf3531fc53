import { Button, Stack, Switch, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { site, useAction } from "#platform/public/client.ts";
import { LocalOnly, Panel, Problem, QrCode } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { PartyEdit } from "../contract.ts";
import { spaced } from "../rules/code.ts";
import { AddressPicker } from "./address-picker.tsx";
import classes from "./party.module.css";
import { editParty, type Room } from "./queries.ts";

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
