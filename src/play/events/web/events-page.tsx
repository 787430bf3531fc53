import { Button, Stack, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { BY_DATE, Empty, Loaded, Pager, Panel, t, useListAddress } from "#platform/public/ui.ts";
import { PAGES } from "../pages.ts";
import { EventCards, EventsFrame } from "./event-card.tsx";
import { useEvents } from "./queries.ts";

function Section({
  title,
  query,
  children,
}: {
  title: string;
  query: ReturnType<typeof useEvents>;
  children?: ReactNode;
}): ReactNode {
  if (!query.data?.total) return null;
  return (
    <Stack component="section" gap="sm">
      <Title order={2} size="h3">
        {title}
      </Title>
      <EventCards events={query.data.items} readAt={query.dataUpdatedAt} />
      {children}
    </Stack>
  );
}

export default function EventsPage(): ReactNode {
  const address = useListAddress(BY_DATE, 12);
  const open = useEvents({ status: "open", sort: "asc", size: 100 });
  const upcoming = useEvents({ status: "upcoming", sort: "asc", size: 100 });
  const closed = useEvents({ status: "closed", sort: "desc", size: 12, page: address.query.page });
  return (
    <EventsFrame
      title={t("Events")}
      lead={t("Everyone gets the same game. The best result wins.")}
      aside={
        <Button component={Link} to={PAGES.newEvent} size="md">
          {t("Hold an event")}
        </Button>
      }
    >
      <Loaded query={open}>
        {({ total }) =>
          total === 0 && (
            <Panel>
              <Empty action={t("Hold the next one")} to={PAGES.newEvent}>
                {t(
                  "No event is open right now. Any member can hold one: choose a game and a time, and share the link.",
                )}
              </Empty>
            </Panel>
          )
        }
      </Loaded>
      <Section title={t("Open now")} query={open} />
      <Section title={t("Coming up")} query={upcoming} />
      <Section title={t("Closed")} query={closed}>
        {closed.data && <Pager list={closed.data} onChange={address.turnTo} />}
      </Section>
    </EventsFrame>
  );
}
