// One user's device. virtual-alexa matches their words against the exported model, as Alexa would.
import { VirtualAlexa } from "virtual-alexa";

function screenOf({ directives = [] }) {
  return directives.find(({ type }) => type === "Alexa.Presentation.APL.RenderDocument")?.datasources.game;
}

export class EchoShow {
  /** Every response so far, oldest first. */
  responses = [];
  #alexa;

  constructor({ url, model, locale, user }) {
    this.#alexa = VirtualAlexa.Builder().skillURL(`${url}/alexa`).interactionModel(model).locale(locale).create();
    // A fixed id, with the server's seed, fixes the dice.
    this.#alexa.context().user().setID(`amzn1.ask.account.${user}`);
    this.#alexa.filter((envelope) => {
      envelope.context.System.device.supportedInterfaces["Alexa.Presentation.APL"] = {};
    });
  }

  async open() {
    return this.#record(await this.#alexa.launch());
  }

  async say(words) {
    return this.#record(await this.#alexa.utter(words));
  }

  async intend(intent, slots) {
    return this.#record(await this.#alexa.intend(intent, slots));
  }

  /** What the screen shows: tests read it, and not the speech, so that they survive rewording. */
  get screen() {
    return screenOf(this.responses.at(-1));
  }

  /** Everything that the game has suggested saying. */
  get suggestions() {
    return this.responses.flatMap((response) => screenOf(response)?.suggestions ?? []).map(({ say }) => say);
  }

  get showsEnemy() {
    return this.screen.map.some(({ squares }) => squares.some(({ mark }) => mark === "E" || mark === "e"));
  }

  healthOf(hero) {
    return this.screen.bars.find(({ name }) => name === hero).health;
  }

  #record({ response }) {
    this.responses.push(response);
    return response;
  }
}
