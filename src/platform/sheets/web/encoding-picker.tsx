import { Button, Radio, Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { EncodingChoice } from "../contract.ts";

const SHOWN_AT_FIRST = 4;

/** Shows a file's first names in each encoding that it may have, and asks which is right. */
export function EncodingPicker({
  choices,
  picked = choices.find(({ isUsed }) => isUsed)?.encoding,
  isDisabled,
  onPick,
}: {
  choices: readonly EncodingChoice[];
  picked?: string;
  isDisabled: boolean;
  onPick(encoding: string): void;
}): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = choices.filter(({ encoding }, at) => showsAll || at < SHOWN_AT_FIRST || encoding === picked);
  return (
    <Stack gap="sm" align="start">
      <Radio.Group
        label="This file does not say which alphabet it uses. Choose the line that reads correctly."
        value={picked}
        onChange={onPick}
      >
        <Stack gap="sm" mt="sm">
          {shown.map(({ encoding, label, sample }) => (
            <Radio
              key={encoding}
              value={encoding}
              disabled={isDisabled}
              label={sample.join(", ")}
              description={`${label} (${encoding})`}
              style={{ overflowWrap: "anywhere" }}
            />
          ))}
        </Stack>
      </Radio.Group>
      {choices.length > SHOWN_AT_FIRST && (
        <Button size="sm" variant="default" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : "Show more alphabets"}
        </Button>
      )}
    </Stack>
  );
}
