// The play page, as a player meets it.
export class PlayPage {
  constructor(page) {
    this.page = page;
    this.input = page.locator("#say");
    this.replies = page.getByRole("log").locator(".told");
    this.suggestions = page.locator("#suggestions").getByRole("button");
  }

  /** Does something that takes a turn, and returns the server's reply once the page shows it. */
  async turn(act) {
    const shown = await this.replies.count();
    const [response] = await Promise.all([
      this.page.waitForResponse((response) => response.url().endsWith("/v1/turn") && response.ok()),
      act(),
    ]);
    await this.replies.nth(shown).waitFor();
    return { ...(await response.json()), request: response.request().postDataJSON() };
  }

  /** Opens the page, or opens it again. */
  async open(url) {
    await this.page.goto("about:blank");
    return this.turn(() => this.page.goto(url));
  }

  async type(words) {
    await this.input.fill(words);
    return this.turn(() => this.input.press("Enter"));
  }
}
