export const CHART_TEXT = { fill: "var(--mantine-color-dimmed)", fontSize: 13 };

export const CHART_TOOLTIP = {
  contentStyle: { background: "var(--mantine-color-body)", borderColor: "var(--line)", borderRadius: 10 },
  itemStyle: { color: "inherit" },
};
