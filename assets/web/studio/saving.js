// Saves a draft, and settles a clash with an edit made elsewhere. Neither text goes unless the writer says so.
import { byId } from "../common/dom.js";
import { HttpError } from "../common/http.js";

/** @import { Workbook } from "./workbook.js" */

/** @typedef {{key: string, report: string}} Outcome the wording that holds the result, and what to tell the writer */

const dialog = byId("conflict", HTMLDialogElement);

/**
 * @param {string | null} theirs
 * @param {string} mine
 * @returns {Promise<string>} the value of the button pressed; empty for Escape
 */
function askWhichToKeep(theirs, mine) {
  byId("theirs", HTMLElement).textContent = theirs ?? "(It has been deleted.)";
  byId("mine", HTMLElement).textContent = mine;
  byId("keep-both", HTMLElement).hidden = theirs === null;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/**
 * @param {Workbook} workbook
 * @param {string} key
 * @param {string | null} theirs
 * @returns {Promise<Outcome>}
 */
async function settleConflict(workbook, key, theirs) {
  const mine = workbook.text(key) ?? "";
  const choice = await askWhichToKeep(theirs, mine);
  await workbook.reload();
  const message = workbook.messageOf(key);
  if (choice === "mine") {
    workbook.rebase(key, theirs);
    return saveDraft(workbook, key);
  }
  if (choice === "theirs") {
    workbook.discard(key);
    return { key, report: `Kept the file’s ${key}.` };
  }
  if (choice === "both" && message) {
    const variant = workbook.nextVariantKey(message);
    workbook.edit(variant, mine);
    workbook.discard(key);
    return { key: variant, report: `Yours is now a draft of ${variant}.` };
  }
  return { key, report: `${key} is still unsaved.` };
}

/**
 * @param {Workbook} workbook
 * @param {string} key
 * @returns {Promise<Outcome>}
 */
export async function saveDraft(workbook, key) {
  try {
    await workbook.save(key);
    return { key, report: `Saved ${key}.` };
  } catch (error) {
    if (error instanceof HttpError && error.status === 409) {
      return settleConflict(workbook, key, error.body.current);
    }
    throw error;
  }
}
