/** Results alone, for sites that need no verdict. It holds the rules, and none of the readers. */
import packed from "embedded:results";
import init, { result } from "../wasm/results/glue.js";
import { compile } from "./compile.js";
import { verifierError } from "./errors.js";
import type { Game, Value } from "./generated.js";
import { unpack } from "./unpack.js";

/** The settings that change a result. */
export interface ResultParams {
  rows?: number;
  mines?: number;
  segments?: number;
  cards?: number;
  mode?: string;
  flips?: number;
  difficulty?: string;
  moles?: number;
  throws?: number;
  bonusBuy?: boolean;
}

export interface SeedResultRequest {
  game: Game;
  serverSeed: string;
  clientSeed: string;
  nonce: number;
  serverSeedHash?: string;
  params?: ResultParams;
}

/** A round of Crash, Slide or Zoo. */
export interface RoundResultRequest {
  game: Game;
  gameHash: string;
  blockHash: string;
}

export interface Result {
  /** As in a report. */
  result: Value;
  /** `null` without `serverSeedHash`. */
  seedMeetsHash: boolean | null;
}

export interface Results {
  result(request: SeedResultRequest | RoundResultRequest): Result;
}

const results: Results = {
  result(request) {
    try {
      return JSON.parse(result(JSON.stringify(request ?? null)));
    } catch (thrown) {
      throw typeof thrown === "string" ? verifierError(JSON.parse(thrown)) : thrown;
    }
  },
};

let isStarted = false;

export async function load(): Promise<Results> {
  if (!isStarted) await compile(() => unpack(packed), "result", init);
  isStarted = true;
  return results;
}
