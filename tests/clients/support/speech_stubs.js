/**
 * Runs inside the page, before its scripts. Headless Chromium has no microphone and no voices, so this stands in for
 * both, and leaves `window.speech` for the test to drive them with.
 */
export function stubSpeech() {
  const speech = { spoken: [], utterance: null, recognition: null };
  window.speech = speech;

  window.SpeechRecognition = class {
    start() {
      speech.recognition = this;
    }

    abort() {
      speech.recognition = null;
      this.onend();
    }
  };

  speechSynthesis.speak = (utterance) => {
    speech.utterance = utterance;
    speech.spoken.push({ text: utterance.text, lang: utterance.lang });
  };

  speech.finishSpeaking = () => speech.utterance.onend();

  speech.hear = (transcript) => {
    const { recognition } = speech;
    recognition.onresult({ results: [[{ transcript }]] });
    recognition.abort();
  };

  speech.refuse = () => {
    const { recognition } = speech;
    recognition.onerror({ error: "not-allowed" });
    recognition.abort();
  };
}

/** Runs inside the page: a browser with neither API. */
export function removeSpeech() {
  delete window.SpeechRecognition;
  delete window.webkitSpeechRecognition;
  delete window.speechSynthesis;
}

/** Each of these is for `page.evaluate`. */
export const speech = {
  spoken: () => window.speech.spoken,
  listeningIn: () => window.speech.recognition?.lang,
  finishSpeaking: () => window.speech.finishSpeaking(),
  hear: (words) => window.speech.hear(words),
  refuse: () => window.speech.refuse(),
};
