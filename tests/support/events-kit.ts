import { HOUR } from "#platform/clock.ts";
import { holdEvent } from "./events.ts";
import type { Kit } from "./kits.ts";
import { body } from "./site.ts";

const later = (site) => new Date(site.clock.now() + HOUR).toISOString();

export default {
  access: {
    visitor: `
      GET /api/formats, GET /api/contests/{id}, GET /api/events, GET /api/events/{id}, GET /api/events/{id}.ics
      GET /api/events/{id}/standings, GET /api/events/{id}/standings.csv, GET /api/players/{username}/trophies
      GET /api/seasons, GET /api/seasons/{id}, GET /api/seasons/{id}/standings, GET /api/seasons/{id}/standings.csv`,
    user: "POST /api/events, POST /api/events/{id}/attempts, GET /api/events/notices",
    moderator: `
      PUT /api/events/{id}, DELETE /api/events/{id}, POST /api/events/{id}/close, POST /api/events/{id}/admissions
      DELETE /api/events/{id}/entries/{userId}, GET /api/events/{id}/report, GET /api/events/{id}/report.csv
      POST /api/seasons, PUT /api/seasons/{id}, POST /api/seasons/{id}/end`,
  },
  async play(site, member) {
    const [{ id: format }] = body(await site.get("/api/formats")).items;
    const event = await holdEvent(site, member, { format, closesAt: later(site) });
    body(await member.post(`${event.path}/attempts`));
    return { event, closesAt: later(site) };
  },
  async changeEverything(_site, member, { event }) {
    const season = `/api/seasons/${body(await member.post("/api/seasons", { title: "Spring" })).id}`;
    body(await member.put(season, { eventIds: [event.id] }));
    body(await member.post(`${event.path}/admissions`, { username: member.user.username }));
    body(await member.put(event.path, { title: "Renamed" }));
    body(await member.delete(`${event.path}/entries/${member.user.id}`, { reason: "Testing" }));
    body(await member.post(`${event.path}/close`));
    body(await member.post(`${season}/end`));
    const another = body(
      await member.post("/api/events", { title: "Another", format: event.format, closesAt: event.closesAt }),
    );
    body(await member.delete(`/api/events/${another.id}`));
  },
  askEverything: (ask, { event }) => ask("contest:watch", { id: event.id }),
  parameters: ({ event }, user) => ({
    "/api/events/{id}": event.id,
    "/api/contests/{id}": event.id,
    "/api/events/{id}/entries/{userId}": user.id,
  }),
  fields: ({ event, closesAt }) => ({ format: [event.format], closesAt: [closesAt], eventIds: [event.id] }),
  validBody: () => ({ username: "nobody" }),
  usesUp: ["POST /api/events/{id}/close"],
} satisfies Kit;
