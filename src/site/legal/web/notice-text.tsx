import { Anchor, Stack, Text, Title } from "@mantine/core";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import type { LegalNotice } from "../contract.ts";
import type { Kind } from "../rules/kinds.ts";
import { blocksOf, type Span } from "../rules/text.ts";

export function useNotice(kind: Kind): UseQueryResult<LegalNotice> {
  return useQuery({
    queryKey: ["site", "legal", kind],
    queryFn: () => call(api.GET("/api/site/legal/{kind}", { params: { path: { kind } } })),
  });
}

function wordsOf(spans: Span[]): ReactNode {
  return spans.map(({ text, href }, at) =>
    href ? (
      <Anchor key={at} href={href} rel="noreferrer" underline="always" inherit>
        {text}
      </Anchor>
    ) : (
      text
    ),
  );
}

export function NoticeText({ text }: { text: string }): ReactNode {
  return (
    <Stack gap="sm" style={{ whiteSpace: "pre-line", overflowWrap: "anywhere" }}>
      {blocksOf(text).map(({ isHeading, spans }, at) => (
        <div key={at} dir="auto">
          {isHeading ? (
            <Title order={2} size="h4" mt={at > 0 ? "sm" : 0}>
              {wordsOf(spans)}
            </Title>
          ) : (
            <Text>{wordsOf(spans)}</Text>
          )}
        </div>
      ))}
    </Stack>
  );
}
