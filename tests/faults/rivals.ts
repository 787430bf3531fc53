// Things that requests compete for. Each has a way to set it up, the actions on it, and what can be seen of it afterwards.
import { games } from "#features/solitaire/server/collections.ts";
import { MINUTE } from "#platform/clock.ts";
import { ratingOf } from "../support/carcool.ts";
import { begin, botPlay } from "../support/chase.ts";
import { DRAW, EASY_OPENING } from "../support/deals.ts";
import { botLap, startDrive } from "../support/drives.ts";
import { holdEvent, inMs, movesUpTo } from "../support/events.ts";
import { COUNTDOWN } from "../support/parties.ts";
import { AIRFIELD, arrange, garagePath, lobby, PIPIT, shopCar } from "../support/racer.ts";
import { body, PASSWORD } from "../support/site.ts";
import { luckyGame, playAll } from "../support/solitaire.ts";

const CAR = garagePath(PIPIT);
const NEW_PASSWORD = "another password";

const leaving = (member) => [member, "DELETE", "/api/user/delete", { password: PASSWORD }];
const seen = async (reader, path) => (await reader.get(path)).body;

/** The reasons for what was paid. How a race went is chance. */
async function booksOf(member) {
  const { items } = await seen(member, "/api/wallet/ledger?size=100");
  return items?.flatMap(({ reason }) => (/^\d\w\w at /.test(reason) ? [] : reason)).sort();
}

/** Starts a game of Solitaire, and plays it up to the move that scores. Gives that move's request. */
async function aboutToScore(site, player, attemptPath) {
  const { gameId } = body(await player.post(attemptPath));
  const moves = movesUpTo((await site.server.services.store.get(games, gameId)).state, 1);
  await playAll(player, `/v1/game/${gameId}`, moves.slice(0, -1));
  return [player, "PUT", `/v1/game/${gameId}`, moves.at(-1)];
}

let laps = 0;

/**
 * An action is `[who, method, path, body]`, and the first two of each thing are the pair that is always tried.
 * `earlier` runs its work with the clock set back.
 */
export const RIVALS = {
  async "a car"({ site, admin, owner }) {
    const [ann, bob] = [await owner("ann"), await owner("bob")];
    await arrange(site, ann, { money: 5000, damage: 20 });
    const race = await lobby([bob]);
    return {
      actions: {
        sell: [ann, "PUT", `${CAR}/sell`],
        race: [ann, "POST", "/races/quick"],
        repair: [ann, "PUT", `${CAR}/repair`],
        upgrade: [ann, "PUT", `${CAR}/upgrade`, { part: "turbo" }],
        host: [ann, "POST", "/races/add", { map: AIRFIELD, car: PIPIT }],
        join: [ann, "PUT", `/races/${race.id}`, { car: PIPIT }],
        work: [ann, "PUT", "/jobs/night"],
        "be deleted": [admin, "DELETE", `/api/admin/users/${ann.user.id}`],
      },
      async look() {
        const { waitingIn, job, racesLeftToday } = await seen(ann, "/profile");
        return [!!waitingIn, !!job, racesLeftToday, await booksOf(ann)];
      },
    };
  },

  async "the last money"({ admin, member }) {
    const ann = await member("ann");
    const cars = body(await ann.get("/shop/cars/all?size=100")).items.filter(({ price }) => price <= 2000);
    const other = cars.find(({ model }) => model !== PIPIT);
    return {
      actions: {
        buy: [ann, "POST", `/shop/cars/${(await shopCar(ann, PIPIT)).id}/buy`],
        "buy another": [ann, "POST", `/shop/cars/${other.id}/buy`],
        "take it away": [admin, "PUT", `/api/admin/users/${ann.user.id}`, { money: 0 }],
        leave: leaving(ann),
      },
      look: async () => [(await seen(ann, "/profile")).money, await booksOf(ann)],
    };
  },

  async "a grid"({ admin, owner }) {
    const [ann, bob, cy] = [await owner("ann"), await owner("bob"), await owner("cy")];
    const path = `/races/${(await lobby([ann, bob])).id}`;
    return {
      actions: {
        start: [ann, "POST", `${path}/start`],
        "delete a driver": leaving(bob),
        "step out": [bob, "POST", `${path}/leave`],
        cancel: [ann, "POST", `${path}/leave`],
        join: [cy, "PUT", path, { car: PIPIT }],
        fill: [ann, "POST", `${path}/house-drivers`],
        "delete the host": leaving(ann),
      },
      async look() {
        const drivers = await Promise.all([ann, bob, cy].map((driver) => seen(driver, "/profile")));
        return [
          (await seen(admin, path)).status,
          drivers.map(({ waitingIn, racesLeftToday }) => [!!waitingIn, racesLeftToday]),
        ];
      },
    };
  },

  async "a prize"({ site, admin, member }) {
    const [ann, bob] = [await member("ann"), await member("bob")];
    const { path } = await holdEvent(site, admin, { prizes: [100] });
    const [, , game, move] = await aboutToScore(site, ann, `${path}/attempts`);
    body(await ann.put(game, move));
    return {
      actions: {
        close: [admin, "POST", `${path}/close`],
        "delete the winner": leaving(ann),
        strike: [admin, "DELETE", `${path}/entries/${ann.user.id}`, { reason: "Cheated" }],
        cancel: [admin, "DELETE", path],
        "raise the prize": [admin, "PUT", path, { prizes: [200], version: 0 }],
        extend: [admin, "PUT", path, { closesAt: inMs(site, 2000 * MINUTE), version: 0 }],
        enter: [bob, "POST", `${path}/attempts`],
      },
      async look() {
        const { status, final, players } = await seen(admin, path);
        return [status, final, players];
      },
    };
  },

  async "a last move"({ site, admin, member }) {
    const ann = await member("ann");
    const { path } = await holdEvent(site, admin, { prizes: [100], attempts: 2 });
    const submit = await aboutToScore(site, ann, `${path}/attempts`);
    return {
      actions: {
        close: [admin, "POST", `${path}/close`],
        submit,
        "give up": [ann, "POST", `${submit[2]}/give-up`],
        "try again": [ann, "POST", `${path}/attempts`],
        leave: leaving(ann),
      },
      async look() {
        const { items } = await seen(admin, `${path}/standings`);
        return [items.map((row) => [row.scored, row.playing, row.attempts]), await booksOf(ann)];
      },
    };
  },

  async "a round"({ site, member, earlier }) {
    const [host, ann, bob, cy] = await Promise.all(["host", "ann", "bob", "cy"].map(member));
    const { id, code } = body(await host.post("/api/parties", {}));
    const path = `/api/parties/${id}`;
    for (const player of [ann, bob]) body(await player.post("/api/parties/join", { code }));
    await earlier(COUNTDOWN, async () => body(await host.post(`${path}/rounds`, { format: "solitaire" })));
    return {
      actions: {
        "end the round": [host, "POST", `${path}/rounds/current/end`],
        submit: await aboutToScore(site, ann, `${path}/rounds/current/attempt`),
        begin: [bob, "POST", `${path}/rounds/current/attempt`],
        "end the party": [host, "POST", `${path}/end`],
        remove: [host, "DELETE", `${path}/players/${ann.user.id}`],
        "hand over": [host, "PUT", path, { hostId: ann.user.id }],
        join: [cy, "POST", "/api/parties/join", { code }],
        "delete a player": leaving(ann),
      },
      async look() {
        const { status, players, rounds } = await seen(host, path);
        const [{ final, standings }] = rounds;
        for (const each of [host, ann]) await each.post(`${path}/end`);
        return [
          status,
          final,
          players.map(({ points }) => points > 0),
          standings.filter((row) => row.scored).length,
        ];
      },
    };
  },

  async "a party's door"({ member }) {
    const [host, ann, bob] = await Promise.all(["host", "ann", "bob"].map(member));
    const { id, code } = body(await host.post("/api/parties", {}));
    const path = `/api/parties/${id}`;
    return {
      actions: {
        join: [ann, "POST", "/api/parties/join", { code, nickname: "Ace" }],
        "join under the same name": [bob, "POST", "/api/parties/join", { code, nickname: "ACE" }],
        lock: [host, "PUT", path, { locked: true }],
        "start a round": [host, "POST", `${path}/rounds`, { format: "solitaire" }],
        end: [host, "POST", `${path}/end`],
        "delete the host": leaving(host),
        "delete a guest": leaving(ann),
      },
      async look() {
        const views = await Promise.all([host, ann, bob].map((reader) => seen(reader, path)));
        await host.post(`${path}/end`);
        return views.map(({ players, rounds }) => [players?.length, rounds?.length]);
      },
    };
  },

  async "a rating"({ admin, member }) {
    const [ann, bob] = [await member("ann"), await member("bob")];
    const model = ann.user.username;
    const { id, carId } = body(await ann.post("/api/newrating", ratingOf("Acme", model, 3)));
    const twin = body(await admin.post("/api/newrating", ratingOf("Acme", `${model} twin`, 9)));
    return {
      actions: {
        delete: [ann, "DELETE", `/api/delete/${id}`],
        comment: [bob, "POST", `/api/rating/${id}/comments`, { text: "No." }],
        edit: [ann, "PUT", `/api/rating/${id}`, ratingOf("Acme", model, 5)],
        "rate the same car": [bob, "POST", "/api/newrating", ratingOf("Acme", model, 7)],
        "list the car": [bob, "POST", "/api/lists", { name: "Keepers", carId }],
        "merge the car": [admin, "PUT", `/api/onecar/${carId}`, { mergeInto: twin.carId }],
        "merge the other way": [admin, "PUT", `/api/onecar/${twin.carId}`, { mergeInto: carId }],
        "delete the author": leaving(ann),
        "delete the reader": leaving(bob),
      },
      async look() {
        const cars = await Promise.all([carId, twin.carId].map((each) => seen(admin, `/api/onecar/${each}`)));
        return [
          cars.map(({ ratingCount, average }) => [ratingCount, average?.totalScore]),
          (await seen(admin, `/api/rating/${id}/comments`)).total,
          (await seen(bob, "/api/lists")).total,
        ];
      },
    };
  },

  async "a guest's game"({ site, member }) {
    const [guest, ann, bob] = [await site.guest(), await member("ann"), await member("bob")];
    const path = await luckyGame(site, guest);
    await playAll(guest, path, EASY_OPENING);
    const logIn = ({ user }) => [
      guest,
      "POST",
      "/auth/login",
      { username: user.username, password: PASSWORD, keepGuestGames: true },
    ];
    return {
      actions: {
        win: [guest, "POST", `${path}/finish`],
        "bring it along": logIn(ann),
        "bring it to another": logIn(bob),
        move: [guest, "PUT", path, DRAW],
        undo: [guest, "POST", `${path}/undo`],
        "give up": [guest, "POST", `${path}/give-up`],
        "delete the heir": leaving(ann),
      },
      async look() {
        const exports = await Promise.all([guest, ann, bob].map((each) => seen(each, "/api/user/export")));
        return exports.map(({ solitaireGames }) =>
          solitaireGames?.map(({ status, moves }) => [status, moves]),
        );
      },
    };
  },

  async "a medal and a score"({ member, earlier }) {
    const ann = await member("ann");
    const [drive, game] = await earlier(5 * MINUTE, () => Promise.all([startDrive(ann), begin(ann, "easy")]));
    const lap = () => [ann, "PUT", drive.path, { inputs: botLap(++laps, "practised").inputs }];
    return {
      actions: {
        "send a lap": lap(),
        leave: leaving(ann),
        "send another lap": lap(),
        "save a game": [ann, "PUT", game.path, { inputs: botPlay(game, 2).inputs }],
        "delete the game": [ann, "DELETE", game.path],
      },
      look: async () => [(await seen(ann, "/api/user/export")).chaseGames?.length],
    };
  },

  async "a challenge's reward"({ admin, owner }) {
    const [ann, bob] = [await owner("ann"), await owner("bob")];
    body(await ann.act(await lobby([ann, bob]), "start"));
    const { id } = body(await ann.get("/api/challenges")).challenges.find(({ key }) => key === "racer");
    return {
      actions: {
        claim: [ann, "POST", `/api/challenges/${id}/claim`],
        leave: leaving(ann),
        "empty the wallet": [admin, "PUT", `/api/admin/users/${ann.user.id}`, { money: 0 }],
      },
      look: () => booksOf(ann),
    };
  },

  async "an account"({ site, admin, member }) {
    const [ann, bob] = [await member("ann"), await member("bob")];
    const { username } = ann.user;
    const wanted = { username: `${username}-new` };
    const { resetToken } = body(await admin.post(`/api/admin/users/${ann.user.id}/reset-link`));
    return {
      actions: {
        rename: [ann, "PUT", "/api/user/edit", wanted],
        "take the same name": [bob, "PUT", "/api/user/edit", wanted],
        "sign up under it": [{}, "POST", "/auth/signup", { ...wanted, password: PASSWORD }],
        recover: [{}, "POST", "/auth/recover", { resetToken, newPassword: NEW_PASSWORD }],
        promote: [admin, "PUT", `/api/admin/users/${ann.user.id}`, { role: "moderator" }],
        leave: leaving(ann),
      },
      async look() {
        const { status } = await site.get(`/v1/user/${wanted.username}`);
        return [status, (await seen(admin, `/api/admin/users/${ann.user.id}`)).role];
      },
    };
  },
};
