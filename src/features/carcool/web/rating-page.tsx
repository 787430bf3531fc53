import { Anchor, Button, Group, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { api, call, useAction } from "#platform/public/client.ts";
import { ActionButton, Found, formatDate, Halves, Panel, type Question, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs, onlyFor, PlayerLink } from "#site/public/ui.ts";
import type { RatingWithCar } from "../contract.ts";
import { versionName } from "../rules/names.ts";
import { BodyChoice } from "./body-choice.tsx";
import { CarcoolPage } from "./carcool-page.tsx";
import { MarksRadar } from "./charts.tsx";
import { MarksTable } from "./marks-table.tsx";
import { Gallery } from "./pictures.tsx";
import { forgetRatings } from "./queries.ts";
import { Totals } from "./scores.tsx";
import { Comments } from "./talking/comments.tsx";

const deletion = (): Omit<Question, "onConfirm"> => ({
  title: t("Delete this rating?"),
  text: t("Its text, marks, photos and comments go for good."),
  action: t("Delete it"),
});

function Actions({ rating: { id, user, car } }: { rating: RatingWithCar }): ReactNode {
  const navigate = useNavigate();
  const viewer = useUser();
  const isOwn = viewer?.id === user.id;
  const remove = useAction({
    mutationFn: () =>
      call(api.DELETE("/api/rating/delete/{ratingID}", { params: { path: { ratingID: id } } })),
    onSuccess() {
      navigate(car.ratingCount > 1 ? `/car/${car.id}` : "/allcars", { replace: true });
      forgetRatings();
    },
  });
  return (
    <Group gap="xs" align="start">
      {isOwn && (
        <Button component={Link} to={`/user/${id}`}>
          {t("Edit")}
        </Button>
      )}
      {(isOwn || mayActAs(viewer, "moderator")) && (
        <ActionButton action={remove} variant="default" ask={deletion()}>
          {t("Delete")}
        </ActionButton>
      )}
    </Group>
  );
}

function Rating({ rating }: { rating: RatingWithCar }): ReactNode {
  const { car, user, totalScore } = rating;
  const isOwn = useUser()?.id === user.id;
  const scores = { ...rating.ratings, totalScore };
  const series = [
    { name: t("This rating"), scores },
    ...(car.ratingCount > 1
      ? [{ name: t("Average of {ratingCount}", { ratingCount: car.ratingCount }), scores: car.average }]
      : []),
  ];
  const lead = (
    <Anchor component={Link} to={`/car/${car.id}`} size="lg">
      {versionName(car, rating)}
    </Anchor>
  );
  return (
    <CarcoolPage title={rating.title} lead={lead} aside={<Actions rating={rating} />}>
      <Halves>
        <Stack gap={20}>
          <Gallery car={car} photos={rating.images} />
          {rating.images.length === 0 && <BodyChoice car={car} hasRated={isOwn} />}
          <Panel>
            <Group justify="space-between">
              <PlayerLink user={user} />
              <Text c="dimmed">{formatDate(rating.dateCreated)}</Text>
            </Group>
            <Text style={{ whiteSpace: "pre-wrap" }}>{rating.description}</Text>
            {!rating.counted && (
              <Text size="sm" c="dimmed">
                {t(
                  "This rating is not in the car's average, since its author has a newer one for the same year.",
                )}
              </Text>
            )}
          </Panel>
          <Comments key={rating.id} topic={{ ratingID: rating.id }} />
        </Stack>
        <Panel>
          <Totals scores={scores} />
          <MarksRadar series={series} />
          <MarksTable series={series} />
        </Panel>
      </Halves>
    </CarcoolPage>
  );
}

function RatingPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: ["carcool", "rating", id],
    queryFn: () => call(api.GET("/api/rating/{ratingID}", { params: { path: { ratingID: id } } })),
  });
  return (
    <Found query={query} action={t("See all cars")} to="/allcars">
      {(rating) => <Rating rating={rating} />}
    </Found>
  );
}

export default onlyFor("user", RatingPage);
