//! A made-up casino that plays every game by the rules, in floating point and with none of the
//! core's code. It shows what a player would see: results end where the play does.

use serde_json::{Value as Json, json};

use crate::reference::{RANKS, choose, pay_tables};

pub const SEED_GAMES: [&str; 15] = [
    "dice",
    "limbo",
    "plinko",
    "keno",
    "mines",
    "roulette",
    "wheel",
    "blackjack",
    "hilo",
    "baccarat",
    "blitz",
    "coinflip",
    "tower",
    "chicken",
    "floor-is-lava",
];

/// Turns floats into numbers. One gives a game's results, and another the player's choices.
pub struct Draws(std::vec::IntoIter<f64>);

impl Draws {
    pub fn new(floats: impl Iterator<Item = f64>) -> Self {
        Draws(Vec::from_iter(floats.take(200)).into_iter())
    }

    pub fn float(&mut self) -> f64 {
        self.0.next().unwrap()
    }

    pub fn below(&mut self, n: usize) -> usize {
        (self.float() * n as f64) as usize
    }

    pub fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn distinct(&mut self, count: usize, n: usize) -> Vec<usize> {
        let mut left: Vec<_> = (0..n).collect();
        (0..count).map(|_| left.remove(self.below(left.len()))).collect()
    }
}

pub struct Played {
    /// The `params`, `play` and `claimed` of its request, and its `edge` where that is not known.
    pub members: Json,
    /// What comes back for each unit of the first bet.
    pub multiplier: f64,
    /// The table with one more card than the rules deal, in the games that have a table.
    pub illegal_table: Option<Json>,
}

fn played(params: Json, play: Json, claimed: Json, multiplier: f64) -> Played {
    let members = json!({ "params": params, "play": play, "claimed": claimed });
    Played { members, multiplier, illegal_table: None }
}

fn if_won(is_won: bool, multiplier: f64) -> f64 {
    if is_won { multiplier } else { 0.0 }
}

fn sorted(mut tiles: Vec<usize>) -> Vec<usize> {
    tiles.sort_unstable();
    tiles
}

fn table(game: &str, risk: &str, size: usize) -> Vec<f64> {
    pay_tables().find(|row| (row.0, row.1, row.2) == (game, risk, size)).unwrap().3
}

fn names(cards: &[usize], suits: &str) -> Vec<String> {
    cards.iter().map(|card| format!("{}{}", RANKS[card / 4], &suits[card % 4..][..1])).collect()
}

/// Limbo, Crash and Slide. `result` is not yet cut to hundredths.
pub fn on_target(result: f64, player: &mut Draws) -> Played {
    let target = 101 + player.below(300);
    let hundredths = (result * 100.0).max(100.0) as usize;
    let shown = format!("{:.2}x", hundredths as f64 / 100.0);
    let play = json!({ "target": format!("{:.2}", target as f64 / 100.0) });
    played(json!({}), play, json!(shown), if_won(hundredths >= target, target as f64 / 100.0))
}

pub fn play(game: &str, house: &mut Draws, player: &mut Draws) -> Played {
    let none = json!({});
    let risk = player.one_of(&["low", "medium", "high"]);
    let mut result = match game {
        "dice" => {
            let (roll, target) = (house.below(10_001), 200 + player.below(9_600));
            let (direction, is_won, share) = player.one_of(&[
                ("above", roll > target, 10_000 - target),
                ("below", roll < target, target),
            ]);
            let play = json!({ "direction": direction, "target": target as f64 / 100.0 });
            played(none, play, json!(roll as f64 / 100.0), if_won(is_won, 9_900.0 / share as f64))
        }
        "limbo" => on_target(0.99 / (house.float() + 2f64.powi(-24)), player),
        "plinko" => {
            let rows = 8 + player.below(9);
            let multiplier =
                table(game, risk, rows)[(0..rows).map(|_| house.below(2)).sum::<usize>()];
            let shown = json!(format!("{multiplier}x"));
            played(json!({ "rows": rows }), json!({ "risk": risk }), shown, multiplier)
        }
        "wheel" => {
            let segments = 10 + 10 * player.below(5);
            let multiplier = table(game, risk, segments)[house.below(segments)];
            let shown = json!(format!("{multiplier:.2}x"));
            played(json!({ "segments": segments }), json!({ "risk": risk }), shown, multiplier)
        }
        "keno" => {
            let count = 1 + player.below(10);
            let from_one = |tiles: Vec<usize>| sorted(tiles.iter().map(|tile| tile + 1).collect());
            let [drawn, picks] = [house.distinct(10, 40), player.distinct(count, 40)].map(from_one);
            let hits = picks.iter().filter(|pick| drawn.contains(pick)).count();
            let play = json!({ "risk": risk, "picks": picks });
            played(none, play, json!(drawn), table(game, risk, count)[hits])
        }
        "mines" => {
            let (count, tries) = (1 + player.below(10), 1 + player.below(4));
            // Auto mode sends every pick, also those after a mine.
            let (mines, picks) = (house.distinct(count, 25), player.distinct(tries, 25));
            let odds =
                choose(25, tries as u64) as f64 / choose(25 - count as u64, tries as u64) as f64;
            let multiplier = if_won(picks.iter().all(|pick| !mines.contains(pick)), 0.99 * odds);
            played(
                json!({ "mines": count }),
                json!({ "picks": picks }),
                json!(sorted(mines)),
                multiplier,
            )
        }
        "roulette" => {
            let (pocket, first) = (house.below(37), 1 + 12 * player.below(3));
            let play = json!({ "bets": format!("{first}-{}:STAKE", first + 11) });
            played(none, play, json!(pocket), if_won((first..first + 12).contains(&pocket), 3.0))
        }
        "blitz" => blitz(house, player),
        "blackjack" => blackjack(house, player),
        "baccarat" => baccarat(house, player),
        "hilo" => hilo(house, player),
        "coinflip" => coinflip(house, player),
        "tower" => tower(house, player),
        "chicken" => chicken(house, player),
        "floor-is-lava" => lava(house, player),
        other => panic!("no such game: {other}"),
    };
    if ["hilo", "coinflip", "floor-is-lava"].contains(&game) {
        result.members["edge"] = json!("2");
    }
    result
}

/// Takes up to `steps` steps, each of which gives its chance and whether it was won. Gives the
/// multiplier at an edge of 2%.
fn climb(steps: usize, mut step: impl FnMut(usize) -> (f64, bool)) -> f64 {
    let take = |multiplier, index| {
        let (chance, is_won) = step(index);
        is_won.then_some(multiplier / chance)
    };
    (0..steps).try_fold(0.98, take).unwrap_or(0.0)
}

fn blitz(house: &mut Draws, player: &mut Draws) -> Played {
    let (count, mut cards) = (5 + player.below(8), Vec::new());
    let multiplier = climb(count, |index| {
        let card = house.below(52);
        let is_new = !cards.contains(&card);
        cards.push(card);
        ((52 - index) as f64 / 52.0, is_new)
    });
    played(json!({ "cards": count }), json!({}), json!(names(&cards, "SHCD")), multiplier)
}

fn hilo(house: &mut Draws, player: &mut Draws) -> Played {
    let rank = |card: usize| (card / 4 + 1) % 13;
    let (mut cards, mut guesses) = (vec![player.below(52)], Vec::new());
    let multiplier = climb(1 + player.below(4), |index| {
        cards.push(house.below(52));
        let (showing, next) = (rank(cards[index]), rank(cards[index + 1]));
        // Equal ranks win, except on an ace or a king.
        let (guess, winning) = match showing {
            0..=6 => ("higher", showing.max(1)..=12),
            _ => ("lower", 0..=showing.min(11)),
        };
        guesses.push(guess);
        (winning.clone().count() as f64 / 13.0, winning.contains(&next))
    });
    let cards = names(&cards, "DHSC");
    let play = json!({ "startCard": cards[0], "guesses": guesses });
    played(json!({}), play, json!(cards[1..]), multiplier)
}

fn coinflip(house: &mut Draws, player: &mut Draws) -> Played {
    let (mode, flips) = player.one_of(&[("classic", 1), ("progressive", 3)]);
    let (mut coins, mut guesses) = (Vec::new(), Vec::new());
    let multiplier = climb(flips, |index| {
        coins.push(house.one_of(&["heads", "tails"]));
        guesses.push(player.one_of(&["heads", "tails"]));
        (0.5, coins[index] == guesses[index])
    });
    played(json!({ "mode": mode }), json!({ "guesses": guesses }), json!(coins), multiplier)
}

fn tower(house: &mut Draws, player: &mut Draws) -> Played {
    let (difficulty, keys, columns) =
        player.one_of(&[("easy", 3, 4), ("medium", 2, 3), ("hard", 1, 2)]);
    let (mut rows, mut picks) = (Vec::new(), Vec::new());
    let multiplier = climb(1 + player.below(5), |index| {
        rows.push(sorted(house.distinct(keys, columns)));
        picks.push(player.below(columns));
        (keys as f64 / columns as f64, rows[index].contains(&picks[index]))
    });
    played(json!({ "difficulty": difficulty }), json!({ "picks": picks }), json!(rows), multiplier)
}

fn chicken(house: &mut Draws, player: &mut Draws) -> Played {
    let (difficulty, lanes) = player.one_of(&[("easy", 19), ("medium", 17), ("hard", 15)]);
    let danger = (0..20 - lanes).map(|draw| house.below(20 - draw)).min().unwrap();
    let mut entered = 0;
    let multiplier = climb(1 + player.below(4), |lane| {
        entered += 1;
        ((lanes - lane) as f64 / (20 - lane) as f64, lane != danger)
    });
    played(
        json!({ "difficulty": difficulty }),
        json!({ "lanes": entered }),
        json!(danger),
        multiplier,
    )
}

fn lava(house: &mut Draws, player: &mut Draws) -> Played {
    let order = Vec::from_iter(house.distinct(147, 147).into_iter().filter(|&value| value < 49));
    let (mut dropped, mut picks) = (Vec::new(), Vec::new());
    let multiplier = climb(1 + player.below(4), |round| {
        let standing = sorted(order[7 * round..].to_vec());
        picks.push(player.one_of(&standing));
        dropped.push(sorted(order[7 * round..][..7].to_vec()));
        (1.0 - 7.0 / standing.len() as f64, !dropped[round].contains(&picks[round]))
    });
    played(json!({ "difficulty": "easy" }), json!({ "picks": picks }), json!(dropped), multiplier)
}

fn baccarat(house: &mut Draws, player: &mut Draws) -> Played {
    let points = |card: &usize| [2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 1][card / 4];
    let total = |hand: &[usize]| hand.iter().map(points).sum::<usize>() % 10;
    let [a, b, c, d] = [(); 4].map(|()| house.below(52));
    let (mut punto, mut banco) = (vec![a, c], vec![b, d]);
    if total(&punto) < 8 && total(&banco) < 8 {
        punto.extend((total(&punto) <= 5).then(|| house.below(52)));
        let stands_from =
            punto.get(2).map_or(6, |third| [4, 4, 5, 5, 6, 6, 7, 7, 3, 4][points(third)]);
        banco.extend((total(&banco) < stands_from).then(|| house.below(52)));
    }
    let lead = total(&punto).cmp(&total(&banco)) as i8;
    let (side, by_lead) =
        player.one_of(&[("banker", [1.95, 1.0, 0.0]), ("player", [0.0, 1.0, 2.0])]);
    let shown = |banco: &[usize]| json!([names(&punto, "SHDC"), names(banco, "SHDC")]);
    let (play, multiplier) =
        (json!({ "bets": format!("{side}:STAKE") }), by_lead[(lead + 1) as usize]);
    let illegal_table = (banco.len() == 2).then(|| shown(&[b, d, house.below(52)]));
    Played { illegal_table, ..played(json!({}), play, shown(&banco), multiplier) }
}

fn blackjack_total(hand: &[usize]) -> usize {
    let hard: usize =
        hand.iter().map(|card| [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1][card / 4]).sum();
    if hard <= 11 && hand.iter().any(|card| card / 4 == 12) { hard + 10 } else { hard }
}

fn blackjack(house: &mut Draws, player: &mut Draws) -> Played {
    let total = blackjack_total;
    let [a, b, c, d] = [(); 4].map(|()| house.below(52));
    let (mut own, mut dealer, mut actions) = (vec![a, c], vec![b, d], Vec::new());
    let naturals = [total(&own) == 21, total(&dealer) == 21];
    if naturals == [false; 2] {
        let (doubles, stands_from) = (player.below(4) == 0, 12 + player.below(7));
        while if doubles { own.len() == 2 } else { total(&own) < stands_from } {
            actions.push(if doubles { "double" } else { "hit" });
            own.push(house.below(52));
        }
        actions.extend((!doubles && total(&own) < 21).then_some("stand"));
        while total(&own) <= 21 && total(&dealer) < 17 {
            dealer.push(house.below(52));
        }
    }
    let each_bet = match (total(&own), total(&dealer)) {
        _ if naturals == [true, false] => 2.5,
        (22.., _) => 0.0,
        (_, 22..) => 2.0,
        (own, dealer) => (own.cmp(&dealer) as i8 + 1).into(),
    };
    let multiplier = each_bet * if actions == ["double"] { 2.0 } else { 1.0 };
    let shown = |dealer: &[usize]| json!([names(&own, "DHSC"), names(dealer, "DHSC")]);
    let illegal_table = Some(shown(&[&dealer[..], &[house.below(52)]].concat()));
    // After a bust the dealer's second card stays face down.
    let seen = if total(&own) > 21 { &dealer[..1] } else { &dealer };
    Played {
        illegal_table,
        ..played(json!({}), json!({ "actions": actions }), shown(seen), multiplier)
    }
}
