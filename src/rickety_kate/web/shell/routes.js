/** Every address the app answers, and the screen that draws it. `:name?` may be left out. */

/** @type {import("./router.js").Routes} */
export const ROUTES = {
  "/": () => import("../screens/home/screen.js"),
  "/table/:id": () => import("../screens/play/screen.js"),
  "/friends": () => import("../screens/friends/new.js"),
  "/join/:code?": () => import("../screens/friends/join.js"),
  "/seat/:id": () => import("../screens/friends/seat-link.js"),
  "/pass-and-play": () => import("../screens/pass-and-play/screen.js"),
  "/score-pad": () => import("../screens/score-pad/new.js"),
  "/score-pad/:id": () => import("../screens/score-pad/screen.js"),
  "/how-to-play": () => import("../screens/rules/how-to-play.js"),
  "/learn/:lesson?": () => import("../screens/learn/screen.js"),
  "/puzzles/:theme?": () => import("../screens/puzzles/screen.js"),
  "/daily": () => import("../screens/daily/screen.js"),
  "/history": () => import("../screens/history/screen.js"),
  "/statistics": () => import("../screens/statistics/screen.js"),
  "/review/:id/:deal?": () => import("../screens/review/screen.js"),
};
