import { Button, FileButton, Stack, Text } from "@mantine/core";
import { type ReactNode, useRef, useState } from "react";
import { t } from "#platform/public/ui.ts";
import { SHEET_LIMITS } from "../limits.ts";
import classes from "./sheets.module.css";

function SheetArt(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 120 92" width={120}>
      <rect x={2} y={2} width={104} height={76} rx={8} fill="#fff" stroke="#343f5c" strokeWidth={3} />
      <path d="M2 22V10a8 8 0 0 1 8-8h88a8 8 0 0 1 8 8v12z" fill="#1f3075" />
      <path d="M4 41h100M4 59h100M44 22v54M75 22v54" stroke="#c9dfec" strokeWidth={3} />
      <path
        d="M12 32h22M12 50h16M12 68h20M55 32h9M55 50h9M55 68h9M86 32h9"
        stroke="#343f5c"
        strokeWidth={4}
        strokeLinecap="round"
      />
      <circle cx={98} cy={70} r={20} fill="#ec5e04" />
      <path
        d="M98 80V61m-8 7 8-8 8 8"
        fill="none"
        stroke="#fff"
        strokeWidth={4.5}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}

/** Takes a spreadsheet that is chosen or dropped. */
export function SheetDrop({
  file,
  mostRows = SHEET_LIMITS.rows,
  kinds = {
    accept: ".csv,.tsv,.txt,.xlsx",
    prompt: t("Drop a spreadsheet here"),
    note: t("CSV or .xlsx, up to {rows, number} rows and 5 MB", { rows: mostRows }),
  },
  onChoose,
}: {
  file?: File;
  mostRows?: number;
  /** For a page that takes other files too. */
  kinds?: { accept: string; prompt: string; note: string };
  onChoose(file: File): void;
}): ReactNode {
  const reset = useRef<() => void>(null);
  const [isOver, setOver] = useState(false);
  function take(chosen?: File | null): void {
    if (chosen) onChoose(chosen);
    // So that the same file can be chosen again once it is corrected.
    reset.current?.();
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a shortcut for the button within
    <div
      className={classes.drop}
      data-over={isOver}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        take(event.dataTransfer.files[0]);
      }}
    >
      <SheetArt />
      <Stack gap={6} align="start" miw={0}>
        <Text fw={800} size="lg" style={{ overflowWrap: "anywhere" }}>
          {file?.name ?? kinds.prompt}
        </Text>
        <FileButton accept={kinds.accept} resetRef={reset} onChange={take}>
          {(props) => (
            <Button {...props} variant={file && "default"}>
              {file ? t("Choose another file") : t("Choose a file")}
            </Button>
          )}
        </FileButton>
        <Text size="sm" c="dimmed">
          {kinds.note}
        </Text>
      </Stack>
    </div>
  );
}
