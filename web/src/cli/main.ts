/** The `shuffle-verifier` command. */
import { isVerifierError } from "../errors.js";
import { describeHint } from "../messages/describe.js";
import { describeError } from "../messages/errors.js";
import { reveal } from "../text.js";
import { load } from "../whole.js";
import { auditCommand } from "./audit.js";
import { chainCommand } from "./chain.js";
import { type Command, EXIT, flagOf, invoke, messagesFor, print, UsageError } from "./command.js";
import { HELP } from "./help.js";
import { scanCommand } from "./scan.js";
import { verifyCommand } from "./verify.js";

const COMMANDS: Record<string, Command> = {
  audit: auditCommand,
  verify: verifyCommand,
  chain: chainCommand,
  scan: scanCommand,
};

async function main([name = "", ...args]: string[]): Promise<number> {
  const t = messagesFor(args);
  const help = HELP[t.language];
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  try {
    if (name === "--version") await print((await load()).version);
    else if (["--help", "-h", "help"].includes(name)) await print(help.main);
    else if (!command) throw new UsageError(name ? help.unknownCommand(reveal(name)) : help.main);
    else if (args.includes("--help") || args.includes("-h"))
      await print(`${help[command.name]}\n${help.common}`);
    else return await invoke(command, args, t, await load());
    return EXIT.done;
  } catch (error) {
    if (isVerifierError(error)) {
      const problems = error.files?.flatMap(({ name, problem }) =>
        problem ? [{ where: name, problem }] : [],
      );
      for (const { where, problem } of problems ?? [
        { where: flagOf(error.field), problem: error },
      ]) {
        const advice = problem.code === "missing_columns" ? ` ${help.mapColumns}` : "";
        console.error(
          `${where && `${reveal(where)}: `}${describeError(t.errors, problem)}${advice}`,
        );
        for (const hint of problem.hints ?? []) console.error(describeHint(t, hint));
      }
    } else if (error instanceof UsageError) {
      console.error(error.message);
    } else {
      // Node's own messages repeat the flag or path that they are about.
      console.error(reveal(error instanceof Error ? error.message : String(error)));
    }
    // Status 1 means that a bet failed its check, so no other failure may exit with it.
    return EXIT.badUsage;
  }
}

// `print` is told of a failed write. Without a listener, it would also end the process.
process.stdout.on("error", () => {});
main(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
