import { Anchor, Checkbox, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, call, refresh, site, useAction } from "#platform/public/client.ts";
import { ActionButton, Panel } from "#platform/public/ui.ts";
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

const TEMPLATE = `data:text/csv;charset=utf-8,${encodeURIComponent("\uFEFFFirst name,Last name,Class,Student ID,Username,E-mail\r\n")}`;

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
    <AdminPage title="Roster" lead="Make accounts from your list of names, and print a slip for each person.">
      {saved && makePrivate.isSuccess && <Text role="status">The site is private now.</Text>}
      {isPublic && makePrivate.isError && (
        <Panel title="The site is still public">
          <ActionButton action={makePrivate}>Make the site private</ActionButton>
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
            Give each person a row. A column of names is enough, or first and last names. Usernames are made
            from them, unless you add a column of your own. A column of student IDs tells people of one name
            apart, and a column of classes makes a group of each. You see a preview first.{" "}
            <Anchor href={TEMPLATE} download="roster.csv" inherit>
              Download an empty roster
            </Anchor>
            .
          </Text>
        )}
        {isPublic && !saved && (
          <Checkbox
            label="Make the site private"
            description="Once the roster is saved, only members see the players, the boards and the games."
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
