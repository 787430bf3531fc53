import { Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { api, call, useAction } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import {
  ActionButton,
  formatMoment,
  Loaded,
  Pager,
  Panel,
  Rows,
  t,
  usePageInAddress,
} from "#platform/public/ui.ts";

export default function GroupSection({
  group: { id, mayLead },
}: {
  group: { id: string; mayLead: boolean };
}): ReactNode {
  const [page, turnTo] = usePageInAddress("parties");
  const navigate = useNavigate();
  const query = useQuery({
    queryKey: ["groups", id, "parties", page],
    queryFn: () =>
      call(api.GET("/api/groups/{id}/parties", { params: { path: { id }, query: { page, size: 3 } } })),
    placeholderData: keepPreviousData,
    refetchInterval: 10 * SECOND,
  });
  const host = useAction({
    mutationFn: () => call(api.POST("/api/parties", { body: { groupId: id } })),
    onSuccess: (party) => navigate(`/party/${party.id}`),
  });
  return (
    <Panel
      title={t("Parties")}
      aside={
        mayLead && (
          <ActionButton action={host} variant="default">
            {t("Host a party")}
          </ActionButton>
        )
      }
    >
      <Loaded query={query}>
        {(list) =>
          list.total === 0 ? (
            <Text c="dimmed">
              {t("None yet. A party for this group appears here, and its members join with a tap.")}
            </Text>
          ) : (
            <>
              <Rows>
                {list.items.map(({ id, date, ended, host, rounds, link }) => {
                  const words = (
                    <>
                      <div>
                        <b>{formatMoment(date)}</b>
                        <Text size="sm" c="dimmed">
                          {[
                            host && t("Hosted by {host}", { host }),
                            t("{count, plural, one {# round} other {# rounds}}", { count: rounds }),
                          ]
                            .filter(Boolean)
                            .join(" · ")}
                        </Text>
                      </div>
                      <b style={{ justifySelf: "end" }}>
                        {!ended ? t("On now") : link ? t("Results") : t("party|Over")}
                      </b>
                    </>
                  );
                  return <li key={id}>{link ? <Link to={link}>{words}</Link> : <div>{words}</div>}</li>;
                })}
              </Rows>
              <Pager list={list} onChange={turnTo} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
