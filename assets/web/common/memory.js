// What a page remembers between visits. Where storage is blocked or full, it lasts for this visit only.

/** @type {Map<string, string>} */
const thisVisit = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return thisVisit.get(name) ?? localStorage.getItem(`lantern.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`lantern.${name}`, value);
    thisVisit.delete(name);
  } catch {
    thisVisit.set(name, value);
  }
}
