import { settings } from "../../app/settings.js";

export const homeRules = () => ({ ...settings.rules?.rules, target: settings.target });
