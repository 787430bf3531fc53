import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { api, call } from "#platform/public/client.ts";
import { Form, type Typed, t } from "#platform/public/ui.ts";
import { PAGES } from "../pages.ts";
import { isRefusal } from "./link.ts";

const KINDS = {
  invite: {
    label: msg("Invitation code"),
    check: "/auth/invite/check",
    unknown: "auth/invite-unknown",
    page: PAGES.signup,
  },
  slip: {
    label: msg("The code on your slip"),
    check: "/auth/recover/check",
    unknown: "auth/dead-reset-link",
    page: PAGES.welcome,
  },
} as const;
type Kind = keyof typeof KINDS;

export const CODE_SHAPE = "XXXXX-XXXXX-XXXXX";

/** Gives a way to open a code's page as its link would, which says whether the server knows a code of that kind. */
export function useCodeOpener(): (kind: Kind, token: string) => Promise<boolean> {
  const [search] = useSearchParams();
  const navigate = useNavigate();
  return async (kind, token) => {
    const { check, unknown, page } = KINDS[kind];
    try {
      await call(api.POST(check, { body: { token } }));
    } catch (error) {
      if (isRefusal(error) && error.reply.code === unknown) return false;
      throw error;
    }
    const next = search.get("next");
    navigate(`${page}?${new URLSearchParams({ ...(next && { next }), [kind]: token })}`);
    return true;
  };
}

/** For someone who has a code on paper. An invitation's and a slip's look alike, so either works in both forms. */
export function CodeForm({ kind }: { kind: Kind }): ReactNode {
  const openCode = useCodeOpener();
  const { label } = KINDS[kind];
  async function open(typed: Typed): Promise<void> {
    // The whole link may have been pasted.
    const token = typed("token").replace(/^.*=/, "").trim();
    if ((await openCode(kind, token)) || (await openCode(kind === "slip" ? "invite" : "slip", token))) return;
    throw new Error(t("That code is mistyped, has been used, or has ended. Check it, or ask for a new one."));
  }
  return (
    <Form action={t("Continue")} submit={open}>
      {(field) => (
        <TextInput
          label={t(label)}
          placeholder={CODE_SHAPE}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          {...field("token")}
        />
      )}
    </Form>
  );
}
