//! Play that stores what is new in 0.2.0, and play that proves it is still there, by that release's
//! own control ids.

use std::collections::BTreeMap;

use super::scene::solve;
use crate::duels::open_board;
use crate::support::{File, Message, Room, Stage};

const BANNED: &str = "700000000000000777";

pub struct Additions {
    pub club: Room,
    pub evil: Room,
    pub arena: Room,
}

/// Control ids, each under a name for what it does.
pub type Controls = BTreeMap<String, String>;

impl Additions {
    pub fn on(stage: &Stage) -> Self {
        let [club, evil, arena] = [(); 3].map(|()| stage.server.add_room());
        Self { club, evil, arena }
    }

    /// Leaves a ban, a style, an import, a team match in Swedish, an evil game, two duels and a schedule.
    pub async fn play(&self, stage: &Stage) -> Controls {
        let mut controls = Controls::new();
        let mut keep = |name: &str, message: &Message, label: &str| {
            controls.insert(name.to_owned(), message.control(label).expect(label).custom_id);
        };
        let (admin, player) = (stage.admin.in_room(&self.club), stage.owner.in_room(&self.club));
        for line in
            [&format!("ban {BANNED}"), "config teams 2 here", "config timezone Europe/Berlin here"]
        {
            admin.ask(&format!("!hangman {line}")).await;
        }
        stage.moderator.slash("hangman me").with("style", "plain").await;
        let import = admin
            .upload("!hangman words import djur sv", File::new("djur.txt", "häst\nkatt"))
            .await;
        keep("check", &import, "See how it was read");
        keep("undo", &import, "Undo");
        admin.ask("!hangman words add pair banana").await;
        keep("remove", &admin.ask(&format!("!hangman top remove {BANNED}")).await, "Take them off");
        admin.ask("!hangman match djur").await;
        player.say("!guess häst");
        let standings = self.club.reply_where(|message| message.says("Standings")).await;
        keep("team", &standings, "🔵 Blue");
        keep("next", &standings, "Next word");

        let player = player.in_room(&self.evil);
        keep("evil letter", &player.ask("!hangman evil").await, "q");
        keep("letters", &player.ask("!guess e").await, "Letters");

        let (admin, player) = (admin.in_room(&self.arena), player.in_room(&self.arena));
        let card = admin.ask(&format!("!hangman duel {} pair", player.mention())).await;
        for duelist in [&player, &admin] {
            let board = open_board(duelist, &card).await;
            if duelist.id == admin.id {
                duelist.press(&board, "z").await;
            }
            solve(duelist, &board, "banana").await;
        }
        keep(
            "rematch",
            &self.arena.reply_where(|message| message.says("won the duel")).await,
            "Rematch",
        );
        let card = player.slash("hangman duel").await;
        keep("join", &card, "Play");
        keep("close", &card, "No more players");
        keep("duel letter", &open_board(&player, &card).await, "e");
        admin.slash("hangman config").with("key", "announce").with("value", "09:00").await;
        controls
    }

    /// Carries on from [`play`](Self::play) on any later day, when the open duel and the import may
    /// have run out.
    pub async fn resume(&self, stage: &Stage, controls: &Controls) {
        let (admin, player) = (&stage.admin, &stage.owner);
        admin.slash("hangman ban").await.assert_says(BANNED);
        stage.moderator.slash("hangman me").await.assert_says("`plain`");
        player.slash("hangman stats").with("scope", "me").await.assert_says("Duels: 1 won");
        let announce = admin.in_room(&self.arena).slash("hangman config").with("key", "announce");
        announce.await.assert_says("`09:00`");

        for (name, person, room, expected) in [
            ("team", player, &self.club, &["joined team 🔵"][..]),
            ("next", admin, &self.club, &["Word 2 of 2 · djur"]),
            ("check", admin, &self.club, &["(Swedish)", "nothing to check"]),
            ("undo", admin, &self.club, &["is deleted", "nothing to check"]),
            ("remove", admin, &self.club, &["is off the leaderboards"]),
            ("letters", player, &self.evil, &["already guessed: e", "already guessed: ~~e~~"]),
            ("evil letter", player, &self.evil, &["guessed **q**"]),
            ("join", player, &self.arena, &["guesses left", "doesn't count", "game is over"]),
            (
                "duel letter",
                player,
                &self.arena,
                &["guessed **e**", "doesn't count", "game is over"],
            ),
            (
                "close",
                &stage.alice,
                &self.arena,
                &["Only its host", "game is over", "doesn't count"],
            ),
            ("rematch", admin, &self.arena, &["challenges"]),
        ] {
            let person = person.in_room(room);
            let reply = person.press_id(&person.slash("hangman help").await, &controls[name]).await;
            assert!(expected.iter().any(|phrase| reply.says(phrase)), "{name}: {}", reply.content);
        }
    }
}
