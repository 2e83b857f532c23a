// Every way in which a bet reaches us.
import { sheetRows, workbookParts, zip } from "../../zip.mjs";
import { audit, verifier } from "../support.mjs";
import { SEED } from "./casino.mjs";
import { FURTHER_GAMES } from "./further.mjs";

const FIELDS = {
  game: "Game",
  serverSeed: "Server Seed",
  serverSeedHash: "Server Seed (Hashed)",
  clientSeed: "Client Seed",
  nonce: "Nonce",
  mines: "Mines",
  rows: "Rows",
  segments: "Segments",
  risk: "Risk",
  direction: "Direction",
  target: "Target",
  picks: "Picks",
  difficulty: "Difficulty",
  moles: "Moles",
  pumps: "Pumps",
  guesses: "Guesses",
  rolls: "Rolls",
  condition: "Condition",
  targets: "Targets",
  pick: "Pick",
  hold: "Hold",
  lines: "Lines",
  claimed: "Result",
  edge: "House Edge",
  amount: "Bet Amount",
  paid: "Payout",
};

const tiles = (text) => text?.split(" ").map(Number) ?? null;
const number = (text) => (text === null ? null : Number(text));
const gameId = ({ casino, game }) => (casino === "stake" ? `stake/${game}` : game);

export function formOf(bet) {
  // Where the game's edge is only assumed, one that the player gives is taken on their word.
  const isLeftOut = (key) => key === "edge" && !/^(dice|limbo)$/.test(bet.game);
  const given = Object.keys(FIELDS).filter((key) => (bet[key] ?? null) !== null && !isLeftOut(key));
  return { ...Object.fromEntries(given.map((key) => [key, `${bet[key]}`])), game: gameId(bet) };
}

function shuffleRecord(bet) {
  const { game, claimed: resultValue, target: userValue } = bet;
  const action = {
    dice: { userDiceDirection: "ABOVE", userValue, resultValue },
    limbo: { userValue, resultValue },
    mines: { minesResult: tiles(bet.claimed), minesCount: 5, selected: tiles(bet.picks) },
    plinko: { results: tiles(bet.claimed), rows: 8, risk: "HIGH_RISK" },
    wheel: { resultSegment: number(bet.claimed), segments: "TEN", risk: "LOW" },
    keno: { results: tiles(bet.claimed), selected: tiles(bet.picks), risk: "CLASSIC" },
  }[game];
  return {
    id: bet.id,
    game: { name: bet.name ?? game, edge: bet.edge ?? "1" },
    gameSeed: { clientSeed: bet.clientSeed, seed: bet.serverSeed, hashedSeed: bet.serverSeedHash },
    gameSeedNonce: bet.nonce,
    shuffleOriginalActions: [{ action: { [game]: action } }],
    amount: bet.amount,
    payout: bet.paid,
    multiplier: bet.times,
  };
}

function stakeState(bet) {
  const further = FURTHER_GAMES[bet.game];
  if (further) return bet.claimed === null ? {} : further.state(bet.claimed);
  const [result, target, { risk }] = [number(bet.claimed), Number(bet.target), bet];
  const [drawn, picks] = [tiles(bet.claimed), tiles(bet.picks)];
  const fromZero = (list) => list?.map((tile) => tile - 1) ?? null;
  return {
    dice: { result, target, condition: "above" },
    limbo: { result, multiplierTarget: target },
    mines: { _mines: drawn, minesCount: 5, rounds: picks?.map((field) => ({ field })) },
    plinko: { path: drawn?.map((step) => "LR"[step]) ?? null, rows: 8, risk },
    wheel: { result, segments: 10, risk },
    keno: { drawnNumbers: fromZero(drawn), selectedNumbers: fromZero(picks), risk },
  }[bet.game];
}

function stakeRecord(bet) {
  const { id, game, nonce, clientSeed, serverSeedHash } = bet;
  const stateName = FURTHER_GAMES[game]?.stateName ?? game[0].toUpperCase() + game.slice(1);
  return {
    ...{ id, type: "casino", gameName: bet.name ?? game, nonce, clientSeed, serverSeedHash },
    ...{ amount: Number(bet.amount), payout: number(bet.paid), payoutMultiplier: bet.times },
    [`state${stateName}`]: stakeState(bet),
  };
}

/** Stake's reply for an opened bet. Shuffle's is its record. */
function replyOf(bet) {
  if (bet.casino !== "stake") return shuffleRecord(bet);
  const { id, nonce, gameName: game, amount, payout, payoutMultiplier } = stakeRecord(bet);
  const serverSeed = { seed: bet.serverSeed, seedHash: bet.serverSeedHash };
  const seeds = { serverSeed, clientSeed: { seed: bet.clientSeed }, nonce };
  return { id, game, amount, payout, payoutMultiplier, ...seeds, state: stakeState(bet) };
}

export const recordOf = (bet) => (bet.casino === "stake" ? stakeRecord : shuffleRecord)(bet);

export function csvOf(bets) {
  const keys = Object.keys(FIELDS);
  const rows = bets.map((bet) => [bet.id, ...keys.map((key) => formOf(bet)[key] ?? "")]);
  return `${[["id", ...keys], ...rows].join("\n")}\n`;
}

function logOf(bets) {
  const entry = (bet) => ({
    request: { method: "POST", url: "https://casino.example/graphql" },
    response: {
      status: 200,
      content: {
        mimeType: "application/json",
        text: JSON.stringify({ data: { bet: replyOf(bet) } }),
      },
    },
  });
  return JSON.stringify({ log: { version: "1.2", entries: bets.map(entry) } });
}

const readAndVerify = (text) => verifier.verify(verifier.toRequest(verifier.read(text).form));
const request = (bet) => verifier.toRequest(formOf(bet));

/** Stake's records have no server seed, so the player adds it, as they would in the page's form. */
function fromRecord(bet) {
  const { form } = verifier.read(JSON.stringify(recordOf(bet)));
  return verifier.toRequest({ ...form, serverSeed: bet.serverSeed });
}

const linesOf = (bet) =>
  Object.entries(formOf(bet)).map(([key, text]) => `${FIELDS[key]}: ${text}`);
const chat = (bet) => linesOf(bet).map((line) => `[21:07] mika: ${line}`);

export const SINGLE_ROUTES = {
  request: { check: (bet) => verifier.verify(request(bet)) },
  link: { check: (bet) => readAndVerify(`#${verifier.toLink(request(bet))}`) },
  dialog: { check: (bet) => readAndVerify(linesOf(bet).join("\n")) },
  chat: { check: (bet) => readAndVerify(chat(bet).join("\n")) },
  reply: { isRecord: true, check: (bet) => readAndVerify(JSON.stringify(replyOf(bet))) },
  record: { isRecord: true, check: (bet) => verifier.verify(fromRecord(bet)) },
  "a record's link": {
    isRecord: true,
    check: (bet) => readAndVerify(`#${verifier.toLink(fromRecord(bet))}`),
  },
};

const withSeed = (data, options) => audit(data, { seeds: SEED, ...options });
const records = (bets) => JSON.stringify(bets.map(recordOf));

export async function exportedAndReadAgain(data) {
  const parts = [];
  await withSeed(data, { onCsv: (text) => void parts.push(text) });
  return audit(parts.join(""));
}

export const HISTORY_ROUTES = {
  CSV: { check: (bets) => audit(csvOf(bets)) },
  workbook: { check: (bets) => audit(zip(workbookParts(sheetRows(csvOf(bets))))) },
  "a CSV's export": { check: (bets) => exportedAndReadAgain(csvOf(bets)) },
  records: { isRecord: true, check: (bets) => withSeed(records(bets)) },
  log: { isRecord: true, check: (bets) => withSeed(logOf(bets)) },
  "the records' export": { isRecord: true, check: (bets) => exportedAndReadAgain(records(bets)) },
};
