// Formats all code.
import { run } from "./lib/run.mjs";
import { setUp } from "./lib/setup.mjs";

setUp();
run("cargo", ["fmt", "--all"]);
run("biome", ["check", "--write"]);
