// Keeps the branches, the lint results and the replay in step with the wording being edited.
import { byId } from "../common/dom.js";
import { pause } from "../common/http.js";
import { fetchPreview } from "./api.js";
import { showBranches } from "./branches.js";
import { showProblems } from "./problems.js";
import { showReplay } from "./replay.js";

/** @import { Problem } from "./api.js" */
/** @import { Workbook } from "./workbook.js" */

const typingPauseMs = 150;

/** Counts calls, so that one which has been overtaken can tell. */
let latest = 0;

/**
 * Only the full lint knows that a saved translation is missing or outdated.
 * @param {Workbook} workbook
 * @param {string} key
 * @param {Problem[]} previewed
 */
function problemsOf(workbook, key, previewed) {
  const saved = workbook.drafts.has(key) ? [] : workbook.listing.problems.filter((problem) => problem.key === key);
  return [...previewed, ...saved.filter(({ message }) => !previewed.some((known) => known.message === message))];
}

/**
 * @param {Workbook} workbook
 * @param {string} key
 * @param {(key: string) => void} onOpen
 */
export async function refreshPreview(workbook, key, onOpen) {
  const call = ++latest;
  await pause(typingPauseMs);
  if (call !== latest) {
    return;
  }
  const { locale } = workbook;
  const text = workbook.text(key);
  const preview = await fetchPreview(locale, text === null ? undefined : { key, text });
  if (call !== latest) {
    return;
  }
  byId("previewed", HTMLElement).textContent = key;
  showProblems(byId("problems", HTMLElement), problemsOf(workbook, key, preview.problems));
  showBranches(preview.branches, locale);
  showReplay(preview, { locale, messageKey: workbook.messageOf(key)?.key ?? key, onOpen });
}
