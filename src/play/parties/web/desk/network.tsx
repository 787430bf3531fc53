// For a site that only its own computer can reach: opening it to the phones in the room.

import { type UseMutationResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { api, call, queryClient, refresh, useAction } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { ActionButton, type ActionButtonProps, isLocalOnly, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { Room } from "../queries.ts";

const KEY = ["admin", "network"];

const WHY_CLOSED = {
  "not-admin": msg(
    "Ask the site's admin to open it to the local network. If you started Pitstop yourself, the link that it printed makes you the admin.",
  ),
  elsewhere: msg("Open this page on the computer that runs Pitstop, and let them in from there."),
  "no-network": msg("Connect this computer to the Wi-Fi that the phones use."),
  "host-set": msg("Ask whoever runs this server for an address that phones can reach."),
  proxy: msg("Open this page by the address that others use for the site, and pick that address below."),
  reachable: msg("Pick another address below."),
};

interface Network {
  /** The party's links work on this computer alone. */
  isLocal: boolean;
  canOpen: boolean;
  /** An admin has opened it, and this one can close it again. */
  isOpen: boolean;
  /** What to do, for a host who cannot open it. */
  advice: string | undefined;
}

export function useNetwork({ joinUrl }: Room): Network {
  const isAdmin = useUser()?.role === "admin";
  const { data } = useQuery({
    queryKey: KEY,
    enabled: isAdmin,
    queryFn: () => call(api.GET("/api/admin/network")),
    refetchInterval: ({ state }) => state.data?.whyNot === "no-network" && 3 * SECOND,
  });
  const why = isAdmin ? data?.whyNot : "not-admin";
  return {
    isLocal: isLocalOnly(joinUrl),
    canOpen: data?.canOpen ?? false,
    isOpen: data?.open ?? false,
    advice: why ? t(WHY_CLOSED[why]) : undefined,
  };
}

function useOpening(open: boolean): UseMutationResult<void, Error, void> {
  return useAction({
    async mutationFn() {
      const network = await call(api.PUT("/api/admin/network", { body: { open } }));
      await refresh("party", "party-addresses");
      queryClient.setQueryData(KEY, network);
    },
  });
}

export function OpenNetwork(look: Omit<ActionButtonProps, "action">): ReactNode {
  return (
    <ActionButton {...look} action={useOpening(true)}>
      {t("Let phones on this network in")}
    </ActionButton>
  );
}

export function CloseNetwork(): ReactNode {
  const ask = {
    title: t("Close the site to the local network?"),
    text: t("Phones lose their connection, and only this computer reaches the site."),
    action: t("Close it"),
  };
  return (
    <ActionButton action={useOpening(false)} ask={ask} variant="default">
      {t("Close the site to the network")}
    </ActionButton>
  );
}
