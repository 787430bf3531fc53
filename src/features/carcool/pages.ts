/** For the server and the browser's router alike. */
export const PAGES = {
  cars: "/allcars",
  car: "/car/:carId",
  rating: "/rating/:id",
  table: "/cartable",
  lists: "/lists",
  list: "/lists/:id",
  sharedList: "/lists/shared/:token",
  compare: "/compare",
  newRating: "/newrating",
  importRatings: "/ratings/import",
  editRating: "/user/:id",
};
