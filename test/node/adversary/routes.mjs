// Every way in which a bet reaches us.
import { sheetRows, workbookParts, zip } from "../../zip.mjs";
import { audit, verifier } from "../support.mjs";
import { SEED } from "./casino.mjs";

const FIELDS = {
  game: "Game",
  serverSeed: "Server Seed",
  serverSeedHash: "Server Seed (Hashed)",
  clientSeed: "Client Seed",
  nonce: "Nonce",
  mines: "Mines",
  direction: "Direction",
  target: "Target",
  picks: "Picks",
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
  const isLeftOut = (key) => key === "edge" && bet.game === "mines";
  const given = Object.keys(FIELDS).filter((key) => (bet[key] ?? null) !== null && !isLeftOut(key));
  return { ...Object.fromEntries(given.map((key) => [key, `${bet[key]}`])), game: gameId(bet) };
}

function shuffleRecord(bet) {
  const { game, claimed: resultValue, target: userValue } = bet;
  const action = {
    dice: { userDiceDirection: "ABOVE", userValue, resultValue },
    limbo: { userValue, resultValue },
    mines: { minesResult: tiles(bet.claimed), minesCount: 5, selected: tiles(bet.picks) },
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

function stakeRecord(bet) {
  const [result, target] = [number(bet.claimed), Number(bet.target)];
  const rounds = tiles(bet.picks)?.map((field) => ({ field }));
  const state = {
    dice: { stateDice: { result, target, condition: "above" } },
    limbo: { stateLimbo: { result, multiplierTarget: target } },
    mines: { stateMines: { _mines: tiles(bet.claimed), minesCount: 5, rounds } },
  }[bet.game];
  const { id, nonce, clientSeed, serverSeedHash } = bet;
  return {
    ...{ id, type: "casino", gameName: bet.name ?? bet.game, nonce, clientSeed, serverSeedHash },
    ...{ amount: Number(bet.amount), payout: number(bet.paid), payoutMultiplier: bet.times },
    ...state,
  };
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
        text: JSON.stringify({ data: { bet: recordOf(bet) } }),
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

function dialog(bet) {
  const lines = Object.entries(formOf(bet)).map(([key, text]) => `${FIELDS[key]}: ${text}`);
  return lines.join("\n");
}

export const SINGLE_ROUTES = {
  request: { check: (bet) => verifier.verify(request(bet)) },
  link: { check: (bet) => readAndVerify(`#${verifier.toLink(request(bet))}`) },
  dialog: { check: (bet) => readAndVerify(dialog(bet)) },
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
