//! Each day's word, and the days on which a server solved it.

use std::collections::HashMap;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::sql::{Columns, Statement, sql};
use super::{Result, Store, StoreError};
use crate::common::{Day, ServerId, WordLanguage};

/// It is stored whole, so that a change to the lists cannot change a day that has begun.
pub struct DailyWord {
    pub phrase: String,
    pub clue: String,
    pub category: String,
}

impl DailyWord {
    /// Makes this the word of `day`, unless that has one.
    pub(super) fn insert(&self, day: Day, language: WordLanguage) -> Statement {
        sql!(
            "INSERT INTO daily_words (language, day, phrase, clue, category) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT DO NOTHING";
            language.code(), day, self.phrase.as_str(), self.clue.as_str(), self.category.as_str()
        )
    }
}

impl Store {
    /// `None` until somebody has opened it.
    pub async fn daily_word(&self, day: Day, language: WordLanguage) -> Result<Option<DailyWord>> {
        let query = sql!("SELECT phrase, clue, category FROM daily_words WHERE language = $1 AND day = $2"; language.code(), day);
        let word = |row: &AnyRow| {
            Ok(DailyWord { phrase: row.text(0)?, clue: row.text(1)?, category: row.text(2)? })
        };
        self.read_one(query, word).await
    }

    /// The word of `day`. The first process to ask makes it `candidate`, for all and ever.
    pub async fn settle_daily_word(
        &self,
        day: Day,
        language: WordLanguage,
        candidate: &DailyWord,
    ) -> Result<DailyWord> {
        self.writer.write(None, vec![candidate.insert(day, language)]).await?;
        self.daily_word(day, language).await?.ok_or(StoreError::Malformed)
    }

    /// When each word that has been a daily one last was.
    pub async fn last_days(&self, language: WordLanguage) -> Result<HashMap<String, Day>> {
        let query = sql!("SELECT phrase, MAX(day) FROM daily_words WHERE language = $1 GROUP BY phrase"; language.code());
        Ok(self
            .read(query, |row| Ok((row.text(0)?, Day(row.try_get(1)?))))
            .await?
            .into_iter()
            .collect())
    }

    /// How many days in a row, up to `last`, somebody in `server` has solved the word.
    pub async fn server_streak(
        &self,
        server: ServerId,
        last: Day,
        language: WordLanguage,
    ) -> Result<usize> {
        let query = sql!(
            "SELECT day FROM solved_days WHERE server_id = $1 AND language = $2 AND day <= $3 ORDER BY day DESC";
            server, language.code(), last
        );
        let days = self.read(query, |row| Ok(Day(row.try_get(0)?))).await?;
        Ok(days.into_iter().zip(0..).take_while(|&(day, back)| day == last.plus(-back)).count())
    }
}
