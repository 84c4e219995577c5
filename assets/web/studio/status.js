// The line in the header that says what was done, or what went wrong.
import { byId } from "../common/dom.js";

const status = byId("status", HTMLElement);

/** @param {string} text */
export function report(text) {
  status.textContent = text;
  status.classList.remove("failed");
}

/** @param {unknown} error */
export function reportFailure(error) {
  status.textContent = error instanceof Error ? error.message : String(error);
  status.classList.add("failed");
}
