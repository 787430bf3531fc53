import { SimpleGrid, Table, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { t } from "#platform/public/ui.ts";
import { ClassChanges } from "../../../groups/web/class-changes.tsx";
import type { Chosen, SheetChoice } from "../../../sheets/web/choice.ts";
import { Scroller } from "../../../sheets/web/scroller.tsx";
import { SheetPreview } from "../../../sheets/web/sheet-preview.tsx";
import { SheetProblems } from "../../../sheets/web/sheet-problems.tsx";
import type { RosterReport } from "../../roster-contract.ts";
import { type Answers, Questions, queryOf, questionsIn } from "./questions.tsx";

const OUTCOMES = {
  new: msg("New account"),
  waiting: msg("Has an account, gets another slip"),
  member: msg("A member already"),
  suspended: msg("Suspended, gets no slip"),
};

function People({ people }: Pick<RosterReport, "people">): ReactNode {
  if (people.length === 0) return null;
  const hasEmails = people.some(({ email }) => email);
  return (
    <Scroller label={t("People")}>
      <Table striped layout="fixed" horizontalSpacing={8}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={50}>{t("Row")}</Table.Th>
            <Table.Th>{hasEmails ? t("Name, username and e-mail") : t("Name and username")}</Table.Th>
            <Table.Th w={{ base: 100, sm: "28%" }}>{t("What happens")}</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody style={{ overflowWrap: "anywhere" }}>
          {people.map(({ row, name, username, email, status, note }) => (
            <Table.Tr key={row}>
              <Table.Th scope="row">{row}</Table.Th>
              <Table.Td>
                <SimpleGrid cols={{ base: 1, sm: hasEmails ? 3 : 2 }} spacing="xs" verticalSpacing={0}>
                  <b>{name}</b> <span>{username}</span> {email && <span>{email}</span>}
                </SimpleGrid>
                {note && (
                  <Text size="sm" c="dimmed">
                    {note}
                  </Text>
                )}
              </Table.Td>
              <Table.Td>{t(OUTCOMES[status])}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Scroller>
  );
}

function buttonFor(report: RosterReport, answers: Answers): { children: string; whyNot: string | false } {
  const asked = questionsIn(report);
  const answered = asked.filter(({ row }) => row in answers).map(({ row }) => answers[row]);
  const statuses = [...report.people, ...answered].map((each) => each?.status ?? "new");
  const created = statuses.filter((status) => status === "new").length;
  const slips = statuses.filter((status) => status === "waiting").length;
  const children =
    created > 0
      ? t("{count, plural, one {Make # account} other {Make # accounts}}", { count: created })
      : t("{count, plural, one {Make # slip} other {Make # slips}}", { count: slips });

  const open = asked.length - answered.length;
  if (open > 0)
    return {
      children: t("Make the slips"),
      whyNot: t(
        "{count, plural, one {Answer # more question first.} other {Answer # more questions first.}}",
        { count: open },
      ),
    };
  const chosen = answered.flatMap((account) => account?.username ?? []);
  const twice = chosen.find((username, at) => chosen.indexOf(username) < at);
  if (twice) return { children, whyNot: t("Only one row can be {username}.", { username: twice }) };
  if (created + slips > 0) return { children, whyNot: false };
  if (answered.length > 0) return { children: t("Save the answers"), whyNot: false };
  if (report.groups.some(({ joining, leaving }) => joining + leaving > 0))
    return { children: t("Save the groups"), whyNot: false };
  return { children, whyNot: t("Nobody here needs a slip.") };
}

export function Preview({ choice }: { choice: SheetChoice<RosterReport> }): ReactNode {
  const { chosen } = choice;
  // Another file, column or encoding brings other questions.
  const [given, setGiven] = useState<{ chosen?: Chosen; answers: Answers }>({ answers: {} });
  const answers = given.chosen === chosen ? given.answers : {};
  return (
    <SheetPreview
      path={`/api/admin/roster${queryOf(answers)}`}
      choice={choice}
      needs={t("One with names or usernames is enough.")}
      sheetOf={({ sheet }) => sheet}
      buttonFor={(report) => buttonFor(report, answers)}
    >
      {(report) => (
        <>
          <Text role="status">
            {t("Nothing is saved yet. All players will see these usernames, and members the names too.")}
          </Text>
          <People people={report.people} />
          <ClassChanges groups={report.groups} />
          <Questions
            questions={questionsIn(report)}
            answers={answers}
            onAnswer={(more) => setGiven({ chosen, answers: { ...answers, ...more } })}
          />
          <SheetProblems problems={report.problems.filter(({ question }) => !question)} />
        </>
      )}
    </SheetPreview>
  );
}
