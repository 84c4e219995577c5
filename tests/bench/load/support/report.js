// Markdown for tables and verdicts.

/**
 * @param {number} value
 * @param {number} [decimals]
 */
export function figure(value, decimals = 0) {
  return value.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** @param {number} share */
export const percent = (share) => `${figure(100 * share, 1)}%`;

/** @param {number} ratio */
export const times = (ratio) => `${figure(ratio, 2)}×`;

/**
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export function table(headings, rows) {
  /** @param {string[]} cells */
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return [line(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(line)].join("\n");
}

/**
 * @param {string} subject
 * @param {number} value
 * @param {"at least" | "at most"} bound
 * @param {number} target
 * @param {(value: number) => string} show
 */
export function verdict(subject, value, bound, target, show) {
  const margin = bound === "at least" ? value - target : target - value;
  const gap = show(Math.abs(margin));
  const outcome = margin >= 0 ? `**met**, with ${gap} to spare` : `**missed** by ${gap}`;
  return `- ${subject}: ${show(value)}, against ${bound} ${show(target)}: ${outcome}.`;
}
