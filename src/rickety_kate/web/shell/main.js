import { startRouter } from "./router.js";
import { ROUTES } from "./routes.js";

startRouter(ROUTES);
