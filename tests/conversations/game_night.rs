//! A whole match with thirty players, under the limit that Discord puts on a channel.
//!
//! Run it with `--show-output` to read the channel as they would.

use std::collections::BTreeMap;

use crate::matches::begin;
use crate::support::{BOT, Limit, Message, Speaker, conversation};

const WORDS: [&str; 3] = ["lighthouse", "marshmallow", "jack of all trades"];
/// What each word's crowd types, in waves: hits, repeats and misses. One
/// letter is always left for the solver.
const WAVES: [[&str; 2]; 3] = [
    ["eeoeistehoietho", "suaaranlurmltac"],
    ["aaoasarloamlsra", "hheietsnehiutoe"],
    ["eaeoasteraloets", "dfiaciduofkecsl"],
];

/// The points that `message` puts after each mention.
fn scores(message: &Message, after: &str) -> BTreeMap<String, usize> {
    let (_, listed) = message.content.split_once(after).expect("scores");
    let score = |entry: &str| {
        let (id, rest) = entry.split_once("> ")?;
        let points = rest.trim_start_matches('+').split([' ', ',']).next()?;
        Some((id.to_owned(), points.parse().ok()?))
    };
    listed.split("<@").skip(1).map(|entry| score(entry).expect("a score")).collect()
}

conversation!(thirty_players_can_follow_a_match_under_the_rate_limit, async |stage| {
    let (host, room) = (&stage.moderator, &stage.room);
    let mut crowd: Vec<Speaker> =
        (0..30).map(|n| stage.add_player(&format!("player{n}"))).collect();
    begin(stage, &WORDS).await;
    stage.discord.configure(|discord| discord.channel_limit = Limit::CHANNEL);

    let mut earned = BTreeMap::<String, usize>::new();
    for (number, (word, waves)) in (1..).zip(WORDS.iter().zip(WAVES)) {
        for (players, letters) in crowd.chunks(15).zip(waves) {
            for (player, letter) in players.iter().zip(letters.chars()) {
                player.say(&format!("!guess {letter}"));
            }
            room.reply().await;
        }
        crowd[29].say(word);
        let result = room.reply_where(|reply| reply.says("The word was")).await;
        result.assert_says(&format!("{} won! The word was **{word}**", crowd[29].mention()));
        for (player, points) in scores(&result, "Points:") {
            *earned.entry(player).or_default() += points;
        }
        let standings = room.reply().await;
        if number < WORDS.len() {
            standings.assert_says(&format!("Standings after word {number} of 3"));
            host.press(&standings, "Next word").await.assert_says("Word");
        } else {
            assert_eq!(scores(&standings, "The match is over"), earned);
        }
        crowd.rotate_left(11);
    }

    assert!(earned.len() > 10, "the points went to only {earned:?}");
    assert!(stage.discord.requests().iter().all(|request| request.status() != Some(429)));
    let mut posts = room.visible();
    posts.retain(|message| message.author == BOT);
    assert!(posts.len() <= 45, "90 guesses took {} messages", posts.len());
    for post in posts {
        assert!(post.content.matches("No life lost").count() <= 3, "{}", post.content);
        println!("{}\n────────", post.content);
    }
});
