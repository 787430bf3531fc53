import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { Form, type Typed } from "#platform/public/ui.ts";

const KINDS = {
  invite: { label: "Invitation code", check: "/auth/invite/check" },
  slip: { label: "The code on your slip", check: "/auth/recover/check" },
} as const;

/** For someone who has a link's code on paper. One that works goes into the address, as if they had opened the link. */
export function CodeForm({ kind }: { kind: keyof typeof KINDS }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const { label, check } = KINDS[kind];
  async function open(typed: Typed): Promise<void> {
    // The whole link may have been pasted.
    const token = typed("token").replace(/^.*=/, "").trim();
    await call(api.POST(check, { body: { token } }));
    setSearch({ ...Object.fromEntries(search), [kind]: token });
  }
  return (
    <Form action="Continue" submit={open}>
      {(field) => (
        <TextInput
          label={label}
          placeholder="XXXXX-XXXXX-XXXXX"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          {...field("token")}
        />
      )}
    </Form>
  );
}
