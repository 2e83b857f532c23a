// Regenerates web/src/generated.ts from the core's types.
import { run } from "./lib/run.mjs";
import { setUp } from "./lib/setup.mjs";

setUp();
run("cargo", ["test", "-p", "shuffle-verifier-core", "--lib", "typescript"], { UPDATE_TYPES: "1" });
