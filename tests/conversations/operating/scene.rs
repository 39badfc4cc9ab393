//! Play that leaves something of every kind in the database, and play that proves it is still there.
//!
//! It is acted by the staff, whose ids are the same on every stage.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::scene_0_2::Additions;
use crate::support::{File, Message, Room, Speaker, Stage};

/// The channels that the scene is played in.
pub struct Scene {
    pub game: Room,
    pub night: Room,
    pub additions: Additions,
}

impl Scene {
    pub fn on(stage: &Stage) -> Self {
        Self {
            game: stage.room.clone(),
            night: stage.server.add_room(),
            additions: Additions::on(stage),
        }
    }

    pub fn rooms(&self) -> [&Room; 5] {
        let Additions { club, evil, arena } = &self.additions;
        [&self.game, &self.night, club, evil, arena]
    }

    /// Leaves settings, a list, a block, records, finished daily words, a game and a match.
    pub async fn play(&self, stage: &Stage) {
        let (admin, player) = (&stage.admin, &stage.owner);
        admin.ask("!hangman config lives 8").await.assert_says("is now");
        admin.ask("!hangman config prefix ? here").await.assert_says("is now");
        let list = File::new("zoo.csv", "word,clue\notter,Swims\némeu,Runs\ngiraffe,Tall\n");
        admin.upload("?hangman words import zoo", list).await.assert_says("3 entries");
        admin.ask("?hangman words block zyzzyva").await.assert_says("won't come up");

        admin.ask("?hangman start ||melon||").await.board();
        player.ask("?guess melon").await.assert_says("won");
        admin.ask("?hangman start ||banana||").await.board();
        player.ask("?guess a").await.board();
        player.ask("?guess z").await.board();

        admin.in_room(&self.night).ask("!hangman match zoo").await.assert_says("Word 1 of 3");
        player.in_room(&self.night).ask("!guess otter").await.assert_says("won");
        self.night.reply_where(|message| message.says("Standings")).await;
        admin.in_room(&self.night).ask("!hangman next").await.assert_says("Word 2 of 3");
        player.in_room(&self.night).ask("!guess m").await.board();
        player.slash("hangman practice").await.board();

        avoid_midnight().await;
        let word = learn_daily_word(&stage.moderator).await;
        solve(player, &player.slash("hangman daily").await, &word).await.assert_says("won");
    }

    /// Carries on from [`play`](Self::play), on any later day.
    pub async fn resume(&self, stage: &Stage) {
        let (admin, player) = (&stage.admin, &stage.owner);
        let record = player.slash("hangman stats").with("scope", "me").await;
        assert!(
            record.says("Wins: 2") || record.says("Wins: 3") && record.says("Duels"),
            "{}",
            record.content
        );
        let daily = record.content.lines().find(|line| line.starts_with("Daily streak"));
        assert!(daily.is_some_and(|line| line.ends_with("(best 1)")), "{}", record.content);
        player.ask("?hangman top all").await.assert_says("🥇 owner");

        let board = player.ask("?guess n").await.board();
        assert_eq!((board.word().as_str(), board.guesses_left), ("_ a n a n a", Some(7)));
        assert_eq!(player.ask("?guess b").await.totals(), (2, 2, 0));
        admin.ask("?hangman start ||zyzzyva||").await.assert_says("blocked");
        assert_eq!(player.ask("?hangman start").await.board().guesses_left, Some(8));

        let (admin, player) = (admin.in_room(&self.night), player.in_room(&self.night));
        assert_eq!(player.ask("!guess e").await.assert_says("Runs").board().word(), "é m e _");
        admin.say("!hangman next");
        self.night.reply_where(|message| message.says("Word 3 of 3")).await;
        player.say("!guess giraffe");
        let podium = self.night.reply_where(|message| message.says("The match is over")).await;
        podium.assert_says(&player.mention());
    }
}

/// Waits if the day is about to end, so that the next minute has one daily word.
pub async fn avoid_midnight() {
    const DAY: u64 = 24 * 60 * 60;
    let left = DAY - SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() % DAY;
    if left <= 60 {
        tokio::time::sleep(Duration::from_secs(left)).await;
    }
}

/// Loses today's word, which reveals it.
pub async fn learn_daily_word(player: &Speaker) -> String {
    let mut message = player.slash("hangman daily").await;
    let length = message.board().blanks();
    for letter in ["q", "x", "z", "j", "v", "k"] {
        message = solve(player, &message, &letter.repeat(length)).await;
    }
    let (_, rest) = message.content.split_once("The word was **").expect("a lost game");
    rest.split("**").next().unwrap().to_owned()
}

pub async fn solve(player: &Speaker, board: &Message, answer: &str) -> Message {
    player.press(board, "Solve").form().await.submit(&[answer]).await
}
