import { Anchor, Button, Code, Stack, Text } from "@mantine/core";
import type { UseMutationResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, Navigate } from "react-router";
import { api, call, refresh, takeFocus, useAction } from "#platform/public/client.ts";
import { ActionButton, Form, Page, Panel, t } from "#platform/public/ui.ts";
import { CurrentPasswordField } from "./fields.tsx";
import { renewCode } from "./lost-reply.ts";
import { useDestination, useUser } from "./session.ts";

/** Until the server hears this, the pages go on offering a new code. */
export function useCodeSaved(
  recoveryCode?: string,
  onSuccess?: () => void,
): UseMutationResult<unknown, Error, void> {
  return useAction({
    mutationFn: () => call(api.POST("/api/user/recovery-code/saved", { body: { recoveryCode } })),
    onSuccess: () => refresh("session").then(onSuccess),
  });
}

export function RecoveryCode({ code }: { code: string }): ReactNode {
  const file = `${t("Pitstop recovery code for {address}", { address: location.origin })}\n${code}\n`;
  return (
    <Stack gap="sm">
      <Text>
        {t(
          "If you forget your password, this code is your way back in. It is shown only now, and works once.",
        )}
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
        {t("Save it as a file")}
      </Button>
    </Stack>
  );
}

export function CodeOffer({ onCode }: { onCode(code: string): void }): ReactNode {
  const isUnsaved = useUser()?.recoveryCodeUnsaved;
  const saved = useCodeSaved();
  return (
    <>
      {isUnsaved && (
        <Text>
          {t(
            "You have not said that your recovery code is saved. It is your way back in if you forget your password, and it cannot be shown again.",
          )}
        </Text>
      )}
      <Form
        action={isUnsaved ? t("Get a new recovery code") : t("Replace my recovery code")}
        color={isUnsaved ? undefined : "navy"}
        submit={(typed) =>
          renewCode(typed("password"))
            .then(onCode)
            .then(() => refresh("session"))
        }
      >
        {(field) => (
          <CurrentPasswordField
            description={t("Lost your code? A new one replaces it.")}
            {...field("password")}
          />
        )}
      </Form>
      {isUnsaved && (
        <ActionButton action={saved} variant="default" size="md">
          {t("I have saved my code")}
        </ActionButton>
      )}
    </>
  );
}

/** Without a `code`, as after a reload, it offers a new one. */
export function RecoveryCodePage({ code: given, to }: { code?: string; to?: string }): ReactNode {
  const back = useDestination();
  const destination = to ?? back;
  const [renewed, setRenewed] = useState<string>();
  const code = given ?? renewed;
  const saved = useCodeSaved(code);
  const isUnsaved = useUser()?.recoveryCodeUnsaved;
  if (!code && !isUnsaved) return <Navigate to={destination} replace />;
  return (
    <Page title={t("Keep your recovery code")} width={480}>
      <Panel>
        {code ? (
          <>
            <RecoveryCode code={code} />
            <Button component={Link} to={destination} replace size="md" onClick={() => saved.mutate()}>
              {t("I have kept it, continue")}
            </Button>
          </>
        ) : (
          <>
            <CodeOffer onCode={setRenewed} />
            <Anchor component={Link} to={destination} replace ta="center">
              {t("Not now")}
            </Anchor>
          </>
        )}
      </Panel>
    </Page>
  );
}
