/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** @param {number} value */
export function figure(value) {
  return String(Number(value.toPrecision(3)));
}

/**
 * Prints a Markdown table.
 * @param {string[]} header
 * @param {string[][]} rows
 */
export function table(header, rows) {
  console.log(`\n${[header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n")}`);
}
