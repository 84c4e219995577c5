import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { launchBrowser, newPage, phone, scrollsSideways } from "./support/browser.js";
import { repository, serveStudio, temporaryFolder } from "./support/lantern.js";
import { speech, stubSpeech } from "./support/speech_stubs.js";

const locales = temporaryFolder();
cpSync(join(repository, "locales"), locales, { recursive: true });
// The follow-up topics are most of the text, and would slow every page. One test opens them all.
for (const file of readdirSync(locales, { recursive: true }).filter((name) => name.includes("follow_ups_"))) {
  writeFileSync(join(locales, file), "{}");
}


const combatFile = (locale) => join(locales, locale, "combat.arb");
const onDisk = (locale = "en") => JSON.parse(readFileSync(combatFile(locale), "utf8"));

function editElsewhere(changes) {
  writeFileSync(combatFile("en"), JSON.stringify({ ...onDisk(), ...changes }, null, 2));
}

test("the studio", async (t) => {
  const url = await serveStudio(t, locales);
  const browser = await launchBrowser();
  t.after(() => browser.close());

  async function openStudio(t, { at = "en/round_dealt", ...options } = {}) {
    const page = await newPage(t, browser, options);
    await page.addInitScript(stubSpeech);
    await page.goto(`${url}/#${at}`);
    await page.locator(".turn").first().waitFor();
    return {
      page,
      box: (key) => page.getByRole("textbox", { name: key, exact: true }),
      listed: (key) => page.locator(`#messages button[value=${key}]`),
      branches: page.getByRole("list", { name: "Branches" }).getByRole("listitem"),
      currentTurn: page.locator(".turn[aria-current]"),
      status: (text) => page.getByRole("status").getByText(text).waitFor(),
    };
  }

  await t.test("searches keys and text, and opens a result by keyboard", async (t) => {
    const { page, listed } = await openStudio(t);
    const search = page.getByRole("searchbox");
    await search.fill(onDisk().round_missed_2.toUpperCase());
    assert.ok((await listed("round_missed").isVisible()) && (await listed("round_dealt").isHidden()));

    await search.fill("round_");
    const second = await page.locator("#messages button").nth(1).getAttribute("value");
    await page.locator("#messages button").first().focus();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    assert.equal(await page.locator("#key").textContent(), second);
  });

  await t.test("shows each branch as it is typed, timed, and speaks it", async (t) => {
    const { page, box, branches } = await openStudio(t);
    await box("round_dealt").fill("You bonk {enemy_count, plural, one {it} other {them}} for {damage}.");
    const plural = branches.filter({ hasText: /You bonk them for \d+\./ }).first();
    assert.match(await plural.textContent(), /\d\.\d s/);
    assert.ok((await branches.filter({ hasText: "You bonk it" }).count()) > 0);

    await plural.getByRole("button").click();
    assert.match((await page.evaluate(speech.spoken))[0].text, /^You bonk them/);
  });

  await t.test("lints as it is typed, and will not save an error", async (t) => {
    const { page, box, status } = await openStudio(t);
    const before = onDisk().round_dealt;
    await box("round_dealt").fill("You deal {damge}.");
    await page.locator("#problems .error").getByText(/damge/).first().waitFor();
    await page.keyboard.press("Control+s");
    await status(/errors/);
    assert.equal(onDisk().round_dealt, before);
    assert.equal(await box("round_dealt").inputValue(), "You deal {damge}.");
  });

  await t.test("ignores a preview that a later one has overtaken", async (t) => {
    const { page, box, branches } = await openStudio(t);
    const held = new Promise((resolve) => page.route("**/api/preview", resolve, { times: 1 }));
    await box("round_dealt").fill("Early, {damage}.");
    const early = await held;
    await box("round_dealt").fill("Late, {damage}.");
    await branches.getByText(/^Late/).first().waitFor();

    await early.continue();
    await (await early.request().response()).finished();
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
    assert.equal(await branches.getByText(/^Early/).count(), 0);
  });

  await t.test("edits the sentence that is clicked, and replays to the same turn", async (t) => {
    const { page, box, currentTurn } = await openStudio(t, { at: "en/round_taken" });
    const commands = await page.locator(".turn .said").allTextContents();
    const sentence = page.locator(".sentence[title^=round_dealt]").last();
    const key = await sentence.getAttribute("title");
    const turnOf = (node) => [...node.closest("ol").children].indexOf(node.closest("li"));
    const turn = await sentence.evaluate(turnOf);

    await sentence.click();
    assert.ok(await box(key).evaluate((node) => node.matches(":focus")));
    for (const verb of ["bonk", "thump"]) {
      await box(key).fill(`You ${verb} for {damage}.`);
      await currentTurn.getByText(`You ${verb} for`).waitFor();
      assert.equal(await currentTurn.evaluate(turnOf), turn);
      assert.deepEqual(await page.locator(".turn .said").allTextContents(), commands);
    }
  });

  await t.test("keeps a draft through another message, another language and a reload", async (t) => {
    const { page, box, listed } = await openStudio(t);
    await box("round_dealt").fill("Unsaved, {damage}.");
    await listed("round_missed").click();
    assert.match(await listed("round_dealt").textContent(), /unsaved/);
    await page.getByLabel("Language").selectOption("de");
    await page.waitForURL(/#de\//);

    const warnings = [];
    page.on("dialog", (dialog) => warnings.push(dialog.type()) && dialog.accept());
    await page.reload();
    await page.getByLabel("Language").selectOption("en");
    await page.waitForURL(/#en\//);
    await listed("round_dealt").click();
    assert.equal(await box("round_dealt").inputValue(), "Unsaved, {damage}.");

    await page.getByRole("button", { name: "Discard" }).click();
    assert.equal(await box("round_dealt").inputValue(), onDisk().round_dealt);
    assert.deepEqual(warnings, ["beforeunload", "confirm"]);
  });

  await t.test("saves a translation beside its English, changing nothing else in the file", async (t) => {
    const { page, box, status } = await openStudio(t, { at: "de/round_dealt" });
    assert.equal(await page.locator(".english").first().textContent(), onDisk().round_dealt);
    const text = "Du triffst für {damage}.";
    const before = readFileSync(combatFile("de"), "utf8");
    const expected = before.replace(JSON.stringify(onDisk("de").round_dealt), JSON.stringify(text));

    await box("round_dealt").fill(text);
    await page.keyboard.press("Control+s");
    await status("Saved round_dealt.");
    assert.equal(readFileSync(combatFile("de"), "utf8"), expected);
  });

  await t.test("writes a wording that a locale does not have yet", async (t) => {
    const { page, box, status } = await openStudio(t, { at: "en-GB/round_missed" });
    assert.equal(await box("round_missed").inputValue(), "");
    await box("round_missed").fill("Frightfully bad luck.");
    await page.keyboard.press("Control+s");
    await status("Saved round_missed.");
    assert.equal(onDisk("en-GB").round_missed, "Frightfully bad luck.");
  });

  await t.test("adds a variant, with an argument put in by its button", async (t) => {
    const { page, status } = await openStudio(t);
    await page.getByRole("button", { name: "Add a variant" }).click();
    const key = await page.locator("textarea:focus").getAttribute("name");
    assert.equal(onDisk()[key], undefined);
    await page.keyboard.type("You wallop for ");
    await page.getByRole("button", { name: "{damage}", exact: true }).click();
    await page.keyboard.type(".");
    await page.getByRole("button", { name: "Save", exact: true }).click();
    await status(`Saved ${key}.`);
    assert.equal(onDisk()[key], "You wallop for {damage}.");
  });

  const keptBy = { "Keep mine": ["Mine"], "Keep the file’s": ["Theirs"], "Keep both": ["Theirs", "Mine"] };
  for (const [choice, kept] of Object.entries(keptBy)) {
    await t.test(`shows both sides of a conflict, and can "${choice}"`, async (t) => {
      const { page, box, status } = await openStudio(t);
      editElsewhere({ round_dealt: `Theirs, {damage}: ${choice}.` });
      await box("round_dealt").fill(`Mine, {damage}: ${choice}.`);
      await page.keyboard.press("Control+s");
      const dialog = page.getByRole("dialog");
      assert.match(await dialog.textContent(), /Theirs, .*Mine, /s);
      assert.match(onDisk().round_dealt, /^Theirs/);

      await dialog.getByRole("button", { name: choice }).click();
      await status(/round_dealt/);
      const texts = await page.locator("textarea").evaluateAll((boxes) => boxes.map(({ value }) => value));
      assert.deepEqual(texts.filter((text) => text.includes(choice)).map((text) => text.split(",")[0]), kept);
      assert.ok(onDisk().round_dealt.startsWith(kept[0]));
    });
  }

  await t.test("marks the messages that have problems", async (t) => {
    const english = onDisk().round_missed;
    editElsewhere({ round_missed: "You miss by a mile." });
    t.after(() => editElsewhere({ round_missed: english }));
    const { page, listed } = await openStudio(t, { at: "es/round_missed" });
    await page.getByLabel("Needs work").check();
    assert.match(await listed("round_missed").textContent(), /warning/);
    assert.ok(await listed("round_taken").isHidden());
    assert.ok(await page.locator("#problems > .warning").isVisible(), "it should say that the translation is outdated");
  });

  await t.test("fits a phone", async (t) => {
    const { page } = await openStudio(t, { viewport: phone });
    assert.equal(await scrollsSideways(page), false);
  });
});

test("the studio opens a follow-up among all the shipped text", async (t) => {
  const whole = temporaryFolder();
  cpSync(join(repository, "locales"), whole, { recursive: true });
  const browser = await launchBrowser();
  const page = await newPage(t, browser);
  t.after(() => browser.close());
  const messages = JSON.parse(readFileSync(join(whole, "en", "follow_ups_opening.arb"), "utf8"));
  const key = Object.keys(messages).find((name) => name.startsWith("talk_"));
  await page.goto(`${await serveStudio(t, whole)}/#en/${key}`);
  assert.equal(await page.getByRole("textbox", { name: key, exact: true }).inputValue(), messages[key]);
});
