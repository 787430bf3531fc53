import {
  Alert,
  Button,
  ColorInput,
  Group,
  Input,
  NativeSelect,
  Switch,
  Textarea,
  TextInput,
} from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { api, call } from "#platform/public/client.ts";
import { Form, Halves, LanguageSelect, Loaded, Panel, t } from "#platform/public/ui.ts";
import { onlyFor } from "../../accounts/web/member.tsx";
import { AdminPage } from "../../admin/web/admin-page.tsx";
import { NetworkPanel } from "../../network/web/network-panel.tsx";
import { PictureButton, usePendingPicture } from "../../web/picture-button.tsx";
import type { SiteView } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { readColour } from "../rules/accent.ts";
import { type Identity, LIMITS, NEW_SITE, USUAL_TAGLINE } from "../rules/identity.ts";
import { Preview } from "./preview.tsx";

const SWATCHES = [
  NEW_SITE.accent,
  "#d6293e",
  "#e64980",
  "#7950f2",
  "#1c7ed6",
  "#0b7a5c",
  "#74b816",
  "#ffcf40",
];
const SAVED = "?saved";

/** Browsers leave out UTC, and the other names that some zones have. */
function zonesWith(saved: string): string[] {
  return [...new Set([saved, "UTC", ...(Intl.supportedValuesOf?.("timeZone") ?? [])])].sort();
}

function Editor({ saved }: { saved: SiteView }): ReactNode {
  /** Only these are sent, so that what another admin has changed meanwhile stays. */
  const [changes, setChanges] = useState<Partial<Identity>>({});
  const draft = { ...saved, ...changes };
  const change = (more: Partial<Identity>): void => setChanges((before) => ({ ...before, ...more }));
  const logo = usePendingPicture();
  // More may be typed while Save waits for the logo.
  const latest = useRef(changes);
  latest.current = changes;

  async function save(): Promise<void> {
    const arrived = await logo.arrived();
    await call(
      api.PUT("/api/admin/site", { body: { ...latest.current, ...(arrived && { logo: arrived.url }) } }),
    );
    // The server writes the name, the icons and the colours into the page.
    location.replace(PAGES.identity + SAVED);
  }

  return (
    <>
      {location.search === SAVED && Object.keys(changes).length === 0 && (
        <Alert color="green" role="status" c="var(--good)" fw={700}>
          {t("Saved. This is how the site looks now.")}
        </Alert>
      )}
      <Halves>
        <Panel title={t("Identity")}>
          <Form action={t("Save")} isLong submit={save}>
            {(field) => (
              <>
                <TextInput
                  {...field("name")}
                  label={t("Name")}
                  maxLength={LIMITS.name}
                  value={draft.name}
                  onChange={({ target }) => change({ name: target.value })}
                />
                <TextInput
                  {...field("tagline")}
                  label={t("Tagline")}
                  placeholder={t(USUAL_TAGLINE)}
                  maxLength={LIMITS.tagline}
                  value={draft.tagline}
                  onChange={({ target }) => change({ tagline: target.value })}
                />
                <Input.Wrapper
                  label={t("Logo")}
                  labelElement="div"
                  size="md"
                  description={t(
                    "A square picture suits best. It is also the icon in the tab and on a phone.",
                  )}
                >
                  <Group align="start" mt={6}>
                    <PictureButton pending={logo} onUpload={({ url }) => change({ logo: url })}>
                      {t("Choose a logo")}
                    </PictureButton>
                    {draft.logo && (
                      <Button variant="default" onClick={() => change({ logo: null })}>
                        {t("Remove the logo")}
                      </Button>
                    )}
                  </Group>
                </Input.Wrapper>
                <ColorInput
                  {...field("accent")}
                  label={t("colour|Accent")}
                  size="md"
                  description={t("Any colour will do: it is made lighter or darker where text needs that.")}
                  swatches={SWATCHES}
                  swatchesPerRow={SWATCHES.length}
                  withEyeDropper={false}
                  fixOnBlur={false}
                  value={draft.accent}
                  onChange={(accent) => change({ accent })}
                />
                <Textarea
                  {...field("announcement")}
                  label={t("Announcement")}
                  size="md"
                  description={t("A banner on every page, the login page too. Leave it empty for none.")}
                  maxLength={LIMITS.announcement}
                  value={draft.announcement}
                  onChange={({ target }) => change({ announcement: target.value })}
                />
                <NativeSelect
                  {...field("timeZone")}
                  label={t("Time zone")}
                  size="md"
                  description={
                    saved.timeZoneSource === "setting"
                      ? t("The server's TIME_ZONE setting fixes it.")
                      : t(
                          "Challenges, dailies and the day's boards begin again at midnight there. If people have been playing, today still ends when it was going to.",
                        )
                  }
                  disabled={saved.timeZoneSource === "setting"}
                  data={zonesWith(saved.timeZone)}
                  value={draft.timeZone}
                  onChange={({ target }) => change({ timeZone: target.value })}
                />
                <LanguageSelect
                  {...field("language")}
                  label={t("Language")}
                  size="md"
                  description={t(
                    "For visitors whose browser asks for a language that the site does not have.",
                  )}
                  value={draft.language}
                  onChange={({ target }) => change({ language: target.value })}
                />
                <Switch
                  label={t("Private site")}
                  size="md"
                  description={t(
                    "Only members see anything. Guests are shut out, and signing up needs an invitation or the site's code. Staff can still admit guests to a party.",
                  )}
                  checked={draft.private}
                  onChange={({ target }) => change({ private: target.checked })}
                />
                <Switch
                  label={t("Let search engines list the site")}
                  size="md"
                  description={
                    draft.private
                      ? t("A private site is never listed.")
                      : t("Anyone who searches could then find usernames and scores.")
                  }
                  disabled={draft.private}
                  checked={draft.listed && !draft.private}
                  onChange={({ target }) => change({ listed: target.checked })}
                />
              </>
            )}
          </Form>
        </Panel>
        <Panel title={t("Preview")}>
          <Preview draft={{ ...draft, accent: readColour(draft.accent) ?? saved.accent }} />
        </Panel>
      </Halves>
    </>
  );
}

function IdentityPage(): ReactNode {
  const query = useQuery({ queryKey: ["site", "whole"], queryFn: () => call(api.GET("/api/site")) });
  return (
    <AdminPage title={t("Your site")} lead={t("Its name, its look and its time zone, and who may see it.")}>
      <Loaded query={query}>{(saved) => <Editor saved={saved} />}</Loaded>
      <NetworkPanel />
    </AdminPage>
  );
}

export default onlyFor("admin", IdentityPage);
