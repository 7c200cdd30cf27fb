/** Chooses the reader's language and fetches its sentences. The page runs this first, while its other code is on the way. */

import { negotiateLanguages } from "../vendor/fluent/langneg.js";

const offered = document.querySelector('meta[name="languages"]')?.getAttribute("content")?.split(" ") ?? [];

/** A browser that asks for this gets English in disguise, so that any word which missed the catalogue stands out. */
export const isMadeUp = navigator.language === "en-XA";

export const [language] = negotiateLanguages(navigator.languages, offered, { defaultLocale: "en", strategy: "lookup" });

export const fetched = fetch(new URL(`../words/${language}.txt`, import.meta.url)).then((response) =>
  response.ok ? response.text() : Promise.reject(new Error(`${response.url}: ${response.status}`)),
);
