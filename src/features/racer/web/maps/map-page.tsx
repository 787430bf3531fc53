import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useNavigate, useParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { ActionButton, Found, Halves, Panel, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs, onlyFor } from "#site/public/ui.ts";
import { useRacerAction } from "../queries.ts";
import classes from "../racer.module.css";
import { RacerPage } from "../racer-page.tsx";
import { MapFacts } from "./map-facts.tsx";
import { Track } from "./track.tsx";

function MapPage(): ReactNode {
  const { id = "" } = useParams();
  const navigate = useNavigate();
  const isAdmin = mayActAs(useUser(), "admin");
  const request = { params: { path: { id } } };
  const query = useQuery({
    queryKey: ["racer", "map", id],
    queryFn: () => call(api.GET("/maps/{id}", request)),
  });
  const remove = useRacerAction(
    () => call(api.DELETE("/maps/{id}/remove", request)),
    () => navigate("/maps/all"),
  );
  return (
    <Found query={query} action={t("See all maps")} to="/maps/all">
      {(map) => (
        <RacerPage title={map.name}>
          <Halves>
            <Track map={map} className={classes.framed} />
            <Panel title={t("Prizes and damage")}>
              <MapFacts map={map} />
              {isAdmin && (
                <ActionButton
                  action={remove}
                  color="red"
                  ask={{
                    title: t("Remove {name}?", { name: map.name }),
                    text: t("Races that were set up on it keep their own copy."),
                    action: t("Remove it"),
                  }}
                >
                  {t("Remove this map")}
                </ActionButton>
              )}
            </Panel>
          </Halves>
        </RacerPage>
      )}
    </Found>
  );
}

export default onlyFor("moderator", MapPage);
