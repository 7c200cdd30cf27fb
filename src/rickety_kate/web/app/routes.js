/** Every address the app answers, and the screen that draws it. `:name?` may be left out. */

/** @type {import("./router.js").Routes} */
export const ROUTES = {
  "/": () => import("../screens/home.js"),
  "/table/:id": () => import("../screens/play.js"),
  "/friends": () => import("../screens/friends-new.js"),
  "/join/:code?": () => import("../screens/join.js"),
  "/seat/:id": () => import("../screens/seat.js"),
  "/how-to-play": () => import("../screens/how-to-play.js"),
  "/learn/:lesson?": () => import("../screens/learn.js"),
  "/daily": () => import("../screens/daily.js"),
  "/history": () => import("../screens/history.js"),
  "/statistics": () => import("../screens/statistics.js"),
  "/review/:id/:deal?": () => import("../screens/review.js"),
};
