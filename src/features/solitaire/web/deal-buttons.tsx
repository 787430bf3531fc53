import { Button, Group, Stack, Switch, Text, TextInput } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { type FormEvent, type ReactNode, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { numberIn, Problem, t } from "#platform/public/ui.ts";
import { LAST_DEAL_NUMBER } from "../rules/freecell/deal.ts";
import { GRADES, isGrade } from "../rules/grades.ts";
import type { Options } from "../rules/variant.ts";
import type { VariantId } from "../rules/variants.ts";
import classes from "./lobby.module.css";
import { GRADE_NAMES } from "./names.ts";
import { useDeal } from "./queries.ts";

const WAYS: Record<VariantId, [label: string, options: Options][]> = {
  klondike: [
    [msg("Play draw 1"), { drawCount: 1 }],
    [msg("Play draw 3"), { drawCount: 3 }],
  ],
  freecell: [[msg("Play FreeCell"), {}]],
  spider: [
    [msg("Play 1 suit"), { suits: 1 }],
    [msg("Play 2 suits"), { suits: 2 }],
    [msg("Play 4 suits"), { suits: 4 }],
  ],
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
        label={t("Or a numbered deal, unranked")}
        placeholder={t("Deal number")}
        inputMode="numeric"
        value={text}
        aria-invalid={isWrong}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit" size="md" variant="default" loading={deal.isPending}>
        {t("Deal it")}
      </Button>
      <Text role="alert" size="sm" fw={800}>
        {isWrong
          ? t("Type a whole number from 1 to {last, number}.", { last: LAST_DEAL_NUMBER })
          : deal.error?.message}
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
  const [stored, setGrade] = useLocalStorage<string>({
    key: "pitstop.solitaire.grade",
    getInitialValueInEffect: false,
  });
  const grade = isGrade(stored) ? stored : "winnable";
  return (
    <Stack gap="sm">
      <Group mt="xs" gap="sm">
        {WAYS[variant].map(([label, { drawCount, suits }], at) => (
          <Button
            key={label}
            size="lg"
            px="md"
            variant={at === 0 ? "filled" : "default"}
            loading={
              deal.isPending && deal.variables.drawCount === drawCount && deal.variables.suits === suits
            }
            onClick={() => deal.mutate({ variant, drawCount, suits, deal: isWinnable ? grade : "random" })}
          >
            {t(label)}
          </Button>
        ))}
      </Group>
      {isWinnable && (
        <fieldset className={classes.variants} aria-label={t("Difficulty")}>
          {(["winnable", ...GRADES] as const).map((each) => (
            <button key={each} type="button" aria-pressed={each === grade} onClick={() => setGrade(each)}>
              {each === "winnable" ? t("difficulty|Any") : t(GRADE_NAMES[each])}
            </button>
          ))}
        </fieldset>
      )}
      <Switch
        label={
          variant === "spider"
            ? t("Only deals that can be won, in 1 and 2 suits")
            : t("Only deals that can be won")
        }
        checked={isWinnable}
        onChange={() => setWinnable(!isWinnable)}
      />
      {variant === "freecell" && <NumberedDeal />}
      <Problem error={deal.error} />
    </Stack>
  );
}
