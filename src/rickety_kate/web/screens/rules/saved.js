/** A family's own rules: kept under a name in this browser, or carried elsewhere as a file. */

import { api } from "../../link/api.js";
import { store, stored } from "../../shell/settings.js";

/** @import {Description, Rules} from "./descriptions.js" */
/** @typedef {{name: string, summary: string, rules: Rules}} Saved */

const KEY = "saved-rules/1";

/** @returns {Saved[]} */
export function savedRules() {
  const all = stored(KEY, /** @type {Saved[]} */ ([]));
  return Array.isArray(all) ? all.filter((each) => typeof each?.name === "string" && each.rules) : [];
}

/** Replaces any rules of the same name. @param {string} name @param {Description} description */
export function saveRules(name, { summary, rules }) {
  store(KEY, [{ name, summary, rules }, ...savedRules().filter((each) => each.name !== name)]);
}

/** @param {string} name */
export function forgetRules(name) {
  store(KEY, savedRules().filter((each) => each.name !== name));
}

/** The server always writes the keys in one order. @param {Rules} a @param {Rules} b */
export const sameRules = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The name that this browser keeps some rules under, with this target or else any. @param {Description} description */
export function savedName({ rules }) {
  const alike = savedRules().filter((each) => sameRules({ ...each.rules, target: rules.target }, rules));
  return (alike.find((each) => sameRules(each.rules, rules)) ?? alike[0])?.name;
}

/** @param {Description} description */
export const nameOf = (description) => savedName(description) ?? description.title;

/** @param {Description} description @param {string} [name] */
export async function exportRules(description, name = savedName(description)) {
  const text = await api.post("/api/rules/export", { ...description.rules, name });
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  const stem = (name || description.title).toLowerCase().replace(/['’]/g, "").match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "rules";
  Object.assign(document.createElement("a"), { href, download: `${stem}.toml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {File} file
 * @param {number} limit the server's, in bytes: one byte more is enough to be refused
 * @returns {Promise<Description>}
 */
export const importRules = (file, limit) => api.post("/api/rules/import", file.slice(0, limit + 1));
