import { ActionIcon, Button, NativeSelect, SegmentedControl, SimpleGrid, Stack, Text } from "@mantine/core";
import { useHotkeys } from "@mantine/hooks";
import { type ReactNode, useEffect, useEffectEvent, useId, useMemo, useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { Icon, Loaded, Panel, t } from "#platform/public/ui.ts";
import { PAGES } from "../../pages.ts";
import { addPoint, middleOf, removePoint, reverse, startAt } from "../../rules/editor/edits.ts";
import { FAULTS, type Fault, faultOfRoad } from "../../rules/editor/faults.ts";
import { EDITOR, FIRST_LAYOUT, type Layout, type Road, roadOf, WIDTHS } from "../../rules/editor/layout.ts";
import { SCENERIES } from "../../rules/maps.ts";
import { useTrack } from "../driving/queries.ts";
import { SCENERY_NAMES } from "../maps/map-facts.tsx";
import { RacerPage } from "../racer-page.tsx";
import { type DraftEditing, keyOfRoad, useDraft } from "./draft.ts";
import classes from "./editor.module.css";
import { Field } from "./field.tsx";
import { Publishing } from "./publishing.tsx";
import { TestDrive } from "./test-drive.tsx";
import { TOOL_HINTS, TOOL_NAMES, type Tool } from "./words.ts";

const TOOLS: Tool[] = ["shape", "gravel", "ice", "asphalt", "boost"];
const WIDTH_NAMES: Record<Layout["width"], string> = { 12: msg("Narrow"), 15: msg("Usual"), 18: msg("Wide") };

interface WorkProps {
  editing: DraftEditing;
  road: Road;
}

function PointButtons({
  editing: { draft, edit },
  road,
  selected,
  select,
}: WorkProps & { selected: number; select(index: number): void }): ReactNode {
  const count = draft.layout.points.length;
  const { least, most } = EDITOR.points;
  function change(make: (layout: Layout) => Layout, next: number): void {
    edit(make);
    select(next);
  }
  return (
    <Stack gap={6}>
      <Text fw={800}>{t("Point {number} of {count}", { number: selected + 1, count })}</Text>
      <SimpleGrid cols={3} spacing={6}>
        <Button
          variant="default"
          px={4}
          disabled={count >= most}
          onClick={() => change((now) => addPoint(now, middleOf(road, selected)), selected + 1)}
        >
          {t("Add one")}
        </Button>
        <Button
          variant="default"
          px={4}
          disabled={count <= least}
          onClick={() => change((now) => removePoint(now, selected), Math.max(0, selected - 1))}
        >
          {t("Remove")}
        </Button>
        <Button variant="default" px={4} onClick={() => change((now) => startAt(now, selected), 0)}>
          {t("Start here")}
        </Button>
      </SimpleGrid>
      {(count <= least || count >= most) && (
        <Text size="sm" c="dimmed">
          {t("A track has {least} to {most} points.", EDITOR.points)}
        </Text>
      )}
      <Text size="sm" c="dimmed" className={classes.keys}>
        {t("By keyboard: Tab chooses a point, the arrows move it, Enter adds one and Delete removes it.")}
      </Text>
    </Stack>
  );
}

function RoadSettings({ draft: { layout }, edit }: DraftEditing): ReactNode {
  return (
    <SimpleGrid cols={2} spacing={6}>
      <NativeSelect
        label={t("Scenery")}
        value={layout.scenery}
        data={SCENERIES.map((value) => ({ value, label: t(SCENERY_NAMES[value]) }))}
        onChange={({ target }) => {
          const scenery = SCENERIES[target.selectedIndex] ?? layout.scenery;
          edit((now) => ({ ...now, scenery }));
        }}
      />
      <NativeSelect
        label={t("Road")}
        value={layout.width}
        data={WIDTHS.map((width) => ({ value: String(width), label: t(WIDTH_NAMES[width]) }))}
        onChange={({ target }) => {
          const width = WIDTHS[target.selectedIndex] ?? layout.width;
          edit((now) => ({ ...now, width }));
        }}
      />
      <Button variant="default" px={4} onClick={() => edit(reverse)}>
        {t("Turn it round")}
      </Button>
      <Button variant="default" px={4} onClick={() => edit(() => FIRST_LAYOUT)}>
        {t("Start again")}
      </Button>
    </SimpleGrid>
  );
}

function Workbench({ editing, road, fault }: WorkProps & { fault?: Fault }): ReactNode {
  const { draft, edit, undo, redo } = editing;
  const navigate = useNavigate();
  const statusId = useId();
  const [tool, setTool] = useState<Tool>("shape");
  const [chosen, select] = useState(0);
  const selected = Math.min(chosen, draft.layout.points.length - 1);
  useHotkeys([
    ["mod+Z", () => undo?.()],
    ["mod+shift+Z", () => redo?.()],
    ["mod+Y", () => redo?.()],
  ]);

  return (
    <RacerPage title={t("Track editor")}>
      <div className={classes.editor}>
        <Stack gap={8}>
          <div className={classes.tools}>
            <SegmentedControl
              flex="1 1 auto"
              aria-label={t("Tool")}
              value={tool}
              data={TOOLS.map((value) => ({ value, label: t(TOOL_NAMES[value]) }))}
              onChange={setTool}
            />
            <ActionIcon size={36} variant="default" aria-label={t("Undo")} disabled={!undo} onClick={undo}>
              <Icon name="undo" />
            </ActionIcon>
            <ActionIcon size={36} variant="default" aria-label={t("Redo")} disabled={!redo} onClick={redo}>
              <Icon name="redo" />
            </ActionIcon>
          </div>
          <Field {...{ road, tool, selected, select, edit }} layout={draft.layout} faulty={fault?.spots} />
        </Stack>
        <Stack gap={12}>
          <div id={statusId} role="status" className={classes.status} data-faulty={fault !== undefined}>
            {t(fault ? FAULTS[fault.kind] : TOOL_HINTS[tool])}
          </div>
          <Button
            size="lg"
            leftSection={<Icon name="play" />}
            disabled={fault !== undefined}
            aria-describedby={fault && statusId}
            onClick={() => navigate({ search: "?test" })}
          >
            {t("Test drive")}
          </Button>
          <Panel>
            {tool === "shape" && <PointButtons {...{ editing, road, selected, select }} />}
            <RoadSettings {...editing} />
            <Text size="sm" c="dimmed">
              {t("The lap is {length, number} m long. It may be {least, number} to {most, number} m.", {
                ...EDITOR.lap,
                length: Math.round(road.length),
              })}
            </Text>
          </Panel>
          <Publishing
            editing={editing}
            lapMs={draft.lap?.roadKey === keyOfRoad(road) ? draft.lap.timeMs : undefined}
          />
        </Stack>
      </div>
    </RacerPage>
  );
}

/** Lays a published track on the field, as one step that Undo takes back. */
function Copy({ id, edit }: { id: string; edit: DraftEditing["edit"] }): ReactNode {
  const query = useTrack(id);
  const navigate = useNavigate();
  const take = useEffectEvent((layout: Layout | null) => {
    if (layout) edit(() => layout);
    navigate(PAGES.editor, { replace: true });
  });
  const layout = query.data?.layout;
  useEffect(() => void (layout !== undefined && take(layout)), [layout]);
  return <Loaded query={query}>{() => null}</Loaded>;
}

export default function EditorPage(): ReactNode {
  const editing = useDraft();
  const { layout } = editing.draft;
  const road = useMemo(() => roadOf(layout), [layout]);
  const fault = useMemo(() => faultOfRoad(road), [road]);
  const [search] = useSearchParams();
  const copied = search.get("copy");
  if (copied) return <Copy id={copied} edit={editing.edit} />;
  if (search.has("test") && !fault) return <TestDrive {...editing} road={road} />;
  return <Workbench editing={editing} road={road} fault={fault} />;
}
