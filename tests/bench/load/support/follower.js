// A player on /v1/turn who always says the first suggestion.
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { timeoutSeconds } from "./wrk.js";

/** @typedef {{ level: number, rounds: number, goal: string | null }} State */
/** @typedef {{ suggestions: string[], messages: string[], state: State | null }} Reply */

export class Follower {
  /** @type {State | null} */
  state = null;
  #url;
  #player;
  #turns = 0;
  #words = "attack";

  /**
   * @param {string} url
   * @param {string} player
   */
  constructor(url, player) {
    this.#url = `${url}/v1/turn`;
    this.#player = player;
  }

  /**
   * Returns each turn's latency in ms, and whether it was a round.
   * @param {number} turns
   */
  async play(turns) {
    const played = [];
    while (played.length < turns) {
      const start = performance.now();
      const { suggestions, state } = await this.#say();
      played.push({ ms: performance.now() - start, round: (state?.rounds ?? 0) > (this.state?.rounds ?? 0) });
      this.#words = suggestions[0];
      this.state = state;
    }
    return played;
  }

  // Not fetch, whose own CPU would show in the latency.
  async #say() {
    const sending = request(this.#url, { method: "POST", signal: AbortSignal.timeout(1000 * timeoutSeconds) });
    sending.setHeader("Content-Type", "application/json");
    sending.end(JSON.stringify({ player: this.#player, request_id: `r${this.#turns++}`, text: this.#words }));
    const [response] = await once(sending, "response");
    const reply = /** @type {Reply} */ (await json(response));
    if (response.statusCode !== 200 || reply.messages.includes("apology")) {
      throw new Error(`${this.#player} said "${this.#words}" and got ${JSON.stringify(reply)}`);
    }
    return reply;
  }
}
