// Reads replies aloud, if the player wants that. It starts silent, so as not to talk over a screen reader.
import { byId } from "../common/dom.js";
import { recall, remember } from "../common/memory.js";
import { canSpeak, hush, speak } from "../common/voice.js";

const toggle = byId("voice", HTMLButtonElement);
const isOn = () => canSpeak && recall("voice") === "on";

/** @param {boolean} on */
function setVoice(on) {
  remember("voice", on ? "on" : "off");
  toggle.ariaPressed = String(on);
  hush();
}

export function offerVoice() {
  toggle.hidden = !canSpeak;
  toggle.ariaPressed = String(isOn());
  toggle.addEventListener("click", () => setVoice(!isOn()));
}

/** Someone who speaks expects a spoken answer, unless they have said otherwise. */
export function preferVoice() {
  if (recall("voice") === null) {
    setVoice(true);
  }
}

/**
 * @param {string} text
 * @param {string} locale
 * @returns {Promise<boolean>} whether it was read aloud, and to the end
 */
export async function narrate(text, locale) {
  return isOn() && speak(text, locale);
}
