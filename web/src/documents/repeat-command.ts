/** The command that makes an audit's report again, for a POSIX shell. */
import type { AuditReport, FileReport } from "../generated.js";

const PLAIN = /^[\w@=:,./+-]+$/;

/** Whatever the text holds, it stays one word. Characters that cannot be seen go through printf. */
function shellWord(text: string): string {
  if (PLAIN.test(text)) return text;
  const octal = (byte: number) => `\\${byte.toString(8).padStart(3, "0")}`;
  const printed = (run: string) =>
    `'"$(printf '${[...new TextEncoder().encode(run)].map(octal).join("")}')"'`;
  // A line break stays as it is, since the shell would take it off the end of printf's output.
  return `'${text.replaceAll("'", "'\\''").replace(/(?:(?![ \n])[\p{C}\p{Z}])+/gu, printed)}'`;
}

const inputOf = (file: FileReport) => file.container ?? file.name;

/** A name that starts with a dash would be taken for a flag. */
const asPath = (name: string) => (/^-./.test(name) ? `./${name}` : name);

export function repeatCommand({ version, files, supplied }: AuditReport): string {
  const { seeds, unmatchedSeeds, columns, given, anchors } = supplied;
  const isForAll = (header: string) => columns.some((mapping) => mapping.header === header);
  const ownColumns = (file: FileReport) =>
    file.mapped
      .filter(({ header }) => !isForAll(header))
      .map(({ column, header }) => `--column=${inputOf(file)}:${column}=${header}`);
  const isGiven = (seed: string) => given.some(({ value }) => value === seed);
  const words = [
    ...files.map((file) => asPath(inputOf(file))),
    ...columns.map(({ column, header }) => `--column=${column}=${header}`),
    ...files.flatMap(ownColumns),
    ...given.map(({ column, value }) => `--given=${column}=${value}`),
    ...[...seeds, ...unmatchedSeeds].flatMap((seed) => (isGiven(seed) ? [] : `--seed=${seed}`)),
    ...anchors.map(({ fields }) => {
      const round = fields.anchorRound ? `@${fields.anchorRound}` : "";
      return `--anchor=${fields.chain}=${fields.anchorHash}${round}`;
    }),
    ...(anchors.length > 0 && anchors.every(({ trusted }) => trusted) ? ["--trust-anchor"] : []),
  ];
  return [`npx shuffle-verifier@${version} audit`, ...[...new Set(words)].map(shellWord)].join(" ");
}
