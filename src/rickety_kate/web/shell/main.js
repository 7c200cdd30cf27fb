import { startRouter } from "./router.js";
import { ROUTES } from "./routes.js";
import { wordsLoaded } from "./words.js";

wordsLoaded.then(() => startRouter(ROUTES));
