// What the game suggests saying, as buttons.
import { byId, element } from "../common/dom.js";

const group = byId("suggestions", HTMLElement);

/**
 * @param {string[]} suggestions
 * @param {(text: string) => void} say
 */
export function showSuggestions(suggestions, say) {
  const focused = group.contains(document.activeElement) ? document.activeElement : null;
  const buttons = suggestions.map((text) => element("button", { type: "button", onclick: () => say(text) }, text));
  group.replaceChildren(...buttons);
  // Replacing the focused button would otherwise send a keyboard back to the top of the page.
  if (focused) {
    (buttons.find((button) => button.textContent === focused.textContent) ?? buttons[0])?.focus();
  }
}
