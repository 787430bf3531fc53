import { Button, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { sendSheet, unclearSheet, useAction } from "#platform/public/client.ts";
import type { SheetOptions } from "#platform/public/contract.ts";
import {
  ActionButton,
  ColumnPicker,
  Loaded,
  onlyFor,
  Panel,
  plural,
  SheetDrop,
  SheetProblems,
} from "#platform/public/ui.ts";
import type { ImportReport } from "../../import/contract.ts";
import { CarcoolPage } from "../carcool-page.tsx";
import { forgetRatings } from "../queries.ts";
import { PastImports } from "./past-imports.tsx";
import { Counts, FirstRatings } from "./report.tsx";

const IMPORT = "/api/ratings/import";

interface Chosen {
  /** Tells two choices of one file apart, since it may have been corrected between them. */
  at: number;
  file: File;
  options: SheetOptions;
}

interface PreviewProps {
  chosen: Chosen;
  onPick(options: SheetOptions): void;
  onSaved(report: ImportReport): void;
}

function Preview({ chosen: { at, file, options }, onPick, onSaved }: PreviewProps): ReactNode {
  const [isPicking, setPicking] = useState(false);
  const preview = useQuery({
    queryKey: ["import-preview", at],
    queryFn: () => sendSheet<ImportReport>(IMPORT, file, { ...options, dryRun: true }),
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    gcTime: 0,
  });
  const save = useAction({
    mutationFn: () => sendSheet<ImportReport>(IMPORT, file, options),
    onSuccess: onSaved,
    // One that failed may have saved a part.
    onSettled: forgetRatings,
  });

  const asked = isPicking ? preview.data?.preview?.sheet : unclearSheet(preview.error);
  if (asked)
    return (
      <Panel title="Which column is which?">
        <Text role="status">Say what each column holds. Brand, model and the ten marks are needed.</Text>
        <ColumnPicker sheet={asked} onPick={onPick} />
      </Panel>
    );
  return (
    <Panel title="Preview">
      <Loaded query={preview}>
        {(report) => {
          const changes = report.created + report.updated;
          return (
            <>
              <Text role="status">Nothing is saved yet. This is what the import will do.</Text>
              <Counts report={report} />
              <FirstRatings report={report} />
              <SheetProblems problems={report.problems} />
              <Group align="start" gap="xs">
                <ActionButton action={save} size="md" whyNot={changes === 0 && "This file changes nothing."}>
                  Import {plural(changes, "rating")}
                </ActionButton>
                {!save.isPending && (
                  <Button size="md" variant="default" onClick={() => setPicking(true)}>
                    Check the columns
                  </Button>
                )}
              </Group>
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}

function ImportPage(): ReactNode {
  const [chosen, setChosen] = useState<Chosen>();
  const [saved, setSaved] = useState<ImportReport>();
  function choose(file: File, options: SheetOptions = {}): void {
    setSaved(undefined);
    setChosen({ at: performance.now(), file, options });
  }
  function finish(report: ImportReport): void {
    setSaved(report);
    setChosen(undefined);
  }
  const download = (
    <Button component="a" href="/api/ratings/export.csv" download size="md" variant="default">
      Export my ratings
    </Button>
  );
  return (
    <CarcoolPage
      title="Import ratings"
      lead="Bring the list that you already keep. You see a preview first, and can undo it afterwards."
      aside={download}
    >
      <Panel>
        <SheetDrop file={chosen?.file} onChoose={choose} />
        {!chosen && !saved && (
          <Text size="sm" c="dimmed">
            Give each car a row, with its brand, its model and ten marks from 0 to 10: style, acceleration,
            handling, fun, cool, features, comfort, quality, practicality and value. Year, trim, title and
            description are optional. The export has these columns, so it also serves as a template.
          </Text>
        )}
      </Panel>
      {chosen && (
        <Preview
          key={chosen.at}
          chosen={chosen}
          onPick={(options) => choose(chosen.file, options)}
          onSaved={finish}
        />
      )}
      {saved && (
        <Panel title="Imported">
          <Text role="status">Saved {plural(saved.created + saved.updated, "rating")}.</Text>
          <Counts report={saved} />
          <SheetProblems problems={saved.problems} />
          <Group>
            <Button component={Link} to="/allcars" size="md">
              See the cars
            </Button>
          </Group>
        </Panel>
      )}
      <PastImports onUndone={() => (chosen ? choose(chosen.file, chosen.options) : setSaved(undefined))} />
    </CarcoolPage>
  );
}

export default onlyFor("user", ImportPage);
