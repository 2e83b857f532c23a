// The quick check for daily work. `npm test` is the whole.
import { quickCheck } from "./lib/stages.mjs";

await quickCheck();
