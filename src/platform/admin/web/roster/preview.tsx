import { Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { SheetChoice } from "../../../sheets/web/choice.ts";
import { Scroller } from "../../../sheets/web/scroller.tsx";
import { SheetPreview } from "../../../sheets/web/sheet-preview.tsx";
import { SheetProblems } from "../../../sheets/web/sheet-problems.tsx";
import { plural } from "../../../ui/format.ts";
import type { RosterReport } from "../../roster-contract.ts";

const OUTCOMES = {
  new: "New account",
  waiting: "Has an account, gets another slip",
  member: "A member already",
};

function People({ people }: Pick<RosterReport, "people">): ReactNode {
  if (people.length === 0) return null;
  const hasEmails = people.some(({ email }) => email);
  return (
    <Scroller label="People">
      <Table striped style={{ whiteSpace: "nowrap" }}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={60}>Row</Table.Th>
            <Table.Th>Name</Table.Th>
            <Table.Th>Username</Table.Th>
            <Table.Th>What happens</Table.Th>
            {hasEmails && <Table.Th>E-mail</Table.Th>}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {people.map(({ row, name, username, email, status }) => (
            <Table.Tr key={row}>
              <Table.Th scope="row">{row}</Table.Th>
              <Table.Td miw={120} style={{ whiteSpace: "normal" }}>
                {name}
              </Table.Td>
              <Table.Td>{username}</Table.Td>
              <Table.Td>{OUTCOMES[status]}</Table.Td>
              {hasEmails && <Table.Td>{email}</Table.Td>}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Scroller>
  );
}

export function Preview({ choice }: { choice: SheetChoice<RosterReport> }): ReactNode {
  return (
    <SheetPreview
      path="/api/admin/roster"
      choice={choice}
      needs="One with names or usernames is enough."
      sheetOf={({ sheet }) => sheet}
      buttonFor={({ created, people }) => {
        const slips = people.filter(({ status }) => status !== "member").length;
        return {
          children: `Make ${created > 0 ? plural(created, "account") : plural(slips, "slip")}`,
          whyNot: slips === 0 && "Nobody here needs a slip.",
        };
      }}
    >
      {({ people, problems }) => (
        <>
          <Text role="status">Nothing is saved yet. Other players will see these usernames and names.</Text>
          <People people={people} />
          <SheetProblems problems={problems} />
        </>
      )}
    </SheetPreview>
  );
}
