import { Alert, Button, ColorInput, Group, Input, Switch, Textarea, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { onlyFor } from "../../accounts/web/member.tsx";
import { AdminPage } from "../../admin/web/admin-page.tsx";
import { api, call } from "../../ui/api.ts";
import { Form } from "../../ui/form.tsx";
import { Halves, Panel } from "../../ui/page.tsx";
import { PictureButton } from "../../ui/picture-button.tsx";
import { Loaded } from "../../ui/states.tsx";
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

function Editor({ saved }: { saved: Identity }): ReactNode {
  /** Only these are sent, so that what another admin has changed meanwhile stays. */
  const [changes, setChanges] = useState<Partial<Identity>>({});
  const draft = { ...saved, ...changes };
  const change = (more: Partial<Identity>): void => setChanges((before) => ({ ...before, ...more }));

  async function save(): Promise<void> {
    await call(api.PUT("/api/admin/site", { body: changes }));
    // The server writes the name, the icons and the colours into the page.
    location.replace(PAGES.identity + SAVED);
  }

  return (
    <>
      {location.search === SAVED && Object.keys(changes).length === 0 && (
        <Alert color="green" role="status" c="var(--good)" fw={700}>
          Saved. This is how the site looks now.
        </Alert>
      )}
      <Halves>
        <Panel title="Identity">
          <Form action="Save" isLong submit={save}>
            {(field) => (
              <>
                <TextInput
                  {...field("name")}
                  label="Name"
                  maxLength={LIMITS.name}
                  value={draft.name}
                  onChange={({ target }) => change({ name: target.value })}
                />
                <TextInput
                  {...field("tagline")}
                  label="Tagline"
                  placeholder={USUAL_TAGLINE}
                  maxLength={LIMITS.tagline}
                  value={draft.tagline}
                  onChange={({ target }) => change({ tagline: target.value })}
                />
                <Input.Wrapper
                  label="Logo"
                  labelElement="div"
                  size="md"
                  description="A square picture suits best. It is also the icon in the tab and on a phone."
                >
                  <Group align="start" mt={6}>
                    <PictureButton onUpload={({ url }) => change({ logo: url })}>Choose a logo</PictureButton>
                    {draft.logo && (
                      <Button variant="default" onClick={() => change({ logo: null })}>
                        Remove the logo
                      </Button>
                    )}
                  </Group>
                </Input.Wrapper>
                <ColorInput
                  {...field("accent")}
                  label="Accent"
                  size="md"
                  description="Any colour will do: it is made lighter or darker where text needs that."
                  swatches={SWATCHES}
                  swatchesPerRow={SWATCHES.length}
                  withEyeDropper={false}
                  fixOnBlur={false}
                  value={draft.accent}
                  onChange={(accent) => change({ accent })}
                />
                <Textarea
                  {...field("announcement")}
                  label="Announcement"
                  size="md"
                  description="A banner on every page, the login page too. Leave it empty for none."
                  maxLength={LIMITS.announcement}
                  value={draft.announcement}
                  onChange={({ target }) => change({ announcement: target.value })}
                />
                <Switch
                  label="Private site"
                  size="md"
                  description="Only members see anything. Guests are shut out, and signing up needs an invitation or the site's code. Staff can still admit guests to a party."
                  checked={draft.private}
                  onChange={({ target }) => change({ private: target.checked })}
                />
              </>
            )}
          </Form>
        </Panel>
        <Panel title="Preview">
          <Preview draft={{ ...draft, accent: readColour(draft.accent) ?? saved.accent }} />
        </Panel>
      </Halves>
    </>
  );
}

function IdentityPage(): ReactNode {
  const query = useQuery({ queryKey: ["site", "whole"], queryFn: () => call(api.GET("/api/site")) });
  return (
    <AdminPage title="Your site" lead="Its name and its look, and who may see it.">
      <Loaded query={query}>{(saved) => <Editor saved={saved} />}</Loaded>
    </AdminPage>
  );
}

export default onlyFor("admin", IdentityPage);
