// A reader can take the wasm out of the page with ordinary tools, as the manual says.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/run.mjs";
import { examples, scratch, sha256 } from "../package/support.mjs";

test("the manual's command extracts the package's own wasm from the page", () => {
  const [command] = examples("Extracting the wasm", "docs/releasing.md");
  assert.equal(command.trim().split("\n").length, 1);
  const cwd = scratch({ "index.html": readFileSync(join(root, "www/dist/index.html")) });
  execFileSync("sh", ["-c", command], { cwd });
  const hashIn = (folder) => sha256(readFileSync(join(folder, "shuffle-verifier.wasm")));
  assert.equal(hashIn(cwd), hashIn(join(root, "dist")));
});
