import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { onlyFor } from "../../../accounts/web/member.tsx";
import { useSheetChoice } from "../../../sheets/web/choice.ts";
import { SheetDrop } from "../../../sheets/web/sheet-drop.tsx";
import { Panel } from "../../../ui/page.tsx";
import { MOST_ON_A_ROSTER } from "../../limits.ts";
import type { RosterReport } from "../../roster-contract.ts";
import { AdminPage } from "../admin-page.tsx";
import { Preview } from "./preview.tsx";
import { Slips } from "./slips.tsx";

const TEMPLATE = `data:text/csv;charset=utf-8,${encodeURIComponent("\uFEFFFirst name,Last name,Username,E-mail\r\n")}`;

function RosterPage(): ReactNode {
  const choice = useSheetChoice<RosterReport>();
  const { chosen, saved, choose } = choice;
  return (
    <AdminPage title="Roster" lead="Make accounts from your list of names, and print a slip for each person.">
      {saved && <Slips report={saved} />}
      <Panel>
        <SheetDrop file={chosen?.file} mostRows={MOST_ON_A_ROSTER} onChoose={choose} />
        {!chosen && !saved && (
          <Text size="sm" c="dimmed">
            Give each person a row. A column of names is enough, or first and last names. Usernames are made
            from them, unless you add a column of your own. You see a preview first.{" "}
            <Anchor href={TEMPLATE} download="roster.csv" inherit>
              Download an empty roster
            </Anchor>
            .
          </Text>
        )}
      </Panel>
      <Preview choice={choice} />
    </AdminPage>
  );
}

export default onlyFor("admin", RosterPage);
