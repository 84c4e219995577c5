// What a user would write with Amazon's SDK: three ICU messages a reply, no game, and nothing saved.
import Alexa from "ask-sdk-core";
import { IntlMessageFormat } from "intl-messageformat";

// Parsed once, as a careful author would.
const dealt = new IntlMessageFormat(
  "Your {weapon} catches {count, plural, one {a wolf} other {# wolves}} for {damage, number}.",
  "en-US",
);
const taken = new IntlMessageFormat(
  "{damage, plural, =0 {Nothing touches you} other {You lose #}}, leaving {health, number} health.",
  "en-US",
);
const prompt = new IntlMessageFormat("{danger, select, high {Drink a potion?} other {What next?}}", "en-US");

/** @param {number} sides */
const roll = (sides) => Math.floor(Math.random() * sides);

/** @type {Alexa.RequestHandler} */
const round = {
  canHandle: ({ requestEnvelope }) => Alexa.getRequestType(requestEnvelope) === "IntentRequest",
  handle({ responseBuilder }) {
    const health = 1 + roll(100);
    const question = String(prompt.format({ danger: health < 30 ? "high" : "low" }));
    const speech = [
      dealt.format({ weapon: "axe", count: 1 + roll(3), damage: 10 + roll(20) }),
      taken.format({ damage: roll(15), health }),
      question,
    ].join(" ");
    return responseBuilder.speak(speech).reprompt(question).withSimpleCard("The forest path", speech).getResponse();
  },
};

export const skill = Alexa.SkillBuilders.custom().addRequestHandlers(round).create();
