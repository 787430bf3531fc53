// Choosing a game from its card, and then its options.

import { Button, Checkbox, Modal, NativeSelect, Stack, Text } from "@mantine/core";
import { useMediaQuery } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { takeFocus } from "#platform/public/client.ts";
import { Form, Icon, type Typed, t } from "#platform/public/ui.ts";
import type { FormatView } from "../../contests/contract.ts";
import { OptionFields } from "../../contests/web/option-fields.tsx";
import { typedOptions } from "../../contests/web/options.ts";
import type { PlannedRound, RoundForm } from "../../parties/contract.ts";
import { GamePicture } from "./game-picture.tsx";
import classes from "./playlists.module.css";
import { lengthInWords, playersInWords } from "./words.ts";

const LENGTHS = [30, 60, 90, 120, 180, 300, 600, 900];

export type ChosenRound = RoundForm & { format: string };

interface GameProps {
  format: FormatView;
  whyNot(format: string): string | undefined;
}

function GameFacts({ format, whyNot }: GameProps): ReactNode {
  const reason = whyNot(format.id);
  return (
    <span className={classes.facts}>
      <b>{t(format.title)}</b>
      <span>{format.card && t(format.card.line)}</span>
      <small>
        {lengthInWords(format.partySeconds)} · {playersInWords(format)}
      </small>
      {reason && <em>{reason}</em>}
    </span>
  );
}

interface OptionsProps extends GameProps {
  /** The round that is being changed. */
  round?: PlannedRound;
  save(round: ChosenRound): Promise<unknown>;
}

function RoundOptions({ format, whyNot, round, save }: OptionsProps): ReactNode {
  const lengths = [...new Set([...LENGTHS, round?.seconds ?? format.partySeconds])].sort((a, b) => a - b);
  const submit = (typed: Typed): Promise<unknown> =>
    save({
      format: format.id,
      options: typedOptions(format, typed),
      seconds: Number(typed("seconds")) || undefined,
      practice: typed("practice") !== "",
    });
  return (
    <Form action={round ? t("Keep the changes") : t("Add the round")} submit={submit}>
      {(field) => (
        <>
          <div className={classes.chosen} tabIndex={-1} ref={takeFocus}>
            <GamePicture format={format.id} title={format.title} />
            <GameFacts format={format} whyNot={whyNot} />
          </div>
          <OptionFields format={format} values={round?.options ?? {}} field={field} disabled={false} />
          {!format.selfTimed && (
            <NativeSelect
              {...field("seconds")}
              label={t("duration|Length")}
              defaultValue={round?.seconds}
              data={[
                { value: "", label: t("To suit the game") },
                ...lengths.map((each) => ({ value: String(each), label: lengthInWords(each) })),
              ]}
            />
          )}
          <Checkbox
            {...field("practice")}
            label={t("Play it for no points")}
            defaultChecked={round?.practice}
          />
        </>
      )}
    </Form>
  );
}

/** Those that suit a whole room come first, and games of patience last. */
function inOrder(formats: FormatView[]): FormatView[] {
  const rankOf = ({ selfTimed, card }: FormatView): number =>
    selfTimed ? 0 : card?.kind === "patience" ? 2 : 1;
  return formats.toSorted((a, b) => rankOf(a) - rankOf(b));
}

interface GamePickerProps extends Omit<OptionsProps, "format"> {
  formats: FormatView[];
  onClose(): void;
}

export function GamePicker({ formats, whyNot, round, save, onClose }: GamePickerProps): ReactNode {
  const [format, setFormat] = useState(formats.find(({ id }) => id === round?.format));
  const isPhone = useMediaQuery("(max-width: 560px)", false, { getInitialValueInEffect: false });
  return (
    <Modal
      opened
      onClose={onClose}
      title={round ? t("Change the round") : t("Add a game")}
      size={format ? 520 : 1080}
      fullScreen={isPhone}
      radius={isPhone ? 0 : "lg"}
    >
      {format ? (
        <Stack gap="xs">
          <RoundOptions {...{ format, whyNot, round }} save={(chosen) => save(chosen).then(onClose)} />
          {!round && (
            <Button variant="default" leftSection={<Icon name="back" />} onClick={() => setFormat(undefined)}>
              {t("All games")}
            </Button>
          )}
        </Stack>
      ) : (
        <ul className={classes.games} aria-label={t("Games")}>
          {inOrder(formats).map((each) => (
            <li key={each.id}>
              <button type="button" onClick={() => setFormat(each)}>
                <GamePicture format={each.id} title={each.title} />
                <GameFacts format={each} whyNot={whyNot} />
              </button>
            </li>
          ))}
        </ul>
      )}
      {formats.length === 0 && <Text>{t("None of this site's games can be played at a party.")}</Text>}
    </Modal>
  );
}
