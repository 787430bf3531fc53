import { Anchor, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { BY_DATE, Halves, Loaded, Pager, Panel, Trans, t, useListAddress } from "#platform/public/ui.ts";
import { onlyFor } from "../../../accounts/web/member.tsx";
import type { InviteView } from "../../contract.ts";
import { PAGES } from "../../pages.ts";
import { AdminPage } from "../admin-page.tsx";
import { InviteForm } from "./invite-form.tsx";
import { InviteRow } from "./invite-row.tsx";
import { Poster } from "./poster.tsx";

/** Often enough to watch a class come in. */
const COUNT_EVERY_MS = 5000;

function InvitesPage(): ReactNode {
  const address = useListAddress(BY_DATE, 10);
  const [shown, setShown] = useState<InviteView>();
  const invites = useQuery({
    queryKey: ["admin", "invites", address.query],
    queryFn: () => call(api.GET("/api/admin/invites", { params: { query: address.query } })),
    placeholderData: keepPreviousData,
    refetchInterval: shown && COUNT_EVERY_MS,
  });
  const latest = invites.data?.items.find(({ id }) => id === shown?.id) ?? shown;
  return (
    <AdminPage
      title={t("Invitations")}
      lead={t("Whoever has one can sign up, even where the site is closed or private.")}
    >
      <Halves>
        <Panel title={t("New invitation")}>
          <InviteForm onMade={setShown} />
          <Text size="sm" c="dimmed">
            <Trans
              id="To make the accounts yourself, use a <link>list of names</link>."
              components={{ link: <Anchor component={Link} to={PAGES.roster} inherit /> }}
            />
          </Text>
        </Panel>
        <Panel title={t("Made so far")}>
          <Loaded query={invites}>
            {(list) => (
              <>
                {list.total === 0 && (
                  <Text c="dimmed">{t("None yet. Make one, and put its QR code on the wall.")}</Text>
                )}
                {list.items.map((invite) => (
                  <InviteRow key={invite.id} invite={invite} onShow={() => setShown(invite)} />
                ))}
                <Pager list={list} onChange={address.turnTo} />
              </>
            )}
          </Loaded>
        </Panel>
      </Halves>
      {latest && <Poster invite={latest} onClose={() => setShown(undefined)} />}
    </AdminPage>
  );
}

export default onlyFor("admin", InvitesPage);
