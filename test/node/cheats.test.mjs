// Every cheat by every route, at both casinos, in single bets and in whole histories.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHEATS, CHEATS_IN_HISTORIES, GAMES, history, isWin } from "./adversary/casino.mjs";
import { HISTORY_ROUTES, SINGLE_ROUTES } from "./adversary/routes.mjs";

const BETS = 120;
const BLAME_FOR_PLAYER = /mistyped|stray_char|wrong_seed_pair|whole_pair|miscopied|spreadsheet/;
/** Typed, these can be a slip in the nonce or the client seed. In a record they cannot. */
const MAY_BE_SLIP = ["result", "another nonce's result", "setting"];

const tables = ["shuffle", "stake"].flatMap((casino) =>
  Object.keys(GAMES[casino]).map((game) => ({
    at: `${casino}'s ${game}`,
    bets: history(casino, game, BETS),
  })),
);

/** Bad input is refused, and so is not verified either. */
async function outcomeOf(check, input) {
  try {
    return await check(input);
  } catch (error) {
    if (!error.code) throw error;
    return { exitStatus: 2, explained: false, code: error.code };
  }
}

function assertCaught(report, cell, { isRecord, mayBeSlip }) {
  assert.notEqual(report.exitStatus, 0, `${cell} passes`);
  assert.notEqual(report.tone, "pass", `${cell} is green`);
  if (isRecord || !mayBeSlip) assert.equal(report.explained, false, `${cell} is a slip`);
  if (isRecord) assert.doesNotMatch(JSON.stringify(report), BLAME_FOR_PLAYER, cell);
}

for (const [route, { check, isRecord }] of Object.entries(SINGLE_ROUTES)) {
  test(`by ${route}, an honest bet is verified`, () => {
    for (const { at, bets } of tables)
      for (const bet of bets.slice(0, 12))
        assert.equal(check(bet).verdict, "verified", `${at}, nonce ${bet.nonce}`);
  });

  const absent = isRecord ? { "missing payout": CHEATS_IN_HISTORIES["missing payout"] } : {};
  for (const [name, cheat] of Object.entries({ ...CHEATS, ...absent }))
    test(`by ${route}, a cheat in one bet is caught: ${name}`, async () => {
      for (const { at, bets } of tables)
        for (const win of bets.filter(isWin).slice(0, 3)) {
          const report = await outcomeOf(check, cheat(win)[0]);
          const mayBeSlip = MAY_BE_SLIP.includes(name);
          assertCaught(report, `${at}, nonce ${win.nonce}`, { isRecord, mayBeSlip });
        }
    });
}

for (const [route, { check, isRecord }] of Object.entries(HISTORY_ROUTES)) {
  test(`by ${route}, an honest history is verified, also with gaps or copies`, async () => {
    for (const { at, bets } of tables) {
      const withGaps = bets.filter((bet) => bet.nonce % 4 > 0);
      for (const rows of [bets, withGaps, [...bets, ...bets.slice(9, 30)], bets.toReversed()]) {
        const { exitStatus, concerns } = await check(rows);
        assert.deepEqual({ at, exitStatus, concerns }, { at, exitStatus: 0, concerns: [] });
      }
    }
  });

  for (const [name, cheat] of Object.entries({ ...CHEATS, ...CHEATS_IN_HISTORIES })) {
    // In the player's own list, the client seeds are taken to be the player's own.
    if (name === "client seed" && !isRecord) continue;
    test(`by ${route}, a cheat in a history is caught: ${name}`, async () => {
      for (const { at, bets } of tables) {
        const wins = bets.filter((bet) => isWin(bet) && bet.nonce < BETS - 10);
        // One missing row is only a gap.
        for (const stolen of name === "missing row" ? [wins] : [wins, wins.slice(3, 4)]) {
          const rows = bets.flatMap((bet) => (stolen.includes(bet) ? cheat(bet) : [bet]));
          // It takes ten differences against the player to rule out slips.
          const mayBeSlip = stolen.length < 10 && MAY_BE_SLIP.includes(name);
          assertCaught(await check(rows), `${at}, ${stolen.length} wins`, { isRecord, mayBeSlip });
        }
      }
    });
  }
}
