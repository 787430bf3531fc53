import { Button, Radio, Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { t } from "#platform/public/ui.ts";
import type { EncodingChoice } from "../contract.ts";

const SHOWN_AT_FIRST = 5;

/** Shows a file's first names in each encoding that it may have, and asks which is right. */
export function EncodingPicker({
  choices,
  picked = choices.find(({ isUsed }) => isUsed)?.encoding,
  isDisabled,
  takesFocus,
  onPick,
}: {
  choices: readonly EncodingChoice[];
  picked?: string;
  isDisabled: boolean;
  /** Each pick draws the preview anew, and the keyboard must keep its place. */
  takesFocus: boolean;
  onPick(encoding: string): void;
}): ReactNode {
  const [showsAll, setShowsAll] = useState(
    choices.slice(SHOWN_AT_FIRST).some(({ encoding }) => encoding === picked),
  );
  const shown = choices.filter(({ encoding }, at) => showsAll || at < SHOWN_AT_FIRST || encoding === picked);
  return (
    <Stack gap="sm" align="start">
      <Radio.Group
        label={t("This file does not say which alphabet it uses. Choose the line that reads correctly.")}
        value={picked}
        onChange={onPick}
      >
        <Stack gap="sm" mt="sm">
          {shown.map(({ encoding, label, sample }) => (
            <Radio
              key={encoding}
              value={encoding}
              disabled={isDisabled}
              autoFocus={takesFocus && encoding === picked}
              label={sample.join(", ")}
              description={`${t(label)} (${encoding})`}
              style={{ overflowWrap: "anywhere" }}
            />
          ))}
        </Stack>
      </Radio.Group>
      {choices.length > SHOWN_AT_FIRST && (
        <Button size="sm" variant="default" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t("Show fewer") : t("Show more alphabets")}
        </Button>
      )}
    </Stack>
  );
}
