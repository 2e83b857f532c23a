// The comparison that the other guards rest on allows growth, and nothing else.
import assert from "node:assert/strict";
import { test } from "node:test";
import { differences } from "./support.mjs";

const then = {
  version: "0.1.0",
  due: null,
  nonce: 2 ** 50,
  result: [1, 2],
  hints: [{ code: "a" }],
};

test("new members, new hints and a new version are allowed", () => {
  const hints = [{ code: "b" }, { code: "a", chance: 0.1 }];
  assert.deepEqual(differences({ ...then, version: "0.2.0", explained: true, hints }, then), []);
});

for (const [name, change] of Object.entries({
  "a lost member": { due: undefined },
  "a lost version": { version: undefined },
  "a lost hint": { hints: [{ code: "b" }] },
  "another value": { nonce: 2 ** 50 + 1 },
  "a longer result": { result: [1, 2, 3] },
  "a result in another order": { result: [2, 1] },
})) {
  test(`${name} is a difference`, () => {
    assert.notDeepEqual(differences({ ...then, ...change }, then), []);
  });
}
