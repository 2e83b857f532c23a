// The command that the working offers, run by real shells.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHmac } from "node:crypto";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { root } from "../../scripts/lib/run.mjs";

const [{ text }] = buildSync({
  absWorkingDir: root,
  entryPoints: ["web/src/documents/command.ts"],
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;
const { opensslCommand } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

const SEEDS = [
  "def",
  "d23f0824128b2f330c5c7fd0a6a3a4506513270e269e0d37f2a74de452e6b438",
  'it\'s "quoted"',
  "'; echo oops; '",
  "$(echo oops) `echo oops` $HOME !! *",
  "back\\slash\\n\\101\\",
  "100%s%d%",
  "-n",
  "--help",
  "two\nlines\n",
  "plain\n",
  " tab\t1 ",
  "nul\x001",
  "服务器种子🎲",
  "k".repeat(200),
  "é".repeat(100),
];

for (const seed of SEEDS) {
  test(`it gives the digest for ${JSON.stringify(seed.slice(0, 40))}`, () => {
    const message = `${seed}:1:0`;
    const command = opensslCommand(seed, message);
    assert.match(command, /^[ -~]+$/);
    for (const shell of ["sh", "bash"]) {
      const printed = execFileSync(shell, ["-c", command], { encoding: "utf8" });
      assert.equal(
        printed.replace(/^\S*\(stdin\)= /, ""),
        `${createHmac("sha256", seed).update(message).digest("hex")}\n`,
      );
    }
  });
}
