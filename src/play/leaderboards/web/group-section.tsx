import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { Empty, Loaded, Panel, PanelLink } from "#platform/public/ui.ts";
import { PAGES } from "../pages.ts";
import { Leaders } from "./todays-leaders.tsx";
import { Unspoiled } from "./unspoiled.tsx";

export default function GroupSection({ group: { id: groupId } }: { group: { id: string } }): ReactNode {
  const leaders = useQuery({
    queryKey: ["groups", groupId, "leaders"],
    queryFn: () => call(api.GET("/api/leaders", { params: { query: { groupId } } })),
  });
  return (
    <Panel
      title="Best in the group"
      aside={<PanelLink to={`${PAGES.boards}?groupId=${groupId}`}>The group's boards</PanelLink>}
    >
      <Loaded query={leaders}>
        {(all) => (
          <Unspoiled {...all}>
            {(places) => (
              <Leaders places={places}>
                <Empty action="Go and play" to="/">
                  Nobody in this group is on a board yet.
                </Empty>
              </Leaders>
            )}
          </Unspoiled>
        )}
      </Loaded>
    </Panel>
  );
}
