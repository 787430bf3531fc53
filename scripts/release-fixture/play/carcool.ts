import { pictureForm, sheetForm } from "../client.ts";
import type { Recording, TwinCar, Unfinished } from "../format.ts";
import { MINUTE } from "../release.ts";
import type { Player, Stage } from "./stage.ts";

interface Rating {
  id: string;
  carId: string;
  totalScore: number;
}

type Row = [brand: string, model: string, as: "tess" | "theo", year: number, mark: number];

/** Every mark is below 5 and every other car's above, so that `minScore=50` leaves exactly these out. */
const TWINS: Record<string, Row[]> = {
  ceed: [
    ["Kia", "Cee'd", "tess", 2012, 2],
    ["Kia", "Cee’d", "theo", 2012, 4],
  ],
  id4: [
    ["Volkswagen", "ID.4", "tess", 2021, 3],
    ["VW", "ID4", "tess", 2022, 4],
  ],
  // One member rates both for one year.
  camaro: [
    ["Chevy", "Camaro", "tess", 1969, 1],
    ["Chevrolet", "Camaro", "tess", 1969, 4],
    ["Chevrolet", "Camaro", "theo", 1969, 3],
  ],
  sl: [
    ["Mercedes", "SL", "theo", 1990, 2],
    ["Mercedes-Benz", "SL", "tess", 1990, 3],
  ],
  saab: [["Saab", "9-3", "theo", 2003, 4]],
};

const ORDERS = ["name", "score", "weekend", "daily", "count", "date", "top"];

function rate({ release }: Stage, player: Player, mark: number, car: object): Promise<Rating> {
  release.advance(MINUTE);
  const weekend = { style: mark + 1, acceleration: mark, handling: mark, funfactor: mark, coolfactor: mark };
  const daily = { features: mark, comfort: mark, quality: mark, practicality: mark - 1, value: mark };
  const words = {
    title: `A ${mark} from ${player.name}`,
    description: "It goes.\n\nAnd it “stops”, mostly.",
  };
  return player.post<Rating>("/api/newrating", { ...car, ...words, ratings: { weekend, daily } });
}

/** Two imports overwrite one rating in turn. The first also makes a car, whose rating gets a comment. A third is undone. */
export async function importRatings(stage: Stage): Promise<Unfinished["imports"]> {
  const { release, ada, bob, watch } = stage;
  async function send(...rows: string[]): Promise<string> {
    release.advance(MINUTE);
    const header =
      "Make,Model,Trim,Year,Style,Acceleration,Handling,Fun,Cool,Features,Comfort,Quality,Practicality,Value";
    return (await bob.post("/api/ratings/import", sheetForm(header, ...rows))).id;
  }
  const own = await rate(stage, bob, 6, { brand: "Honda", model: "Civic", trim: "Type R", year: 2019 });
  const ids = [
    await send("Honda,Civic,Type R,2019,6,8,9,9,7,6,5,8,7,8", "Volvo,V70,,2004,5,5,5,5,5,6,9,9,10,8"),
    await send("Honda,Civic,Type R,2019,9,9,9,9,9,9,9,9,9,9"),
  ];
  await bob.delete(`/api/ratings/import/${await send("Audi,A2,,2001,7,5,6,6,7,6,7,9,8,8")}`);
  const { items } = await bob.get<{ items: { id: string; car: { brand: string } }[] }>("/api/user/ratings");
  const comments = `/api/rating/${items.find(({ car }) => car.brand === "Volvo")?.id}/comments`;
  await ada.post(comments, { text: "A fine estate." });
  watch(
    bob,
    "/api/ratings/imports",
    "/api/ratings/export.csv",
    "/api/comments/unread",
    comments,
    `/api/rating/${own.id}`,
  );
  return { as: bob.name, ids, ratingId: own.id, totalScore: own.totalScore };
}

export async function rateCars(stage: Stage): Promise<void> {
  const { moderator, ada, bob, leaver, watch } = stage;
  const photos = [];
  for (const colour of ["red", "blue"])
    photos.push((await ada.post("/api/images", await pictureForm(colour))).id);
  const edited = await rate(stage, ada, 8, { brand: "Mazda", model: "MX-5", year: 1990, imageIds: photos });
  await ada.put(`/api/rating/${edited.id}`, {
    title: "Better than I said",
    ratings: { daily: { value: 10 } },
    imageIds: photos.toReversed(),
  });
  const yearless = await rate(stage, bob, 6, { carId: edited.carId });
  await rate(stage, leaver, 7, { carId: edited.carId });
  const merged = await rate(stage, bob, 9, { brand: "Mazda", model: "Miata", year: 2016 });
  await moderator.put(`/api/onecar/${merged.carId}`, { mergeInto: edited.carId });
  const renamed = await rate(stage, ada, 7, { brand: "Škoda", model: "Octavai", year: 2020 });
  await moderator.put(`/api/onecar/${renamed.carId}`, { model: "Octavia" });
  const removed = await rate(stage, bob, 6, { brand: "Fiat", model: "Multipla" });
  await moderator.delete(`/api/rating/delete/${removed.id}`);
  await ada.get("/api/brands/Mazda/models");

  watch(ada, ...[edited, yearless, merged, renamed].map(({ id }) => `/api/rating/${id}`));
  watch(
    ada,
    `/api/rating/edit/${edited.id}`,
    "/api/brands/Mazda/models",
    "/api/cars?brand=Mazda",
    "/api/cars?q=skoda",
  );
  watch(
    ada,
    `/api/onecar/${edited.carId}`,
    `/api/onecar/${edited.carId}?year=1990`,
    `/api/onecar/${renamed.carId}`,
  );
  watch(ada, ...ORDERS.map((by) => `/api/cars?minScore=50&by=${by}`));
  for (const player of [ada, bob]) watch(player, "/api/user/ratings");
}

export async function rateTwins(stage: Stage): Promise<Recording["twins"]["cars"]> {
  const { tess, theo, watchTwins } = stage;
  const groups: Recording["twins"]["cars"] = {};
  for (const [name, rows] of Object.entries(TWINS)) {
    const cars = new Map<string, TwinCar>();
    for (const [brand, model, as, year, mark] of rows) {
      const rating = await rate(stage, stage[as], mark, { brand, model, year }).catch((error: Error) => {
        // After format 1, twins are one car, which a member rates once for a year.
        if (!error.message.includes("answered 409")) throw error;
      });
      if (!rating) continue;
      const { id, carId } = rating;
      const car = cars.get(carId) ?? { brand, model, carId, ratings: [] };
      car.ratings.push({ id, as, year, mark });
      cars.set(carId, car);
      watchTwins(
        tess,
        `/api/rating/${id}`,
        `/api/onecar/${carId}`,
        `/api/cars?brand=${brand}`,
        `/api/brands/${brand}/models`,
      );
    }
    groups[name] = [...cars.values()];
  }
  watchTwins(tess, "/api/highlights", "/api/newrating", ...ORDERS.map((by) => `/api/cars?size=100&by=${by}`));
  for (const player of [tess, theo]) watchTwins(player, "/api/user/ratings", "/api/user/export");
  return groups;
}
