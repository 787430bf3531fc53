import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Panel, t } from "#platform/public/ui.ts";
import { type SheetChoice, useSheetChoice } from "#site/public/client.ts";
import { onlyFor, SheetDrop, SheetPreview, SheetProblems } from "#site/public/ui.ts";
import type { ImportReport } from "../../import/contract.ts";
import { CarcoolPage } from "../carcool-page.tsx";
import { forgetRatings } from "../queries.ts";
import { PastImports } from "./past-imports.tsx";
import { Counts, FirstRatings } from "./report.tsx";

function Preview({ choice }: { choice: SheetChoice<ImportReport> }): ReactNode {
  return (
    <SheetPreview
      path="/api/ratings/import"
      choice={choice}
      needs={t("Brand, model and the ten marks are needed.")}
      sheetOf={({ preview }) => preview?.sheet}
      buttonFor={({ created, updated }) => ({
        children: t("Import {number, plural, one {# rating} other {# ratings}}", {
          number: created + updated,
        }),
        whyNot: created + updated === 0 && t("This file changes nothing."),
      })}
      afterSaving={forgetRatings}
    >
      {(report) => (
        <>
          <Text role="status">{t("Nothing is saved yet. This is what the import will do.")}</Text>
          <Counts report={report} />
          <FirstRatings report={report} />
          <SheetProblems problems={report.problems} />
        </>
      )}
    </SheetPreview>
  );
}

function ImportPage(): ReactNode {
  const choice = useSheetChoice<ImportReport>();
  const { chosen, saved, choose, finish } = choice;
  const download = (
    <Button component="a" href="/api/ratings/export.csv" download size="md" variant="default">
      {t("Export my ratings")}
    </Button>
  );
  return (
    <CarcoolPage
      title={t("Import ratings")}
      lead={t("Bring the list that you already keep. You see a preview first, and can undo it afterwards.")}
      aside={download}
    >
      <Panel>
        <SheetDrop file={chosen?.file} onChoose={choose} />
        {!chosen && !saved && (
          <Text size="sm" c="dimmed">
            {t(
              "Give each car a row, with its brand, its model and ten marks from 0 to 10: style, acceleration, handling, fun, cool, features, comfort, quality, practicality and value. Year, trim, title and description are optional. The export has these columns, so it also serves as a template.",
            )}
          </Text>
        )}
      </Panel>
      <Preview choice={choice} />
      {saved && (
        <Panel title={t("Imported")}>
          <Text role="status">
            {t("Saved {number, plural, one {# rating} other {# ratings}}.", {
              number: saved.created + saved.updated,
            })}
          </Text>
          <Counts report={saved} />
          <SheetProblems problems={saved.problems} />
          <Group>
            <Button component={Link} to="/allcars" size="md">
              {t("See the cars")}
            </Button>
          </Group>
        </Panel>
      )}
      <PastImports onUndone={() => (chosen ? choose(chosen.file, chosen.options) : finish())} />
    </CarcoolPage>
  );
}

export default onlyFor("user", ImportPage);
