import { Button, Code, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { takeFocus } from "../../ui/focus.ts";
import { Page, Panel } from "../../ui/page.tsx";
import { useDestination } from "./session.ts";

export function RecoveryCode({ code }: { code: string }): ReactNode {
  const file = `Pitstop recovery code for ${location.origin}\n${code}\n`;
  return (
    <Stack gap="sm">
      <Text>
        If you forget your password, this code is your way back in. It is shown only now, and works once.
      </Text>
      <Code tabIndex={-1} ref={takeFocus} block fz="lg" fw={700} ta="center" style={{ userSelect: "all" }}>
        {code}
      </Code>
      <Button
        component="a"
        variant="default"
        href={`data:text/plain,${encodeURIComponent(file)}`}
        download="pitstop-recovery-code.txt"
      >
        Save it as a file
      </Button>
    </Stack>
  );
}

export function RecoveryCodePage({ code, to }: { code: string; to?: string }): ReactNode {
  const destination = useDestination();
  return (
    <Page title="Keep your recovery code" width={480}>
      <Panel>
        <RecoveryCode code={code} />
        <Button component={Link} to={to ?? destination} replace size="md">
          I have kept it, continue
        </Button>
      </Panel>
    </Page>
  );
}
