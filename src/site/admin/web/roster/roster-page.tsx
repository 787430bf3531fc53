import { Anchor, Checkbox, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, call, refresh, site, useAction } from "#platform/public/client.ts";
import { ActionButton, Panel, Trans, t } from "#platform/public/ui.ts";
import { onlyFor } from "../../../accounts/web/member.tsx";
import { ClassChanges } from "../../../groups/web/class-changes.tsx";
import { MOST_ON_A_ROSTER } from "../../../sheets/limits.ts";
import { useSheetChoice } from "../../../sheets/web/choice.ts";
import { SheetDrop } from "../../../sheets/web/sheet-drop.tsx";
import type { RosterReport } from "../../roster-contract.ts";
import { AdminPage } from "../admin-page.tsx";
import { Preview } from "./preview.tsx";
import { Slips } from "./slips.tsx";
import { useUnprinted } from "./unprinted.tsx";

function templateUrl(): string {
  const headings = [t("First name"), t("Last name"), t("Class"), t("Student ID"), t("Username"), t("E-mail")];
  return `data:text/csv;charset=utf-8,${encodeURIComponent(`\uFEFF${headings.join()}\r\n`)}`;
}

function RosterPage(): ReactNode {
  const choice = useSheetChoice<RosterReport>();
  const { chosen, saved, choose } = choice;
  const { askFirst, dialog } = useUnprinted(saved?.people.some(({ slip }) => slip) ? saved : undefined);
  const current = useQuery({ queryKey: ["site"], queryFn: () => call(api.GET("/api/site")) });
  const isPublic = !(current.data ?? site).private;
  const [wantsPrivate, setWantsPrivate] = useState(true);
  const makePrivate = useAction({
    mutationFn: () => call(api.PUT("/api/admin/site", { body: { private: true } })),
    onSuccess: () => refresh("site"),
  });
  function finish(report?: RosterReport): void {
    choice.finish(report);
    refresh("groups");
    if (report && isPublic && wantsPrivate) makePrivate.mutate();
  }
  return (
    <AdminPage
      title={t("Roster")}
      lead={t("Make accounts from your list of names, and print a slip for each person.")}
    >
      {saved && makePrivate.isSuccess && <Text role="status">{t("The site is private now.")}</Text>}
      {isPublic && makePrivate.isError && (
        <Panel title={t("The site is still public")}>
          <ActionButton action={makePrivate}>{t("Make the site private")}</ActionButton>
        </Panel>
      )}
      {saved && <Slips report={saved} />}
      {saved && saved.groups.length > 0 && (
        <Panel>
          <ClassChanges groups={saved.groups} />
        </Panel>
      )}
      <Panel>
        <SheetDrop
          file={chosen?.file}
          mostRows={MOST_ON_A_ROSTER}
          onChoose={(file) => askFirst(() => choose(file))}
        />
        {!chosen && !saved && (
          <Text size="sm" c="dimmed">
            <Trans
              id="Give each person a row. A column of names is enough, or first and last names. Usernames are made from them, unless you add a column of your own. A column of student IDs tells people of one name apart, and a column of classes makes a group of each. You see a preview first. <link>Download an empty roster</link>."
              components={{ link: <Anchor href={templateUrl()} download="roster.csv" inherit /> }}
            />
          </Text>
        )}
        {isPublic && !saved && (
          <Checkbox
            label={t("Make the site private")}
            description={t(
              "Once the roster is saved, only members see the players, the boards and the games.",
            )}
            checked={wantsPrivate}
            onChange={({ target }) => setWantsPrivate(target.checked)}
          />
        )}
      </Panel>
      <Preview choice={{ ...choice, finish }} />
      {dialog}
    </AdminPage>
  );
}

export default onlyFor("admin", RosterPage);
