// The parties that someone has wandered off from.
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { t, WaitingItem } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { PartySummary } from "../contract.ts";

async function fetchOpen(): Promise<PartySummary[]> {
  const { items } = await call(api.GET("/api/parties", { params: { query: { size: 3 } } }));
  return items.filter(({ status }) => status !== "ended");
}

/** A host is led back, and not to a second party. */
export async function hostOrReturn(): Promise<string> {
  const open = (await fetchOpen()).find(({ hosting }) => hosting);
  return `/party/${(open ?? (await call(api.POST("/api/parties", { body: {} })))).id}`;
}

export default function Waiting(): ReactNode {
  const user = useUser();
  const { data = [] } = useQuery({
    queryKey: ["parties", "home", user?.id],
    queryFn: fetchOpen,
    enabled: user !== null,
  });
  const party =
    data.find(({ hosting }) => hosting) ?? data.find(({ seat }) => seat === "playing" || seat === "watching");
  if (!party) return null;
  const title = party.hosting ? t("Back to your party") : t("Back to the party");
  return <WaitingItem to={`/party/${party.id}`} icon="screen" title={title} isUrgent />;
}
