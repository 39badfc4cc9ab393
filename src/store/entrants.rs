//! The attempts at a challenge. Each is a session of its own, so that no player waits for another.

use super::sessions::{ENTRANT, row_key};
use super::sql::{Columns, sql};
use super::{Result, Save, Session, State, Store};
use crate::common::{ChallengeId, PlayerId, off_thread};
use crate::game::{Attempt, Challenge, Entrant, Scorecard};

impl Store {
    /// Every player's scorecard, best first.
    pub async fn ranking(&self, challenge: &Challenge) -> Result<Vec<Scorecard>> {
        let query =
            sql!("SELECT state FROM sessions WHERE kind = $1 ORDER BY id"; kind(challenge.id));
        let scorecard =
            |state: String| Ok(serde_json::from_str::<Attempt<Entrant>>(&state)?.scorecard());
        let scorecards = self.repairing_damage(|| async {
            let states = self.fetch(query.clone(), |row| Ok(row.text(0)?)).await?;
            off_thread(move || states.into_iter().map(scorecard).collect()).await
        });
        Ok(challenge.ranking(scorecards.await?))
    }

    pub async fn entrant_count(&self, challenge: ChallengeId) -> Result<usize> {
        let query = sql!("SELECT COUNT(*) FROM sessions WHERE kind = $1"; kind(challenge));
        self.read_count(query).await
    }

    pub async fn challenges_entered_by(&self, player: PlayerId) -> Result<Vec<ChallengeId>> {
        let query = sql!("SELECT kind FROM sessions WHERE id = $1"; player);
        let kinds = self.read(query, |row| Ok(row.text(0)?)).await?;
        let challenge = |kind: &String| kind.strip_prefix(ENTRANT)?.parse().ok().map(ChallengeId);
        Ok(kinds.iter().filter_map(challenge).collect())
    }
}

impl Session<Attempt<Entrant>> {
    /// The first save. It is in conflict if others have taken all the challenge's `places` meanwhile.
    pub fn enter(&self, places: usize) -> Result<Save> {
        let (kind, id) = row_key(self.key);
        Ok(Save(sql!(
            "INSERT INTO sessions (kind, id, server_id, state, revision) SELECT $1, $2, $3, $4, 1
             WHERE (SELECT COUNT(*) FROM sessions WHERE kind = $1) < $5 ON CONFLICT DO NOTHING";
            kind, id, self.server(), serde_json::to_string(&self.state)?, places
        )))
    }
}

fn kind(challenge: ChallengeId) -> String {
    format!("{ENTRANT}{challenge}")
}
