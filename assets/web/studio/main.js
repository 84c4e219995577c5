// Holds which locale and wording are open, and redraws the panes when either changes.
import { byId, element } from "../common/dom.js";
import { hasDrafts } from "./drafts.js";
import { fillWordings, focusWording, showEditor } from "./editor.js";
import { revealOpenMessage, showMessageList, watchMessageList } from "./message_list.js";
import { refreshPreview } from "./preview.js";
import { showProblems } from "./problems.js";
import { saveDraft } from "./saving.js";
import { report, reportFailure } from "./status.js";
import { Workbook } from "./workbook.js";

const localeChooser = byId("locale", HTMLSelectElement);

// The address names what is open (#de/round_dealt_2), so that a reload or a link comes back to it.
const [linkedLocale, linkedKey] = location.hash.slice(1).split("/");

let workbook = await Workbook.open(linkedLocale || "en").catch(() => Workbook.open("en"));
let activeKey = "";
let saving = false;

function openMessage() {
  return workbook.messageOf(activeKey) ?? workbook.listing.messages[0];
}

/** Shows the message that a wording belongs to. @param {string} key */
function show(key) {
  activeKey = workbook.messageOf(key) ? key : workbook.listing.messages[0].key;
  showEditor(workbook, openMessage(), activeKey, { onFocus: activate, onEdit: edit, onSave: save, onDiscard: discard });
  refresh();
  revealOpenMessage();
}

/** Shows a wording, and puts the caret in it. @param {string} key */
function open(key) {
  show(key);
  focusWording(activeKey);
}

function refresh() {
  const { locale, listing } = workbook;
  history.replaceState(null, "", `#${locale}/${activeKey}`);
  byId("locale-name", HTMLElement).textContent = listing.locales.find(({ tag }) => tag === locale)?.name ?? locale;
  const elsewhere = listing.problems.filter(({ key }) => !workbook.messageOf(key));
  showProblems(byId("file-problems", HTMLElement), elsewhere, { withPlace: true });
  showMessageList(workbook, openMessage().key);
  fillWordings(workbook, activeKey);
  refreshPreview(workbook, activeKey, open).catch(reportFailure);
}

/** @param {string} key */
function activate(key) {
  if (key !== activeKey) {
    activeKey = key;
    refresh();
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
function edit(key, text) {
  workbook.edit(key, text);
  report("");
  refresh();
}

/** @param {string} key */
function discard(key) {
  if (confirm(`Discard your changes to ${key}?`)) {
    workbook.discard(key);
    open(key);
  }
}

/** @param {string} key */
async function save(key) {
  // A second save, sent before the first returned, would clash with it.
  if (saving || !workbook.drafts.has(key)) {
    return;
  }
  saving = true;
  try {
    focusWording(key);
    const outcome = await saveDraft(workbook, key);
    report(outcome.report);
    if (outcome.key === key) {
      refresh();
    } else {
      open(outcome.key);
    }
  } catch (error) {
    reportFailure(error);
  } finally {
    saving = false;
  }
}

async function switchLocale() {
  try {
    const opened = await Workbook.open(localeChooser.value);
    if (opened.locale === localeChooser.value) {
      workbook = opened;
      report("");
      show(openMessage().key);
    }
  } catch (error) {
    localeChooser.value = workbook.locale;
    reportFailure(error);
  }
}

localeChooser.append(...workbook.listing.locales.map(({ tag, name }) => element("option", { value: tag }, name)));
localeChooser.value = workbook.locale;
localeChooser.addEventListener("change", switchLocale);

watchMessageList({ onFilter: () => showMessageList(workbook, openMessage().key), onOpen: open });
byId("add-variant", HTMLElement).addEventListener("click", () => open(workbook.nextVariantKey(openMessage())));

window.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s") {
    event.preventDefault();
    save(activeKey);
  }
});

// Drafts are stored by origin, so a studio on another port would not find them.
window.addEventListener("beforeunload", (event) => {
  if (hasDrafts()) {
    event.preventDefault();
  }
});

open(linkedKey ?? "round_dealt");
