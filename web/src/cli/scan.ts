import { toRequest } from "../form.js";
import { type Key, ROLES } from "../generated.js";
import { valueText } from "../messages/describe.js";
import {
  binName,
  describeGoodness,
  describeScan,
  describeTest,
} from "../messages/describe-jobs.js";
import { JOBS } from "../messages/jobs.js";
import type { ScanRequest } from "../types.js";
import { type Command, EXIT } from "./command.js";

const SETTINGS = (Object.keys(ROLES) as Key[]).filter((key) =>
  ["setting", "filter"].includes(ROLES[key]),
);

export const scanCommand: Command = {
  name: "scan",
  keys: ["game", "serverSeed", "serverSeedHash", "clientSeed", "from", "to", ...SETTINGS],
  async run({ t, verifier, form, options }) {
    const report = await verifier.scan(toRequest<ScanRequest>(form), options);
    const j = JOBS[t.language];
    const lines = () => [
      ...report.matches.map(({ nonce, result }) => `${nonce}\t${valueText(t, result)}`),
      "",
      j.measures[report.measure],
      ...report.histogram.map(
        (bin) => `  ${binName(t, report, bin)}\t${bin.count}\t(${bin.expected.toFixed(1)})`,
      ),
      `${describeGoodness(t, report)} ${describeTest(t, report)}`,
      "",
      ...describeScan(t, report),
      j.revealedOnly,
    ];
    return { json: report, lines, status: EXIT.done };
  },
};
