import assert from "node:assert/strict";
import { test } from "node:test";

import { launchBrowser, newPage, phone, scrollsSideways } from "./support/browser.js";
import { serve, servePublicly } from "./support/lantern.js";
import { PlayPage } from "./support/play_page.js";
import { removeSpeech, speech, stubSpeech } from "./support/speech_stubs.js";

const isFocused = (locator) => locator.evaluate((node) => node.matches(":focus"));

test("the play page", async (t) => {
  const url = await serve(t);
  const browser = await launchBrowser();
  t.after(() => browser.close());

  // Labels come from the server, so rewording one breaks no test.
  const { languages } = await (await fetch(`${url}/web/words.json`)).json();
  const wordsIn = (language) => languages.find(({ tag }) => tag === language).words;
  const words = wordsIn("en");
  const button = (page, key) => page.getByRole("button", { name: words[key], exact: true });

  async function newPlayer(t, { script, ...options } = {}) {
    const page = await newPage(t, browser, options);
    if (script) {
      await page.addInitScript(script);
    }
    const game = new PlayPage(page);
    return { page, game, greeting: await game.open(url) };
  }

  await t.test("plays a typed fight, showing the speech, caption, health and map", async (t) => {
    const { page, game } = await newPlayer(t);
    await game.type("call me Ana");
    assert.ok(await page.getByRole("table").isHidden(), "the hideout has no map");
    await game.type("go to the forest path");
    const reply = await game.type("attack");

    assert.equal(await game.replies.last().textContent(), reply.speech);
    assert.equal(await page.getByRole("heading", { level: 2 }).textContent(), reply.caption);
    const health = page.getByRole("progressbar", { name: `${words.page_health}: Ana` });
    assert.equal(await health.getAttribute("value"), String(reply.state.health));
    const squares = page.getByRole("table", { name: words.page_map }).locator("td");
    const letters = reply.state.map.join("");
    assert.equal(await squares.count(), letters.length);
    assert.ok((await squares.nth(letters.indexOf("@")).textContent()).endsWith(words.page_you));
  });

  await t.test("says a suggestion when its button is pressed", async (t) => {
    const { game, greeting } = await newPlayer(t);
    assert.deepEqual(await game.suggestions.allTextContents(), greeting.suggestions);
    const reply = await game.turn(() => game.suggestions.first().click());
    assert.equal(reply.request.text, greeting.suggestions[0]);
  });

  await t.test("can be played, stopped and resumed by keyboard alone", async (t) => {
    const { page, game } = await newPlayer(t);
    const tabTo = async (target) => {
      for (let presses = 0; !(await isFocused(target)); ++presses) {
        assert.ok(presses < 12, "Tab never got there");
        await page.keyboard.press("Tab");
      }
    };
    const enter = () => game.turn(() => page.keyboard.press("Enter"));

    await tabTo(game.suggestions.first());
    assert.equal((await enter()).intent, "travel");
    assert.equal((await enter()).intent, "attack", "the focus should stay on the best suggestion");
    await tabTo(game.input);
    await page.keyboard.type("stop");
    assert.ok((await enter()).end_session);
    assert.ok(await isFocused(button(page, "page_resume")));
    assert.equal((await enter()).intent, "launch");
    assert.ok(await isFocused(game.input));
  });

  await t.test("shows a party, and keeps markup in a name as text", async (t) => {
    const [host, guest] = [await newPlayer(t), await newPlayer(t)];
    await host.game.type("call me <b>x</b>");
    const { code } = (await host.game.type("start a party")).state.party;
    assert.equal(await host.page.locator("#party-code").textContent(), code);
    await guest.game.type(`join party ${code}`);

    assert.match(await host.page.getByRole("heading", { level: 2 }).textContent(), /<b>x<\/b>/);
    assert.match(await guest.page.locator("#members").textContent(), /<b>x<\/b>/);
    assert.equal((await host.page.locator("b").count()) + (await guest.page.locator("b").count()), 0);
  });

  await t.test("keeps a 128-bit player id, and so the hero, across visits", async (t) => {
    const { game, greeting } = await newPlayer(t);
    assert.match(greeting.request.player, /^[0-9a-f]{32}$/);
    await game.type("call me Ana");
    assert.equal((await game.open(url)).state.hero, "Ana");
  });

  await t.test("fits a phone in every language", async (t) => {
    const { page, game } = await newPlayer(t, { viewport: phone, isMobile: true });
    for (const said of ["start a party", "w".repeat(150), "go to the forest path"]) {
      await game.type(said);
    }
    for (const { tag } of languages) {
      await game.turn(() => page.getByRole("combobox").selectOption(tag));
      assert.equal(await scrollsSideways(page), false, tag);
      const { y, height } = await game.input.boundingBox();
      assert.ok(y + height <= phone.height, `${tag}: the input should be on screen`);
    }
  });

  await t.test("switches language, and remembers the choice", async (t) => {
    const { page, game } = await newPlayer(t);
    const reply = await game.turn(() => page.getByLabel(words.page_language).selectOption("de"));
    assert.equal(reply.request.locale, "de");
    assert.equal((await game.type(reply.suggestions[0])).intent, "travel");

    await game.open(url);
    assert.equal(await page.locator("html").getAttribute("lang"), "de");
    assert.ok(await page.getByRole("textbox", { name: wordsIn("de").page_say }).isVisible());
  });

  await t.test("starts in the browser's language", async (t) => {
    const { page, greeting } = await newPlayer(t, { locale: "es-MX" });
    assert.equal(greeting.request.locale, "es-MX");
    assert.equal(await page.title(), wordsIn("es").title);
  });

  await t.test("plays a turn once, however many of its replies are lost", async (t) => {
    const { page, game } = await newPlayer(t);
    await game.type("go to the forest path");
    const ids = [];
    await page.route("**/v1/turn", async (route) => {
      ids.push(route.request().postDataJSON().request_id);
      await route.fetch();
      await route.abort();
    });
    await game.suggestions.first().click();
    await page.getByRole("alert").getByText(words.page_offline).waitFor();

    await page.unroute("**/v1/turn");
    const reply = await game.turn(() => button(page, "page_resume").click());
    assert.ok(ids.length > 1);
    assert.deepEqual(new Set(ids), new Set([reply.request.request_id]));
    assert.equal(reply.state.rounds, 1);
  });

  await t.test("asks a public server's players for a key, until they give the right one", async (t) => {
    const server = await servePublicly(t);
    const page = await newPage(t, browser);
    const game = new PlayPage(page);
    const keyInput = page.getByLabel(words.page_key, { exact: true });
    const offer = async (key) => {
      await page.getByRole("alert").getByText(words.page_key_needed).waitFor();
      await keyInput.fill(key);
      await keyInput.press("Enter");
    };

    await page.goto(server.url);
    await offer("not-the-key");
    assert.equal((await game.turn(() => offer(server.key))).intent, "launch");
    assert.ok(await keyInput.isHidden());
    assert.equal((await game.open(server.url)).intent, "launch", "the key should be remembered");
  });

  await t.test("answers speech aloud, and then listens again", async (t) => {
    const { page, game } = await newPlayer(t, { script: stubSpeech });
    await button(page, "page_listen").click();
    const reply = await game.turn(() => page.evaluate(speech.hear, "go to the forest path"));
    assert.equal(reply.intent, "travel");
    assert.deepEqual(await page.evaluate(speech.spoken), [{ text: reply.speech, lang: "en-US" }]);

    assert.equal(await page.evaluate(speech.listeningIn), undefined, "it must not hear its own voice");
    await page.evaluate(speech.finishSpeaking);
    assert.equal(await page.evaluate(speech.listeningIn), "en-US");

    await game.turn(() => page.evaluate(speech.hear, "stop"));
    await page.evaluate(speech.finishSpeaking);
    assert.equal(await page.evaluate(speech.listeningIn), undefined);
  });

  await t.test("reads typed turns aloud only while the voice is on", async (t) => {
    const { page, game } = await newPlayer(t, { script: stubSpeech });
    await button(page, "page_voice").click();
    const reply = await game.type("help");
    await button(page, "page_voice").click();
    await game.type("status");
    assert.deepEqual(await page.evaluate(speech.spoken), [{ text: reply.speech, lang: "en-US" }]);
  });

  await t.test("says so when the microphone is refused", async (t) => {
    const { page } = await newPlayer(t, { script: stubSpeech });
    await button(page, "page_listen").click();
    await page.evaluate(speech.refuse);
    assert.equal(await page.getByRole("alert").textContent(), words.page_no_microphone);
  });

  await t.test("offers only typing in a browser without speech", async (t) => {
    const { page, game } = await newPlayer(t, { script: removeSpeech });
    assert.ok((await button(page, "page_listen").isHidden()) && (await button(page, "page_voice").isHidden()));
    assert.equal((await game.type("help")).intent, "help");
  });
});
