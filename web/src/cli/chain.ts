import { toRequest } from "../form.js";
import { describeLink } from "../messages/describe-jobs.js";
import { messagesOn } from "../messages/index.js";
import type { WalkRequest } from "../types.js";
import type { Command } from "./command.js";

export const chainCommand: Command = {
  name: "chain",
  keys: ["game", "chain", "gameHash", "round", "anchorHash", "anchorRound", "maxSteps"],
  flags: { full: { type: "boolean" } },
  takesPositionals: false,
  async run({ t: { language }, verifier, form, flags, options }) {
    const walk = await verifier.walkChain(
      { ...toRequest<WalkRequest>(form), full: flags.full === true },
      options,
    );
    const t = messagesOn(verifier.chains().find(({ id }) => id === walk.chain)?.game, language);
    const { title, text } = describeLink(t, walk);
    const lines = [
      title,
      text,
      ...(walk.linked && walk.stoppedAt !== "anchor" ? [t.verdicts.derived] : []),
    ];
    return {
      json: walk,
      lines: () => lines,
      status: walk.exitStatus,
    };
  },
};
