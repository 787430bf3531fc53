import { Button, Modal, Stack, Text } from "@mantine/core";
import { type ReactNode, useRef } from "react";
import { Link } from "react-router";
import { ActionButton, Volume } from "#platform/public/ui.ts";
import { PAGES } from "../../../pages.ts";
import { Build } from "../build.tsx";
import classes from "../survival.module.css";
import { usePadMenu } from "../use-pad-menu.ts";
import { HINTS } from "./coach.tsx";
import type { Session } from "./session.ts";

interface MenuProps {
  title: string;
  size?: string;
  children: ReactNode;
}

/** Over the run. Only its own buttons close it, and a gamepad can press them. */
export function Menu({ title, size = "xs", children }: MenuProps): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  usePadMenu(body);
  return (
    <Modal
      opened
      onClose={() => {}}
      withCloseButton={false}
      returnFocus={false}
      title={title}
      size={size}
      yOffset={8}
      xOffset={8}
      classNames={{ title: classes.menuTitle }}
    >
      <Stack ref={body} gap="sm" data-menu>
        {children}
      </Stack>
    </Modal>
  );
}

export function PauseMenu({ session }: { session: Session }): ReactNode {
  const { move, dash } = HINTS[session.controls.device];
  return (
    <Menu title="Paused">
      <Build of={session.run} showsRoom />
      <Button onClick={() => session.resume()} data-autofocus>
        Resume
      </Button>
      <Button component={Link} to={PAGES.survival} variant="default">
        Leave, and go on later
      </Button>
      <ActionButton
        variant="default"
        action={{ mutate: () => session.end(), isPending: false, error: null }}
        ask={{ title: "End this run?", text: "Your score so far counts.", action: "End the run" }}
      >
        End the run here
      </ActionButton>
      <Volume />
      <Text size="sm" c="dimmed" ta="center">
        {move}. {dash}.{" "}
        {session.isKept
          ? "This browser keeps your run."
          : "This browser has no room to keep your run, so a reload would lose it."}
      </Text>
    </Menu>
  );
}

export function Elsewhere({ onTakeBack }: { onTakeBack(): void }): ReactNode {
  return (
    <Menu title="This run is in another tab">
      <Text>It was opened there, and goes on from where you left it.</Text>
      <Button onClick={onTakeBack} data-autofocus>
        Bring it back here
      </Button>
    </Menu>
  );
}
