import { NativeSelect, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { api, call, refresh } from "#platform/public/client.ts";
import { DAY, HOUR, isoDate } from "#platform/public/shared.ts";
import { Form, type Typed, wholeIn } from "#platform/public/ui.ts";
import type { InviteView } from "../../contract.ts";

const LIVES: Record<string, number | undefined> = {
  "An hour": HOUR,
  "A day": DAY,
  "A week": 7 * DAY,
  "30 days": 30 * DAY,
  "Until I revoke it": undefined,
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
    <Form action="Make the invitation" submit={make}>
      {(field) => (
        <>
          <TextInput
            label="For whom (optional)"
            placeholder="Class 7b"
            autoComplete="off"
            {...field("label")}
          />
          <TextInput
            label="How many people"
            description="Leave it empty for any number."
            inputMode="numeric"
            autoComplete="off"
            {...field("uses")}
          />
          <NativeSelect
            label="How long it works"
            data={Object.keys(LIVES)}
            defaultValue="A week"
            {...field("expiresAt")}
          />
        </>
      )}
    </Form>
  );
}
