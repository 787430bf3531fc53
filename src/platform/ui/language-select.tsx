import { NativeSelect, type NativeSelectProps } from "@mantine/core";
import type { ReactNode } from "react";
import { LanguageOptions } from "./language-options.tsx";

/** A field for any of the site's languages: a party's or the site's own. */
export function LanguageSelect(props: Omit<NativeSelectProps, "data" | "children">): ReactNode {
  return (
    <NativeSelect {...props}>
      <LanguageOptions />
    </NativeSelect>
  );
}
