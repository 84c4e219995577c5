// The browser's own text to speech.

export const canSpeak = "speechSynthesis" in window;

/**
 * Interrupts whatever is being said.
 * @param {string} text
 * @param {string} locale
 * @returns {Promise<boolean>} whether it was said to the end
 */
export function speak(text, locale) {
  hush();
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = locale;
    utterance.onend = () => resolve(true);
    utterance.onerror = () => resolve(false);
    speechSynthesis.speak(utterance);
  });
}

export function hush() {
  if (canSpeak) {
    speechSynthesis.cancel();
  }
}
