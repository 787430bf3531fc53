import { Alert, Button, Divider } from "@mantine/core";
import { type MouseEvent, type ReactNode, useEffect, useState } from "react";
import { useSearchParams } from "react-router";
import { site } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { NOTICE_COOKIE } from "../rules/returning.ts";
import { keepWishes } from "./bringing.ts";
import { useDestination } from "./session.ts";

/** What the form beside it asks, and the provider's way in takes too. */
const SHARED_FIELDS = ["remember", "keepGuestGames", "signupCode", "invite"];

function withChoices({ currentTarget: link }: MouseEvent<HTMLAnchorElement>): void {
  const url = new URL(link.href);
  for (const input of link.parentElement?.querySelectorAll("input") ?? []) {
    const value = input.type === "checkbox" ? String(input.checked) : input.value;
    if (SHARED_FIELDS.includes(input.name) && value) url.searchParams.set(input.name, value);
  }
  link.href = url.href;
  keepWishes();
}

/** Stands above a form for logging in or signing up, where the site has single sign-on. */
export function ProviderButton(): ReactNode {
  const next = useDestination();
  const invite = useSearchParams()[0].get("invite");
  if (!site.sso) return null;
  const query = String(new URLSearchParams({ ...(next !== "/" && { next }), ...(invite && { invite }) }));
  return (
    <>
      <Button
        component="a"
        href={`/auth/oidc${query && `?${query}`}`}
        color="navy"
        size="md"
        onClick={withChoices}
      >
        {t("Continue with {provider}", { provider: site.sso })}
      </Button>
      <Divider label={t("or with a password")} />
    </>
  );
}

function readNotice(): { text: string; isProblem: boolean } | undefined {
  const [, value = ""] = document.cookie.match(`(?:^|; )${NOTICE_COOKIE}=([^;]*)`) ?? [];
  try {
    const { text, isProblem } = JSON.parse(decodeURIComponent(value));
    return { text: String(text), isProblem: Boolean(isProblem) };
  } catch {
    return undefined;
  }
}

/** How the trip to the provider went. It is shown once, until a form is sent. */
export function ProviderNotice(): ReactNode {
  const [notice, setNotice] = useState(readNotice);
  useEffect(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is absent from sites without https
    document.cookie = `${NOTICE_COOKIE}=; path=/; max-age=0`;
    const forget = (): void => setNotice(undefined);
    document.addEventListener("submit", forget);
    return () => document.removeEventListener("submit", forget);
  }, []);
  if (!notice) return null;
  return (
    <Alert color={notice.isProblem ? "red" : "navy"} title={notice.isProblem && t("The sign-in failed")}>
      {notice.text}
    </Alert>
  );
}
