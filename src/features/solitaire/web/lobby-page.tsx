import { Stack, Text, Title } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { Column, Panel, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { VARIANT_IDS, VARIANTS, type VariantId } from "../rules/variants.ts";
import { Hand } from "./cards/art.tsx";
import { DailyDeal } from "./daily.tsx";
import { DealButtons } from "./deal-buttons.tsx";
import { InProgress } from "./game-list.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import classes from "./lobby.module.css";
import { DailyPuzzles } from "./puzzles.tsx";
import { Records } from "./records.tsx";
import table from "./table/table.module.css";

const BANNERS = {
  klondike: { cloth: "green", blurb: msg("Classic Klondike. Draw 1 is the gentler game, draw 3 the test.") },
  freecell: { cloth: "blue", blurb: msg("FreeCell shows every card from the start, so luck is no excuse.") },
  spider: {
    cloth: "burgundy",
    blurb: msg("Spider has two decks in ten piles. One suit is a stroll, four a siege."),
  },
} satisfies Record<VariantId, object>;

/** The one in the address, or else the one that was chosen last. */
function useVariant(): [VariantId, (variant: VariantId) => void] {
  const [address, setAddress] = useSearchParams();
  const [last, setLast] = useLocalStorage({
    key: "pitstop.solitaire.variant",
    getInitialValueInEffect: false,
  });
  const wanted = address.get("variant") ?? last;
  function choose(variant: VariantId): void {
    setLast(variant);
    setAddress({ variant }, { replace: true, preventScrollReset: true });
  }
  return [VARIANT_IDS.find((id) => id === wanted) ?? "klondike", choose];
}

export default function LobbyPage(): ReactNode {
  const user = useUser();
  const [variant, choose] = useVariant();
  const { cloth, blurb } = BANNERS[variant];
  return (
    <Column title={t("Solitaire")}>
      <div className={`${classes.banner} ${table.felt}`} data-cloth={cloth}>
        <Stack gap="sm">
          <Title>{t("Solitaire")}</Title>
          <fieldset className={classes.variants} aria-label={t("Game")}>
            {VARIANT_IDS.map((id) => (
              <button key={id} type="button" aria-pressed={id === variant} onClick={() => choose(id)}>
                {t(VARIANTS[id].title)}
              </button>
            ))}
          </fieldset>
          <Text size="lg">
            {t(blurb)}
            {!user && ` ${t("No account needed.")}`}
          </Text>
          <DealButtons key={variant} variant={variant} />
        </Stack>
        <Hand variant={variant} />
      </div>
      <InProgress size={60} />
      <DailyPuzzles />
      <DailyDeal key={variant} variant={variant} />
      {user && (
        <Panel title={t("Your records")}>
          <Records variant={variant} />
        </Panel>
      )}
      <Panel title={t("How to play {game}", { game: t(VARIANTS[variant].title) })}>
        <HowToPlay variant={variant} />
      </Panel>
    </Column>
  );
}
