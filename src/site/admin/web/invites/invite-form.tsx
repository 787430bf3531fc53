import { NativeSelect, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { api, call, refresh } from "#platform/public/client.ts";
import { DAY, HOUR, isoDate } from "#platform/public/shared.ts";
import { Form, type Typed, t, wholeIn } from "#platform/public/ui.ts";
import type { InviteView } from "../../contract.ts";

const LIVES: Record<string, number | undefined> = {
  [msg("An hour")]: HOUR,
  [msg("A day")]: DAY,
  [msg("A week")]: 7 * DAY,
  [msg("30 days")]: 30 * DAY,
  [msg("Until I revoke it")]: undefined,
};

export function InviteForm({ onMade }: { onMade(invite: InviteView): void }): ReactNode {
  async function make(typed: Typed): Promise<void> {
    const life = LIVES[typed("expiresAt")];
    const body = {
      label: typed("label"),
      uses: typed("uses").trim() ? wholeIn(typed, "uses") : undefined,
      expiresAt: life === undefined ? undefined : isoDate(Date.now() + life),
    };
    onMade(await call(api.POST("/api/admin/invites", { body })));
    await refresh("admin");
  }
  return (
    <Form action={t("Make the invitation")} submit={make}>
      {(field) => (
        <>
          <TextInput
            label={t("For whom (optional)")}
            placeholder={t("Class 7b")}
            autoComplete="off"
            {...field("label")}
          />
          <TextInput
            label={t("How many people")}
            description={t("Leave it empty for any number.")}
            inputMode="numeric"
            autoComplete="off"
            {...field("uses")}
          />
          <NativeSelect
            label={t("How long it works")}
            data={Object.keys(LIVES).map((value) => ({ value, label: t(value) }))}
            defaultValue={msg("A week")}
            {...field("expiresAt")}
          />
        </>
      )}
    </Form>
  );
}
