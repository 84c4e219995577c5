// Unsaved edits. They outlast a change of message or language, and a reload.
import { recall, remember } from "../common/memory.js";

/**
 * `base` is what the file held when the edit began, or null for a new wording. It lets a save notice other edits.
 * @typedef {{text: string, base: string | null}} Draft
 */

/**
 * Read afresh each time, so that two tabs do not erase each other's.
 * @returns {Record<string, Record<string, Draft>>}
 */
function byLocale() {
  return JSON.parse(recall("drafts") ?? "{}");
}

/** By the wording's key. @param {string} locale */
export function draftsIn(locale) {
  return new Map(Object.entries(byLocale()[locale] ?? {}));
}

/**
 * @param {string} locale
 * @param {string} key
 * @param {Draft | undefined} draft undefined drops it
 */
export function setDraft(locale, key, draft) {
  const all = byLocale();
  remember("drafts", JSON.stringify({ ...all, [locale]: { ...all[locale], [key]: draft } }));
}

export function hasDrafts() {
  return Object.values(byLocale()).some((drafts) => Object.keys(drafts).length > 0);
}
