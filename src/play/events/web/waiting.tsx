import type { ReactNode } from "react";
import { WaitingItem } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { formatTimeLeft } from "../../contests/web/figures.ts";
import type { EventView } from "../contract.ts";
import { useEvents } from "./queries.ts";

const SHOWN = 3;
const OPEN = { status: "open", sort: "asc", size: 20 } as const;

function Item({ link, title, leftMs, me }: EventView): ReactNode {
  return <WaitingItem to={me?.playing ?? link} icon="cup" title={title} detail={formatTimeLeft(leftMs)} />;
}

function Items({ events }: { events: EventView[] }): ReactNode {
  const due = events.filter(({ me }) => !me || me.playing).sort((a, b) => a.leftMs - b.leftMs);
  return due.slice(0, SHOWN).map((event) => <Item key={event.id} {...event} />);
}

/** Anyone may hold an event, so one that is not official waits only for its group, or in the middle of an attempt. */
function WithOwn({ official }: { official: EventView[] }): ReactNode {
  const own = useEvents(OPEN).data?.items.filter(
    (each) => !each.official && (each.groupId || each.me?.playing),
  );
  return <Items events={[...official, ...(own ?? [])]} />;
}

/** The open events that this person has yet to play, those that close soonest first. */
export default function Waiting(): ReactNode {
  const official = useEvents({ ...OPEN, official: "true" }).data?.items ?? [];
  return useUser()?.guest === false ? <WithOwn official={official} /> : <Items events={official} />;
}
