import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { busyMember, gather } from "../support/belongings.ts";
import { isLong, nearly, oddValue, storeRuns } from "../support/hostile.ts";
import { openParty } from "../support/parties.ts";
import { saysClient } from "../support/says.ts";
import { body, startSite } from "../support/site.ts";
import { openSocket } from "../support/sockets.ts";

// No client sends these: Socket.IO does, or the parser in place of a message that is too long.
const INTERNAL_EVENTS = ["error", "disconnect", "message:oversized"];
/** Binary and unanswered, for speed. `src/play/live` fuzzes its reader. */
const LIVE_INPUT = "live:input";
const timeout = isLong ? 20_000 * storeRuns : undefined;
/** Stands for the game that the server last named. */
const LAST_GAME = "the-last-game";

function requestsByNamespace({ parts }) {
  const all = {};
  for (const { namespace, requests } of parts.flatMap(({ sockets }) => sockets ?? []))
    all[namespace] = { ...all[namespace], ...requests };
  return all;
}

/** A namespace or a listener that no part declares would escape this test. */
function expectAllDeclared({ services }, { id }, declared) {
  const socket = services.realtime.sockets().find((each) => each.id === id);
  expect([...socket.nsp.server._nsps.keys()].sort()).toEqual(Object.keys(declared).sort());
  const heard = socket.eventNames().filter((name) => ![...INTERNAL_EVENTS, LIVE_INPUT].includes(name));
  expect(heard.sort()).toEqual(Object.keys(declared[socket.nsp.name]).sort());
  expect(socket.listenersAny()).toEqual([]);
}

test("every socket event is answered, and none with a fault", { timeout }, async () => {
  const site = await startSite({ RATE_LIMIT_SCALE: "1000" });
  const url = await site.listen();
  const declared = requestsByNamespace(site.server);
  const owner = await site.promote(await busyMember(site, "owner"), "admin");
  await site.signUp("other");

  // The owner drives in a party's round, so that what they report goes on to its screen.
  const party = await openParty(site, ["Ann"]);
  body(await owner.post("/api/parties/join", { code: party.code }));
  await party.startRound({ format: "racer-time-trial", seconds: 3600 });
  body(await party.attempt(owner));
  const known = {
    ...gather("fields", owner),
    id: [owner.things.racer.race.id, owner.things.events.event.id],
    partyId: [party.id],
    code: [party.code],
    username: ["other", "newcomer"],
    gameId: [LAST_GAME],
    text: ["red"],
  };

  const asOwner = async () => ({ token: (await site.logIn("owner")).token });
  const asScreen = () => ({ screen: party.screen });
  const callers = [["/", asScreen], ...Object.keys(declared).map((namespace) => [namespace, asOwner])];
  for (const [namespace, credentials] of callers) {
    async function connect() {
      const socket = await openSocket(url + namespace, { auth: await credentials() });
      if (namespace === "/")
        expect(await socket.emitWithAck("party:watch", { partyId: party.id })).toMatchObject({ ok: true });
      return socket;
    }
    let socket = await connect();
    let gameId = "none";
    expectAllDeclared(site.server, socket, declared);
    const inputs = Object.entries(declared[namespace]).map(([event, { input }]) =>
      fc.tuple(
        fc.constant(event),
        nearly(z.toJSONSchema(input, { io: "input", unrepresentable: "any" }), {}, known)
          .map((value) => JSON.stringify(value))
          .filter((text) => text.length < 5000),
        fc.nat(3000),
      ),
    );
    // Each case sends every event once, in an order of its own.
    const talks = fc.tuple(...inputs).chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));
    await fc.assert(
      fc.asyncProperty(talks, async (talk) => {
        for (const [event, input, wait] of talk) {
          site.clock.advance(wait);
          const reply = await socket
            .timeout(30_000)
            .emitWithAck(event, JSON.parse(input.replaceAll(LAST_GAME, gameId)));
          expect(reply.code, event).not.toBe("http/fault");
          socket.emit(event, Buffer.from("no acknowledgement"));
          gameId = reply.gameId ?? gameId;
          if (reply.code !== "auth/not-logged-in" || credentials === asScreen) continue;
          socket.close();
          socket = await connect();
        }
      }),
      { numRuns: storeRuns * 2 },
    );
  }
  await fc.assert(
    fc.asyncProperty(oddValue, async (value) => {
      await saysClient(url, { token: value }).hear("prompt:login");
      for (const field of ["token", "screen"])
        await expect(openSocket(url, { auth: { [field]: value } })).rejects.toMatchObject({
          code: expect.stringMatching(/^(auth|parties)\//),
        });
    }),
    { numRuns: storeRuns },
  );
});
