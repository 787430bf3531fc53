import { defineRefusals } from "#platform/public/http.ts";

export const { refusal, orThrow } = defineRefusals({
  "racer/not-creator": [403, "Only the driver who set this race up can do that."],
  "racer/not-your-race": [403, "Only its driver can send a Quick Race."],
  "racer/no-replay": [404, "This race has no inputs to show."],
  "racer/no-such-car": [404, "The shop has no such car."],
  "racer/no-such-map": [404, "There is no such map."],
  "racer/no-such-race": [404, "There is no such race."],
  "racer/no-such-job": [404, "There is no such job."],
  "racer/not-in-garage": [404, "That car is not in your garage."],
  "racer/car-not-owned": [409, "You can only race a car that is in your garage."],
  "racer/no-car": [409, "You need a car that is not broken. Buy or repair one first."],
  "racer/no-open-map": [409, "No map is open at your level. Ask a moderator to add one."],
  "racer/model-taken": [409, "The shop already has a model of that name."],
  "racer/name-taken": [409, "There is already a map of that name."],
  "racer/too-many-maps": [409, "A site has at most 200 maps. Remove one first."],
  "racer/already-owned": [409, "You already own this model."],
  "racer/car-locked": [409, "Your level is too low for this car. Races earn the respect for it."],
  "racer/map-locked": [409, "Your level is too low for this map. Races earn the respect for it."],
  "racer/car-broken": [409, "That car is broken. Repair it first."],
  "racer/car-entered": [409, "That car is waiting in a race. Leave the race first."],
  "racer/price-changed": [409, "The price has changed, so nothing was done. Look at the new one."],
  "racer/no-damage": [409, "That car has no damage to repair."],
  "racer/fully-upgraded": [409, "That part is as good as it gets on this model."],
  "racer/not-the-next-step": [409, "A part goes up one step at a time, and that is not its next step."],
  "racer/at-work": [409, "You are at work. Finish the job or quit it first."],
  "racer/already-waiting": [409, "You are waiting in a race. Run it or leave it first."],
  "racer/race-over": [409, "This race has already been run."],
  "racer/race-running": [409, "This race is under way."],
  "racer/not-driven": [409, "Only a Quick Race that you drive yourself takes inputs."],
  "racer/too-early": [409, "This race cannot have been driven in the time since it began."],
  "racer/race-cancelled": [409, "This race was cancelled."],
  "racer/race-not-run": [409, "This race has not been run yet."],
  "racer/race-full": [409, "This race is full."],
  "racer/not-entered": [409, "You are not in this race."],
  "racer/too-few-cars": [409, "A race needs two cars. Wait for someone, or add house drivers."],
});

/** A driver who names the price that they saw gets that one or none. */
export function requirePrice(actual: number, seen: number | undefined): void {
  if (seen !== undefined && seen !== actual) throw refusal("racer/price-changed");
}
