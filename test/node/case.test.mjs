// The saved report on a history: what a stranger reads in it, and checking it again.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe } from "../../dist/render.js";
import { root } from "../../scripts/lib/run.mjs";
import { casesIn } from "../cases.mjs";
import { CHEATS, history, honest, isWin, PAIR, SEED } from "./adversary/casino.mjs";
import { csvOf, recordOf } from "./adversary/routes.mjs";
import { PRIVATE } from "./stake-support.mjs";
import { audit, cli, crashMultiplier, save, scratch, sha256, verifier } from "./support.mjs";

const BLOCK = /(?<=id="shuffle-verifier-case">)[^<]*/;
const carriedBy = (html) => gunzipSync(Buffer.from(html.match(BLOCK)[0], "base64")).toString();
const carrying = (html, text) => html.replace(BLOCK, gzipSync(text).toString("base64"));
const printed = (html) =>
  html
    .replace(BLOCK, "")
    .replace(/<(style|svg).*?<\/\1>/gs, "")
    .replace(/<[^>]*>/g, " ");

function saved(...args) {
  const { stdout } = cli(["audit", ...args, "--html=case.html", "--json"]);
  return (
    stdout && { report: JSON.parse(stdout), html: readFileSync(join(scratch, "case.html"), "utf8") }
  );
}

const BETS = history("stake", "mines", 60);
const WIN = BETS.find(isWin);
const inArchive = (bet) => ({
  ...recordOf(bet),
  ...PRIVATE,
  ...{ id: `uuid-${bet.nonce}`, iid: bet.id, currency: "usdt", createdAt: 1_700_000_000_000 },
});
const cheated = BETS.flatMap((bet) => (bet === WIN ? CHEATS.result(bet) : [bet])).map(inArchive);
const ONE_CHEAT = saved(
  save("log.json", JSON.stringify(cheated)),
  `--seed=${SEED}`,
  "--note=<b>I cashed out</b>",
);

test("a case names the bet as support does, draws both boards, and speaks of the player", () => {
  const text = printed(ONE_CHEAT.html);
  for (const part of [
    WIN.id,
    "2023-11-14 22:13:20 UTC",
    "USDT",
    "&#60;b&#62;I cashed out",
    "Method",
  ])
    assert.ok(text.includes(part), part);
  assert.match(text, /casino showed “mine”, and the seeds give “gem”/);
  assert.doesNotMatch(text, /\byour?\b/i);
  const minesOn = (svg) =>
    [...svg.matchAll(/tile mine" data-tile="(\d+)/g)].map(([, tile]) => tile).sort();
  const shown = cheated.find(({ iid }) => iid === WIN.id).stateMines._mines;
  assert.deepEqual(ONE_CHEAT.html.match(/<svg.*?<\/svg>/gs).map(minesOn), [
    shown.map(String).sort(),
    WIN.claimed.split(" ").sort(),
  ]);
});

test("it carries nothing else of the user's files", () => {
  for (const secret of Object.values(PRIVATE))
    assert.ok(!carriedBy(ONE_CHEAT.html).includes(secret));
});

test("one bet's report has its id, time and currency, also from a reply", () => {
  const { iid, ...bet } = inArchive(WIN);
  const reply = save("reply.json", JSON.stringify({ data: { bet: { iid, type: "casino", bet } } }));
  assert.match(
    cli(["verify", reply]).stdout,
    new RegExp(`${iid}\n.*2023-11-14 22:13:20 UTC\n.*USDT`),
  );
  assert.equal(JSON.parse(cli(["audit", reply, "--json"]).stdout).findings[0].iid, iid);
});

const answer = (report) => ({
  ...{ said: describe(report).headline, bets: report.bets, exitStatus: report.exitStatus },
  ...{
    owed: report.owed,
    concerns: report.concerns,
    luck: report.luckByCurrency.map(({ profit, chance }) => [profit, chance]),
  },
  findings: report.findings.map(({ file, line, verdict, problem }) => [
    file,
    line,
    verdict,
    problem?.code,
  ]),
});

for (const each of ["files", "cheats", "sources"]
  .flatMap(casesIn)
  .filter(({ command }) => command === "audit"))
  test(`the case on ${each.name} gives the same answer`, async () => {
    const first = saved(each.path, ...each.flags);
    if (!first) return assert.equal(cli(["audit", each.path, ...each.flags]).status, 2);
    assert.deepEqual(answer(await audit(first.html)), answer(first.report));
  });

test("what is printed is never trusted, and what is carried is judged", async () => {
  const { html, report } = ONE_CHEAT;
  const whitewashed = await audit(
    html.replace(/<h1>.*<\/h1>/, "<h1>All 60 bets are verified.</h1>"),
  );
  assert.deepEqual(
    [answer(whitewashed), whitewashed.supplied.note],
    [answer(report), report.supplied.note],
  );
  const forged = carrying(html, carriedBy(html).replaceAll(SEED, sha256("another seed")));
  assert.equal((await audit(forged)).summary.verified, 0);
});

test("a case cannot vouch for its own anchor", async () => {
  const [gameHash, chain] = [sha256("a round"), "shuffle.com/crash"];
  const rows = `game,game_hash,round,result\ncrash,${gameHash},1,${crashMultiplier(gameHash)}\n`;
  const { html, report } = saved(
    save("rounds.csv", rows),
    `--anchor=${chain}=${sha256(gameHash)}@0`,
    "--trust-anchor",
  );
  assert.equal(report.exitStatus, 0);
  assert.deepEqual((await audit(html)).findings[0].missing, ["trust_anchor"]);
  const anchors = [{ chain, anchor: { hash: sha256(gameHash), round: 0 }, trustAnchor: true }];
  assert.equal((await audit(html, { anchors })).exitStatus, 0);
});

test("a damaged case, a later one and a report with no bets are each named", async () => {
  const { html, report } = ONE_CHEAT;
  const text = carriedBy(html);
  for (const [data, code] of [
    [html.slice(0, -200), "bad_archive"],
    [
      html.replace(BLOCK, (packed) => `${packed.slice(0, 300)}AAAA${packed.slice(304)}`),
      "bad_archive",
    ],
    [carrying(html, text.replace('"version":1', '"version":2')), "newer_format"],
    [html.replace(/<div hidden.*<\/div>/s, ""), "saved_report"],
    [JSON.stringify(report, null, 2), "saved_report"],
    [readFileSync(join(root, "fixtures/released/0.2.0/history-report.json")), "saved_report"],
  ])
    await assert.rejects(audit(data), { code });
  const { exitStatus, files } = await audit(carrying(html, text.slice(0, -9)));
  assert.deepEqual([exitStatus > 0, files[0].problem.code], [true, "bad_archive"]);
});

test("many disputes are summarised after the first 20", () => {
  const bets = history("shuffle", "dice", 300);
  const { html } = saved(
    save("bets.csv", csvOf(bets.flatMap((bet) => (isWin(bet) ? CHEATS["no payout"](bet) : [bet])))),
  );
  assert.equal(html.match(/<section class="bet">/g).length, 20);
  assert.ok(html.includes(`${bets.filter(isWin).length - 20} further bets`));
});

test("past 100,000 rows it carries only the disputed pair, and says so", async () => {
  const other = { ...PAIR, serverSeed: "", serverSeedHash: sha256("still secret") };
  const waiting = Array.from(
    { length: 100_000 },
    (_, nonce) => `${nonce},dice,,${other.serverSeedHash},c,${nonce},50.00\n`,
  );
  const disputed = [1, 2, 3].map(
    (nonce) =>
      `x${nonce},dice,${SEED},${PAIR.serverSeedHash},${PAIR.clientSeed},${nonce},${nonce < 3 ? honest("shuffle", "dice", nonce).claimed : "0.01"}\n`,
  );
  const header = "id,game,server_seed,server_seed_hash,client_seed,nonce,result\n";
  const { html } = saved(
    save("large.csv", header + waiting.join("") + disputed.join("")),
    "--max-findings=50",
  );
  const again = await verifier.audit([{ name: "case.html", data: html }]);
  assert.deepEqual(
    [again.summary.total, again.summary.mismatch, again.counts.leftOutOfCase],
    [3, 1, 100_000],
  );
  assert.match(html, /carries only the seed pairs that are disputed/);
});
