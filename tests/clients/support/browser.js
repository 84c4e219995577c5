// Starts the system's Chromium, and opens pages that fail their test on any script or policy error.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

export const phone = { width: 360, height: 740 };

function findChromium() {
  const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert.ok(found, "found no chromium on the PATH; install it, or name a browser in CHROMIUM");
  return found;
}

export function launchBrowser() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
}

/** A blank page with storage of its own, closed when the test ends. */
export async function newPage(test, browser, options = {}) {
  const context = await browser.newContext({ locale: "en-US", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(15_000);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) {
      errors.push(message.text());
    }
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

export function scrollsSideways(page) {
  return page.locator("html").evaluate((root) => root.scrollWidth > root.clientWidth);
}
