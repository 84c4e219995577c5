// One locale's messages, with the writer's drafts laid over what is saved.
import { fetchListing, saveWording } from "./api.js";
import { draftsIn, setDraft } from "./drafts.js";

/** @import { Listing, Message } from "./api.js" */

export class Workbook {
  /** @param {string} locale */
  static async open(locale) {
    return new Workbook(locale, await fetchListing(locale));
  }

  /**
   * @param {string} locale
   * @param {Listing} listing
   */
  constructor(locale, listing) {
    this.locale = locale;
    this.listing = listing;
  }

  async reload() {
    this.listing = await fetchListing(this.locale);
  }

  get drafts() {
    return draftsIn(this.locale);
  }

  /** The message that a wording belongs to. @param {string} key */
  messageOf(key) {
    const named = (/** @type {string} */ name) => this.listing.messages.find((message) => message.key === name);
    return named(key) ?? named(key.replace(/_(\d+|brief)$/, ""));
  }

  /**
   * The wordings to offer: the locale's own, drafts, and those that a translation still lacks.
   * @param {Message} message
   */
  keysOf(message) {
    const keys = new Set([
      message.key,
      ...message.wordings.map(({ key }) => key),
      ...message.english.map(({ key }) => key).filter((key) => key.endsWith("_brief")),
      ...[...this.drafts.keys()].filter((key) => this.messageOf(key) === message),
    ]);
    return [...keys];
  }

  /** @param {Message} message */
  nextVariantKey(message) {
    const taken = this.keysOf(message);
    let number = 2;
    while (taken.includes(`${message.key}_${number}`)) {
      ++number;
    }
    return `${message.key}_${number}`;
  }

  /** @param {string} key */
  savedText(key) {
    return this.messageOf(key)?.wordings.find((wording) => wording.key === key)?.text ?? null;
  }

  /** Null if nothing has been written. @param {string} key */
  text(key) {
    return this.drafts.get(key)?.text ?? this.savedText(key);
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  edit(key, text) {
    const saved = this.savedText(key);
    const { base } = this.drafts.get(key) ?? { base: saved };
    setDraft(this.locale, key, text === (saved ?? "") ? undefined : { text, base });
  }

  /** @param {string} key */
  discard(key) {
    setDraft(this.locale, key, undefined);
  }

  /**
   * Makes a draft, if there is one, an edit of this text.
   * @param {string} key
   * @param {string | null} base
   */
  rebase(key, base) {
    const text = this.drafts.get(key)?.text;
    setDraft(this.locale, key, text === undefined || text === base ? undefined : { text, base });
  }

  /** @param {string} key */
  async save(key) {
    const draft = this.drafts.get(key);
    if (draft) {
      await saveWording(this.locale, { key, text: draft.text }, draft.base);
      // Whatever is typed during the save stays a draft.
      await this.reload().finally(() => this.rebase(key, draft.text));
    }
  }
}
