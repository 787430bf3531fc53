import type { NativeSelectProps } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import {
  api,
  call,
  chooseLanguage,
  pageLanguage,
  queryClient,
  SESSION_KEY,
} from "#platform/public/client.ts";
import { LanguageSelect, t } from "#platform/public/ui.ts";
import { currentUser } from "./session.ts";

/** A member's choice is saved with the account, and anyone else's in the browser. */
async function choose(language: string): Promise<void> {
  if (currentUser()?.guest === false)
    queryClient.setQueryData(SESSION_KEY, await call(api.PUT("/api/user/edit", { body: { language } })));
  await chooseLanguage(language);
}

export default function LanguagePicker(
  props: Pick<NativeSelectProps, "size" | "w" | "className">,
): ReactNode {
  const { mutate, isError } = useMutation({ mutationFn: choose });
  return (
    <LanguageSelect
      {...props}
      aria-label={t("Language")}
      value={pageLanguage.use()}
      error={isError && t("The language was not changed. Check your connection.")}
      onChange={({ target }) => mutate(target.value)}
    />
  );
}
