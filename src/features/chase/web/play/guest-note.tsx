import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useSignInLinks, useUser } from "#site/public/client.ts";

export function GuestNote(): ReactNode {
  const { signup } = useSignInLinks();
  if (!useUser()?.guest) return null;
  return (
    <Text size="sm" c="dimmed">
      You are playing as a guest.{" "}
      <Anchor component={Link} to={signup} inherit>
        Sign up
      </Anchor>{" "}
      to put your name to your scores.
    </Text>
  );
}
