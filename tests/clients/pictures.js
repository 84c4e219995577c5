// Retakes the screenshots in docs/images: `npm run pictures`. It needs pngquant, to keep them small.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { launchBrowser, newPage } from "./support/browser.js";
import { repository, serve, serveStudio } from "./support/lantern.js";
import { PlayPage } from "./support/play_page.js";

async function photograph(page, name) {
  const small = execFileSync("pngquant", ["--speed", "1", "--strip", "-"], { input: await page.screenshot() });
  writeFileSync(join(repository, "docs", "images", `${name}.png`), small);
}

// The test runner is here only to stop the servers and the browser afterwards.
test("pictures", async (t) => {
  const browser = await launchBrowser();
  t.after(() => browser.close());

  await t.test("play", async (t) => {
    const url = await serve(t);
    const newHero = async (name) => {
      // A fixed player id, with the server's seed, fixes the dice.
      const storageState = { origins: [{ origin: url, localStorage: [{ name: "lantern.player", value: name }] }] };
      const game = new PlayPage(await newPage(t, browser, { storageState, viewport: { width: 1100, height: 700 } }));
      await game.open(url);
      await game.type(`call me ${name}`);
      return game;
    };
    const [ana, bo] = [await newHero("Ana"), await newHero("Bo")];
    await bo.type(`join party ${(await ana.type("start a party")).state.party.code}`);
    await bo.type("go to the forest path");
    await ana.type("go to the forest path");
    await ana.type("attack the wolves");
    await photograph(ana.page, "play");
  });

  await t.test("studio", async (t) => {
    const url = await serveStudio(t, join(repository, "locales"));
    const page = await newPage(t, browser, { viewport: { width: 1360, height: 860 } });
    await page.goto(`${url}/#de/round_standing`);
    await page.locator(".active textarea").fill("{enemy_a} {enemy_count, plural, one {lauert} other {lauern}} noch.");
    await page.locator(".turn").getByText("lauer").first().waitFor();
    await photograph(page, "studio");
  });
});
