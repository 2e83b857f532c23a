// Builds the package and the page.
import { build } from "./lib/build.mjs";

await build();
