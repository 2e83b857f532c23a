// For each excuse in docs/excuses.md, a casino that tries to hide behind it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { HIDING_PLACES } from "./adversary/hiding-places.mjs";

test("every excuse has a casino that hides behind it", () => {
  const docs = readFileSync(new URL("../../docs/excuses.md", import.meta.url), "utf8");
  const names = [...docs.matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name);
  assert.deepEqual(Object.keys(HIDING_PLACES).sort(), names.sort());
});

for (const [excuse, [hide, wanted]] of Object.entries(HIDING_PLACES))
  test(`no cheat passes as ${excuse}`, async () => {
    const report = await hide();
    assert.notEqual(report.exitStatus, 0);
    for (const [path, value] of Object.entries(wanted)) {
      const found = path.split(".").reduce((inner, step) => inner?.[step], report);
      if (value instanceof RegExp) assert.match(JSON.stringify(found), value, path);
      else assert.equal(found, value, path);
    }
  });
