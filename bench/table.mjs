// Prints Markdown tables, ready for docs/performance.md.

/** @param {(string | number)[]} cells */
export function printRow(cells) {
  console.log(`| ${cells.map((cell) => cell.toLocaleString("en")).join(" | ")} |`);
}

/** @param {string[]} titles */
export function printHead(titles) {
  console.log();
  printRow(titles);
  printRow(titles.map(() => "---"));
}
