import { Button, Group, Modal, Stack, Text, Textarea, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { ApiError, api, call, useAction } from "#platform/public/client.ts";
import { ActionButton, Form, Halves, Panel, wholeIn } from "#platform/public/ui.ts";
import type { NewRating, RatingWithCar } from "../../contract.ts";
import { DAILY, MAX_TITLE, scoresOf, WEEKEND } from "../../rules/marks.ts";
import { forgetRatings } from "../queries.ts";
import { Totals } from "../scores.tsx";
import { CarFields } from "./car-fields.tsx";
import { type Draft, useDraft } from "./draft.ts";
import { Photos, useUploads } from "./photos.tsx";
import { Sliders } from "./sliders.tsx";

const DISCARDING = {
  title: "Discard the draft?",
  text: "What you have typed here is lost.",
  action: "Discard the draft",
};

interface RatingFormProps {
  /** Names the draft. */
  subject: string;
  isNew?: boolean;
  start: Draft;
  action: string;
  send(form: NewRating): Promise<RatingWithCar>;
}

function toForm({ marks, year, ...fields }: Draft): NewRating {
  return { ...fields, year: year.trim() ? wholeIn(() => year, "year") : undefined, ratings: scoresOf(marks) };
}

export function saveOver(ratingID: string, form: NewRating): Promise<RatingWithCar> {
  return call(
    api.PUT("/api/rating/edit/{ratingID}", {
      params: { path: { ratingID } },
      body: { ...form, year: form.year ?? null },
    }),
  );
}

export function RatingForm({ subject, isNew, start, action, send }: RatingFormProps): ReactNode {
  const navigate = useNavigate();
  const { draft, isChanged, latest, change, discard } = useDraft(subject, start);
  const uploads = useUploads(draft.imageIds, change);
  const [earlierId, setEarlierId] = useState<string>();
  const [wasResumed] = useState(isChanged);
  const { marks } = draft;

  function finish({ id }: RatingWithCar): void {
    navigate(`/rating/${id}`, { replace: true });
    discard();
    forgetRatings();
  }
  const replace = useAction({
    mutationFn: () => saveOver(earlierId ?? "", toForm(latest())),
    onSuccess: finish,
  });

  async function submit(): Promise<void> {
    await uploads.finished();
    await send(toForm(latest())).then(finish, (error) => {
      if (error instanceof ApiError && "id" in error.reply) setEarlierId(String(error.reply.id));
      throw error;
    });
  }

  return (
    <>
      {wasResumed && isChanged && (
        <Group gap="xs">
          <Text fw={700}>This is the draft that you left unfinished.</Text>
          <ActionButton
            action={{ mutate: discard, isPending: false, error: null }}
            variant="default"
            size="compact-sm"
            ask={DISCARDING}
          >
            Discard it
          </ActionButton>
        </Group>
      )}
      <Form isLong action={action} submit={submit}>
        {(field) => (
          <>
            <Panel title="The car">
              <CarFields draft={draft} change={change} field={field} />
            </Panel>
            <Halves>
              <Sliders title="Weekend" categories={WEEKEND} marks={marks} change={change} />
              <Sliders title="Daily" categories={DAILY} marks={marks} change={change} />
            </Halves>
            <Panel title="Your verdict">
              <Totals scores={scoresOf(marks)} />
              <TextInput
                {...field("title")}
                label="Title"
                description={`${draft.title.length} of ${MAX_TITLE} characters`}
                value={draft.title}
                onChange={({ target }) => change({ title: target.value })}
              />
              <Textarea
                {...field("description")}
                label="What is it like to live with?"
                size="md"
                rows={6}
                resize="vertical"
                value={draft.description}
                onChange={({ target }) => change({ description: target.value })}
              />
            </Panel>
            <Photos imageIds={draft.imageIds} uploads={uploads} change={change} />
          </>
        )}
      </Form>
      <Modal
        opened={earlierId !== undefined}
        onClose={() => setEarlierId(undefined)}
        title="You have rated this car"
      >
        <Stack>
          <Text>You can have one rating for each model year. Close this to change the year, or:</Text>
          <Button component={Link} to={`/user/${earlierId}`} variant="default">
            Edit my earlier rating
          </Button>
          {isNew && (
            <ActionButton action={replace} variant="default">
              Replace its text, marks and photos with these
            </ActionButton>
          )}
        </Stack>
      </Modal>
    </>
  );
}
