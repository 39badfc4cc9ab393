//! The part of migration 3 that SQL cannot do. It is the only code that knows what 0.1.0 and 0.2.0
//! stored, and it runs once: on an older database, or after an older export has been loaded.

use std::fs;

use anyhow::Context;
use serde_json::{Value, json};
use sqlx::AnyConnection;

use super::daily_words::DailyWord;
use super::database::Database;
use super::lock::Lock;
use super::sessions::ENTRANT;
use super::sql::{Columns, Statement, sql};
use crate::common::Shards;
use crate::engine::alphabet::Alphabet;
use crate::engine::folding::{Folding, is_letter, letters_and_signs};
use crate::game::{Match, Origin, Puzzle, Round};
use crate::words::builtin;

/// The migration, and the version of exports, from which all that is stored has today's form.
pub const VERSION: u64 = 3;
/// Sessions that are read at a time.
const PAGE: usize = 500;

/// Today's name for a table in an older export.
pub fn table_name(old: &str) -> &str {
    match old {
        "game_tables" => "sessions",
        "decks" => "played_words",
        "secrets" => "constants",
        "list_imports" => "list_changes",
        name => name,
    }
}

/// The same for a column.
pub fn column_name(old: &str) -> &str {
    match old {
        "dealt" => "words",
        "setter_role_id" => "highest_role_id",
        name => name,
    }
}

impl Database {
    /// 0.1.0 took quotes and a comment in `DATABASE_URL` for part of the file's name. If there is
    /// such a file, and none with the right name, it is renamed.
    pub async fn take_over(&self, misnamed: &Self) -> anyhow::Result<()> {
        let (Self::File(new), Self::File(old)) = (self, misnamed) else { return Ok(()) };
        if new.exists() || !old.is_file() {
            return Ok(());
        }
        let _lock = Lock::take(misnamed, Shards::all(1)).await?;
        // The main file goes last, so that the next start finishes what a kill cuts short.
        for suffix in ["-wal", "-shm", ""] {
            let [from, to] = [old, new].map(|path| {
                let mut name = path.clone().into_os_string();
                name.push(suffix);
                name
            });
            if fs::exists(&from)? {
                fs::rename(from, to)
                    .with_context(|| format!("cannot rename {misnamed} to {self}"))?;
            }
        }
        Ok(())
    }
}

/// Upgrades the rows. The caller holds every shard's lock and a transaction.
pub async fn run(connection: &mut AnyConnection) -> sqlx::Result<()> {
    for statement in [
        // A server that has played needs no welcome.
        sql!(
            "INSERT INTO last_runs (server_id, channel_id, name, ran_at)
             SELECT DISTINCT server_id, 0, 'welcome', 0 FROM sessions WHERE server_id <> 0
             ON CONFLICT DO NOTHING"
        ),
        // A duel becomes a challenge with its challenger's id, so that its buttons still name it. The
        // words that it had are no longer kept by challenger, and a duel that had ended left nothing.
        sql!("DELETE FROM played_words WHERE kind = 'duel'"),
        sql!("DELETE FROM sessions WHERE kind = 'duel' AND expires_at IS NULL"),
        sql!("UPDATE sessions SET kind = 'challenge' WHERE kind = 'duel'"),
        sql!(
            "INSERT INTO solved_days (server_id, language, day)
             SELECT DISTINCT server_id, language, day FROM daily_results WHERE is_solved = 1
             ON CONFLICT DO NOTHING"
        ),
        sql!("DELETE FROM constants WHERE name = 'welcomes-since'"),
        // 0.1.0 stored a group as a direct message, and a row cannot say which it was. Each gets a
        // copy as a group, which is purged if it stays unused.
        sql!(
            "INSERT INTO sessions (kind, id, server_id, revision, expires_at, state)
             SELECT 'without-bot', id, 0, revision, COALESCE(expires_at, $1), state FROM sessions
             WHERE kind = 'channel' AND server_id = 0 ON CONFLICT DO NOTHING";
            jiff::Timestamp::now().as_millisecond()
        ),
    ] {
        statement.query().execute(&mut *connection).await?;
    }
    upgrade_sessions(connection).await
}

/// A row that does not parse is left as it is, for the repair of damaged rows.
async fn upgrade_sessions(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let mut last = (String::new(), 0);
    loop {
        let page = sql!(
            "SELECT kind, id, state FROM sessions WHERE (kind, id) > ($1, $2) ORDER BY kind, id LIMIT $3";
            last.0.as_str(), last.1, PAGE
        );
        let rows = page.query().fetch_all(&mut *connection).await?;
        for row in &rows {
            let (Ok(kind), Ok(id)) = (row.text(0), row.unsigned(1)) else { continue };
            let old: Value = row.json(2).unwrap_or_default();
            if let Some(state) = state(&kind, &old) {
                let update = sql!(
                    "UPDATE sessions SET state = $3 WHERE kind = $1 AND id = $2";
                    kind.as_str(), id, state.to_string()
                );
                let rounds = old["duel"]["rounds"].as_array().into_iter().flatten();
                let entrants =
                    rounds.filter_map(|round| entrant(id, &old["venue"]["server"], round));
                for statement in
                    [update].into_iter().chain(entrants).chain(daily_word(&old["game"]["puzzle"]))
                {
                    statement.query().execute(&mut *connection).await?;
                }
            }
            last = (kind, id);
        }
        if rows.len() < PAGE {
            return Ok(());
        }
    }
}

/// Every kind of session had the same fields.
fn state(kind: &str, old: &Value) -> Option<Value> {
    old.get("venue")?;
    match kind {
        "channel" => channel(old, false),
        "without-bot" => channel(old, true),
        "challenge" => duel(old),
        "practice" => {
            let retries = old.get("retries").cloned().unwrap_or(json!([]));
            Some(attempt(old, json!({"server": old["venue"]["server"], "retries": retries})))
        }
        _ => {
            let sharing = if old["game"]["is_shared"] == true { "done" } else { "not_yet" };
            Some(attempt(old, json!({"streak": old["streak"], "sharing": sharing})))
        }
    }
}

fn round(old: &Value) -> Value {
    let mut game = old["game"].clone();
    if let Some(fields) = game.as_object_mut() {
        fields.shift_remove("is_shared");
    }
    let engine =
        with_todays_letters(&old["engine"], &game).unwrap_or_else(|| old["engine"].clone());
    json!({"engine": engine, "game_id": old["game_id"], "game": game})
}

/// Vowel signs were guesses of their own, and letters that sort alike were one guess. A running game
/// keeps its lives, and all the letters that it showed.
fn with_todays_letters(old: &Value, game: &Value) -> Option<Value> {
    let folding: Folding = serde_json::from_value(old["folding"].clone()).ok()?;
    let guessed: Vec<char> = serde_json::from_value(old["letters"].clone()).ok()?;
    let phrase =
        game["puzzle"]["entry"]["phrase"].as_str().filter(|_| old["state"] == "guessing")?;
    let word = letters_and_signs(&folding.lower(phrase));
    let was_found_by = |letter: char, guess: char| match (letter, guess) {
        _ if folding.key(letter) == folding.key(guess) => true,
        _ if folding.language.has_simple_folding() => (letter, guess) == ('ı', 'i'),
        _ => Alphabet::of(folding.language).sorts_alike(
            &letter.to_string(),
            &guess.to_string(),
            folding.accents,
        ),
    };
    let (mut keys, mut misses) = (Vec::new(), 0);
    for guess in guessed {
        let found: Vec<char> = word.chars().filter(|&letter| was_found_by(letter, guess)).collect();
        misses += usize::from(found.is_empty());
        for letter in if found.is_empty() { vec![guess] } else { found } {
            if is_letter(letter) && !keys.contains(&folding.key(letter)) {
                keys.push(folding.key(letter));
            }
        }
    }
    let is_a_miss = |&&key: &&char| !word.chars().any(|letter| folding.key(letter) == key);
    let forfeits = old["forfeits"].as_u64()? as usize
        + misses.saturating_sub(keys.iter().filter(is_a_miss).count());
    let mut engine = old.clone();
    (engine["word"], engine["letters"], engine["forfeits"]) =
        (json!(word), json!(keys), json!(forfeits));
    Some(engine)
}

fn attempt(old: &Value, mode: Value) -> Value {
    json!({"round": round(old), "timer": old["timer"], "mode": mode})
}

fn channel(old: &Value, without_bot: bool) -> Option<Value> {
    let mut location = old["venue"].clone();
    location.as_object_mut()?.insert("without_bot".to_owned(), without_bot.into());
    let is_live = !old["game"].is_null() || !old["match"].is_null();
    let (purpose, at) = (old["scheduled"][0].as_str(), old["scheduled"][1].as_i64());
    let next = match purpose.zip(at) {
        Some(("end_word", at)) => {
            json!(["end_word", timer(at, old["match"]["clock"]["secs"].as_u64()?)])
        }
        Some(("next_word", at)) => json!(["deal_word", timer(at, Match::BETWEEN_WORDS.as_secs())]),
        Some((_, at)) => json!(["autoplay", timer(at, 0)]),
        None if is_live => json!(["time_out", old["timer"]]),
        None => Value::Null,
    };
    let podium = old.get("podium").map(|podium| json!({"podium": a_match(&podium["of"])}));
    Some(json!({
        "location": location,
        "round": round(old),
        "streak": old["streak"],
        "current_match": a_match(&old["match"]),
        "next": next,
        "owed": owed(podium),
    }))
}

fn a_match(old: &Value) -> Value {
    let mut upgraded = old.clone();
    if let Some(fields) = upgraded.as_object_mut() {
        fields.entry("unanswered").or_insert(json!(0));
    }
    upgraded
}

fn duel(old: &Value) -> Option<Value> {
    const SECONDS: u64 = 600;
    let duel = &old["duel"];
    let stage = match (duel["is_over"].as_bool()?, duel["is_closed"].as_bool()?) {
        (true, _) => "over",
        (false, true) => "closed",
        (false, false) => "open",
    };
    Some(json!({
        "id": duel["challenger"],
        "kind": "duel",
        "location": old["venue"],
        "host": duel["challenger"],
        "opponent": duel["opponent"],
        "is_for_two": !duel["opponent"].is_null(),
        "words": [duel["puzzle"]],
        "first_game": old["game_id"],
        "rules": duel["rules"],
        "timer": timer(duel["ends_at"].as_i64()?, SECONDS),
        "stage": stage,
        "card": duel["card"],
        "owed": owed((stage == "over").then(|| json!("result"))),
    }))
}

/// Each round of a duel gets a row of its own.
fn entrant(duel: u64, server: &Value, round: &Value) -> Option<Statement> {
    let (old, player) = (&round["session"], round["player"].as_u64()?);
    let played: Round = serde_json::from_value(self::round(old)).ok()?;
    let result =
        round["finished_at"].as_i64().zip(round["opened_at"].as_i64()).map(|(to, from)| {
            let is_solved = old["game"]["verdict"] == "won";
            json!({"is_solved": is_solved, "misses": played.misses(), "millis": to.abs_diff(from)})
        });
    let results: Value = result.into_iter().collect();
    let mode = json!({"player": player, "name": "", "server": server, "is_ranked": true, "results": results});
    Some(sql!(
        "INSERT INTO sessions (kind, id, server_id, revision, state) VALUES ($1, $2, $3, 1, $4)";
        format!("{ENTRANT}{duel}"), player, server.as_u64()?, attempt(old, mode).to_string()
    ))
}

/// The daily word was worked out from the lists. A day that somebody has begun keeps its word.
fn daily_word(puzzle: &Value) -> Option<Statement> {
    let Puzzle { entry, language, origin: Origin::Daily(day), category, .. } =
        serde_json::from_value(puzzle.clone()).ok()?
    else {
        return None;
    };
    let listed = || builtin::candidates(language).iter().find(|word| word.phrase == entry.phrase());
    let word = DailyWord {
        phrase: entry.phrase().to_owned(),
        clue: entry.clue().unwrap_or_default().to_owned(),
        category: category.or_else(|| Some(listed()?.category.to_owned())).unwrap_or_default(),
    };
    Some(word.insert(day, language))
}

fn timer(ends_at: i64, seconds: u64) -> Value {
    json!({"from": ends_at.saturating_sub_unsigned(seconds.saturating_mul(1_000)), "seconds": seconds})
}

fn owed(message: Option<Value>) -> Value {
    let now = jiff::Timestamp::now().as_millisecond();
    let nonce: u64 = rand::random();
    let debt = |message| json!({"message": message, "nonce": nonce, "since": now, "due": now});
    message.into_iter().map(debt).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The word, guesses and forfeits of a running game after the upgrade.
    fn upgraded(language: &str, phrase: &str, guesses: &str) -> Value {
        let guesses: Vec<char> = guesses.chars().collect();
        let folding = json!({"language": language, "accents": "loose"});
        let old =
            json!({"folding": folding, "letters": guesses, "forfeits": 0, "state": "guessing"});
        let new =
            with_todays_letters(&old, &json!({"puzzle": {"entry": {"phrase": phrase}}})).unwrap();
        json!([new["word"], new["letters"], new["forfeits"]])
    }

    #[test]
    fn a_running_game_keeps_its_lives_and_the_letters_that_it_showed() {
        assert_eq!(upgraded("lt", "knyga", "iz"), json!(["knyga", ["y", "z"], 0]));
        assert_eq!(upgraded("ta", "புலி", "லுா"), json!(["புலி", ["ல"], 1]));
    }
}
