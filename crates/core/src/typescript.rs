//! Generates the TypeScript for the report types, and fails when the checked-in file is stale.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::audit_report::AuditReport;
use crate::read::file::columns::column_name;
use crate::*;

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.by_name.insert(T::ident(&self.config), text.clone()) {
            Some(earlier) => assert_eq!(earlier, text, "two types share a name"),
            None => T::visit_dependencies(self),
        }
    }
}

fn generate() -> String {
    let mut all =
        Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.visit::<Key>();
    all.visit::<OperatorInfo>();
    all.visit::<GameInfo>();
    all.visit::<ChainInfo>();
    all.visit::<Report>();
    all.visit::<Pasted>();
    all.visit::<ScanReport>();
    all.visit::<Located>();
    all.visit::<FitReport>();
    all.visit::<Progress>();
    all.visit::<AuditReport>();
    let table = |keys: &[Key], value: fn(Key) -> String| {
        String::from_iter(keys.iter().map(|&key| format!("  {key}: {:?},\n", value(key))))
    };
    let bet_keys = Vec::from_iter(Key::of_bets());
    let paths = table(Key::ALL, |key| key.path().to_owned());
    let roles = table(Key::ALL, |key| key.role().to_string());
    let columns = table(&bet_keys, column_name);
    let casinos = operators().into_iter().map(|it| format!("  {}: {:?},\n", it.id, it.name));
    let casinos = String::from_iter(casinos);
    let games = Game::ALL.iter().map(|it| format!("  {:?}: {:?},\n", it.id(), it.about().name));
    let games = String::from_iter(games);
    let bet_keys = String::from_iter(bet_keys.iter().map(|key| format!("  \"{key}\",\n")));
    format!(
        "// Generated from crates/core by `npm run types`. Do not edit.\n\n{}\n\
         /** Where each field stands in a request. */\n\
         export const PATHS = {{\n{paths}}} as const;\n\n\
         /** The name of each operator, by its id. The first is the default. */\n\
         export const CASINOS = {{\n{casinos}}} as const;\n\n\
         /** The name of each game, by its id. */\n\
         export const GAME_NAMES: Record<Game, string> = {{\n{games}}};\n\n\
         /** What each field is for. */\n\
         export const ROLES: Record<Key, Role> = {{\n{roles}}};\n\n\
         /** The fields that describe a bet. */\n\
         export const BET_KEYS = [\n{bet_keys}] as const;\n\n\
         /** The name of each such field's column in a history. */\n\
         export const COLUMNS = {{\n{columns}}} as const;\n",
        all.by_name.into_values().collect::<Vec<_>>().join("\n"),
    )
}

#[test]
fn generated_types_are_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/generated.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, generate()).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == generate(),
        "stale types: run `npm run types`"
    );
}
