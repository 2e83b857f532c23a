// The check of recorded bets never passes in silence for want of its files.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/run.mjs";
import { BET, save, scratch } from "./support.mjs";

const check = (folder) =>
  spawnSync(process.execPath, [join(root, "scripts/check-recorded.mjs"), folder], {
    encoding: "utf8",
  });

test("without its folder, the check says that it is skipped", () => {
  const { status, stdout } = check(join(scratch, "absent"));
  assert.equal(status, 0);
  assert.match(stdout, /skipped/);
});

test("a folder that lacks a file fails, and names that file", () => {
  save("other-operators.jsonl", JSON.stringify({ bet: BET }));
  const { status, stderr } = check(scratch);
  assert.equal(status, 1);
  assert.match(stderr, /lacks stake-calculator\.jsonl/);
});
