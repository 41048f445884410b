// Our words in the web app's language.

import loadCatalogue from "build:locales";

/** The web app leaves `<html lang>` at `en`. */
export const language = () => localStorage.getItem("i18nextLng") ?? "en";

/** The web app's language codes are the names of our catalogues. @returns {Promise<Record<string, string>>} */
export async function loadWords() {
  return JSON.parse(await loadCatalogue(language()).catch(() => loadCatalogue("en")));
}
