import { Anchor, Stack, Text, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, Navigate, useLocation, useNavigate, useParams } from "react-router";
import { api, call, createSharedValue, site } from "#platform/public/client.ts";
import { Column, Form, Panel, Trans, type Typed, t } from "#platform/public/ui.ts";
import { useNoSignUpInvitation, useSignInLinks, useUser } from "#site/public/client.ts";
import { LanguagePicker } from "#site/public/ui.ts";
import { readCode, spaced } from "../rules/code.ts";
import { LIMITS } from "../rules/limits.ts";
import { Claim, type EmptySeat, EmptySeats } from "./claim.tsx";
import { Crowd } from "./face.tsx";
import classes from "./party.module.css";
import { join } from "./queries.ts";
import { useDoor } from "./seat.ts";
import { useStayAwake } from "./stay-awake.ts";

interface Draft {
  code: string;
  nickname: string;
}

/** By the entry of the browser's history. It outlasts a change of language, which draws the page afresh. */
const lastDraft = createSharedValue<(Draft & { key: string }) | undefined>(undefined);

function useDraft(code = ""): [Draft, (typed: Partial<Draft>) => void] {
  const [{ key }, last] = [useLocation(), lastDraft.use()];
  const draft = last?.key === key ? last : { code: code && spaced(code), nickname: "" };
  return [draft, (typed) => lastDraft.set({ ...draft, ...typed, key })];
}

/** `code` is from a link that was scanned. */
export function JoinForm({ code }: { code?: string }): ReactNode {
  const [draft, type] = useDraft(code);
  const typedCode = readCode(draft.code);
  const door = useDoor(typedCode).data;
  // The tap on Join starts it.
  useStayAwake(typedCode !== "");
  const navigate = useNavigate();
  const user = useUser();
  async function submit(typed: Typed): Promise<void> {
    const { id } = await join({ code: typed("code"), nickname: typed("nickname") });
    navigate(`/party/${id}`, { replace: code !== undefined });
  }
  return (
    <Form action={t("Join the party")} submit={submit}>
      {(field) => (
        <>
          <TextInput
            {...field("code")}
            label={t("Code on the big screen")}
            size="lg"
            classNames={{ input: classes.codeField }}
            defaultValue={draft.code}
            onChange={({ target }) => type({ code: target.value })}
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
          />
          {door?.locked && (
            <Text>{t("The door is locked. Only those who were in before can come back.")}</Text>
          )}
          {door?.nicknames === "generated" ? (
            <Text>{t("Here everyone gets a surprise name. Join to meet yours.")}</Text>
          ) : (
            <TextInput
              {...field("nickname")}
              label={t("Nickname")}
              size="lg"
              placeholder={user && !user.guest ? user.username : undefined}
              defaultValue={draft.nickname}
              onChange={({ target }) => type({ nickname: target.value })}
              maxLength={LIMITS.nickname}
              autoComplete="off"
              enterKeyHint="go"
              autoFocus={code !== undefined}
            />
          )}
        </>
      )}
    </Form>
  );
}

/** A player who scans the code again is back in their seat, with nothing to type. */
export default function DoorPage(): ReactNode {
  const typed = useParams().code;
  const code = typed && readCode(typed);
  const user = useUser();
  const { login } = useSignInLinks();
  const typedCode = readCode(useDraft(code)[0].code);
  const [claimed, setClaimed] = useState<EmptySeat>();
  const door = useDoor(typedCode);
  useNoSignUpInvitation(door.data ? !door.data.inviteSignUp : door.isLoading);
  const own = useQuery({
    queryKey: ["parties", "door"],
    queryFn: () => call(api.GET("/api/parties")),
    enabled: Boolean(user && code),
    gcTime: 0,
  });
  const seated = own.data?.items.find((each) => each.code === code && each.seat === "playing");
  if (seated) return <Navigate to={`/party/${seated.id}`} replace />;
  const link = <Anchor component={Link} to={login} inherit underline="always" />;
  return (
    <Column title={t("Join a party")} width={460}>
      {claimed && <Claim code={typedCode} seat={claimed} onBack={() => setClaimed(undefined)} />}
      <Stack display={claimed ? "none" : undefined} gap="lg">
        <LanguagePicker className={classes.language} />
        <div className={classes.stage}>
          <Crowd />
          <h1>{t("Join the party")}</h1>
        </div>
        <Panel>
          <JoinForm code={code} />
          {!user && (
            <Text size="sm" c="dimmed" ta="center">
              {site.signup === "open" ? (
                <Trans
                  id="You need no account. If you have one, <link>log in first</link>."
                  components={{ link }}
                />
              ) : (
                <Trans id="If you are a member, <link>log in first</link>." components={{ link }} />
              )}
            </Text>
          )}
        </Panel>
        {user?.guest !== false && <EmptySeats seats={door.data?.claimable ?? []} onPick={setClaimed} />}
      </Stack>
    </Column>
  );
}
