import { Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { ApiError, api, call } from "#platform/public/client.ts";
import { Form, Loaded, Page, Panel, type Typed, t } from "#platform/public/ui.ts";
import { useEnsurePlayer, useUser } from "#site/public/client.ts";
import type { FormatView } from "../../contests/contract.ts";
import { OptionFields } from "../../contests/web/option-fields.tsx";
import { typedOptions } from "../../contests/web/options.ts";
import { useFormats } from "../../contests/web/queries.ts";
import { GamePicture } from "../../playlists/web/game-picture.tsx";
import { linkToDuel } from "../pages.ts";
import classes from "./duels.module.css";
import { refreshDuels } from "./queries.ts";

async function idOf(username: string): Promise<string> {
  try {
    return (await call(api.GET("/api/players/{username}/duels", { params: { path: { username } } }))).user.id;
  } catch (problem) {
    if (!(problem instanceof ApiError && problem.status === 404)) throw problem;
    const error = t("Nobody here has that username.");
    throw new ApiError(404, { ...problem.reply, error, fields: { opponent: error } });
  }
}

/** A link may fill in its `opponent`, by username, and its `format`. */
function DuelForm({ formats }: { formats: FormatView[] }): ReactNode {
  const [[given], navigate, ensurePlayer] = [useSearchParams(), useNavigate(), useEnsurePlayer()];
  const isMember = useUser()?.guest === false;
  const [formatId, setFormatId] = useState(given.get("format"));
  const [opponent, setOpponent] = useState(given.get("opponent") ?? "");
  const format = formats.find(({ id }) => id === formatId) ?? formats[0];
  if (!format) return <Text>{t("None of this site's games can be played in a duel.")}</Text>;
  const username = isMember ? opponent.trim() : "";

  const submit = async (typed: Typed): Promise<void> => {
    await ensurePlayer();
    const opponentId = username ? await idOf(username) : undefined;
    const body = { format: format.id, options: typedOptions(format, typed), opponentId };
    const { id } = await call(api.POST("/api/duels", { body }));
    refreshDuels();
    navigate(linkToDuel(id), { replace: true });
  };

  return (
    <Form action={username ? t("Send the challenge") : t("Get a link to send")} submit={submit}>
      {(field) => (
        <>
          <fieldset className={classes.games}>
            <legend>{t("Game")}</legend>
            {formats.map(({ id, title }) => (
              <label key={id}>
                <input
                  type="radio"
                  name="format"
                  value={id}
                  checked={id === format.id}
                  onChange={() => setFormatId(id)}
                />
                <div>
                  <GamePicture format={id} title={title} />
                  <span>{t(title)}</span>
                </div>
              </label>
            ))}
          </fieldset>
          <OptionFields format={format} values={{}} field={field} disabled={false} />
          {isMember ? (
            <TextInput
              {...field("opponent")}
              label={t("Opponent's username")}
              description={t("Leave it empty for a link, which the first to open it takes.")}
              autoCapitalize="none"
              autoComplete="off"
              value={opponent}
              onChange={({ target }) => setOpponent(target.value)}
            />
          ) : (
            <Text c="dimmed">
              {t("You get a link to send. With an account, you can also challenge a player by name.")}
            </Text>
          )}
        </>
      )}
    </Form>
  );
}

export default function NewDuelPage(): ReactNode {
  const formats = useFormats();
  return (
    <Page
      title={t("Challenge someone")}
      lead={t("The same game for two, each in their own time within a week.")}
      width={720}
    >
      <Panel>
        <Loaded query={formats}>
          {({ items }) => <DuelForm formats={items.filter(({ partyOnly }) => !partyOnly)} />}
        </Loaded>
      </Panel>
    </Page>
  );
}
