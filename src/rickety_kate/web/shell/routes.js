/** The one place that names the screens' folders. No screen imports another's. */

/** Every address the app answers, and the screen that draws it. `:name?` may be left out. @type {import("./router.js").Routes} */
export const ROUTES = {
  "/": () => import("../screens/home/screen.js"),
  "/table/:id": () => import("../screens/play/screen.js"),
  "/friends": () => import("../screens/friends/new.js"),
  "/join/:code?": () => import("../screens/friends/join.js"),
  "/seat/:id": () => import("../screens/friends/seat-link.js"),
  "/pass-and-play": () => import("../screens/pass-and-play/screen.js"),
  "/score-pad": () => import("../screens/score-pad/new.js"),
  "/score-pad/:id": () => import("../screens/score-pad/screen.js"),
  "/rivals": () => import("../screens/rivals/screen.js"),
  "/tour": () => import("../screens/rivals/tour.js"),
  "/feats": () => import("../screens/rivals/feats.js"),
  "/how-to-play": () => import("../screens/how-to-play/screen.js"),
  "/learn/:lesson?": () => import("../screens/learn/screen.js"),
  "/puzzles/:theme?": () => import("../screens/puzzles/screen.js"),
  "/daily/:day?": () => import("../screens/daily/screen.js"),
  "/history": () => import("../screens/history/screen.js"),
  "/statistics": () => import("../screens/statistics/screen.js"),
  "/review/:id/:deal?": () => import("../screens/review/screen.js"),
};

/** What other features add to the play screen: see `table/addons.js`. */
export const ADDONS = {
  coach: () => import("../screens/coach/addon.js"),
  friends: () => import("../screens/friends/addon.js"),
  passAndPlay: () => import("../screens/pass-and-play/addon.js"),
  rivals: () => import("../screens/rivals/addon.js"),
};

/** What other features add to the home screen. */
export const HOME_SECTIONS = {
  parties: () => import("../screens/friends/home.js"),
};
