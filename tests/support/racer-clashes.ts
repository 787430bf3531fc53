import { expect } from "vitest";
import { garagePath, lobby, PIPIT } from "./racer.ts";
import { body } from "./site.ts";

const isOk = ({ status }) => {
  expect([200, 201, 409]).toContain(status);
  return status < 300;
};
const isSeated = async (race, driver) =>
  body(await driver.get(`/races/${race.id}`)).users.some(({ userId }) => userId === driver.user.id);

function eitherOr(rival) {
  return async ({ ann, bob, bobElsewhere }) => {
    const race = await lobby([ann]);
    const [joined, other] = (await Promise.all([bobElsewhere.join(race), rival(bob)])).map(isOk);
    expect([other, await isSeated(race, bob)]).toEqual([!joined, joined]);
  };
}

/** Requests that cross. `bobElsewhere` is Bob on another process, where there is one. */
export const clashes = {
  async "a join that races a start"({ ann, bobElsewhere: bob }) {
    const { id } = await lobby([ann]);
    body(await ann.act({ id }, "house-drivers"));
    const [joined, started] = await Promise.all([bob.join({ id }), ann.act({ id }, "start")]);
    const place = body(started).ranking.find(({ username }) => username === bob.user.username);
    expect([place !== undefined, await isSeated({ id }, bob)]).toEqual([isOk(joined), isOk(joined)]);
    expect(await bob.profile()).toMatchObject({ waitingIn: null, money: 800 + (place?.prize ?? 0) });
  },
  "a join that races a job": eitherOr((bob) => bob.put("/jobs/wash")),
  "a join that races a sale": eitherOr((bob) => bob.put(`${garagePath(PIPIT)}/sell`)),
  "a join that races a race of one's own": eitherOr((bob) => bob.host()),
};
