/** For the server and the browser's router alike. */
export const PAGES = {
  cars: "/allcars",
  car: "/car/:carId",
  rating: "/rating/:id",
  compare: "/compare",
  newRating: "/newrating",
  importRatings: "/ratings/import",
  editRating: "/user/:id",
};
