// Bets as people bring them, through the command.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertOutcome, CASES } from "../cases.mjs";
import { cli, sha256 } from "./support.mjs";

const pathOf = (name) => CASES.find((each) => each.name === name).path;

for (const each of CASES)
  test(`${each.name}: ${each.right}`, () => {
    const { status, stdout } = cli(["verify", each.path, "--json"]);
    assertOutcome(each, { ...JSON.parse(stdout || "{}"), exit: status });
  });

test("the command leads with a slip and its correction, and still exits with 1", () => {
  const { status, stdout } = cli(["verify", pathOf("client-seed-capital.json")]);
  assert.match(stdout.split("\n")[0], /^Probably a slip: .* fits as k7a1l0w135.*it is serious/);
  assert.equal(status, 1);
  assert.match(cli(["verify", pathOf("another-result.json")]).stdout, /^Mismatch/);
});

test("a refused hash comes with its correction", () => {
  const input = `Dice\nServer seed: def\nServer seed hash: 0x${sha256("def")}\nClient seed: abc\nNonce: 1`;
  const { status, stderr } = cli(["verify", "-"], { input });
  assert.match(stderr, new RegExp(`fits as ${sha256("def")}`));
  assert.equal(status, 2);
});

test("two seed pairs are asked about, and one flag picks a whole pair", () => {
  const input = [
    "Dice\nNonce: 1\nResult: 43.05",
    `Active Server Seed (hashed): ${sha256("next")}\nActive Client Seed: xyz`,
    `Previous Server Seed: def\nPrevious Server Seed (hashed): ${sha256("def")}`,
    "Previous Client Seed: abc",
  ].join("\n");
  const asked = cli(["verify", "-"], { input });
  assert.match(asked.stderr, /Previous pair: .*abc.*\n.*Active pair: .*xyz/);
  assert.equal(asked.status, 2);
  assert.equal(cli(["verify", "-", "--client-seed=abc"], { input }).status, 0);
});
