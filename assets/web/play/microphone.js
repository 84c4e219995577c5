// The browser's own speech recognition, where it has one.
import { byId } from "../common/dom.js";

/** TypeScript has no types for this API, which some browsers still prefix. */
const { SpeechRecognition, webkitSpeechRecognition } = /** @type {any} */ (window);
const Recognition = SpeechRecognition ?? webkitSpeechRecognition;

const harmlessErrors = ["no-speech", "aborted"];
const button = byId("listen", HTMLButtonElement);

/** @type {{abort: () => void} | null} */
let current = null;

export const canListen = Boolean(Recognition);

export function isListening() {
  return current !== null;
}

export function stopListening() {
  current?.abort();
}

/**
 * Listens for one utterance.
 * @param {string} locale
 * @returns {Promise<string>} empty if nothing was said; rejects if the microphone cannot be used
 */
export function listen(locale) {
  stopListening();
  return new Promise((resolve, reject) => {
    const recognition = new Recognition();
    recognition.lang = locale;
    /** @param {{results: SpeechRecognitionResultList}} event */
    recognition.onresult = ({ results }) => resolve(results[0][0].transcript.trim());
    /** @param {{error: string}} event */
    recognition.onerror = ({ error }) => (harmlessErrors.includes(error) ? resolve("") : reject(new Error(error)));
    recognition.onend = () => {
      if (current === recognition) {
        current = null;
        button.ariaPressed = "false";
      }
      resolve("");
    };
    recognition.start();
    current = recognition;
    button.ariaPressed = "true";
  });
}
