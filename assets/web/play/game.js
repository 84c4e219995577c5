// Takes turns through POST /v1/turn.
import { fetchJson, HttpError, pause } from "../common/http.js";
import { recall, remember } from "../common/memory.js";

/**
 * @typedef {{text: string} | {intent: string}} Said
 * @typedef {Said & {player: string, locale: string, request_id: string}} Turn
 * @typedef {{code: string | null, members: string[], health: number[], max_health: number[]}} Party
 * @typedef {{hero: string, health: number, max_health: number, map: string[], party: Party | null}} State
 * @typedef {{speech: string, caption: string, suggestions: string[], end_session: boolean, state: State | null}} Reply
 */

const retryDelaysMs = [300, 1200];

/** 128 random bits, in hex. `crypto.randomUUID` has fewer, and needs HTTPS. */
function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const player = recall("player") ?? randomId();
remember("player", player);

/** @param {string} key */
export function useKey(key) {
  remember("key", key);
}

/**
 * A turn may be sent any number of times: its request id makes the server play it once.
 * @param {Said} said
 * @param {string} locale
 * @returns {Turn}
 */
export function newTurn(said, locale) {
  return { ...said, player, locale, request_id: randomId() };
}

/** Whether the same request may well succeed later. @param {unknown} error */
export function isTemporary(error) {
  return error instanceof HttpError && (error.status === 0 || error.status === 429 || error.status >= 500);
}

/**
 * @param {Turn} turn
 * @returns {Promise<Reply>}
 */
export async function send(turn, delaysMs = retryDelaysMs) {
  const key = recall("key");
  try {
    return await fetchJson("/v1/turn", turn, key ? { Authorization: `Bearer ${key}` } : {});
  } catch (error) {
    if (!isTemporary(error) || delaysMs.length === 0) {
      throw error;
    }
    await pause(delaysMs[0]);
    return send(turn, delaysMs.slice(1));
  }
}
