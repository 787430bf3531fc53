import { Checkbox, Modal, Stack, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { api, call, refresh } from "#platform/public/client.ts";
import { Form, formatDate, Loaded, t } from "#platform/public/ui.ts";
import type { SeasonView } from "../contract.ts";
import { LIMITS } from "../rules/limits.ts";
import { useEvents } from "./queries.ts";

/** Starts a season, or edits the one given. */
export function SeasonDialog({
  season: current,
  onClose,
}: {
  season?: SeasonView;
  onClose(): void;
}): ReactNode {
  // The edit is of the season as it was when the form opened.
  const [season] = useState(current);
  const navigate = useNavigate();
  const [eventIds, setEventIds] = useState(season?.eventIds ?? []);
  const latest = useEvents({ sort: "desc", size: 50 });

  async function save(title: string): Promise<void> {
    const body = { title, eventIds };
    const saved = await call(
      season
        ? api.PUT("/api/seasons/{id}", {
            params: { path: { id: season.id } },
            body: { ...body, version: season.version },
          })
        : api.POST("/api/seasons", { body }),
    );
    await refresh("seasons");
    onClose();
    navigate(saved.link);
  }

  return (
    <Modal opened onClose={onClose} title={season ? t("Edit the season") : t("Start a season")}>
      <Form action={season ? t("Save") : t("Start the season")} submit={(typed) => save(typed("title"))}>
        {(field) => (
          <>
            <TextInput
              {...field("title")}
              label={t("Title")}
              defaultValue={season?.title}
              maxLength={LIMITS.title}
              data-autofocus
            />
            <Loaded query={latest}>
              {({ items }) => {
                const older = (season?.events ?? [])
                  .filter(({ id }) => !items.some((each) => each.id === id))
                  .reverse();
                const offered = [
                  ...items.filter(
                    ({ id, status, groupId }) =>
                      (status !== "cancelled" && !groupId) || eventIds.includes(id),
                  ),
                  ...older,
                ];
                return (
                  <Checkbox.Group
                    label={t("Events that count")}
                    description={t("One that repeats brings its later ones along.")}
                    value={eventIds}
                    onChange={setEventIds}
                  >
                    <Stack gap="xs" mt="xs" mah={280} style={{ overflowY: "auto" }}>
                      {offered.map(({ id, title, closesAt }) => (
                        <Checkbox key={id} value={id} label={`${title}, ${formatDate(closesAt)}`} />
                      ))}
                      {offered.length === 0 && (
                        <Text c="dimmed">{t("There is no event yet. You can add them later.")}</Text>
                      )}
                    </Stack>
                  </Checkbox.Group>
                );
              }}
            </Loaded>
          </>
        )}
      </Form>
    </Modal>
  );
}
