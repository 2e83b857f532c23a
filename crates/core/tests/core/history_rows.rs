//! No row of a table vanishes, and no line that is plainly no bet becomes one.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value as Json, json};
use shuffle_verifier_core::{Audit, AuditOptions};

use crate::reference::dice;
use crate::support::*;

const MONEY: &str = "direction,target,amount,paid";

#[test]
fn bets_above_the_header_are_checked_or_unreadable() {
    let above: Vec<_> = (1..=300).map(row).collect();
    has!(read(&lines(&["My bets, 2026", &above.join("\n"), HEADER, &row(301)])), {
        "summary": { "total": 301, "verified": 301 },
    });
    has!(read(&lines(&[&false_row(2), HEADER, &row(1)])), {
        "findings": [{ "line": 1, "problem": { "code": "no_header_above" } }], "exitStatus": 3,
    });
    for above in ["2,1.00", "Wurf,Nr\n1.00,2"] {
        let file = lines(&[above, "nonce,roll", &format!("1,{}", dice(1))]);
        has!(read_with(&given_pair(), &file), { "summary": { "verified": 1 }, "exitStatus": 3 });
    }
}

#[test]
fn a_later_header_holds_for_the_rows_under_it() {
    let reversed = |line: &str| line.rsplit(',').collect::<Vec<_>>().join(";");
    has!(read(&lines(&[HEADER, &row(1), &reversed(HEADER), &reversed(&row(2)), &reversed(&false_row(3))])), {
        "summary": { "total": 3, "verified": 2, "mismatch": 1 },
        "files": [{ "notes": [{ "code": "later_header", "line": 3 }] }],
    });
    // The second part has its nonce and result the other way round, under names that we do not know.
    for unknown in ["a,b,c,d,e,f", "game,server_seed,server_seed_hash,client_seed,zahl,nr"] {
        let swapped = format!("roulette,def,{COMMITMENT},abc,15,1");
        has!(read(&lines(&[HEADER, &row(2), unknown, &swapped, HEADER, &row(3)])), {
            "summary": { "verified": 2, "unreadable": 2 },
            "findings": [
                { "problem": { "code": "unknown_header" } }, { "problem": { "code": "no_header_above" } },
            ],
        });
    }
}

#[test]
fn rows_of_totals_and_units_are_passed_over_with_a_note() {
    let (header, bet) = (format!("{HEADER},{MONEY}"), format!("{},below,50,10,19.8", row(1)));
    for totals in [
        "Total,,,,,,,,10,19.8",
        ",,,,,,,,10,19.8",
        "合计,,,,1",
        "Total,0,0,0,1,43.05,0,50,10,19.8",
        "Average,#DIV/0!,,-,1,43.05,,50,10,19.8",
        ",,,,,,,Sum:,10,19.8",
    ] {
        has!(read(&lines(&[&header, ",,,,#,,,%,BTC,BTC", &bet, totals])), {
            "summary": { "total": 1, "verified": 1 }, "luck": [{ "currency": "BTC" }],
            "files": [{ "notes": [{ "code": "units_row" }, { "code": "totals_row", "line": 4 }] }],
        });
    }
    let named_total = lines(&["note,nonce,result", "Total,2,1.00"]);
    has!(read_with(&given_pair(), &named_total), { "summary": { "mismatch": 1 } });
    let summed = lines(&["note,nonce,result", ",1,43.05", ",1,43.05", "Total,2,86.10"]);
    has!(read_with(&given_pair(), &summed), { "exitStatus": 0 });
    // Only a row with no seed of its own can be one of totals.
    has!(read(&lines(&[&format!("id,{HEADER}"), &format!("Total,{}", false_row(1))])), { "summary": { "mismatch": 1 } });
}

#[test]
fn a_header_may_have_line_breaks_and_the_usual_other_names() {
    let header = "游戏,\"server\r\nseed\",\"seed\nhash\",client seed,nonce,Rolled,direction,target,Wager,Winnings";
    let bet = |paid| format!("骰子,def,{COMMITMENT},abc,1E+00,43.05,below,50,10,{paid}");
    has!(read(&lines(&[header, &bet("19.8")])), { "summary": { "verified": 1 } });
    has!(read(&lines(&[header, &bet("0")])), { "findings": [{ "line": 4, "verdict": "mismatch" }] });
    // A sure name wins over a likely one.
    let both = lines(&[&format!("{header},Payout"), &bet("9.8,19.8")]);
    has!(read(&both), { "summary": { "verified": 1 }, "files": [{ "ignored": ["Winnings"], "leftOver": [] }] });
}

#[test]
fn an_unused_column_that_looks_like_a_payout_is_pointed_out() {
    let file =
        lines(&[&format!("{HEADER},Net profit,Win chance,Bankroll"), &format!("{},1,2,3", row(1))]);
    has!(read(&file), { "files": [{ "leftOver": [{ "column": "paid", "header": "Net profit" }] }] });
}

#[test]
fn a_play_and_its_payout_are_checked_with_no_result() {
    let header = format!("{},{MONEY}", HEADER.replace(",result", ""));
    let bet = |paid| format!("dice,def,{COMMITMENT},abc,1,below,50,10,{paid}");
    has!(read(&lines(&[&header, &bet("0")])), {
        "summary": { "mismatch": 1 }, "owed": [{ "sum": "19.8", "bets": 1, "inDoubt": false }],
    });
    has!(read(&lines(&[&header, &bet("19.8")])), { "findings": [{ "missing": ["claimed"] }] });
}

#[test]
fn given_values_fill_only_what_a_row_lacks() {
    let file = lines(&["nonce,result,game", "1,43.05,", "1,2.29,limbo"]);
    has!(read_with(&given_pair(), &file), {
        "summary": { "verified": 2 }, "supplied": { "unmatchedSeeds": [] },
    });
    for name in ["nonce", "id", "source", "colour"] {
        let mut options = AuditOptions::default();
        options.given = pairs(&[(name, "1")]);
        assert_eq!(Audit::new(&options).err().unwrap().field, format!("given.{name}"));
    }
}

#[test]
fn a_mapping_applies_only_to_the_files_that_have_it() {
    let mut options = AuditOptions::default();
    options.columns = pairs(&[("nonce", "Nr"), ("nonce", "Ticket")]);
    let file = |name, nonce| lines(&[&HEADER.replace("nonce", name), &row(nonce)]);
    let files = [file("Nr", 1), file("nonce", 2), file("Ticket", 3)];
    has!(audit_with(&options, &files.each_ref().map(String::as_bytes), 99).0, {
        "summary": { "verified": 3 },
        "files": [{ "mapped": [{ "header": "Nr" }] }, { "mapped": [] }, { "mapped": [{ "column": "nonce" }] }],
    });
}

#[test]
fn only_a_file_from_a_container_is_passed_over_and_only_if_nothing_in_it_could_be_a_bet() {
    for (text, is_member, status) in [
        ("Read me, please\nThese are my bets", true, 0),
        ("", true, 0),
        ("Read me", false, 2),
        ("Nr,Wurf\n2,30.70", true, 2),
        ("%PDF-1.7", true, 2),
    ] {
        let mut audit = Audit::new(&AuditOptions::default()).unwrap();
        audit.start_file("bets");
        audit.push(lines(&[HEADER, &row(1)]).as_bytes()).unwrap();
        audit.end_file(None).unwrap();
        if is_member {
            audit.start_member("all/other", "all")
        } else {
            audit.start_file("other")
        }
        audit.push(text.as_bytes()).unwrap();
        audit.end_file(None).unwrap();
        assert_eq!(audit.finish().exit_status, status, "{text}");
    }
}

/// The marks of the one false bet: its nonce, and its roll, which no other row has.
const FALSE_NONCE: u64 = 4;
const FALSE_ROLL: &str = "12.34";

fn bets(nonces: std::ops::RangeInclusive<u64>) -> Vec<[String; 6]> {
    let roll = |nonce| if nonce == FALSE_NONCE { FALSE_ROLL.to_owned() } else { dice(nonce) };
    let cells = |nonce: u64| {
        ["dice", "def", COMMITMENT, "abc", &nonce.to_string(), &roll(nonce)].map(str::to_owned)
    };
    nonces.map(cells).collect()
}

/// These bets as a table, with any header, order of columns and order of lines.
fn table(bets: Vec<[String; 6]>) -> impl Strategy<Value = String> {
    let headers =
        select(&[HEADER, HEADER, "a,b,c,d,e,f", "game,seed,hash,client_seed,nonce,x", ""][..]);
    let order = Just(Vec::from_iter(0..6)).prop_shuffle();
    let places = Just(Vec::from_iter(0..=bets.len())).prop_shuffle();
    (
        headers,
        order,
        select(&[",", ";", "\t"][..]),
        places,
        any::<bool>(),
        select(&["", "Total", "\"x"][..]),
    )
        .prop_map(move |(header, order, delimiter, places, is_sorted, note)| {
            let header: Vec<_> = header.split(',').map(str::to_owned).cycle().take(6).collect();
            let rows: Vec<_> =
                [header].into_iter().chain(bets.iter().map(|bet| bet.to_vec())).collect();
            let line = |index: usize| {
                let cells = order.iter().map(|&column| rows[index][column].as_str());
                Vec::from_iter([note].into_iter().chain(cells)).join(delimiter) + "\n"
            };
            if is_sorted {
                places.into_iter().map(line).collect()
            } else {
                (0..rows.len()).map(line).collect()
            }
        })
}

/// These bets as JSON, in any wrappers.
fn wrapped(bets: Vec<[String; 6]>) -> impl Strategy<Value = String> {
    let object = |bet: &[String; 6]| Json::from_iter(HEADER.split(',').zip(bet.clone()));
    let objects: Vec<_> = bets.iter().map(object).collect();
    let names = select(&["bets", "data", "older", "zz", "aa", "results", "game"][..]);
    let layers = proptest::collection::vec((names, any::<Index>(), 0..4), 0..4);
    (layers, 0..3).prop_map(move |(layers, style)| {
        if layers.is_empty() && style == 0 {
            return json_lines(objects.clone());
        }
        let mut loose = objects.clone();
        let mut value = json!(loose.split_off(loose.len() / 2));
        for (name, count, shape) in layers {
            let some = loose.split_off(count.index(loose.len() + 1));
            let beside = match shape {
                0 => json!(some),
                1 => Json::from_iter(
                    some.into_iter().enumerate().map(|(i, bet)| (format!("b{i}"), bet)),
                ),
                2 => json!(some.into_iter().map(|bet| json!({ "node": bet })).collect::<Vec<_>>()),
                _ => json!([some]),
            };
            value = json!({ name: value, "more": beside, "page": { "next": [1] } });
        }
        (if style == 1 { format!("{value:#}") } else { value.to_string() })
            + "\n"
            + &json_lines(loose)
    })
}

fn part(nonces: std::ops::RangeInclusive<u64>) -> impl Strategy<Value = String> {
    prop_oneof![table(bets(nonces.clone())), wrapped(bets(nonces))]
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn one_false_bet_in_what_remains_never_passes(
        parts in (part(1..=6), part(7..=9), any::<bool>(), select(&["", "", "\n", "Part two\n"][..])),
        folds_at in proptest::option::weighted(0.2, 30..120usize),
        cuts in [proptest::option::weighted(0.3, any::<Index>()), proptest::option::weighted(0.3, any::<Index>())],
    ) {
        let (one, other, is_first, between) = parts;
        let mut file = if is_first { [one, other] } else { [other, one] }.join(between);
        let marked = file.find(FALSE_ROLL).unwrap();
        // The false bet's own line or object must stay whole, or it is not in what remains.
        let start = file[..marked].rfind(['{', '\n']).map_or(0, |at| at + 1);
        let start = if file[start..marked].contains(':') { file[..marked].rfind('{').unwrap() } else { start };
        let closer = if file[start..].starts_with('{') { '}' } else { '\n' };
        let end = marked + file[marked..].find(closer).unwrap() + usize::from(closer == '}');
        file.truncate(cuts[1].map_or(file.len(), |cut| end + cut.index(file.len() - end + 1)));
        file.drain(..cuts[0].map_or(0, |cut| cut.index(start + 1)));
        if let Some(width) = folds_at {
            let pieces = file.lines().flat_map(|line| line.as_bytes().chunks(width));
            file = pieces.map(|piece| format!("{}\n", String::from_utf8_lossy(piece))).collect();
        }
        let report = audit(&file);
        prop_assert!(report["exitStatus"] != 0, "{}", file);
    }
}

#[test]
fn beside_decimal_commas_a_point_marks_thousands() {
    let roll = |nonce| dice_bet(nonce)["claimed"].as_str().unwrap().replace('.', ",");
    let table = |delimiter: &str, rows: &[[&str; 4]]| {
        let cells = |[nonce, roll, amount, paid]: &[&str; 4]| {
            format!(
                "dice;def;{COMMITMENT};abc;{nonce};\"{roll}\";below;\"99,00\";{amount};{paid}\n"
            )
        };
        format!("{},{MONEY}\n", HEADER).replace(',', delimiter)
            + &String::from_iter(rows.iter().map(cells)).replace(';', delimiter)
    };
    for delimiter in [";", "\t", ","] {
        has!(read(&table(delimiter, &[["1.000", &roll(1_000), "5", "5"]])), { "exitStatus": 0 });
    }
    let with_sums = |amount, paid| read(&table(";", &[["1", &roll(1), amount, paid]]));
    has!(with_sums("1.000", "1000,00"), { "exitStatus": 0 });
    has!(with_sums("2.000", "1.000"), { "summary": { "mismatch": 1 }, "owed": [{ "sum": "1000" }] });
    // As a thousand, this stake would be paid short. Nothing says for sure that it is one.
    has!(with_sums("1.000", "1,00"), {
        "summary": { "incomplete": 1 }, "findings": [{ "problem": { "code": "ambiguous_number" } }],
    });
}

#[test]
fn a_sum_may_be_in_any_currency() {
    let paying = |amount: &str, paid: &str| {
        read(&lines(&[
            &format!("{HEADER},{MONEY}"),
            &format!("{},below,50,{amount},{paid}", row(1)),
        ]))
    };
    for form in ["R$ #", "# zł", "# kr.", "Rs.#", "CA$#", "# Kč", "# руб.", "₴#", "+#"] {
        let sum = |size| form.replace('#', size);
        has!(paying(&sum("10"), &sum("19.80")), { "exitStatus": 0 });
        has!(paying(&sum("10"), &sum("9.90")), { "summary": { "mismatch": 1 } });
    }
    for paid in ["19.80 zł", "19.80万", "19.80k"] {
        has!(paying("R$ 10", paid), { "summary": { "incomplete": 1 } });
    }
}
