import { Button, Group, NativeSelect, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useAction } from "#platform/public/client.ts";
import { ActionButton, Loaded, Panel, t } from "#platform/public/ui.ts";
import { type Chosen, type SheetChoice, sendSheet, unclearSheet } from "./choice.ts";
import { ColumnPicker } from "./column-picker.tsx";
import { EncodingPicker } from "./encoding-picker.tsx";

interface Props<Report> {
  path: string;
  /** Where the route takes larger files than a sheet. */
  limit?: { bytes: number; tooLarge: string };
  choice: SheetChoice<Report>;
  /** A sentence on the columns that are needed. */
  needs: string;
  sheetOf(report: Report): ComponentProps<typeof ColumnPicker>["sheet"] | undefined;
  buttonFor(report: Report): { children: string; whyNot: string | false };
  /** Also after a failure, which may have saved a part. */
  afterSaving?(): unknown;
  children(report: Report): ReactNode;
}

function Preview<Report>({
  path,
  limit,
  chosen: { at, file, options, offered, isChosenAgain },
  choice,
  needs,
  sheetOf,
  buttonFor,
  afterSaving,
  children,
}: Props<Report> & { chosen: Chosen }): ReactNode {
  const [isPicking, setPicking] = useState(false);
  const preview = useQuery({
    queryKey: ["sheet-preview", at],
    queryFn: () => sendSheet<Report>(path, file, { ...options, dryRun: true }, limit),
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    gcTime: 0,
  });
  const save = useAction({
    mutationFn: () => sendSheet<Report>(path, file, options, limit),
    onSuccess: choice.finish,
    onSettled: afterSaving,
  });

  const sheet = preview.data ? sheetOf(preview.data) : unclearSheet(preview.error);
  const encodings = offered ?? sheet?.encodings ?? [];
  const sheetName = sheet?.sheets?.find(({ isUsed }) => isUsed)?.name;
  return (
    <>
      {sheet?.sheets && (
        <Panel title={t("Which sheet?")}>
          <NativeSelect
            label={t(
              "This workbook has {count, plural, one {# sheet} other {# sheets}}. Choose the one to read.",
              { count: sheet.sheets.length },
            )}
            size="md"
            data={[...new Set(sheet.sheets.map(({ name }) => name))]}
            value={sheetName}
            disabled={save.isPending}
            // Each pick draws the preview anew, and the keyboard must keep its place.
            autoFocus={options.sheet !== undefined && !options.columns}
            onChange={({ target }) => choice.choose(file, { sheet: target.value })}
          />
        </Panel>
      )}
      {encodings.length > 0 && (
        <Panel title={t("Do the names look right?")}>
          <EncodingPicker
            choices={encodings}
            picked={options.encoding}
            isDisabled={save.isPending}
            takesFocus={offered !== undefined}
            onPick={(encoding) => choice.choose(file, { ...options, encoding }, encodings)}
          />
        </Panel>
      )}
      {sheet && (isPicking || !preview.data) ? (
        <Panel title={t("Which column is which?")}>
          <Text role="status">
            {t("Say what each column holds.")} {needs}
          </Text>
          <ColumnPicker
            sheet={sheet}
            onPick={(picked) =>
              choice.choose(file, { encoding: options.encoding, sheet: sheetName, ...picked })
            }
          />
        </Panel>
      ) : (
        <Panel title={t("Preview")}>
          <Loaded query={preview}>
            {(report) => (
              <>
                {isChosenAgain && options.columns && (
                  <Text c="dimmed">{t("It is read with the columns that you picked before.")}</Text>
                )}
                {children(report)}
                <Group align="start" gap="xs">
                  <ActionButton action={save} size="md" {...buttonFor(report)} />
                  {sheet && !save.isPending && (
                    <Button size="md" variant="default" onClick={() => setPicking(true)}>
                      {t("Check the columns")}
                    </Button>
                  )}
                </Group>
              </>
            )}
          </Loaded>
        </Panel>
      )}
    </>
  );
}

/** Shows what the chosen file would do at `path`, asks about its encoding and columns where they are unclear, and saves it. */
export function SheetPreview<Report>(props: Props<Report>): ReactNode {
  const { chosen } = props.choice;
  return chosen && <Preview key={chosen.at} chosen={chosen} {...props} />;
}
