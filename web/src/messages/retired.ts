/** Messages that are no longer shown. A translation that has them is still accepted. */

const text: string = "";
const of =
  <Values extends unknown[]>(): ((...values: Values) => string) =>
  () =>
    text;

export const RETIRED = {
  boards: {
    title: of<[game: string]>(),
    roundTitle: of<[game: string]>(),
    addCard: text,
    nextHand: text,
    nextRound: text,
    tapRound: text,
  },
  form: { start: text, changeGame: text, paste: { unread: text } },
  guide: {
    marking: { figure: text, sequence: text, hands: of<[order: string]>() },
    unread: text,
    paidWrongly: text,
    stillTyping: text,
  },
  verdicts: { next: text },
};

/** These messages with the retired ones among them. */
export function withRetired(messages: object, retired: object = RETIRED): object {
  const groups = messages as Record<string, object | undefined>;
  const members = Object.entries(retired).map(([name, value]) => {
    const group = groups[name];
    return [name, group ? withRetired(group, value) : value];
  });
  return { ...messages, ...Object.fromEntries(members) };
}
