// Installing from a git URL builds everything in another folder, which must give the same bytes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/run.mjs";
import { consumer, examples, hashes, repositoryOfTree, run, sha256 } from "./support.mjs";

// npm deletes the folder that it builds in, so the page has to come along in the package.
const repository = repositoryOfTree((manifest) => manifest.files.push("www/dist"));
const project = consumer(
  { "main.js": examples("The library")[0] },
  `git+${pathToFileURL(repository)}`,
);
const installed = join(project, "node_modules/shuffle-verifier");

test("the package works when installed from a git URL", () => {
  assert.equal(run(project, process.execPath, ["main.js"]), "verified 43.05");
});

for (const folder of ["dist", "www/dist"]) {
  test(`${folder} is byte for byte the checkout's`, () => {
    assert.deepEqual(hashes(join(installed, folder)), hashes(join(root, folder)));
  });
}

test("the page's hash is written beside it", () => {
  const read = (name) => readFileSync(join(installed, "www/dist", name));
  const hash = sha256(read("index.html"));
  assert.equal(String(read("index.html.sha256")), `${hash}  index.html\n`);
  assert.equal(JSON.parse(read("build-info.json")).sha256, hash);
});
