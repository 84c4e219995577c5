// What `lantern studio` serves.
import { fetchJson } from "../common/http.js";

/**
 * A message is one thing that the game can say. Its wordings (`key`, `key_2`, `key_brief`) are ways to say it.
 * @typedef {{key: string, text: string}} Wording
 * @typedef {object} Message
 * @property {string} key
 * @property {string} role
 * @property {string} description
 * @property {string[]} arguments
 * @property {Wording[]} english
 * @property {Wording[]} wordings the locale's own; empty if it is untranslated
 */

/**
 * @typedef {{file: string, line: number, key: string, severity: string, message: string, mend: string}} Problem
 * @typedef {{locales: {tag: string, name: string}[], problems: Problem[], messages: Message[]}} Listing
 * @typedef {{label: string, text: string, ssml: string, seconds: number}} Branch
 * @typedef {{message: string, wording: string, text: string}} Sentence
 * @typedef {{speaker: string, said: string, sentences: Sentence[]}} Turn
 * @typedef {{branches: Branch[], problems: Problem[], turns: Turn[], focus: number}} Preview
 */

/**
 * @param {string} locale
 * @returns {Promise<Listing>}
 */
export function fetchListing(locale) {
  return fetchJson(`/api/messages?${new URLSearchParams({ locale })}`);
}

/**
 * @param {string} locale
 * @param {Wording} [wording] without one, the opening fight is played as it stands
 * @returns {Promise<Preview>}
 */
export function fetchPreview(locale, wording) {
  return fetchJson("/api/preview", { locale, ...wording });
}

/**
 * Fails with 409 if the file no longer holds `base`, and with 422 if the text has errors.
 * @param {string} locale
 * @param {Wording} wording
 * @param {string | null} base
 */
export async function saveWording(locale, wording, base) {
  await fetchJson("/api/save", { locale, ...wording, base });
}
