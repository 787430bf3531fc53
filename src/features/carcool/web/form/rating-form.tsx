import { Button, Group, Modal, Stack, Text, Textarea, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { ApiError, useAction } from "#platform/public/client.ts";
import { ActionButton, Form, Halves, Panel, type Question, t } from "#platform/public/ui.ts";
import type { RatingWithCar } from "../../contract.ts";
import { DAILY, MAX_TITLE, scoresOf, WEEKEND } from "../../rules/marks.ts";
import { fullName } from "../../rules/names.ts";
import { forgetRatings } from "../queries.ts";
import { Totals } from "../scores.tsx";
import { CarFields } from "./car-fields.tsx";
import { ConflictDialog } from "./conflict.tsx";
import { type Draft, useDraft } from "./draft.ts";
import { Photos, useUploads } from "./photos.tsx";
import { Conflict, publish, saveEdit, saveOver } from "./saving.ts";
import { Sliders } from "./sliders.tsx";

const discarding = (): Omit<Question, "onConfirm"> => ({
  title: t("Discard the draft?"),
  text: t("What you have typed here is lost."),
  action: t("Discard the draft"),
});

interface RatingFormProps {
  /** Of the rating that is edited. A new one has none. */
  ratingId?: string;
  start: Draft;
}

export function RatingForm({ ratingId, start }: RatingFormProps): ReactNode {
  const navigate = useNavigate();
  const isNew = ratingId === undefined;
  const { draft, isChanged, offers, latest, change, discard } = useDraft(ratingId, start);
  const uploads = useUploads(draft.imageIds, change);
  const [earlierId, setEarlierId] = useState<string>();
  const [newer, setNewer] = useState<RatingWithCar>();
  const [wasResumed] = useState(isChanged);
  const { marks } = draft;

  function finish({ id }: RatingWithCar): void {
    navigate(`/rating/${id}`, { replace: true });
    discard();
    forgetRatings();
  }
  const replace = useAction({
    mutationFn: () => saveOver(earlierId ?? "", latest()),
    onSuccess: finish,
  });
  const overwrite = useAction({
    mutationFn: () => saveEdit(ratingId ?? "", latest(), newer?.version),
    onSuccess: finish,
    onError: noteObstacle,
  });

  function noteObstacle(error: Error): void {
    if (error instanceof Conflict) setNewer(error.current);
    if (error instanceof ApiError && "id" in error.reply) {
      setNewer(undefined);
      setEarlierId(String(error.reply.id));
    }
  }

  async function submit(): Promise<void> {
    await uploads.finished();
    await (isNew ? publish(latest()) : saveEdit(ratingId, latest())).then(finish, (error) => {
      noteObstacle(error);
      throw error;
    });
  }

  return (
    <>
      {wasResumed && isChanged && (
        <Group gap="xs">
          <Text fw={700}>{t("This is the draft that you left unfinished.")}</Text>
          <ActionButton
            action={{ mutate: discard, isPending: false, error: null }}
            variant="default"
            size="compact-sm"
            ask={discarding()}
          >
            {t("Discard it")}
          </ActionButton>
        </Group>
      )}
      {offers.map(({ key, draft: other, take }) => (
        <Group key={key} gap="xs">
          <Text fw={700}>
            {t("Another tab has a draft: {title}", {
              title: other.title || fullName(other).trim() || t("no title yet"),
            })}
          </Text>
          <Button variant="default" size="compact-sm" onClick={take}>
            {t("Continue it here")}
          </Button>
        </Group>
      ))}
      <Form isLong action={isNew ? t("Publish my rating") : t("Save my changes")} submit={submit}>
        {(field) => (
          <>
            <Panel title={t("The car")}>
              <CarFields draft={draft} change={change} field={field} />
            </Panel>
            <Halves>
              <Sliders title={t("Weekend")} categories={WEEKEND} marks={marks} change={change} />
              <Sliders title={t("Daily")} categories={DAILY} marks={marks} change={change} />
            </Halves>
            <Panel title={t("Your verdict")}>
              <Totals scores={scoresOf(marks)} />
              <TextInput
                {...field("title")}
                label={t("Title")}
                description={t("{count} of {most} characters", {
                  count: draft.title.length,
                  most: MAX_TITLE,
                })}
                value={draft.title}
                onChange={({ target }) => change({ title: target.value })}
              />
              <Textarea
                {...field("description")}
                label={t("What is it like to live with?")}
                size="md"
                rows={6}
                resize="vertical"
                value={draft.description}
                onChange={({ target }) => change({ description: target.value })}
              />
            </Panel>
            <Photos imageIds={draft.imageIds} savedIds={start.imageIds} uploads={uploads} change={change} />
          </>
        )}
      </Form>
      {newer && (
        <ConflictDialog
          draft={draft}
          current={newer}
          overwrite={overwrite}
          giveWay={() => finish(newer)}
          onClose={() => setNewer(undefined)}
        />
      )}
      <Modal
        opened={earlierId !== undefined}
        onClose={() => setEarlierId(undefined)}
        title={t("You have rated this car")}
      >
        <Stack>
          <Text>
            {t("You can have one rating for each model year and trim. Close this to change them, or:")}
          </Text>
          <Button component={Link} to={`/user/${earlierId}`} variant="default">
            {t("Edit my earlier rating")}
          </Button>
          {isNew && (
            <ActionButton action={replace} variant="default">
              {t("Replace its text, marks and photos with these")}
            </ActionButton>
          )}
        </Stack>
      </Modal>
    </>
  );
}
