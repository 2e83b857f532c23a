//! The standard traits that callers rely on.

use serde_json::json;
use shuffle_verifier_core::{
    Audit, AuditOptions, ErrorCode, Game, HintCode, Key, Prover, Verdict, games, scan,
};

use crate::support::*;

#[test]
fn audits_jobs_and_provers_can_finish_on_another_thread() {
    let mut audit = Audit::new(&AuditOptions::default()).unwrap();
    audit.start_file("bets");
    audit.push(format!("{HEADER}\n{}\n", row(1)).as_bytes()).unwrap();
    audit.end_file(None).unwrap();
    let job = scan(&request(&bet!("dice", "nonce": null, "from": 1, "to": 10))).unwrap();
    let prover = Prover::default();
    let finished = std::thread::spawn(move || {
        let walk = prover.walk_chain(&request(&json!({ "gameHash": CRASH_HASH }))).unwrap();
        (audit.finish().summary.verified, job.finish().count, walk.finish().round)
    });
    assert_eq!(finished.join().unwrap(), (1, 10, Some(1_323_185)));
}

#[test]
fn a_game_is_parsed_from_its_id_or_name() {
    for game in games() {
        assert_eq!(game.id.to_string().parse(), Ok(game.id));
        assert_eq!(game.name.parse(), Ok(game.id));
    }
    assert_eq!("poker".parse::<Game>().unwrap_err().code, ErrorCode::UnknownGame);
}

#[test]
fn codes_display_as_they_are_written_in_json() {
    assert_eq!(
        format!(
            "{} {} {} {} {}",
            Verdict::CommitmentFailed,
            HintCode::WrongNonce,
            ErrorCode::NotHash,
            Key::ServerSeed,
            Game::FloorIsLava
        ),
        "commitment_failed wrong_nonce not_hash serverSeed floor-is-lava"
    );
}
