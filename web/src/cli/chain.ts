import { toRequest } from "../form.js";
import { describeLink } from "../messages/describe-jobs.js";
import type { WalkRequest } from "../types.js";
import { type Command, EXIT } from "./command.js";

export const chainCommand: Command = {
  name: "chain",
  keys: ["game", "chain", "gameHash", "round", "anchorHash", "anchorRound", "maxSteps"],
  flags: { full: { type: "boolean" } },
  takesPositionals: false,
  async run({ t, verifier, form, flags, options }) {
    const walk = await verifier.walkChain(
      { ...toRequest<WalkRequest>(form), full: flags.full === true },
      options,
    );
    const { title, text } = describeLink(t, walk);
    // With no round stated, a walk that gave up has not shown that the hash is false.
    const gaveUp = walk.problem === "not_found" && walk.statedRound === null;
    const lines = [
      title,
      text,
      ...(walk.linked && walk.stoppedAt !== "anchor" ? [t.verdicts.derived] : []),
    ];
    return {
      json: walk,
      lines: () => lines,
      status: walk.linked ? EXIT.verified : gaveUp ? EXIT.notVerified : EXIT.differs,
    };
  },
};
