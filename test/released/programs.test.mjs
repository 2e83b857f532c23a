// Programs and command lines written against release 0.1.0 still get their answers.
import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cli, scratch } from "../node/support.mjs";
import { run, tool } from "../package/support.mjs";
import { assertHolds, RELEASE, readJson, readLines } from "./support.mjs";

test("the Node program gets its answers", () => {
  const output = run(RELEASE, process.execPath, ["program.mjs"]);
  assertHolds(JSON.parse(output), readJson("program-output.json"));
});

test("the types keep every name, member and code", () => {
  run(join(RELEASE, "types"), tool("tsc"), []);
});

cpSync(RELEASE, scratch, { recursive: true });
for (const { about, args, input, status, json, writes = [] } of readLines("commands.jsonl")) {
  test(`the command exits with ${status} for ${about}`, () => {
    const ran = cli(args, { input });
    assert.equal(ran.status, status, ran.stderr);
    if (json) assertHolds(JSON.parse(ran.stdout), json);
    for (const name of writes) assert.ok(existsSync(join(scratch, name)), name);
  });
}
