//! A server in which nobody acts, and things happen by themselves: a match's clock, autoplay, the
//! daily post and the champion role.

use serenity::all::{Permissions, RoleId};

use crate::operating::{eventually, execute};
use crate::schedules::make_it_last_week;
use crate::support::{BOT, Room, Server, Stage};

pub struct Clockwork {
    server: Server,
    prize: RoleId,
    quiz: Room,
    lounge: Room,
    news: Room,
}

impl Clockwork {
    pub fn new(stage: &Stage) -> Self {
        let server = stage.add_server("en-US");
        let managers = server.add_role(Permissions::MANAGE_ROLES);
        server.set_roles(BOT, &[server.roles_of(BOT), vec![managers]].concat());
        let prize = server.add_role(Permissions::empty());
        let [quiz, lounge, news] = [(); 3].map(|()| server.add_room());
        Self { server, prize, quiz, lounge, news }
    }

    pub fn rooms(&self) -> [&Room; 3] {
        [&self.quiz, &self.lounge, &self.news]
    }

    pub async fn wind_up(&self, stage: &Stage) {
        let owner = stage.owner.in_room(&self.lounge);
        let mut panel = owner.slash("hangman config").await;
        for step in ["Daily word and autoplay", "Only this channel", "Autoplay", "5 seconds"] {
            panel = owner.press(&panel, step).await;
        }
        let champion = format!("config champion <@&{}>", self.prize);
        for (room, line) in [
            (&self.news, champion.as_str()),
            (&self.news, "config announce 00:00"),
            (&self.lounge, "start ||fig||"),
            (&self.quiz, "words add quiz banana\ncherry"),
            (&self.quiz, "config clock 10s here"),
            (&self.quiz, "match quiz"),
        ] {
            stage.owner.in_room(room).ask(&format!("!hangman {line}")).await;
        }
        for (room, word) in [(&self.lounge, "fig"), (&self.quiz, "banana")] {
            stage.alice.in_room(room).ask(&format!("!guess {word}")).await.assert_says("won!");
        }
    }

    /// While the bot is down, makes today's post and this week's move of the role due.
    pub async fn turn_calendar(&self, stage: &Stage) {
        make_it_last_week(stage, self.server.id).await;
        execute(stage, "UPDATE last_runs SET ran_at = 1").await;
    }

    /// Each thing has happened once, and no word was revealed before its board was shown.
    pub async fn audit(&self, stage: &Stage) {
        self.quiz.reply_where(|reply| reply.says("Word 2 of 2")).await;
        let podium = self.quiz.reply_where(|reply| reply.says("The match is over")).await;
        podium.assert_says(&format!("🥇 {}", stage.alice.mention()));
        let places = |room: &Room, phrase: &str| -> Vec<usize> {
            let messages = room.visible().into_iter().enumerate();
            messages.filter(|(_, message)| message.says(phrase)).map(|(place, _)| place).collect()
        };
        let [boards, reveals] = ["Word 2 of 2", "**cherry**"].map(|text| places(&self.quiz, text));
        assert!(reveals.len() == 1 && boards[0] < reveals[0], "{boards:?}, {reveals:?}");
        assert_eq!(places(&self.quiz, "The match is over").len(), 1);
        assert_eq!(places(&self.lounge, "New game").len(), 1);
        assert_eq!(places(&self.news, "Today's word").len(), 1);
        let has_prize = async || self.server.roles_of(stage.alice.id) == [self.prize];
        eventually("the champion role", has_prize).await;
        eventually("the champion's post", async || !places(&self.news, "new champion").is_empty())
            .await;
        assert_eq!(places(&self.news, "new champion").len(), 1);
        self.rooms().into_iter().for_each(|room| drop(room.catch_up()));
    }
}
