import { channel } from "node:diagnostics_channel";

/** Carries how many milliseconds late each tick of a live room was, from the rooms to the metrics. */
export const tickLateness = channel("pitstop:tick-lateness");
