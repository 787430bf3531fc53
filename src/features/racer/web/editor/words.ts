import { msg } from "#kernel/messages.ts";
import type { Paint } from "../../rules/editor/layout.ts";

export type Tool = "shape" | Paint | "boost";

export const TOOL_NAMES: Record<Tool, string> = {
  shape: msg("noun|Shape"),
  gravel: msg("Gravel"),
  ice: msg("Ice"),
  asphalt: msg("Asphalt"),
  boost: msg("Boost"),
};

export const TOOL_HINTS: Record<Tool, string> = {
  shape: msg("Drag a point to move it. Press the road to add one."),
  gravel: msg("Press or drag along the road to lay gravel. Cars slide on it."),
  ice: msg("Press or drag along the road to lay ice. It has hardly any grip."),
  asphalt: msg("Press or drag along the road to make it asphalt again."),
  boost: msg("Press the road to place a boost pad. Press again to move it left, then right, then away."),
};
