import { ActionIcon, type ActionIconProps, type ElementProps } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";
import classes from "./play.module.css";

/** A game that takes the whole window. */
export function PlayScreen({ className = "", ...rest }: ComponentProps<"div">): ReactNode {
  return <div className={`${classes.screen} ${className}`} {...rest} />;
}

type PlayButtonProps = ActionIconProps & ElementProps<"button", keyof ActionIconProps> & { onPress(): void };

/** A button that works while a thumb is on a stick: a browser makes no click of a tap while another finger is down. */
export function PlayButton({ onPress, ...rest }: PlayButtonProps): ReactNode {
  return (
    <ActionIcon
      size={40}
      onClick={onPress}
      onTouchEnd={(event) => {
        if (event.cancelable) event.preventDefault();
        onPress();
      }}
      {...rest}
    />
  );
}
