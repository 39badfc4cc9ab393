//! A channel whose words the model cannot know: evil games, and members' own in Swedish. One member
//! is banned there, and autoplay is on.

use rand::prelude::*;

use crate::support::{Board, Message, Speaker, Stage};

const SECRET: &str = "smörgåsbord";

pub struct Club {
    setter: Speaker,
    player: Speaker,
    banned: Speaker,
    board: Message,
    pressed: String,
    is_evil: bool,
}

impl Club {
    pub async fn new(stage: &Stage) -> Self {
        let room = stage.server.add_room();
        let [setter, player, banned] =
            ["setter", "player", "banned"].map(|name| stage.add_player(name).in_room(&room));
        for setting in ["setters everyone", "language sv", "autoplay 24h"] {
            stage.admin.in_room(&room).ask(&format!("!hangman config {setting} here")).await;
        }
        stage.admin.in_room(&room).ask(&format!("!hangman ban {}", banned.mention())).await;
        let board = player.slash("hangman evil").await;
        Self { setter, player, banned, board, pressed: String::new(), is_evil: true }
    }

    /// The banned member presses a letter that nobody else does.
    pub fn act(&mut self, rng: &mut StdRng) {
        let letters = self
            .board
            .labels()
            .into_iter()
            .filter(|label| label.chars().count() == 1 && label != "q");
        self.banned.press(&self.board, "q");
        for letter in letters.sample(rng, 4) {
            self.player.press(&self.board, &letter);
            self.pressed += &letter;
        }
    }

    /// What is stored is what was pressed, up to a kill, and no board of the game contradicts another.
    pub async fn reconcile(&mut self, was_killed: bool) {
        let status = self.player.slash("hangman status").await;
        let shown = self.player.room.catch_up().into_iter().chain([status.clone()]);
        let boards: Vec<Board> =
            shown.filter(Message::has_board).map(|message| message.board()).collect();
        for board in &boards {
            assert!(self.pressed.starts_with(&board.tried.replace('–', "")));
            let word = boards.iter().min_by_key(|board| board.blanks()).expect("a board").word();
            let agrees = |(own, last): (char, char)| {
                own == last || (own == '_' && !board.tried.contains(last))
            };
            assert!(board.word().chars().zip(word.chars()).all(agrees), "{board:?} against {word}");
        }
        if status.has_board() {
            let stored = status.board().tried.replace('–', "");
            assert!(was_killed || stored == self.pressed);
            (self.board, self.pressed) = (status, stored);
        } else {
            (self.is_evil, self.pressed) = (!self.is_evil, String::new());
            self.board = if self.is_evil {
                self.player.slash("hangman evil").await
            } else {
                self.setter.slash("hangman custom").form().await.submit(&[SECRET]).await
            };
        }
    }
}
