// This build's scans, walks and audits beside those of the last release, which is built from git.
import { cpSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../scripts/lib/run.mjs";

const RELEASE = { version: "0.2.0", commit: "5d15726" };

export function benchLastRelease() {
  const built = join(root, "target", RELEASE.version);
  if (!existsSync(built)) {
    const source = `${built}-source`;
    mkdirSync(source, { recursive: true });
    run("git", ["archive", "--output", `${source}.tar`, RELEASE.commit]);
    run("tar", ["-xf", `${source}.tar`, "-C", source]);
    run("node", [join(source, "scripts/build.mjs")]);
    cpSync(join(source, "dist"), built, { recursive: true });
  }
  run("node", ["bench/builds.mjs", built, "dist"]);
}
