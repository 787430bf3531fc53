import { Anchor, Button, Group, Text, VisuallyHidden } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { withStorage } from "#platform/public/client.ts";
import { Icon, Panel } from "#platform/public/ui.ts";
import type { Overview } from "../../contract.ts";
import classes from "./checklist.module.css";

const HIDDEN = "pitstop.checklist-hidden";

const STEPS = [
  { key: "name", label: "Name the site", text: "It shows in the header and the tab.", to: "/admin/site" },
  { key: "logo", label: "Add a logo", text: "Also the icon on a phone's home screen.", to: "/admin/site" },
  { key: "people", label: "Invite people", text: "By a link, a QR code or a roster.", to: "/admin/invites" },
  { key: "event", label: "Hold an event", text: "One challenge for all, with standings.", to: "/events/new" },
  { key: "backups", label: "Keep backups", text: "Schedule them, or download one.", to: "#backups" },
] as const;

/** For a new admin, until all is done or they hide it. */
export function Checklist({ done }: { done: Overview["checklist"] }): ReactNode {
  const [isHidden, setHidden] = useState(() =>
    Boolean(withStorage("local", (storage) => storage.getItem(HIDDEN))),
  );
  const count = STEPS.filter(({ key }) => done[key]).length;
  if (isHidden || count === STEPS.length) return null;
  function hide(): void {
    withStorage("local", (storage) => storage.setItem(HIDDEN, "true"));
    setHidden(true);
  }
  return (
    <Panel
      title={`Getting started: ${count} of ${STEPS.length}`}
      aside={
        <Button variant="default" size="compact-sm" aria-label="Hide the checklist" onClick={hide}>
          Hide
        </Button>
      }
    >
      <Group>
        <Button component={Link} to="/party" size="md">
          Host a party
        </Button>
        <Text>You can play right away. These steps can wait.</Text>
      </Group>
      <ol className={classes.steps}>
        {STEPS.map(({ key, label, text, to }, at) => (
          <li key={key} data-done={done[key] || undefined}>
            <span className={classes.mark} aria-hidden="true">
              {done[key] ? <Icon name="check" size={18} /> : at + 1}
            </span>
            <div>
              <Anchor component={Link} to={to} reloadDocument={to.startsWith("#")}>
                {label}
              </Anchor>
              {done[key] && <VisuallyHidden> (done)</VisuallyHidden>}
              <Text size="sm" c="dimmed">
                {text}
              </Text>
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
