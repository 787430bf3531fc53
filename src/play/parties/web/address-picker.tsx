import { NativeSelect } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import type { Room } from "./queries.ts";

/** For a host whose machine is on several networks. */
export function AddressPicker({ party, pick }: { party: Room; pick(origin: string): void }): ReactNode {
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
