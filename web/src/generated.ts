// Generated from crates/core by `npm run types`. Do not edit.

/**
 * One way to settle a [`Question`].
 */
export type Answer = { 
/**
 * The field to fill.
 */
key: Key, 
/**
 * Its text.
 */
text: string, 
/**
 * All the fields to fill, that one included. A seed pair has several.
 */
form: Form, 
/**
 * The seed pair that it stands for, if the question is which pair to use.
 */
pair: PairName | null, };

/**
 * A rule that the operator has not published. Codes may be added.
 */
export type Assumption = "lava_permutation" | "crash_formula" | "slide_formula" | "tie_on_target" | "pays_target" | "payout_formula" | "pay_table" | "standard_odds" | "hilo_guesses" | "blackjack_deal" | "baccarat_deal" | "limbo_float" | "pay_table_entry" | "block_hash" | "chain_numbering" | "roulette_place" | "calculator_table" | "between_rows" | "copied_board" | "drill_formula" | "low_ace" | "free_spins";

/**
 * What an audit found. The same input gives the same report.
 */
export type AuditReport = { 
/**
 * The version of this format.
 */
formatVersion: number, 
/**
 * The verifier's version.
 */
version: string, 
/**
 * Whether some rows differ, and all of them are among the findings and explained by slips.
 */
explained: boolean, 
/**
 * The check whose colour and sign to show the whole audit with.
 */
tone: Check, 
/**
 * What the command exits with: 0 all verified; 1 a mismatch, a failed commitment or a nonce
 * used twice; 2 a file with no readable bet; 3 otherwise.
 */
exitStatus: number, 
/**
 * The verdicts, counted.
 */
summary: Summary, 
/**
 * The same for bets, without their copies.
 */
bets: BetCounts, 
/**
 * The other totals.
 */
counts: Counts, 
/**
 * The input.
 */
files: Array<FileReport>, 
/**
 * What the user added to it.
 */
supplied: Supplied, 
/**
 * The seed pairs.
 */
pairs: Array<PairReport>, 
/**
 * The games that were not checked.
 */
skipped: Array<Skipped>, 
/**
 * What was paid short.
 */
owed: Array<Owed>, 
/**
 * Signs of cheating that no single row shows. They make the exit status at least 3.
 */
concerns: Array<Concern>, 
/**
 * Causes that many findings share.
 */
causes: Array<Cause>, 
/**
 * The rows not verified, worst first.
 */
findings: Array<Finding>, 
/**
 * What a bet would be told alone, for the verified rows, which are no findings.
 */
remarks: Array<Remark>, 
/**
 * Missing nonces.
 */
gaps: Array<Gap>, 
/**
 * Nonces used twice.
 */
repeats: Array<Repeat>, 
/**
 * Commitments used with several client seeds.
 */
sharedCommitments: Array<SharedCommitment>, 
/**
 * Pairs whose seed is not yet revealed.
 */
unrevealed: Array<Unrevealed>, 
/**
 * The assumed rules that were used.
 */
assumptions: Array<RuleRecord>, 
/**
 * The return against the expected return, for each currency.
 */
luckByCurrency: Array<CurrencyLuck>, 
/**
 * The same for each game in it.
 */
luck: Array<LuckGroup>, 
/**
 * The columns that would let `luck` count more rows.
 */
luckNeeds: Array<string>, };

/**
 * The Baccarat table.
 */
export type BaccaratBoard = { 
/**
 * Player's hand.
 */
player: BaccaratHand, 
/**
 * Banker's hand.
 */
banker: BaccaratHand, 
/**
 * The points of Player's third card.
 */
playerThird: number | null, 
/**
 * `player`, `banker` or `tie`.
 */
winner: string, };

/**
 * One of the two hands.
 */
export type BaccaratHand = { 
/**
 * Its two or three cards.
 */
cards: Array<DealtCard>, 
/**
 * The total of the first two.
 */
opening: number, 
/**
 * The total of all.
 */
total: number, 
/**
 * Why it did or did not draw.
 */
thirdCard: ThirdCard, };

/**
 * Where a rule comes from.
 */
export type Basis = "published" | "assumed" | "confirmed";

/**
 * The bets, counted. Rows that repeat a bet count once.
 */
export type BetCounts = { 
/**
 * How many have each verdict. Each unreadable row counts as one.
 */
verdicts: Summary, 
/**
 * How many of the verified ones had their payout checked.
 */
verifiedPayouts: number, 
/**
 * How many are incomplete, and have the result that their seeds give.
 */
agreeingResults: number, 
/**
 * Those whose seed is not revealed, by how their payout fits the result shown.
 */
payoutAsShown: CheckCounts, 
/**
 * The incomplete ones, by the first thing that they lack.
 */
needs: Array<Need>, };

/**
 * One bar of the histogram.
 */
export type Bin = { 
/**
 * The least measure in it.
 */
from: string, 
/**
 * The greatest.
 */
to: string, 
/**
 * How many bets fell in it.
 */
count: number, 
/**
 * How many would on average.
 */
expected: number, };

/**
 * The Blackjack table.
 */
export type BlackjackBoard = { 
/**
 * The stream's 52 cards.
 */
cards: Array<string>, 
/**
 * The player's hand, or two after a split.
 */
hands: Array<BlackjackHand>, 
/**
 * The dealer's hand.
 */
dealer: BlackjackHand, 
/**
 * The hand that the next action is for.
 */
active: number | null, 
/**
 * The actions given.
 */
actions: Array<string>, 
/**
 * The actions that are open now.
 */
next: Array<string>, 
/**
 * What Perfect Pairs comes to, if it wins.
 */
perfectPairs: SideBet | null, 
/**
 * What 21+3 comes to, if it wins.
 */
threeCards: SideBet | null, };

/**
 * The dealer's hand, or one of the player's.
 */
export type BlackjackHand = { 
/**
 * Its cards.
 */
cards: Array<DealtCard>, 
/**
 * Its best total.
 */
total: number, 
/**
 * Whether its stake was doubled.
 */
doubled: boolean, 
/**
 * How a player's hand ended; `None` for the dealer's, and while the game goes on.
 */
outcome: Outcome | null, };

/**
 * Blitz's cards.
 */
export type BlitzBoard = { 
/**
 * All the cards.
 */
cards: Array<string>, 
/**
 * The places, from 0, of the first card to come twice.
 */
repeat: [number, number] | null, };

/**
 * One HMAC-SHA256.
 */
export type Block = { 
/**
 * The exact message.
 */
message: string, 
/**
 * The digest, in hex.
 */
digest: string, };

/**
 * One cause behind many findings.
 */
export type Cause = { 
/**
 * What it is.
 */
code: CauseCode, 
/**
 * The pair.
 */
pair: PairId, 
/**
 * How many rows differ.
 */
rows: number, 
/**
 * What to add to each nonce, or for `reversed_order` what to take each from.
 */
offset: number | null, 
/**
 * The lowest nonce of the pair's rows, once that is done.
 */
firstNonce: number | null, 
/**
 * The client seed that fits.
 */
clientSeed: string | null, 
/**
 * On how many of the rows the correction was tried. It fitted them all.
 */
tested: number, 
/**
 * The chance that it did so by coincidence.
 */
chance: number | null, };

/**
 * What many rows of a pair have in common. Codes may be added.
 */
export type CauseCode = "wrong_seed_pair" | "nonce_offset" | "stray_characters" | "whole_pair" | "miscopied_seed" | "reversed_order" | "record_seed_differs" | "records_differ";

/**
 * A built-in chain.
 */
export type ChainInfo = { 
/**
 * Its id, such as `shuffle.com/crash`.
 */
id: string, 
/**
 * Its game.
 */
game: Game, 
/**
 * The height of the Bitcoin block that salts it, or 0 if we do not know it.
 */
block: number, 
/**
 * That block's hash.
 */
blockHash: string, 
/**
 * The terminating hash. Shuffle's we derived from a published round, and have not compared
 * with the announcement.
 */
terminatingHash: string | null, 
/**
 * Where the operator announced the chain.
 */
announcement: string | null, };

/**
 * How one check came out.
 */
export type Check = "pass" | "unchecked" | "inconclusive" | "fail";

/**
 * How many rows had each outcome of one check.
 */
export type CheckCounts = { 
/**
 * Those that agree.
 */
pass: number, 
/**
 * Those that differ.
 */
fail: number, 
/**
 * Those that differ in a way that proves nothing.
 */
inconclusive: number, 
/**
 * Those that have too little to check.
 */
unchecked: number, };

/**
 * The three checks.
 */
export type Checks = { 
/**
 * Whether the server seed, or the round's hash, is the one committed to.
 */
commitment: Check, 
/**
 * Whether it gives the claimed result.
 */
result: Check, 
/**
 * Whether the play is possible and pays what is claimed.
 */
payout: Check, };

/**
 * The road. Lanes count from 0.
 */
export type ChickenBoard = { 
/**
 * How many lanes can be crossed.
 */
lanes: number, 
/**
 * The first lane that is not safe; `lanes` if the whole road is.
 */
danger: number, 
/**
 * The lane that each draw gave.
 */
draws: Array<number>, 
/**
 * How many lanes the player entered.
 */
entered: number, };

/**
 * The coins.
 */
export type CoinflipBoard = { 
/**
 * `classic`, `progressive` or `target`.
 */
mode: string, 
/**
 * `heads` or `tails` for each flip.
 */
flips: Array<string>, 
/**
 * The player's guesses.
 */
guesses: Array<string>, };

/**
 * A file's header, and one of our columns.
 */
export type ColumnHeader = { 
/**
 * Our name for the column, such as `result`.
 */
column: string, 
/**
 * The file's header, or a path into its JSON.
 */
header: string, };

/**
 * How much of the result a claim covered.
 */
export type Compared = { 
/**
 * How many values were compared.
 */
count: number, 
/**
 * How many the result has.
 */
total: number, };

/**
 * A sign of cheating that proves nothing by itself, since the player may have filtered the files.
 */
export type Concern = { 
/**
 * What it is.
 */
code: ConcernCode, 
/**
 * The seed pair, unless it is about the whole history.
 */
pair: PairId | null, 
/**
 * How many cases point to it.
 */
count: number, 
/**
 * How many were looked at.
 */
among: number, 
/**
 * The chance of so many or more, if nothing was chosen.
 */
chance: number | null, 
/**
 * The fields of one such case: the first missing win, or a bet with the second client seed.
 */
inputs: Form | null, };

/**
 * What a [`Concern`] is. Codes may be added.
 */
export type ConcernCode = "skipped_wins" | "client_seed_changed" | "one_sided";

/**
 * The other totals.
 */
export type Counts = { 
/**
 * Seed pairs.
 */
pairs: number, 
/**
 * Rows that repeat a bet already read.
 */
duplicates: number, 
/**
 * Runs of missing nonces.
 */
gaps: number, 
/**
 * Nonces used by more than one bet.
 */
repeats: number, 
/**
 * Rows checked with an edge, formula, deal order, anchor or block hash of their own.
 */
overridden: number, 
/**
 * Rows with a stake that `luck` leaves out: it is 0, or what they paid is not known.
 */
leftOutOfLuck: number, 
/**
 * Rows of the first audit that a large saved report does not carry.
 */
leftOutOfCase: number, 
/**
 * Bets in games that we do not check. They are not in `summary`.
 */
skipped: number, 
/**
 * The rows whose seed is not revealed, by how their payout fits the result shown.
 */
payoutAsShown: CheckCounts, };

/**
 * The return in one currency, over all its games.
 */
export type CurrencyLuck = { 
/**
 * The currency, in capitals; empty if none is given.
 */
currency: string, 
/**
 * How many bets.
 */
bets: number, 
/**
 * The sum staked.
 */
staked: string, 
/**
 * The sum paid, less the sum staked. A loss has a minus sign.
 */
profit: string, 
/**
 * The chance of results that return this little or less, if each is paid by the rules.
 */
chance: number | null, 
/**
 * How that was found.
 */
method: LuckMethod | null, 
/**
 * What the chance means.
 */
rating: LuckRating | null, 
/**
 * The games whose odds are not known. They are in the sums, and not in the chance.
 */
leftOut: Array<Game>, 
/**
 * The course of the profit.
 */
points: Array<LuckPoint>, };

/**
 * The board and the dart. Lengths are shares of the board's radius.
 */
export type DartsBoard = { 
/**
 * What the dart hit.
 */
multiplier: string, 
/**
 * Its angle, clockwise from the top, as a share of a turn.
 */
angle: number, 
/**
 * Its distance from the centre.
 */
distance: number, 
/**
 * The outer edge of each zone, from the bull outwards.
 */
radii: Array<number>, 
/**
 * What each zone pays. One that is cut into wedges has a multiplier for each, clockwise.
 */
zones: Array<Array<string>>, };

/**
 * A card on the table.
 */
export type DealtCard = { 
/**
 * Rank then suit, such as `10H`.
 */
card: string, 
/**
 * The draw that gave it, from 0.
 */
draw: number, };

/**
 * The five gems.
 */
export type DiamondsBoard = { 
/**
 * Their colours, from the left.
 */
gems: Array<string>, };

/**
 * Dice's track.
 */
export type DiceBoard = { 
/**
 * The roll.
 */
roll: string, 
/**
 * The player's target.
 */
target: string | null, 
/**
 * Whether the player backed a roll above it.
 */
above: boolean, };

/**
 * One claimed value that the inputs do not give.
 */
export type Difference = { 
/**
 * The part of the result that it is in.
 */
part: ResultPart | null, 
/**
 * Which row or round that is, from 1.
 */
partNumber: number | null, 
/**
 * Its place in a sequence, from 1. `None` for a single value, or one of a set.
 */
place: number | null, 
/**
 * The value claimed.
 */
shown: Value, 
/**
 * What the inputs give in its place. `None` for one of a set, or one past the result's end.
 */
computed: Value | null, 
/**
 * Whether the claim is that `shown` was not drawn, though the inputs give it.
 */
isAbsent: boolean, };

/**
 * One word of the stream, and what came of it.
 */
export type Draw = { 
/**
 * The block that it is in.
 */
block: number, 
/**
 * Where its four bytes start in that block's digest.
 */
offset: number, 
/**
 * Those bytes as a big-endian number.
 */
word: number, 
/**
 * `word / 2^32`.
 */
float: number, 
/**
 * The kind of formula.
 */
operation: Operation, 
/**
 * The formula's `n`.
 */
n: number, 
/**
 * What the formula gave.
 */
number: number, 
/**
 * The formula with its numbers and its outcome, in no language.
 */
formula: string, 
/**
 * The tile, card, side or figure that this means.
 */
value: string, 
/**
 * On a board with several levels, the level (from 1) and the tile that `value` stands for.
 */
levelAndTile: [number, number] | null, };

/**
 * A result, ready to draw.
 */
export type Drawing = { "game": "dice", "board": DiceBoard } | { "game": "limbo", "board": MultiplierBoard } | { "game": "plinko", "board": PlinkoBoard } | { "game": "keno", "board": KenoBoard } | { "game": "mines", "board": MinesBoard } | { "game": "roulette", "board": RouletteBoard } | { "game": "wheel", "board": WheelBoard } | { "game": "blackjack", "board": BlackjackBoard } | { "game": "hilo", "board": HiloBoard } | { "game": "baccarat", "board": BaccaratBoard } | { "game": "blitz", "board": BlitzBoard } | { "game": "coinflip", "board": CoinflipBoard } | { "game": "tower", "board": TowerBoard } | { "game": "chicken", "board": ChickenBoard } | { "game": "floor-is-lava", "board": LavaBoard } | { "game": "crash", "board": MultiplierBoard } | { "game": "slide", "board": MultiplierBoard } | { "game": "pump", "board": ChickenBoard } | { "game": "moles", "board": TowerBoard } | { "game": "rock-paper-scissors", "board": ThrowsBoard } | { "game": "snakes", "board": SnakesBoard } | { "game": "cases", "board": PickBoard } | { "game": "bars", "board": PickBoard } | { "game": "tarot", "board": PickBoard } | { "game": "packs", "board": PickBoard } | { "game": "darts", "board": DartsBoard } | { "game": "prime-dice", "board": PrimeDiceBoard } | { "game": "drill", "board": DrillBoard } | { "game": "diamonds", "board": DiamondsBoard } | { "game": "video-poker", "board": PokerBoard } | { "game": "slots", "board": SlotsBoard } | { "game": "zoo", "board": ZooBoard };

/**
 * A tile of a level.
 */
export type DrawnTile = { 
/**
 * The tile, from 0, row by row.
 */
tile: number, 
/**
 * The draw that gave it, from 0.
 */
draw: number, };

/**
 * The three drills.
 */
export type DrillBoard = { 
/**
 * The multiplier that each reaches, from the left.
 */
depths: Array<string>, 
/**
 * The one that the player backed, from 0.
 */
pick: number | null, 
/**
 * The player's target.
 */
target: string | null, };

/**
 * What kind of bad input was met. Codes may be added.
 */
export type ErrorCode = "missing_field" | "unknown_field" | "repeated_field" | "wrong_type" | "lone_surrogate" | "not_whole_number" | "not_decimal" | "ambiguous_number" | "too_precise" | "out_of_range" | "unknown_choice" | "unknown_game" | "not_hash" | "not_card" | "not_bet" | "too_long" | "too_many" | "too_deep" | "repeated_value" | "illegal_move" | "amount_differs" | "anchor_not_earlier" | "seed_not_revealed" | "seed_not_committed" | "bad_link" | "newer_format" | "bad_json" | "bad_record" | "damaged_by_spreadsheet" | "bad_encoding" | "unclosed_quote" | "wrong_cell_count" | "record_too_large" | "history_too_large" | "too_many_rows" | "not_text" | "missing_columns" | "seeds_only" | "no_bets" | "not_sum" | "needs_round_hash" | "record_lacks_seeds" | "only_bet_id" | "cut_off" | "cut_value" | "unknown_header" | "no_header_above" | "shortened" | "may_be_profit" | "bad_archive" | "locked_archive" | "archive_too_deep" | "too_many_files" | "too_few" | "unknown_operator" | "unchecked_game" | "not_history" | "lost_reply" | "unknown_compression" | "unreadable_file" | "saved_report";

/**
 * One field of a game's form.
 */
export type Field = { 
/**
 * Its flat name.
 */
name: Key, 
/**
 * Its place in a JSON request.
 */
path: string, 
/**
 * What it is for.
 */
role: Role, 
/**
 * What it holds.
 */
kind: FieldKind, 
/**
 * Whether a request must have it.
 */
required: boolean, 
/**
 * The least whole number allowed.
 */
min: number | null, 
/**
 * The greatest whole number allowed.
 */
max: number | null, 
/**
 * The choices, or the words that a list is made of.
 */
choices: Array<string>, 
/**
 * What is used when it is left out.
 */
default: string | null, 
/**
 * The game's modes that it belongs to; empty for all.
 */
modes: Array<string>, };

/**
 * What a field holds.
 */
export type FieldKind = "text" | "hash" | "whole" | "decimal" | "choice" | "list";

/**
 * Something in a file that is not a bet.
 */
export type FileNote = { 
/**
 * What it is.
 */
code: FileNoteCode, 
/**
 * Its line, unless it is the whole file.
 */
line: number | null, };

/**
 * What a [`FileNote`] says. Codes may be added.
 */
export type FileNoteCode = "totals_row" | "units_row" | "later_header" | "seeds" | "passed_over";

/**
 * One input file.
 */
export type FileReport = { 
/**
 * Its name.
 */
name: string, 
/**
 * The name of the zip file, workbook or folder that it came in.
 */
container: string | null, 
/**
 * SHA-256 of its bytes. For a sheet, it is that of the workbook.
 */
sha256: string | null, 
/**
 * The rows read from it.
 */
rows: number, 
/**
 * Those that were readable.
 */
readable: number, 
/**
 * A table's headers, or our best guess at them.
 */
header: Array<string>, 
/**
 * The columns or members that were not used.
 */
ignored: Array<string>, 
/**
 * Those of them that look like a result or a payout, which the rows beside them lack.
 */
leftOver: Array<ColumnHeader>, 
/**
 * The user's mappings that it has the headers for.
 */
mapped: Array<ColumnHeader>, 
/**
 * What it holds that is not a bet, up to 100 things.
 */
notes: Array<FileNote>, 
/**
 * Why it could not be read, or not to its end.
 */
problem: Problem | null, };

/**
 * A row that is not verified.
 */
export type Finding = { 
/**
 * Its file.
 */
file: string, 
/**
 * The line that it starts on, from 1.
 */
line: number, 
/**
 * Which of its file's rows it is, from 1, if the file has several on one line.
 */
record: number | null, 
/**
 * Its `id`.
 */
id: string | null, 
/**
 * The id that the casino shows the player, if its record has another than `id`.
 */
iid: string | null, 
/**
 * Its time, as its file writes it.
 */
time: string | null, 
/**
 * Whether it repeats a bet that an earlier row has.
 */
isCopy: boolean, 
/**
 * Its verdict.
 */
verdict: RowVerdict, 
/**
 * Whether slips in the row account for all that differs in it.
 */
explained: boolean, 
/**
 * The check whose colour and sign to show the verdict with.
 */
tone: Check, 
/**
 * Its game.
 */
game: Game | null, 
/**
 * Its checks, if it was readable.
 */
checks: Checks | null, 
/**
 * The same, as a reader should see them.
 */
shownChecks: ShownChecks | null, 
/**
 * What a `verified` would still need.
 */
missing: Array<Missing>, 
/**
 * Likely mistakes and other remarks.
 */
hints: Array<Hint>, 
/**
 * The fields in which a slip would fit too, but so easily that none is named.
 */
suspects: Array<Key>, 
/**
 * The assumed rule that it differs under.
 */
assumption: Assumption | null, 
/**
 * How many other rows of its game agreed with that rule.
 */
agreed: number | null, 
/**
 * The result that its inputs give.
 */
result: Value | null, 
/**
 * The first claimed value that its inputs do not give.
 */
firstDifference: Difference | null, 
/**
 * The multiplier that its play comes to.
 */
multiplier: string | null, 
/**
 * If its seed is not revealed: the payout check against the result shown.
 */
payoutAsShown: Check | null, 
/**
 * How its payout differs.
 */
difference: PayoutDifference | null, 
/**
 * How much less was paid than is due.
 */
owed: string | null, 
/**
 * Its currency, in capitals; empty if none is given.
 */
currency: string, 
/**
 * Its fields, as text.
 */
inputs: Form, 
/**
 * Why it is unreadable, or why one of its sums was left unchecked.
 */
problem: Problem | null, 
/**
 * The index in `causes` of what it shares with other rows.
 */
cause: number | null, };

/**
 * A formula and edge that give every multiplier.
 */
export type Fit = { 
/**
 * The formula.
 */
formula: string, 
/**
 * The edge, as a percentage.
 */
edge: string, 
/**
 * The chance that one of those tried fits by coincidence.
 */
chance: number, };

/**
 * What fits.
 */
export type FitReport = { 
/**
 * How many rounds were compared.
 */
rounds: number, 
/**
 * How many pairs of formula and edge were tried.
 */
tried: number, 
/**
 * Those that fit them all.
 */
fits: Array<Fit>, };

/**
 * A bet as flat text fields: what a form, a link or a row holds.
 *
 * ```
 * use shuffle_verifier_core::{Form, Key, Request, verify};
 *
 * let form = Form::from_link("#game=dice&serverSeed=def&clientSeed=abc&nonce=1")?;
 * assert_eq!(form.get(Key::Nonce), Some("1"));
 * assert_eq!(verify(&Request::from(&form))?.result, "43.05".into());
 * # Ok::<(), shuffle_verifier_core::Error>(())
 * ```
 */
export type Form = { [key in Key]?: string };

/**
 * A game that can be checked. Games may be added.
 */
export type Game = "dice" | "limbo" | "plinko" | "keno" | "mines" | "roulette" | "wheel" | "blackjack" | "hilo" | "baccarat" | "blitz" | "coinflip" | "tower" | "chicken" | "floor-is-lava" | "crash" | "slide" | "stake/dice" | "stake/limbo" | "stake/plinko" | "stake/keno" | "stake/mines" | "stake/roulette" | "stake/wheel" | "stake/blackjack" | "stake/hilo" | "stake/baccarat" | "stake/flip" | "stake/dragon-tower" | "stake/chicken" | "stake/crash" | "stake/slide" | "stake/pump" | "stake/moles" | "stake/rock-paper-scissors" | "stake/snakes" | "stake/cases" | "stake/bars" | "stake/tarot" | "stake/packs" | "stake/darts" | "stake/prime-dice" | "stake/drill" | "stake/diamonds" | "stake/video-poker" | "stake/scarab-spin" | "stake/tome-of-life" | "stake/blue-samurai" | "stake/zoo";

/**
 * One game and its form.
 */
export type GameInfo = { 
/**
 * The game.
 */
id: Game, 
/**
 * The id of its casino.
 */
operator: string, 
/**
 * Its name at the casino, in every language.
 */
name: string, 
/**
 * Where the rule for its result comes from.
 */
basis: Basis, 
/**
 * What is assumed about its result.
 */
assumption: Assumption | null, 
/**
 * Whether it runs on a hash chain, not on a seed pair.
 */
chained: boolean, 
/**
 * The house edge that is used when none is given, as a percentage.
 */
edge: string | null, 
/**
 * The fields of a bet.
 */
fields: Array<Field>, 
/**
 * The fields of a scan's `where`.
 */
filters: Array<Field>, 
/**
 * A bet to try.
 */
example: Form, };

/**
 * Nonces between a pair's lowest and highest that no readable row has. The file may be partial.
 */
export type Gap = { 
/**
 * The first.
 */
from: number, 
/**
 * The last.
 */
to: number, 
/**
 * The pair.
 */
pair: PairId, };

/**
 * A known hash of a chain, as the user gave it.
 */
export type GivenAnchor = { 
/**
 * Its `chain`, `anchorHash`, and any `anchorRound` and `blockHash`.
 */
fields: Form, 
/**
 * Whether the user vouched for it.
 */
trusted: boolean, };

/**
 * A value that the user gave for every row that lacks its own.
 */
export type GivenValue = { 
/**
 * The column.
 */
column: string, 
/**
 * The value.
 */
value: string, };

/**
 * Pearson's chi-squared test of the histogram, with rare neighbouring bins pooled.
 */
export type Goodness = { 
/**
 * The statistic.
 */
chiSquared: number, 
/**
 * Its degrees of freedom.
 */
degreesOfFreedom: number, 
/**
 * The chance that fair draws are at least this uneven.
 */
pValue: number, };

/**
 * Hilo's cards.
 */
export type HiloBoard = { 
/**
 * The cards after the start card.
 */
cards: Array<string>, 
/**
 * The card that the player started on, which the seeds do not give.
 */
startCard: string | null, 
/**
 * The player's guess before each card.
 */
guesses: Array<string>, };

/**
 * A remark on a bet. No hint changes a verdict.
 */
export type Hint = { 
/**
 * What it says.
 */
code: HintCode, 
/**
 * The field that it is about.
 */
field?: Key, 
/**
 * The fields that would fit, to replace those given.
 */
fix?: Form, 
/**
 * For a hint found by searching, the chance that it fits by coincidence.
 */
chance?: number, 
/**
 * The nonce that fits.
 */
nonce?: number, 
/**
 * The round that the hash is of.
 */
round?: number, 
/**
 * The chain that the hash is of.
 */
chain?: string, 
/**
 * How far the walk went.
 */
steps?: number, 
/**
 * The house edge that the record names, and the highest that the game is known to have.
 */
edges?: [string, string], };

/**
 * What a [`Hint`] says. Codes may be added.
 */
export type HintCode = "seed_is_hash" | "seeds_swapped" | "stray_characters" | "wrong_nonce" | "wrong_params" | "wrong_seed_pair" | "other_formula" | "seed_cleaned" | "hash_of_bytes" | "suits_differ" | "hilo_shifted" | "cards_left_out" | "keno_tile_zero" | "limbo_below_one" | "wrong_round" | "wrong_chain" | "terminating_hash" | "not_in_chain" | "walk_skipped" | "paid_is_multiplier" | "multiplier_on_offer" | "multiplier_is_result" | "amount_is_total" | "limbo_other_width" | "limbo_capped" | "cards_in_other_hands" | "card_too_many" | "lane_from_one" | "result_is_multiplier" | "raw_result_differs" | "mistyped" | "hash_of_seed_and_newline" | "key_as_bytes" | "chain_as_bytes" | "seed_may_be_hash" | "hands_swapped" | "range_of_numbers" | "cashed_out" | "own_anchor" | "other_operator" | "limbo_float_short" | "limbo_older_formula" | "search_skipped" | "record_seed_differs" | "edge_raised" | "edge_too_high" | "owed_if_stopped" | "look_alike" | "lava_from_front" | "lava_from_back" | "float_rounded" | "paid_may_be_multiplier" | "car_from_zero" | "block_hash_unconfirmed" | "other_block_hash" | "nearby_round" | "game_meant" | "payout_unknown" | "card_misprinted" | "bars_divided" | "final_hand" | "look_alikes_undone";

/**
 * Keno's board.
 */
export type KenoBoard = { 
/**
 * How many numbers it has.
 */
tiles: number, 
/**
 * The numbers, in draw order.
 */
drawn: Array<number>, 
/**
 * The player's picks.
 */
picks: Array<number>, };

/**
 * A field of a request. Keys may be added.
 */
export type Key = "game" | "serverSeed" | "clientSeed" | "nonce" | "serverSeedHash" | "gameHash" | "round" | "chain" | "blockHash" | "formula" | "anchorHash" | "anchorRound" | "segments" | "rows" | "mode" | "flips" | "mines" | "difficulty" | "cards" | "claimed" | "direction" | "target" | "risk" | "picks" | "lanes" | "startCard" | "guesses" | "side" | "atLeast" | "bets" | "actions" | "dealOrder" | "edge" | "claimedMultiplier" | "amount" | "paid" | "source" | "trustAnchor" | "full" | "maxSteps" | "count" | "hashEvery" | "multipliers" | "from" | "to" | "whereAtLeast" | "whereAtMost" | "whereSlot" | "whereSafe" | "wherePicks" | "whereWinner" | "resultRaw" | "betId" | "time" | "currency" | "moles" | "throws" | "bonusBuy" | "pumps" | "rolls" | "condition" | "targets" | "pick" | "hold" | "lines";

/**
 * The three levels.
 */
export type LavaBoard = { 
/**
 * The levels, in order of play.
 */
levels: Array<LavaLevel>, 
/**
 * The player's tile in each round, through all levels.
 */
picks: Array<number>, };

/**
 * One level.
 */
export type LavaLevel = { 
/**
 * The tiles that drop in each round.
 */
rounds: Array<Array<DrawnTile>>, 
/**
 * The tiles that never drop.
 */
survivors: Array<DrawnTile>, };

/**
 * A line that wins.
 */
export type LineWin = { 
/**
 * Its number, from 1.
 */
line: number, 
/**
 * Its row on each reel of the run, from 0 at the top.
 */
rows: Array<number>, };

/**
 * Where a run of results lies.
 */
export type Located = { 
/**
 * How many results were read.
 */
count: number, 
/**
 * The first line, if it was passed over as a heading.
 */
heading: string | null, 
/**
 * The results in the order pasted; empty if they fit nowhere better than by chance.
 */
results: Array<LocatedResult>, 
/**
 * How many other places fit as well.
 */
otherPlaces: number, 
/**
 * Whether made-up results would often fit somewhere as well as these do.
 */
mayBeLuck: boolean, };

/**
 * One pasted result, beside the bet that it was found at.
 */
export type LocatedResult = { 
/**
 * The bet's nonce.
 */
nonce: number, 
/**
 * The result, as it was pasted.
 */
shown: string, 
/**
 * Whether the seeds give it.
 */
agrees: boolean, };

/**
 * The return on one game in one currency.
 */
export type LuckGroup = { 
/**
 * The game.
 */
game: Game, 
/**
 * The currency, in capitals; empty if none is given.
 */
currency: string, 
/**
 * How many bets.
 */
bets: number, 
/**
 * How many of them won.
 */
wins: number, 
/**
 * The sum staked.
 */
staked: string, 
/**
 * The sum paid. For a file that has no payouts at all, it is what the rules pay.
 */
returned: string, 
/**
 * The sum that the bets would return on average; `None` where there is no `chance`.
 */
expected: string | null, 
/**
 * Whether some bets had no known edge, and so count at fair odds.
 */
fair: boolean, 
/**
 * The chance of results that return this little or less, if each is paid by the rules.
 */
chance: number | null, 
/**
 * How that was found.
 */
method: LuckMethod | null, 
/**
 * What the chance means.
 */
rating: LuckRating | null, 
/**
 * How many rows of this game and currency lack a stake, a payout or their odds.
 */
uncounted: number, 
/**
 * Whether no chance is given because those rows could tilt it.
 */
couldTilt: boolean, 
/**
 * The course of the profit.
 */
points: Array<LuckPoint>, };

/**
 * How a chance was found.
 */
export type LuckMethod = "exact" | "bound" | "rounded" | "sampled";

/**
 * The profit after some number of bets, for a chart.
 */
export type LuckPoint = { 
/**
 * The bets so far, in the order of play.
 */
bets: number, 
/**
 * The profit.
 */
profit: number, 
/**
 * The profit that the odds would give on average.
 */
expected: number, };

/**
 * A return, in a word. Codes may be added.
 */
export type LuckRating = "ordinary" | "unlucky" | "very_unlucky";

/**
 * A bet that fits the filter.
 */
export type Match = { 
/**
 * Its nonce.
 */
nonce: number, 
/**
 * Its result.
 */
result: Value, };

/**
 * What a scan's histogram counts.
 */
export type MeasureKind = "roll" | "multiplier" | "pocket" | "segment" | "slot" | "heads" | "danger_lane" | "safe_picks" | "first_draw" | "hits" | "winner" | "cards_before_repeat" | "first_rank" | "opening_total" | "best_multiplier" | "first_total";

/**
 * The Mines board. Tiles count from 0, row by row.
 */
export type MinesBoard = { 
/**
 * How many tiles it has.
 */
tiles: number, 
/**
 * The mines, in draw order.
 */
mines: Array<number>, 
/**
 * The player's picks, in order.
 */
picks: Array<number>, };

/**
 * What stands between a bet and `verified`. Codes may be added.
 */
export type Missing = "server_seed" | "server_seed_hash" | "claimed" | "whole_claim" | "play" | "amount" | "edge" | "published_edge" | "walk" | "round" | "anchor" | "trust_anchor" | "paid" | "same_unit" | "usual_edge" | "anchor_round" | "readable_sum" | "chain_rules" | "game_hash" | "first_bet" | "payout_rules" | "rounds_or_levels";

/**
 * The multiplier of Limbo, Crash or Slide.
 */
export type MultiplierBoard = { 
/**
 * The result.
 */
multiplier: string, 
/**
 * The player's target.
 */
target: string | null, };

/**
 * What some bets wait for.
 */
export type Need = { 
/**
 * The thing.
 */
missing: Missing, 
/**
 * How many bets.
 */
bets: number, };

/**
 * The formula of one draw.
 */
export type Operation = "below" | "distinct" | "keno" | "limbo" | "crash" | "half" | "weighted" | "drill" | "ring" | "remainder";

/**
 * A casino whose bets can be checked.
 */
export type OperatorInfo = { 
/**
 * Its id, such as `stake`.
 */
id: string, 
/**
 * Its name.
 */
name: string, };

/**
 * How a bet ended.
 */
export type Outcome = "won" | "push" | "part_returned" | "lost" | "unfinished" | "impossible";

/**
 * What was paid short in one currency. Rows that a slip explains are left out.
 */
export type Owed = { 
/**
 * The currency, in capitals; empty if none is given.
 */
currency: string, 
/**
 * Whether the sum rests on an assumed rule, a rounded figure or a missing commitment.
 */
inDoubt: boolean, 
/**
 * How many bets.
 */
bets: number, 
/**
 * The sum.
 */
sum: string, 
/**
 * For how many of the bets it assumes a cash-out where the player was shown a loss.
 */
ifStopped: number, };

/**
 * A seed pair.
 */
export type PairId = { 
/**
 * Its commitment.
 */
serverSeedHash: string, 
/**
 * Its client seed.
 */
clientSeed: string, };

/**
 * Which of a player's seed pairs a label says that its value is of.
 */
export type PairName = "unnamed" | "previous" | "active" | "next";

/**
 * How much of a seed pair the files cover.
 */
export type PairReport = { 
/**
 * The pair.
 */
pair: PairId, 
/**
 * Its server seed, if one with its hash is known.
 */
serverSeed: string | null, 
/**
 * How many different nonces its rows have.
 */
nonces: number, 
/**
 * The lowest of them.
 */
firstNonce: number, 
/**
 * The highest.
 */
lastNonce: number, 
/**
 * The time of the bet on the lowest nonce, as its file writes it.
 */
firstTime: string | null, 
/**
 * The time of the bet on the highest.
 */
lastTime: string | null, 
/**
 * How far the casino says that the pair was played. It is the last nonce, or the next.
 */
currentNonce: number | null, };

/**
 * What was pasted.
 */
export type PasteKind = "link" | "record" | "text";

/**
 * What was read from pasted text.
 */
export type Pasted = { 
/**
 * What it was.
 */
kind: PasteKind, 
/**
 * The fields that were certain.
 */
form: Form, 
/**
 * What is ambiguous.
 */
questions: Array<Question>, 
/**
 * Labels left out on purpose, because they belong to the next seed pair.
 */
skipped: Array<string>, 
/**
 * The hash of the next pair's server seed.
 */
nextHash: string | null, 
/**
 * How many bets were made with the pair, if the text says so once.
 */
betsMade: number | null, 
/**
 * What is wrong with a link, whose readable part is in `form`.
 */
problem: Problem | null, 
/**
 * What was undone in the text's values, which the user should be told.
 */
hints: Array<Hint>, };

/**
 * What the play comes to.
 */
export type Payout = { 
/**
 * How the bet ended.
 */
outcome: Outcome, 
/**
 * The move that ended it or was impossible, from 1.
 */
step: number | null, 
/**
 * What it returns for each unit staked, to eight decimals.
 */
multiplier: string, 
/**
 * The same as a fraction in lowest terms.
 */
exact: string, 
/**
 * Whether no edge is known, so that the multipliers here are the fair ones.
 */
fair: boolean, 
/**
 * The edge taken off, as a percentage.
 */
edge: string | null, 
/**
 * The edge that the claimed payout would mean.
 */
impliedEdge: string | null, 
/**
 * The chance of the win played for, or of the table's entry.
 */
chance: number | null, 
/**
 * The same as a fraction in lowest terms.
 */
exactChance: string | null, 
/**
 * All that was staked, with doubles and side bets.
 */
staked: string | null, 
/**
 * The sum due.
 */
due: string | null, 
/**
 * How much less than that was paid, if the payout differs and is short.
 */
owed: string | null, 
/**
 * Where the rules for the size of this payout come from. It is `assumed` if any of them is.
 */
basis: Basis, 
/**
 * Whether `claimedMultiplier` agrees.
 */
multiplierCheck: Check, 
/**
 * Whether `paid` agrees.
 */
paidCheck: Check, 
/**
 * How they differ.
 */
difference: PayoutDifference | null, 
/**
 * The multiplier after each step, for games with a cash-out.
 */
ladder: Array<Rung>, 
/**
 * The multiplier of each slot, segment, pocket, winner or number of hits.
 */
table: Array<Rung>, };

/**
 * How a claimed payout differs.
 */
export type PayoutDifference = "rounding" | "wrong_size" | "loss_paid" | "win_unpaid" | "impossible_move";

/**
 * What was picked.
 */
export type PickBoard = { 
/**
 * The multiplier of each pick, in the order drawn.
 */
multipliers: Array<string>, 
/**
 * The number of each card, in a game that has them.
 */
cards: Array<number>, 
/**
 * The places that the player uncovered, from 0.
 */
picks: Array<number>, 
/**
 * The multipliers that each table has, rising. The picks take the tables in turn.
 */
tables: Array<Array<string>>, };

/**
 * Plinko's pegs.
 */
export type PlinkoBoard = { 
/**
 * A bounce for each row: 0 left, 1 right.
 */
path: Array<number>, 
/**
 * Where the ball lands, from 0 at the left.
 */
slot: number, };

/**
 * The cards.
 */
export type PokerBoard = { 
/**
 * The five that are dealt, and then the five spares.
 */
cards: Array<string>, 
/**
 * The places that were held, from 0; `None` if the bet does not say.
 */
hold: Array<number> | null, 
/**
 * The hand after the draw. It is empty without `hold`.
 */
last: Array<DealtCard>, 
/**
 * What that hand is, such as `two_pairs`.
 */
hand: string | null, };

/**
 * The track.
 */
export type PrimeDiceBoard = { 
/**
 * The roll.
 */
roll: string, 
/**
 * The least and the greatest roll of each range that wins.
 */
winning: Array<[string, string]>, };

/**
 * The details of an [`Error`].
 */
export type Problem = { 
/**
 * What is wrong.
 */
code: ErrorCode, 
/**
 * The path of the field, such as `params.mines`; empty for the input as a whole.
 */
field: string, 
/**
 * What came, cut short if it was long.
 */
got: string | null, 
/**
 * The least value allowed.
 */
min: string | null, 
/**
 * The most allowed.
 */
max: string | null, 
/**
 * The values allowed.
 */
choices: Array<string>, 
/**
 * The place of the offending value in its list, from 1.
 */
step: number | null, 
/**
 * Corrections under which the input would make sense.
 */
hints: Array<Hint>, };

/**
 * How far a job has come, in units of its own.
 */
export type Progress = { 
/**
 * The work done.
 */
done: number, 
/**
 * The most that there can be.
 */
total: number, };

/**
 * Something that could be read in more than one way.
 */
export type Question = { 
/**
 * The readings, of which the user picks one.
 */
answers: Array<Answer>, };

/**
 * A remark that some verified rows have.
 */
export type Remark = { 
/**
 * The first such row's hint.
 */
hint: Hint, 
/**
 * Where that row is.
 */
first: RowPlace, 
/**
 * Its game.
 */
game: Game, 
/**
 * How many rows have a hint with this code.
 */
rows: number, };

/**
 * One nonce used by different bets.
 */
export type Repeat = { 
/**
 * The nonce.
 */
nonce: number, 
/**
 * The pair.
 */
pair: PairId, 
/**
 * The bets, up to 20.
 */
rows: Array<RowPlace>, 
/**
 * The fields of the second of them.
 */
inputs: Form, };

/**
 * All that is known about one bet.
 */
export type Report = { 
/**
 * The game.
 */
game: Game, 
/**
 * The id of its casino.
 */
operator: string, 
/**
 * The game's name at the casino.
 */
gameName: string, 
/**
 * What the checks say.
 */
verdict: Verdict, 
/**
 * Whether slips in the inputs account for all that differs, for certain or beyond likely
 * chance. The first hint names one. This changes neither `verdict` nor `exit_status`.
 */
explained: boolean, 
/**
 * The check whose colour and sign to show the verdict with.
 */
tone: Check, 
/**
 * What the command exits with: 0 verified, 1 a mismatch or a failed commitment, 3 otherwise.
 */
exitStatus: number, 
/**
 * Each check.
 */
checks: Checks, 
/**
 * The same, as a reader should see them.
 */
shownChecks: ShownChecks, 
/**
 * Whether the server seed is known. If not, `result`, `drawing` and `working` mean nothing.
 */
revealed: boolean, 
/**
 * Where the rule for the result comes from.
 */
basis: Basis, 
/**
 * The unpublished rules that the result and the payout rest on.
 */
assumptions: Array<Assumption>, 
/**
 * What a `verified` would still need.
 */
missing: Array<Missing>, 
/**
 * The result that the inputs give.
 */
result: Value, 
/**
 * The claim, as it was read.
 */
claimed: Value | null, 
/**
 * Whether the user only agreed with a drawing of the result, and did not enter it.
 */
confirmedByEye: boolean, 
/**
 * How much of the result the claim covered.
 */
compared: Compared | null, 
/**
 * The claimed values that the inputs do not give.
 */
differences: Array<Difference>, 
/**
 * Where the claim agrees but is weak evidence: the chance that a made-up one would agree too.
 */
chanceOfAgreeing: number | null, 
/**
 * Likely mistakes and other remarks.
 */
hints: Array<Hint>, 
/**
 * The fields in which a small slip would give the claim too, but so easily by chance that no
 * hint names it.
 */
suspects: Array<Key>, 
/**
 * What the play comes to.
 */
payout: Payout | null, 
/**
 * Before the seed is revealed: the payout check, made against the result that was shown.
 */
payoutAsShown: Check | null, 
/**
 * What the play comes to with that result.
 */
shownPayout: Payout | null, 
/**
 * The inputs, as text. Show them with any verdict: a link can carry any client seed and nonce.
 */
inputs: Form, 
/**
 * The fields that replace one of the game's own rules.
 */
overrides: Array<Key>, 
/**
 * The result, ready to draw.
 */
drawing: Drawing, 
/**
 * The claim, ready to draw, if it is a whole result and differs.
 */
shownDrawing: Drawing | null, 
/**
 * Every hash and draw.
 */
working: Working, 
/**
 * The walk that checked a chain round's commitment.
 */
walk: WalkReport | null, 
/**
 * The verifier's version.
 */
version: string, };

/**
 * A part of a result that has several lists of values. Parts may be added.
 */
export type ResultPart = "row" | "round" | "player" | "banker" | "winner" | "final_hand" | "spin";

/**
 * What a field is for. Roles may be added.
 */
export type Role = "game" | "seed" | "chain" | "setting" | "claim" | "play" | "money" | "record" | "job_option" | "filter" | "label";

/**
 * One stake on the table.
 */
export type RouletteBet = { 
/**
 * The numbers that it covers, rising.
 */
numbers: Array<number>, 
/**
 * The sum.
 */
stake: string, };

/**
 * The Roulette wheel and table.
 */
export type RouletteBoard = { 
/**
 * The winning number.
 */
pocket: number, 
/**
 * The red numbers.
 */
red: Array<number>, 
/**
 * The numbers that the player's bets cover.
 */
covered: Array<number>, 
/**
 * The player's bets, in the order given.
 */
bets: Array<RouletteBet>, };

/**
 * Where a row is.
 */
export type RowPlace = { 
/**
 * Its file.
 */
file: string, 
/**
 * Its line.
 */
line: number, 
/**
 * Which of its file's rows it is, from 1, if the file has several on one line.
 */
record: number | null, };

/**
 * A row's verdict.
 */
export type RowVerdict = "commitment_failed" | "mismatch" | "inconclusive" | "unreadable" | "incomplete" | "verified";

/**
 * An assumed rule that the audit used.
 */
export type RuleRecord = { 
/**
 * The game.
 */
game: Game, 
/**
 * The rule.
 */
assumption: Assumption, 
/**
 * The rows that agreed with it.
 */
agreed: number, 
/**
 * The rows that differed.
 */
differed: number, };

/**
 * One step of a multiplier ladder, or one entry of a pay table.
 */
export type Rung = { 
/**
 * What it pays.
 */
multiplier: string, 
/**
 * The chance of reaching it.
 */
chance: number, 
/**
 * Whether the bet ended here.
 */
isReached: boolean, };

/**
 * What a scan found.
 */
export type ScanReport = { 
/**
 * The game.
 */
game: Game, 
/**
 * The unpublished rule that the measure rests on.
 */
assumption: Assumption | null, 
/**
 * How many nonces were scanned.
 */
count: number, 
/**
 * How many fit the filter.
 */
matched: number, 
/**
 * How many would on average.
 */
expected: number, 
/**
 * The first 10,000 that do.
 */
matches: Array<Match>, 
/**
 * The longest run of matches.
 */
longestRun: Streak | null, 
/**
 * The longest run without one.
 */
longestDrought: Streak | null, 
/**
 * The chance that as many fair bets hold a run at least that long without a match.
 */
droughtChance: number | null, 
/**
 * What the histogram counts, and the filter compares.
 */
measure: MeasureKind, 
/**
 * The histogram.
 */
histogram: Array<Bin>, 
/**
 * How well it fits; `None` if there are too few bets to tell.
 */
goodness: Goodness | null, };

/**
 * One commitment used with several client seeds.
 */
export type SharedCommitment = { 
/**
 * The commitment.
 */
serverSeedHash: string, 
/**
 * The client seeds, up to 20.
 */
clientSeeds: Array<string>, 
/**
 * How many they are.
 */
count: number, };

/**
 * The checks as a reader should see them.
 */
export type ShownChecks = { 
/**
 * The commitment check.
 */
commitment: Check, 
/**
 * The result check.
 */
result: Check, 
/**
 * The payout check, or `None` if the bet says nothing about money. Before the seed is
 * revealed, it is the one against the result shown.
 */
payout: Check | null, 
/**
 * Whether the commitment failed. The other checks then mean nothing, and show as unchecked.
 */
isMoot: boolean, };

/**
 * A winning side bet.
 */
export type SideBet = { 
/**
 * The hand that wins it, such as `coloured_pair` or `straight_flush`.
 */
hand: string, 
/**
 * What it pays, to 1.
 */
pays: number, };

/**
 * Where on a built-in chain a hash is.
 */
export type Sighting = { 
/**
 * The chain.
 */
chain: string, 
/**
 * The round.
 */
round: number, };

/**
 * A game that we do not check.
 */
export type Skipped = { 
/**
 * Its casino's id and its name, such as `stake/diamonds`.
 */
game: string, 
/**
 * How many bets it has.
 */
bets: number, };

/**
 * All the spins of one bet.
 */
export type SlotsBoard = { 
/**
 * The spins, in order.
 */
spins: Array<Spin>, };

/**
 * The ring and the dice.
 */
export type SnakesBoard = { 
/**
 * The two dice of each roll.
 */
dice: Array<Array<number>>, 
/**
 * What the totals from 2 to 12 pay on the first roll. A snake is 0.
 */
first: Array<string>, 
/**
 * What they pay on the later rolls.
 */
later: Array<string>, 
/**
 * How many rolls the player made.
 */
rolls: number, };

/**
 * One spin.
 */
export type Spin = { 
/**
 * `paid`, `free` or `special`.
 */
kind: string, 
/**
 * The symbols of each reel, downwards. A special spin has only the inner reels.
 */
reels: Array<Array<string>>, 
/**
 * Where each reel stopped, in a game whose reels are strips.
 */
stops: Array<number>, 
/**
 * The lines that win, of those played. If the bet does not say, all are.
 */
wins: Array<LineWin>, 
/**
 * What it pays in stakes, if that is known.
 */
multiplier: string | null, };

/**
 * The known hash that a walk reached.
 */
export type Stop = "terminating" | "published" | "proved" | "anchor";

/**
 * Consecutive nonces that all match, or that all do not.
 */
export type Streak = { 
/**
 * The first of them.
 */
from: number, 
/**
 * How many they are.
 */
length: number, };

/**
 * How many rows had each verdict. They add up to `total`.
 */
export type Summary = { 
/**
 * All rows read, duplicates included.
 */
total: number, 
/**
 * Rows verified.
 */
verified: number, 
/**
 * Rows that the committed seed does not give.
 */
mismatch: number, 
/**
 * Rows whose commitment fails.
 */
commitmentFailed: number, 
/**
 * Rows that differ under an assumed rule.
 */
inconclusive: number, 
/**
 * Rows that lack something.
 */
incomplete: number, 
/**
 * Rows that are bad input.
 */
unreadable: number, };

/**
 * All that the user added to the files.
 */
export type Supplied = { 
/**
 * The server seeds that have the hash of some row.
 */
seeds: Array<string>, 
/**
 * The server seeds that have the hash of no row. A seed that was swapped looks like this.
 */
unmatchedSeeds: Array<string>, 
/**
 * The mappings for all files. Each file lists those that it used.
 */
columns: Array<ColumnHeader>, 
/**
 * The values for every row.
 */
given: Array<GivenValue>, 
/**
 * The anchors.
 */
anchors: Array<GivenAnchor>, 
/**
 * A note for whoever reads the report.
 */
note: string | null, };

/**
 * Why a hand did or did not take a third card.
 */
export type ThirdCard = "natural" | "draws_on_total" | "stands_on_total" | "draws_against_third" | "stands_against_third";

/**
 * Both sides' throws.
 */
export type ThrowsBoard = { 
/**
 * The house's: `rock`, `paper` or `scissors`.
 */
throws: Array<string>, 
/**
 * The player's.
 */
guesses: Array<string>, };

/**
 * The tower. Columns count from 0 at the left.
 */
export type TowerBoard = { 
/**
 * How many columns it has.
 */
columns: number, 
/**
 * The safe columns of each row in draw order, from the first row climbed.
 */
rows: Array<Array<number>>, 
/**
 * The player's column in each row.
 */
picks: Array<number>, };

/**
 * A pair with rows that lack the server seed.
 */
export type Unrevealed = { 
/**
 * The pair.
 */
pair: PairId, 
/**
 * How many rows.
 */
rows: number, 
/**
 * How many bets those are.
 */
bets: number, 
/**
 * The seed, if it came after more rows than can wait for one. Give it in `seeds`.
 */
serverSeed: string | null, };

/**
 * A JSON value.
 *
 * ```
 * use shuffle_verifier_core::Value;
 *
 * assert_eq!(Value::from([[0, 1], [2, 3]]).to_string(), "0 1/2 3");
 * ```
 */
export type Value = null | boolean | number | string | Value[] | { [name: string]: Value };

/**
 * What the checks say about a bet.
 */
export type Verdict = "commitment_failed" | "mismatch" | "inconclusive" | "verified" | "incomplete";

/**
 * Why a hash is not linked.
 */
export type WalkProblem = "wrong_round" | "other_chain" | "terminating_hash" | "not_found" | "own_anchor";

/**
 * What a walk found.
 */
export type WalkReport = { 
/**
 * Whether the hash is a round of the chain, and the stated one if one was stated.
 */
linked: boolean, 
/**
 * The round that the hash is of, if the walk found it.
 */
round: number | null, 
/**
 * The round that the request stated.
 */
statedRound: number | null, 
/**
 * The chain's id, or `custom`.
 */
chain: string, 
/**
 * How many hashes were computed.
 */
steps: number, 
/**
 * Where the walk stopped.
 */
stoppedAt: Stop | null, 
/**
 * The round of that hash.
 */
stoppedAtRound: number | null, 
/**
 * Why it is not linked.
 */
problem: WalkProblem | null, 
/**
 * Where the hash is, if that is not the chain asked about.
 */
foundOn: Sighting | null, 
/**
 * The problem as a hint, with its correction if it has one.
 */
hint: Hint | null, 
/**
 * The check whose colour and sign to show this with.
 */
tone: Check, 
/**
 * What the command exits with: 0 linked, 1 shown to be false, 3 if the walk gave up.
 */
exitStatus: number, };

/**
 * The wheel.
 */
export type WheelBoard = { 
/**
 * How many segments it has.
 */
segments: number, 
/**
 * Where it stops, from 0.
 */
segment: number, };

/**
 * Every hash and draw of a bet.
 */
export type Working = { 
/**
 * The exact HMAC key.
 */
key: string, 
/**
 * SHA-256 of the server seed, to compare with the commitment.
 */
seedHash: string | null, 
/**
 * The blocks that were used.
 */
blocks: Array<Block>, 
/**
 * The draws, in order.
 */
draws: Array<Draw>, 
/**
 * In a game of cards, the card that each `number` stands for. Games order the suits differently.
 */
deck: Array<string> | null, };

/**
 * The three animals.
 */
export type ZooBoard = { 
/**
 * Their names, in the order drawn.
 */
animals: Array<string>, };

/** Where each field stands in a request. */
export const PATHS = {
  game: "game",
  serverSeed: "serverSeed",
  clientSeed: "clientSeed",
  nonce: "nonce",
  serverSeedHash: "serverSeedHash",
  gameHash: "gameHash",
  round: "round",
  chain: "chain",
  blockHash: "blockHash",
  formula: "formula",
  anchorHash: "anchor.hash",
  anchorRound: "anchor.round",
  segments: "params.segments",
  rows: "params.rows",
  mode: "params.mode",
  flips: "params.flips",
  mines: "params.mines",
  difficulty: "params.difficulty",
  cards: "params.cards",
  claimed: "claimed",
  direction: "play.direction",
  target: "play.target",
  risk: "play.risk",
  picks: "play.picks",
  lanes: "play.lanes",
  startCard: "play.startCard",
  guesses: "play.guesses",
  side: "play.side",
  atLeast: "play.atLeast",
  bets: "play.bets",
  actions: "play.actions",
  dealOrder: "play.dealOrder",
  edge: "edge",
  claimedMultiplier: "claimedMultiplier",
  amount: "amount",
  paid: "paid",
  source: "source",
  trustAnchor: "trustAnchor",
  full: "full",
  maxSteps: "maxSteps",
  count: "count",
  hashEvery: "hashEvery",
  multipliers: "multipliers",
  from: "from",
  to: "to",
  whereAtLeast: "where.atLeast",
  whereAtMost: "where.atMost",
  whereSlot: "where.slot",
  whereSafe: "where.safe",
  wherePicks: "where.picks",
  whereWinner: "where.winner",
  resultRaw: "resultRaw",
  betId: "betId",
  time: "time",
  currency: "currency",
  moles: "params.moles",
  throws: "params.throws",
  bonusBuy: "params.bonusBuy",
  pumps: "play.pumps",
  rolls: "play.rolls",
  condition: "play.condition",
  targets: "play.targets",
  pick: "play.pick",
  hold: "play.hold",
  lines: "play.lines",
} as const;

/** The name of each operator, by its id. The first is the default. */
export const CASINOS = {
  shuffle: "Shuffle",
  stake: "Stake",
} as const;

/** The name of each game, by its id. */
export const GAME_NAMES: Record<Game, string> = {
  "dice": "Dice",
  "limbo": "Limbo",
  "plinko": "Plinko",
  "keno": "Keno",
  "mines": "Mines",
  "roulette": "Roulette",
  "wheel": "Wheel",
  "blackjack": "Blackjack",
  "hilo": "Hilo",
  "baccarat": "Baccarat",
  "blitz": "Blitz",
  "coinflip": "Coinflip",
  "tower": "Tower",
  "chicken": "Chicken",
  "floor-is-lava": "Floor is Lava",
  "crash": "Crash",
  "slide": "Slide",
  "stake/dice": "Dice",
  "stake/limbo": "Limbo",
  "stake/plinko": "Plinko",
  "stake/keno": "Keno",
  "stake/mines": "Mines",
  "stake/roulette": "Roulette",
  "stake/wheel": "Wheel",
  "stake/blackjack": "Blackjack",
  "stake/hilo": "Hilo",
  "stake/baccarat": "Baccarat",
  "stake/flip": "Flip",
  "stake/dragon-tower": "Dragon Tower",
  "stake/chicken": "Chicken",
  "stake/crash": "Crash",
  "stake/slide": "Slide",
  "stake/pump": "Pump",
  "stake/moles": "Moles",
  "stake/rock-paper-scissors": "Rock Paper Scissors",
  "stake/snakes": "Snakes",
  "stake/cases": "Cases",
  "stake/bars": "Bars",
  "stake/tarot": "Tarot",
  "stake/packs": "Packs",
  "stake/darts": "Darts",
  "stake/prime-dice": "Prime Dice",
  "stake/drill": "Drill",
  "stake/diamonds": "Diamonds",
  "stake/video-poker": "Video Poker",
  "stake/scarab-spin": "Scarab Spin",
  "stake/tome-of-life": "Tome of Life",
  "stake/blue-samurai": "Blue Samurai",
  "stake/zoo": "Zoo",
};

/** What each field is for. */
export const ROLES: Record<Key, Role> = {
  game: "game",
  serverSeed: "seed",
  clientSeed: "seed",
  nonce: "seed",
  serverSeedHash: "seed",
  gameHash: "seed",
  round: "seed",
  chain: "seed",
  blockHash: "chain",
  formula: "chain",
  anchorHash: "chain",
  anchorRound: "chain",
  segments: "setting",
  rows: "setting",
  mode: "setting",
  flips: "setting",
  mines: "setting",
  difficulty: "setting",
  cards: "setting",
  claimed: "claim",
  direction: "play",
  target: "play",
  risk: "play",
  picks: "play",
  lanes: "play",
  startCard: "play",
  guesses: "play",
  side: "play",
  atLeast: "play",
  bets: "play",
  actions: "play",
  dealOrder: "play",
  edge: "money",
  claimedMultiplier: "money",
  amount: "money",
  paid: "money",
  source: "record",
  trustAnchor: "job_option",
  full: "job_option",
  maxSteps: "job_option",
  count: "job_option",
  hashEvery: "job_option",
  multipliers: "job_option",
  from: "job_option",
  to: "job_option",
  whereAtLeast: "filter",
  whereAtMost: "filter",
  whereSlot: "filter",
  whereSafe: "filter",
  wherePicks: "filter",
  whereWinner: "filter",
  resultRaw: "record",
  betId: "label",
  time: "label",
  currency: "label",
  moles: "setting",
  throws: "setting",
  bonusBuy: "setting",
  pumps: "play",
  rolls: "play",
  condition: "play",
  targets: "play",
  pick: "play",
  hold: "play",
  lines: "play",
};

/** The fields that describe a bet. */
export const BET_KEYS = [
  "game",
  "serverSeed",
  "clientSeed",
  "nonce",
  "serverSeedHash",
  "gameHash",
  "round",
  "chain",
  "blockHash",
  "formula",
  "anchorHash",
  "anchorRound",
  "segments",
  "rows",
  "mode",
  "flips",
  "mines",
  "difficulty",
  "cards",
  "claimed",
  "direction",
  "target",
  "risk",
  "picks",
  "lanes",
  "startCard",
  "guesses",
  "side",
  "atLeast",
  "bets",
  "actions",
  "dealOrder",
  "edge",
  "claimedMultiplier",
  "amount",
  "paid",
  "source",
  "resultRaw",
  "betId",
  "time",
  "currency",
  "moles",
  "throws",
  "bonusBuy",
  "pumps",
  "rolls",
  "condition",
  "targets",
  "pick",
  "hold",
  "lines",
] as const;

/** The name of each such field's column in a history. */
export const COLUMNS = {
  game: "game",
  serverSeed: "server_seed",
  clientSeed: "client_seed",
  nonce: "nonce",
  serverSeedHash: "server_seed_hash",
  gameHash: "game_hash",
  round: "round",
  chain: "chain",
  blockHash: "block_hash",
  formula: "formula",
  anchorHash: "anchor_hash",
  anchorRound: "anchor_round",
  segments: "segments",
  rows: "rows",
  mode: "mode",
  flips: "flips",
  mines: "mines",
  difficulty: "difficulty",
  cards: "cards",
  claimed: "result",
  direction: "direction",
  target: "target",
  risk: "risk",
  picks: "picks",
  lanes: "lanes",
  startCard: "start_card",
  guesses: "guesses",
  side: "side",
  atLeast: "at_least",
  bets: "bets",
  actions: "actions",
  dealOrder: "deal_order",
  edge: "edge",
  claimedMultiplier: "multiplier",
  amount: "amount",
  paid: "paid",
  source: "source",
  resultRaw: "result_raw",
  betId: "bet_id",
  time: "time",
  currency: "currency",
  moles: "moles",
  throws: "throws",
  bonusBuy: "bonus_buy",
  pumps: "pumps",
  rolls: "rolls",
  condition: "condition",
  targets: "targets",
  pick: "pick",
  hold: "hold",
  lines: "lines",
} as const;
