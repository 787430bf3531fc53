import { Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { api, call, queryClient, site, useAction } from "#platform/public/client.ts";
import { ActionButton, formatList, Loaded, Panel, t } from "#platform/public/ui.ts";
import type { NetworkView } from "../contract.ts";

const REASONS: Record<NonNullable<NetworkView["whyNot"]>, string> = {
  reachable: msg("Whoever runs this server has opened it to others."),
  "host-set": msg("Whoever runs this server has fixed it to this computer's own address."),
  proxy: msg("It runs behind a proxy or in a container, which decides who can reach it."),
  elsewhere: msg("It can be opened only from the computer that it runs on."),
  "no-network": msg("This computer is on no local network. Connect it to the Wi-Fi first."),
};

function Status({ open, whyNot, origins }: NetworkView): ReactNode {
  const change = useAction({
    mutationFn: () => call(api.PUT("/api/admin/network", { body: { open: !open } })),
    // Every link that is on show may have changed.
    onSuccess: () => queryClient.invalidateQueries(),
  });
  const address = formatList(origins, "disjunction");
  const offer =
    site.signup === "open"
      ? t(
          "Only this computer can reach the site. Open it, and anyone on the same network can, and can sign up. Do so on a network that you trust.",
        )
      : t(
          "Only this computer can reach the site. Open it, and anyone on the same network can. Do so on a network that you trust.",
        );
  if (origins.length > 0 && !open)
    return <Text>{t("Others reach this site at {address}.", { address })}</Text>;
  if (whyNot && !open) return <Text>{t(REASONS[whyNot])}</Text>;
  return (
    <Group justify="space-between">
      <Text flex="1 1 320px">
        {open
          ? t(
              "Phones on this network reach the site at {address}, until you close it or stop Pitstop for the day.",
              { address },
            )
          : offer}
      </Text>
      <ActionButton
        action={change}
        variant={open ? "default" : undefined}
        ask={
          open
            ? {
                title: t("Close the site to the local network?"),
                text: t("Every phone and every other computer loses its connection."),
                action: t("Close it"),
              }
            : undefined
        }
      >
        {open ? t("Close it again") : t("Open to the local network")}
      </ActionButton>
    </Group>
  );
}

export function NetworkPanel(): ReactNode {
  const query = useQuery({
    queryKey: ["admin", "network"],
    queryFn: () => call(api.GET("/api/admin/network")),
  });
  return (
    <Panel title={t("Local network")}>
      <Loaded query={query}>{(view) => <Status {...view} />}</Loaded>
    </Panel>
  );
}
