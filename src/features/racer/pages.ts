/** For the server and the browser's router alike. */
export const PAGES = {
  paddock: "/racer",
  races: "/races/all",
  newRace: "/races/add",
  race: "/races/:id",
  shop: "/shop/cars/all",
  newCar: "/shop/cars/add",
  shopCar: "/shop/cars/:id",
  maps: "/maps/all",
  newMap: "/maps/add",
  map: "/maps/:id",
  driver: "/profile",
  ledger: "/profile/ledger",
  garage: "/profile/cars",
  garageCar: "/profile/cars/:model",
  jobs: "/jobs/all",
};
