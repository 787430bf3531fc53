import { Button, Group, Stack, Switch, Text, TextInput } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { type FormEvent, type ReactNode, useState } from "react";
import { formatNumber, numberIn, Problem } from "#platform/public/ui.ts";
import { LAST_DEAL_NUMBER } from "../rules/freecell/deal.ts";
import type { Options } from "../rules/variant.ts";
import type { VariantId } from "../rules/variants.ts";
import classes from "./lobby.module.css";
import { useDeal } from "./queries.ts";

const WAYS: Record<VariantId, Record<string, Options>> = {
  klondike: { "Play draw 1": { drawCount: 1 }, "Play draw 3": { drawCount: 3 } },
  freecell: { "Play FreeCell": {} },
  spider: { "Play 1 suit": { suits: 1 }, "Play 2 suits": { suits: 2 }, "Play 4 suits": { suits: 4 } },
};

function NumberedDeal(): ReactNode {
  const deal = useDeal();
  const [text, setText] = useState("");
  const [isWrong, setWrong] = useState(false);
  function submit(event: FormEvent): void {
    event.preventDefault();
    const number = numberIn(() => text.replace("#", ""), "deal");
    const isDeal = number >= 1 && number <= LAST_DEAL_NUMBER;
    setWrong(!isDeal);
    if (isDeal) deal.mutate({ variant: "freecell", deal: number });
  }
  return (
    <form onSubmit={submit} className={classes.numbered}>
      <TextInput
        label="Or a numbered deal, unranked"
        placeholder="Deal number"
        inputMode="numeric"
        value={text}
        aria-invalid={isWrong}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit" size="md" variant="default" loading={deal.isPending}>
        Deal it
      </Button>
      <Text role="alert" size="sm" fw={800}>
        {isWrong ? `Type a whole number from 1 to ${formatNumber(LAST_DEAL_NUMBER)}.` : deal.error?.message}
      </Text>
    </form>
  );
}

export function DealButtons({ variant }: { variant: VariantId }): ReactNode {
  const deal = useDeal();
  const [isWinnable, setWinnable] = useLocalStorage({
    key: "pitstop.solitaire.winnable",
    defaultValue: true,
    getInitialValueInEffect: false,
  });
  return (
    <Stack gap="sm">
      <Group mt="xs" gap="sm">
        {Object.entries(WAYS[variant]).map(([label, { drawCount, suits }], at) => (
          <Button
            key={label}
            size="lg"
            px="md"
            variant={at === 0 ? "filled" : "default"}
            loading={
              deal.isPending && deal.variables.drawCount === drawCount && deal.variables.suits === suits
            }
            onClick={() =>
              deal.mutate({ variant, drawCount, suits, deal: isWinnable ? "winnable" : "random" })
            }
          >
            {label}
          </Button>
        ))}
      </Group>
      <Switch
        label={`Only deals that can be won${variant === "spider" ? ", in 1 and 2 suits" : ""}`}
        checked={isWinnable}
        onChange={() => setWinnable(!isWinnable)}
      />
      {variant === "freecell" && <NumberedDeal />}
      <Problem error={deal.error} />
    </Stack>
  );
}
