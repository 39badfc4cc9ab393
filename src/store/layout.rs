//! Every table and column, for the code that treats them all alike: backups, purges and
//! repairs. A test holds this to the migrations.

pub struct SqlTable {
    pub name: &'static str,
    pub columns: &'static [(&'static str, Kind)],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    Number,
    /// An integer that uses all 64 bits.
    Id,
    Bytes,
}

impl SqlTable {
    pub fn has_column(&self, name: &str) -> bool {
        self.column_names().any(|own| own == name)
    }

    pub fn column_names(&self) -> impl Iterator<Item = &'static str> {
        self.columns.iter().map(|&(name, _)| name)
    }
}

macro_rules! tables {
    ($($table:ident($($column:ident: $kind:ident),*);)*) => {
        &[$(SqlTable { name: stringify!($table), columns: &[$((stringify!($column), Kind::$kind)),*] }),*]
    };
}

pub const TABLES: &[SqlTable] = tables! {
    sessions(kind: Text, id: Id, server_id: Id, revision: Number, expires_at: Number, state: Text);
    played_words(kind: Text, id: Id, server_id: Id, source: Text, words: Text);
    settings(server_id: Id, channel_id: Id, name: Text, value: Text);
    word_lists(server_id: Id, name: Text, language: Text, is_open: Number, size: Number, entries: Text);
    blocked_words(server_id: Id, word: Text);
    records(
        server_id: Id, player_id: Id, games: Number, wins: Number, guesses: Number,
        right_guesses: Number, solved: Number, points: Number, streak: Number, best_streak: Number
    );
    scores(server_id: Id, period: Text, player_id: Id, points: Number, keep_until: Number);
    departures(server_id: Id, left_at: Number);
    heartbeats(shards: Text, seen_at: Number);
    constants(name: Text, value: Id);
    duel_records(server_id: Id, player_id: Id, won: Number, lost: Number);
    private_records(server_id: Id, player_id: Id, played: Number, solved: Number);
    last_boards(player_id: Id, channel_id: Id, server_id: Id, board: Text, keep_until: Number);
    last_runs(server_id: Id, channel_id: Id, name: Text, ran_at: Number, parent_id: Id);
    daily_results(server_id: Id, day: Number, language: Text, player_id: Id, is_solved: Number, misses: Number, is_removed: Number);
    daily_words(language: Text, day: Number, phrase: Text, clue: Text, category: Text);
    solved_days(server_id: Id, language: Text, day: Number);
    shortcut_changes(
        server_id: Id, channel_id: Id, name: Text, id: Number, old_value: Text, new_value: Text,
        keep_until: Number
    );
    forgotten_dailies(day: Number, language: Text, fingerprint: Number);
    direct_channels(player_id: Id, channel_id: Id);
    display_names(server_id: Id, player_id: Id, display_name: Text);
    list_changes(
        server_id: Id, name: Text, number: Number, keep_until: Number, report: Text,
        language: Text, is_open: Number, size: Number, entries: Text
    );
    pending_imports(
        server_id: Id, name: Text, id: Number, named_language: Text, is_addition: Number,
        keep_until: Number, bytes: Bytes
    );
    own_styles(player_id: Id, style: Text);
    bans(server_id: Id, player_id: Id, ends_at: Number);
    champion_setups(server_id: Id, channel_id: Id, highest_role_id: Id, is_confirmed: Number);
    champions(server_id: Id, player_id: Id, role_id: Id);
    damaged(server_id: Id, place: Text, bytes: Bytes);
};
