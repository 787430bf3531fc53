import { type ReactNode, useState } from "react";
import {
  api,
  call,
  chooseLanguage,
  pageLanguage,
  queryClient,
  SESSION_KEY,
} from "#platform/public/client.ts";
import { LanguageOptions, t } from "#platform/public/ui.ts";
import { currentUser } from "./session.ts";

/** A member's choice is saved with the account, and anyone else's in the browser. */
async function choose(language: string): Promise<void> {
  if (currentUser()?.guest === false)
    queryClient.setQueryData(SESSION_KEY, await call(api.PUT("/api/user/edit", { body: { language } })));
  await chooseLanguage(language);
}

/** It is on every page, so it is the browser's own control: Mantine's would add 30 KB to the home page. */
export default function LanguagePicker({ className }: { className?: string }): ReactNode {
  const [hasFailed, setFailed] = useState(false);
  function change(language: string): void {
    setFailed(false);
    choose(language).catch(() => setFailed(true));
  }
  return (
    <div className={className}>
      <select
        aria-label={t("Language")}
        value={pageLanguage.use()}
        onChange={({ target }) => change(target.value)}
      >
        <LanguageOptions />
      </select>
      {hasFailed && <div role="alert">{t("The language was not changed. Check your connection.")}</div>}
    </div>
  );
}
