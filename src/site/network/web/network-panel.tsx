import { Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call, queryClient, site, useAction } from "#platform/public/client.ts";
import { ActionButton, Loaded, Panel } from "#platform/public/ui.ts";
import type { NetworkView } from "../contract.ts";

const REASONS: Record<NonNullable<NetworkView["whyNot"]>, string> = {
  reachable: "Whoever runs this server has opened it to others.",
  "host-set": "Whoever runs this server has fixed it to this computer's own address.",
  proxy: "It runs behind a proxy or in a container, which decides who can reach it.",
  elsewhere: "It can be opened only from the computer that it runs on.",
  "no-network": "This computer is on no local network. Connect it to the Wi-Fi first.",
};

function Status({ open, whyNot, origins }: NetworkView): ReactNode {
  const change = useAction({
    mutationFn: () => call(api.PUT("/api/admin/network", { body: { open: !open } })),
    // Every link that is on show may have changed.
    onSuccess: () => queryClient.invalidateQueries(),
  });
  if (origins.length > 0 && !open) return <Text>Others reach this site at {origins.join(" or ")}.</Text>;
  if (whyNot && !open) return <Text>{REASONS[whyNot]}</Text>;
  return (
    <Group justify="space-between">
      <Text flex="1 1 320px">
        {open
          ? `Phones on this network reach the site at ${origins.join(" or ")}, until you close it or stop Pitstop for the day.`
          : `Only this computer can reach the site. Open it, and anyone on the same network can${site.signup === "open" ? ", and can sign up" : ""}. Do so on a network that you trust.`}
      </Text>
      <ActionButton
        action={change}
        variant={open ? "default" : undefined}
        ask={
          open
            ? {
                title: "Close the site to the local network?",
                text: "Every phone and every other computer loses its connection.",
                action: "Close it",
              }
            : undefined
        }
      >
        {open ? "Close it again" : "Open to the local network"}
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
    <Panel title="Local network">
      <Loaded query={query}>{(view) => <Status {...view} />}</Loaded>
    </Panel>
  );
}
