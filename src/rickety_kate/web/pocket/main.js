/** The pocket edition's start. It stands in for `shell/main.js`. */

import { useStyles } from "../shell/loading.js";
import { startRouter } from "../shell/router.js";
import { ROUTES } from "../shell/routes.js";
import { wordsLoaded } from "../shell/words.js";
import { showNotices } from "./notices.js";
import { askToPersist, keepOffline } from "./offline.js";
import { change, started } from "./state.js";
import { startWorker } from "./transport.js";

const needsServer = () => import("./needs-server.js");
let hasAsked = false;

function table() {
  if (!hasAsked) askToPersist();
  hasAsked = true;
  return ROUTES["/table/:id"]();
}

startWorker();
useStyles(new URL("./pocket.css", import.meta.url));
wordsLoaded.then(() => {
  showNotices();
  keepOffline();
  started.then(() => change({ isAwaited: false }));
  startRouter({ ...ROUTES, "/table/:id": table, "/friends": needsServer, "/join/:code?": needsServer, "/seat/:id": needsServer });
});
