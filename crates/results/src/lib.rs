//! A bet's result from typed values, on the rules alone. Only `web/src/results.ts` calls it.

mod request;
mod results;

use request::{Members, Refusal};
use rules::chain::Formula;
use rules::mechanics::Rules;
use rules::stream::words_of;
use rules::{SeedPair, Spec, shuffle, stake};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

const MAX_NONCE: u64 = (1 << 53) - 1;

/// Pairs each spec with its name, which is its game's id in capitals.
macro_rules! named {
    ($operator:ident: $($spec:ident)*) => { &[$((stringify!($spec), &$operator::$spec)),*] };
}

static AT_SHUFFLE: &[(&str, &Spec)] = named!(shuffle:
    DICE LIMBO PLINKO KENO MINES ROULETTE WHEEL BLACKJACK HILO BACCARAT BLITZ COINFLIP TOWER CHICKEN
    FLOOR_IS_LAVA CRASH SLIDE
);
static AT_STAKE: &[(&str, &Spec)] = named!(stake:
    DICE LIMBO PLINKO KENO MINES ROULETTE WHEEL BLACKJACK HILO BACCARAT FLIP DRAGON_TOWER CHICKEN
    CRASH SLIDE PUMP MOLES ROCK_PAPER_SCISSORS SNAKES CASES BARS TAROT PACKS DARTS PRIME_DICE DRILL
    DIAMONDS VIDEO_POKER SCARAB_SPIN TOME_OF_LIFE BLUE_SAMURAI ZOO
);

fn spec_of(id: &str) -> Option<&'static Spec> {
    let (specs, game) = id.strip_prefix("stake/").map_or((AT_SHUFFLE, id), |game| (AT_STAKE, game));
    let is_it = |name: &str| name.to_ascii_lowercase().replace('_', "-") == game;
    specs.iter().find(|(name, _)| is_it(name)).map(|&(_, spec)| spec)
}

fn answer(request: Value) -> Result<Value, Refusal> {
    let mut request = Members::of("", request)?;
    let game = request.text("game")?;
    let spec =
        spec_of(&game).ok_or_else(|| request.refusal("unknown_game", "game", json!(game)))?;
    let mut params = request.group("params")?;
    let (result, is_committed) = if matches!(spec.rules, Rules::Crash(_) | Rules::Zoo(_)) {
        let (link, block_hash) = (words_of(&request.hash("gameHash")?), request.text("blockHash")?);
        let words = |count| Formula::HashKey.words(&link, &block_hash, count);
        (results::of(&spec.rules, &mut params, &words)?, None)
    } else {
        let hash =
            request.has("serverSeedHash").then(|| request.hash("serverSeedHash")).transpose()?;
        let pair = SeedPair::new(&request.text("serverSeed")?, &request.text("clientSeed")?, hash);
        let nonce = request.whole("nonce", 0..=MAX_NONCE)?;
        let words = |count| pair.words(nonce, count);
        (results::of(&spec.rules, &mut params, &words)?, pair.is_committed)
    };
    params.refuse_the_rest()?;
    request.refuse_the_rest()?;
    Ok(json!({ "result": result, "seedMeetsHash": is_committed }))
}

/// Takes and gives JSON. Bad input is thrown as the details of an error, in JSON too.
#[wasm_bindgen]
pub fn result(request: &str) -> Result<String, String> {
    // Of what `JSON.stringify` writes, serde_json refuses only this and very deep nesting.
    let parsed = serde_json::from_str(request).map_err(|_| json!({ "code": "lone_surrogate" }));
    parsed.and_then(answer).map(|it| it.to_string()).map_err(|it| it.to_string())
}
