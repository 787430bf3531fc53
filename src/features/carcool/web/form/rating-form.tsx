import { Button, Group, Text, Textarea, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { ApiError } from "#platform/ui/api.ts";
import { Confirm } from "#platform/ui/confirm.tsx";
import { Form, type Typed, wholeIn } from "#platform/ui/form.tsx";
import { Halves, Panel } from "#platform/ui/page.tsx";
import type { NewRating, RatingWithCar } from "../../contract.ts";
import { DAILY, scoresOf, WEEKEND } from "../../rules/marks.ts";
import { forgetRatings } from "../queries.ts";
import { Totals } from "../scores.tsx";
import { CarFields } from "./car-fields.tsx";
import { type Draft, useDraft } from "./draft.ts";
import { Photos, useUploads } from "./photos.tsx";
import { Sliders } from "./sliders.tsx";

const DISCARDING = {
  title: "Discard the draft?",
  text: "What you have typed here is lost.",
  action: "Discard it",
};

interface RatingFormProps {
  /** Names the draft. */
  subject: string;
  start: Draft;
  action: string;
  send(form: NewRating): Promise<RatingWithCar>;
}

export function RatingForm({ subject, start, action, send }: RatingFormProps): ReactNode {
  const navigate = useNavigate();
  const { draft, isChanged, change, discard } = useDraft(subject, start);
  const uploads = useUploads(draft.imageIds, change);
  const [earlierId, setEarlierId] = useState<unknown>();
  const [isAsking, setAsking] = useState(false);
  const { marks, ...fields } = draft;
  const scores = scoresOf(marks);

  async function submit(typed: Typed): Promise<void> {
    setEarlierId(undefined);
    const year = draft.year.trim() ? wholeIn(typed, "year") : undefined;
    const imageIds = [...draft.imageIds, ...(await uploads.finished())];
    const { id } = await send({ ...fields, year, imageIds, ratings: scores }).catch((error) => {
      if (error instanceof ApiError && "id" in error.reply) setEarlierId(error.reply.id);
      throw error;
    });
    navigate(`/rating/${id}`, { replace: true });
    discard();
    forgetRatings();
  }

  return (
    <>
      <Form action={action} submit={submit}>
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
              <Totals scores={scores} />
              <TextInput
                {...field("title")}
                label="Title"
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
      {earlierId && (
        <Button component={Link} to={`/user/${earlierId}`} variant="default" size="md">
          Edit my earlier rating
        </Button>
      )}
      {isChanged && (
        <Group justify="center" gap="xs">
          <Text size="sm" c="dimmed">
            This browser keeps your draft.
          </Text>
          <Button variant="default" size="compact-sm" onClick={() => setAsking(true)}>
            Discard
          </Button>
        </Group>
      )}
      {isAsking && (
        <Confirm question={{ ...DISCARDING, onConfirm: discard }} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
