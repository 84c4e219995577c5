// Joins the controls to the game: whatever is typed, tapped or spoken becomes a turn.
import { byId } from "../common/dom.js";
import { HttpError } from "../common/http.js";
import { hush } from "../common/voice.js";
import { isTemporary, newTurn, send, useKey } from "./game.js";
import { canListen, isListening, listen, stopListening } from "./microphone.js";
import { narrate, offerVoice, preferVoice } from "./narrator.js";
import { showSheet } from "./sheet.js";
import { addGameLine, addPlayerLine } from "./story.js";
import { showSuggestions } from "./suggestions.js";
import { locale, offerLanguages, word } from "./words.js";

/** @import { Reply, Turn } from "./game.js" */

const notice = byId("notice", HTMLElement);
const resumeButton = byId("resume", HTMLButtonElement);
const listenButton = byId("listen", HTMLButtonElement);
const sayForm = byId("say-form", HTMLFormElement);
const sayInput = byId("say", HTMLInputElement);
const keyForm = byId("key-form", HTMLFormElement);
const keyInput = byId("key", HTMLInputElement);

/** Turns go one at a time, so that replies keep their order. */
let queue = Promise.resolve();

/** The turn to send again once the server is back, or once there is a key. @type {Turn | null} */
let unanswered = null;

/** @param {string} text */
function say(text, { aloud = false } = {}) {
  addPlayerLine(text, locale());
  enqueue(newTurn({ text }, locale()), aloud);
}

function launch() {
  enqueue(newTurn({ intent: "launch" }, locale()));
}

function resume() {
  if (unanswered) {
    enqueue(unanswered);
  } else {
    launch();
  }
}

/** @param {Turn} turn */
function enqueue(turn, aloud = false) {
  hush();
  stopListening();
  queue = queue.then(() => play(turn, aloud));
}

/**
 * @param {Turn} turn
 * @param {boolean} aloud a spoken turn reopens the microphone after its reply, as a smart speaker does
 */
async function play(turn, aloud) {
  notice.textContent = "";
  try {
    const reply = await send(turn);
    unanswered = null;
    showReply(reply, turn.locale);
    // Not awaited: the next turn may interrupt this reply.
    narrate(reply.speech, turn.locale).then((finished) => {
      if (finished && aloud && !reply.end_session) {
        hear();
      }
    });
  } catch (error) {
    showFailure(error, turn);
  }
}

async function hear() {
  hush();
  const text = await listen(locale()).catch(() => {
    notice.textContent = word("page_no_microphone");
  });
  if (text) {
    preferVoice();
    say(text, { aloud: true });
  }
}

/**
 * @param {Reply} reply
 * @param {string} lang
 */
function showReply(reply, lang) {
  byId("caption", HTMLElement).textContent = reply.caption;
  addGameLine(reply.speech, lang);
  showSheet(reply.state);
  showSuggestions(reply.end_session ? [] : reply.suggestions, say);
  showControls(reply.end_session ? "paused" : "playing");
}

/**
 * @param {unknown} error
 * @param {Turn} turn
 */
function showFailure(error, turn) {
  if (error instanceof HttpError && error.status === 401) {
    unanswered = turn;
    notice.textContent = word("page_key_needed");
    showSuggestions([], say);
    showControls("locked");
  } else if (isTemporary(error)) {
    unanswered = turn;
    notice.textContent = word("page_offline");
    showControls("paused");
  } else {
    notice.textContent = error instanceof Error ? error.message : String(error);
  }
}

/**
 * Shows the controls that apply, and keeps the keyboard on one of them.
 * @param {"playing" | "paused" | "locked"} mode
 */
function showControls(mode) {
  const focusWillHide = [resumeButton, keyForm].some((control) => control.contains(document.activeElement));
  resumeButton.hidden = mode !== "paused";
  keyForm.hidden = mode !== "locked";
  sayForm.hidden = mode === "locked";
  if (mode !== "playing" || focusWillHide) {
    const mainControl = { playing: sayInput, paused: resumeButton, locked: keyInput }[mode];
    mainControl.focus();
  }
}

sayForm.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = sayInput.value.trim();
  sayForm.reset();
  if (text) {
    say(text);
  }
});

keyForm.addEventListener("submit", (event) => {
  event.preventDefault();
  useKey(keyInput.value.trim());
  keyForm.reset();
  resume();
});

resumeButton.addEventListener("click", resume);
listenButton.addEventListener("click", () => (isListening() ? stopListening() : hear()));
listenButton.hidden = !canListen;

offerVoice();
offerLanguages(launch);
launch();
