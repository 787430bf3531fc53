import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatDate, Halves, Loaded, Panel, Rows, t } from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { CarcoolPage } from "../carcool-page.tsx";
import { CarPhoto } from "../pictures.tsx";
import { NewList } from "./new-list.tsx";
import { useOwnLists } from "./queries.ts";
import classes from "./talking.module.css";

function ListsPage(): ReactNode {
  return (
    <CarcoolPage
      title={t("My lists")}
      lead={t("Put cars in your own order, say why, and send the link to a friend.")}
    >
      <Halves>
        <Panel>
          <Loaded query={useOwnLists()}>
            {({ items }) =>
              items.length === 0 ? (
                <Text c="dimmed">{t("You have no list yet. A dream garage is a good first one.")}</Text>
              ) : (
                <Rows>
                  {items.map(({ id, name, link, length, first, dateChanged }) => (
                    <li key={id}>
                      <Link to={`/lists/${id}`}>
                        <div className={classes.fan}>
                          {first.map((car) => (
                            <CarPhoto key={car.id} car={car} />
                          ))}
                        </div>
                        <div>
                          <Text fw={800}>{name}</Text>
                          <Text size="sm" c="dimmed">
                            {t("{count, plural, one {# car} other {# cars}}", { count: length })} ·{" "}
                            {link ? t("Shared by link") : t("Private")} · {formatDate(dateChanged)}
                          </Text>
                        </div>
                      </Link>
                    </li>
                  ))}
                </Rows>
              )
            }
          </Loaded>
        </Panel>
        <Panel>
          <NewList />
        </Panel>
      </Halves>
    </CarcoolPage>
  );
}

export default onlyFor("user", ListsPage);
