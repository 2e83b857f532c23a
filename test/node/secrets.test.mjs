// Text beside the bets that matches no hash may be a secret, and reaches no output.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zip } from "../zip.mjs";
import { audit, cli, diceRow, save, scratch, sha256, summary, table } from "./support.mjs";

const KEY = sha256("a wallet");
const COOKIE = "sess-7f3a9c-Zk81xQ0pLm2v";
const PHRASE = "abandon ability zebra walnut orchard velvet marble tunnel pigeon lantern";
const SECRETS = [KEY.slice(8, 24), COOKIE.slice(8), "orchard"];
const bets = table(diceRow(1));

const STRAYS = {
  "a key": `wallet key\n${KEY}\n`,
  "a key in capitals, as a setting": `PRIVATE_KEY=0x${KEY.toUpperCase()}\n`,
  "a key beside a mistyped one": `${sha256("other")}\n${KEY.slice(0, 63)}\n`,
  "a cookie": `cookie; ${COOKIE}; path\n`,
  "a cookie above a table": `cookie,${COOKIE}\n1,2\n`,
  "a pass phrase": `${PHRASE.replaceAll(" ", ", ")}\n`,
  "a pass phrase above numbers": `${PHRASE.replaceAll(" ", ", ")}\n1, 2\n`,
  "a pass phrase in a long text": `${PHRASE.replaceAll(" ", ", ")}\n`.repeat(2000),
  "a JSON wallet": JSON.stringify({ id: COOKIE, seed: KEY, server_seed: KEY, result: PHRASE }),
  "a JSON list": `[\n${JSON.stringify(KEY)},\n${JSON.stringify(PHRASE)}\n]`,
  "JSON names": JSON.stringify({ [KEY]: 1, cookies: { [COOKIE]: 2 } }),
  "a line after JSON": `{"a": 1}\n${KEY}\n"${COOKIE}"\n`,
  "a title that could be a row": `key,${COOKIE},${KEY},7\n${bets}`,
};

function outputs(...inputs) {
  const args = ["audit", ...inputs, "--csv=out.csv", "--html=out.html"];
  const printed = [cli(args), cli([...args, "--json"])].map((run) => run.stdout + run.stderr);
  const written = ["out.csv", "out.html"].map((name) => readFileSync(join(scratch, name), "utf8"));
  assert.ok(JSON.parse(printed[1]).summary.verified > 0);
  return [...printed, ...written].join().toLowerCase();
}

for (const [name, text] of Object.entries(STRAYS))
  test(`a stray file with ${name}`, () => {
    const packed = save("all.zip", zip({ "bets.csv": bets, "notes.txt": text }));
    const said = outputs(packed, save("picked.txt", text));
    for (const secret of SECRETS) assert.ok(!said.includes(secret.toLowerCase()), secret);
  });

test("a supplied seed that matches no hash is still named, by its start", () => {
  const said = outputs(save("bets.csv", bets), "--seeds", save("seeds.txt", KEY));
  assert.ok(said.includes(`${KEY.slice(0, 8)}…`));
  assert.ok(!said.includes(SECRETS[0]));
});

test("a false bet cannot pass for a stray row, and a stray row's seed still serves", async () => {
  const swapped = await audit(bets.replace(",def,", `,${KEY},`));
  assert.equal(swapped.findings[0].inputs.serverSeed, KEY);
  const nameless = await audit(table(diceRow(1), diceRow("x").replace("dice", "")));
  assert.deepEqual(nameless.summary, summary({ verified: 1, unreadable: 1 }));

  const bet = { game: "dice", server_seed_hash: sha256(KEY), client_seed: "a", nonce: 1 };
  const rows = [{ ...bet, result: "12.34" }, { server_seed: KEY }];
  assert.deepEqual((await audit(JSON.stringify(rows))).summary, summary({ mismatch: 1 }));
});
