import { Button, Modal, Stack, Text } from "@mantine/core";
import { type ReactNode, type RefObject, useEffect, useRef } from "react";
import { t } from "#platform/public/ui.ts";
import { eachFrame } from "./canvas.ts";
import { readGamepad } from "./gamepad.ts";
import classes from "./play.module.css";

const CONTROLS = "button:enabled, a[href], input:enabled";
const PUSHED = 0.5;

/** Moves the focus among the controls in `root`, in a ring. From outside it goes to the first. */
export function moveFocus(root: HTMLElement, by: number): void {
  const controls = [...root.querySelectorAll<HTMLElement>(CONTROLS)];
  const at = controls.findIndex((each) => each.isSameNode(document.activeElement));
  controls.at(at < 0 ? 0 : (at + by) % controls.length)?.focus();
}

function readMenuKeys(): string[] {
  const { x, y, isDown } = readGamepad();
  return Object.entries({
    previous: Math.min(x, y) < -PUSHED || isDown("left") || isDown("up"),
    next: Math.max(x, y) > PUSHED || isDown("right") || isDown("down"),
    press: isDown("a"),
  }).flatMap(([name, isHeld]) => (isHeld ? name : []));
}

/** A gamepad moves the focus in `root`, and A presses. What is already held when it begins does nothing. */
export function usePadMenu(root: RefObject<HTMLElement | null>, isOn = true): void {
  useEffect(() => {
    if (!isOn) return;
    let before = readMenuKeys();
    return eachFrame(() => {
      const held = readMenuKeys();
      const key = held.find((each) => !before.includes(each));
      before = held;
      if (!key || !root.current) return;
      const focused = document.activeElement;
      // A question that was asked over the menu comes first.
      const menu = focused?.closest<HTMLElement>("[role=dialog]") ?? root.current;
      // A browser shows no focus ring for a gamepad.
      menu.dataset.pad = "";
      if (
        key === "press" &&
        focused instanceof HTMLElement &&
        menu.contains(focused) &&
        focused.matches(CONTROLS)
      )
        focused.click();
      else moveFocus(menu, key === "previous" ? -1 : 1);
    });
  }, [root, isOn]);
}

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

export function Elsewhere({ onTakeBack }: { onTakeBack(): void }): ReactNode {
  return (
    <Menu title={t("This run is in another tab")}>
      <Text>{t("It was opened there, and goes on from where you left it.")}</Text>
      <Button onClick={onTakeBack} data-autofocus>
        {t("Bring it back here")}
      </Button>
    </Menu>
  );
}
