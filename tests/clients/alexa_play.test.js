import assert from "node:assert/strict";
import { test } from "node:test";

import ssmlCheck from "ssml-check-core";

import { EchoShow } from "./support/echo_show.js";
import { serve } from "./support/lantern.js";
import { exportSkillPackage } from "./support/skill_package.js";

const skillPackage = exportSkillPackage();

/** Attacks whatever is in sight, and never heals. */
async function fightUntil(device, done) {
  for (let turn = 0; !done(); ++turn) {
    assert.ok(turn < 100, `the fighting got nowhere: ${device.screen.speech}`);
    await device.say(device.showsEnemy ? "attack" : "explore");
  }
}

function ssmlErrors(ssml, locale) {
  return ssmlCheck.check(ssml, { platform: "amazon", locale });
}

async function assertValidSsml(responses, locale) {
  assert.ok(responses.length > 0);
  for (const { outputSpeech, reprompt } of responses) {
    for (const { ssml } of reprompt ? [outputSpeech, reprompt.outputSpeech] : [outputSpeech]) {
      assert.equal(await ssmlErrors(ssml, locale), undefined, ssml);
    }
  }
}

test("two Alexa users play together", async (t) => {
  const url = await serve(t);
  const device = (user) => new EchoShow({ url, user, locale: "en-US", model: skillPackage.model("en-US") });
  const ana = device("ana");
  const bo = device("bo");

  await t.test("Bo joins with the code that Ana heard", async () => {
    await ana.open();
    await ana.say("call me Ana");
    const { outputSpeech } = await ana.say("start a party");
    const [, code] = outputSpeech.ssml.match(/<prosody rate="slow">([a-z ]+)<\/prosody>/);

    await bo.open();
    await bo.say("call me Bo");
    await bo.say(`join party ${code}`);
    assert.deepEqual(bo.screen.bars.map(({ name }) => name).sort(), ["Ana", "Bo"]);
  });

  await t.test("Ana wins the first fight", async () => {
    await ana.say("go to the forest path");
    assert.ok(ana.showsEnemy);
    await fightUntil(ana, () => !ana.showsEnemy);
    assert.ok(ana.healthOf("Ana") > 0);
  });

  await t.test("they ignore a warning about the city, where Bo goes ahead and falls", async () => {
    for (const hero of [ana, bo]) {
      await hero.say("go to the city");
      await hero.say("yes");
    }
    await fightUntil(bo, () => bo.healthOf("Bo") === 0);
  });

  await t.test("Ana resurrects him, and he hears who did it", async () => {
    await ana.say("resurrect Bo");
    await bo.say("status");
    assert.ok(bo.healthOf("Bo") > 0, ana.screen.speech);
    assert.match(bo.screen.speech, /Ana/);
  });

  await t.test("only stop ends a session", async () => {
    assert.ok([...ana.responses, ...bo.responses].every((response) => response.shouldEndSession === false));
    assert.equal((await ana.say("stop")).shouldEndSession, true);
  });

  await t.test("the model has a sample for everything that was suggested", async () => {
    const newcomer = device("cy");
    for (const suggestion of new Set([...ana.suggestions, ...bo.suggestions])) {
      await assert.doesNotReject(newcomer.say(suggestion));
    }
  });

  await t.test("every reply was valid SSML", () => assertValidSsml([...ana.responses, ...bo.responses], "en-US"));
});

test("in every locale of the listing, the example phrases work for a new user", async (t) => {
  const url = await serve(t);
  for (const [locale, listing] of Object.entries(skillPackage.skill().manifest.publishingInformation.locales)) {
    await t.test(locale, async () => {
      const device = new EchoShow({ url, locale, user: locale, model: skillPackage.model(locale) });
      await device.open();
      // The first phrase is the one that opens the skill.
      for (const phrase of listing.examplePhrases.slice(1)) {
        await device.say(phrase);
      }
      assert.notEqual(device.screen.map.length, 0, "the hero should have set out");
      await assertValidSsml(device.responses, locale);
    });
  }
});

test("the SSML checker rejects bad markup", async () => {
  assert.ok(await ssmlErrors("<speak>Salt & steel</speak>", "en-US"));
  assert.ok(await ssmlErrors('<speak><prosody rate="sluggish">Run</prosody></speak>', "en-US"));
});
