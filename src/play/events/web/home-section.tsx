import type { ReactNode } from "react";
import { Panel, PanelLink } from "#platform/public/ui.ts";
import { PAGES } from "../pages.ts";
import { EventCards } from "./event-card.tsx";
import { useEvents } from "./queries.ts";

const SHOWN = 6;

/** The official events that are open, those that close soonest first. */
export default function HomeSection(): ReactNode {
  const { data, dataUpdatedAt } = useEvents({ status: "open", official: "true", sort: "asc", size: SHOWN });
  if (!data?.total) return null;
  return (
    <Panel title="Open events" aside={<PanelLink to={PAGES.events}>All events</PanelLink>}>
      <EventCards events={data.items} readAt={dataUpdatedAt} />
    </Panel>
  );
}
