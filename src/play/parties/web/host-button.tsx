// The way to a new party, on the home page and on the parties' own.
import { Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { api, call, useAction } from "#platform/public/client.ts";
import { ActionButton } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { PAGES } from "../pages.ts";

export function HostButton(): ReactNode {
  const navigate = useNavigate();
  const host = useAction({
    mutationFn: () => call(api.POST("/api/parties", { body: {} })),
    onSuccess: ({ id }) => navigate(`/party/${id}`),
  });
  return (
    <ActionButton action={host} size="md">
      Host a party
    </ActionButton>
  );
}

/** A host who has wandered off is led back, and not to a second party. */
export default function HomeAction(): ReactNode {
  const user = useUser();
  const isMember = user?.guest === false;
  const { data } = useQuery({
    queryKey: ["parties", "home", user?.id],
    queryFn: () => call(api.GET("/api/parties", { params: { query: { size: 3 } } })),
    enabled: isMember,
  });
  const open = data?.items.find(({ hosting, status }) => hosting && status !== "ended");
  return (
    <>
      {isMember && !open ? (
        <HostButton />
      ) : (
        <Button component={Link} to={open ? `/party/${open.id}` : PAGES.parties} size="md">
          {open ? "Back to your party" : "Host a party"}
        </Button>
      )}
      <Button component={Link} to={PAGES.door} size="md" variant="default">
        Join with a code
      </Button>
    </>
  );
}
