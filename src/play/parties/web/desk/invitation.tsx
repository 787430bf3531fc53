import { NativeSelect, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call, useAction } from "#platform/public/client.ts";
import { LinkField, Panel, Problem, QrCode, Trans, t } from "#platform/public/ui.ts";
import { spaced } from "../../rules/code.ts";
import { editParty, type Room } from "../queries.ts";
import classes from "./desk.module.css";
import { CloseNetwork, OpenNetwork, useNetwork } from "./network.tsx";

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
      label={t("Address for phones")}
      size="md"
      description={t(
        "If phones cannot open the link, pick the network that they are on. The big screen follows.",
      )}
      data={choices.map(({ origin, network }) => ({
        value: origin,
        label: new URL(origin).host + (network ? ` (${network})` : ""),
      }))}
      value={current}
      onChange={({ target }) => pick(target.value)}
    />
  );
}

interface InvitationProps {
  party: Room;
  /** The desk's next button is the offer to open the site, so it need not be made twice. */
  isOfferShown: boolean;
}

/** How people get in. */
export function Invitation({ party, isOfferShown }: InvitationProps): ReactNode {
  const move = useAction({ mutationFn: (origin: string) => editParty(party.id, { origin }) });
  const { isLocal, canOpen, isOpen, advice } = useNetwork(party);
  const address = `${new URL(party.joinUrl).host}/join`;
  return (
    <Panel title={t("Invite people")}>
      <div className={classes.invitation}>
        {!isLocal && <QrCode url={party.joinUrl} />}
        <div>
          <Text>
            {isLocal ? (
              <Trans
                id="Go to <b>{address}</b>"
                values={{ address }}
                components={{ b: <b translate="no" /> }}
              />
            ) : (
              <Trans
                id="Scan it, or go to <b>{address}</b>"
                values={{ address }}
                components={{ b: <b translate="no" /> }}
              />
            )}
          </Text>
          <strong translate="no">{spaced(party.code)}</strong>
        </div>
      </div>
      {isLocal && (
        <div className={classes.note}>
          <p>
            <b>{t("Phones cannot reach the site yet.")}</b>{" "}
            {canOpen ? t("Once you let them in, anyone on this computer's network can open it.") : advice}
          </p>
          {canOpen && !isOfferShown && <OpenNetwork variant="default" />}
        </div>
      )}
      <LinkField url={party.joinUrl} aria-label={t("Link to join")} action={t("Copy link")} isInline />
      <AddressPicker party={party} pick={move.mutate} />
      <Problem error={move.error} />
      <details className={classes.more}>
        <summary>{t("Is the projector on another computer?")}</summary>
        <LinkField
          url={party.screenUrl}
          label={t("Open this there. It needs no login")}
          action={t("Copy")}
          isInline
        />
      </details>
      {isOpen && (
        <details className={classes.more}>
          <summary>{t("The site is open to this network")}</summary>
          <CloseNetwork />
        </details>
      )}
    </Panel>
  );
}
