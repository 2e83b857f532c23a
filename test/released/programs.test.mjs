// Programs and command lines written against earlier releases still get their answers.
import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cli, scratch } from "../node/support.mjs";
import { run, tool } from "../package/support.mjs";
import { assertHolds, RELEASES } from "./support.mjs";

for (const { version, folder, readJson, readLines } of RELEASES) {
  test(`${version}: the Node program gets its answers`, () => {
    const output = run(folder, process.execPath, ["program.mjs"]);
    assertHolds(JSON.parse(output), readJson("program-output.json"));
  });

  test(`${version}: the types keep every name, member and code`, () => {
    run(join(folder, "types"), tool("tsc"), []);
  });

  const cwd = join(scratch, version);
  cpSync(folder, cwd, { recursive: true });
  for (const { about, args, input, status, json, writes = [] } of readLines("commands.jsonl")) {
    test(`${version}: the command exits with ${status} for ${about}`, () => {
      const ran = cli(args, { input, cwd });
      assert.equal(ran.status, status, ran.stderr);
      if (json) assertHolds(JSON.parse(ran.stdout), json);
      for (const name of writes) assert.ok(existsSync(join(cwd, name)), name);
    });
  }
}
