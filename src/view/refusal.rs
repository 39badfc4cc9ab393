//! Why nothing was done, and what to do instead.

use std::time::Duration;

use super::controls::{self, Button, ButtonStyle};
use super::renderer::{code_list, fit, say, timestamp};
use super::{Message, Priority, Renderer, Surface, bans, config, lists, reading};
use crate::command::{MAX_BAN, Mistake};
use crate::common::{DAY, PlayerId};
use crate::game::{BadMove, HeldBack, Match, Terms};
use crate::reply::{ChallengeRefusal, Permission, Refusal, RoleProblem};

/// Room for five mentions.
const CHANNELS_ROOM: usize = 160;

/// With a button, where one press would put things right.
pub fn message(r: Renderer<'_>, player: PlayerId, refusal: &Refusal) -> Message {
    let mut text = text(r, refusal);
    // In a busy channel, people need to see whose command it was.
    if matches!(r.surface, Surface::Typed | Surface::Mention) {
        text = format!("{} {text}", r.who(player));
    }
    let button = |line: &str, label, style| Button::new(None, line, say!(r, label), style).alone();
    let controls = match refusal {
        Refusal::UnconfirmedRole(role) => button(
            &format!("config champion <@&{role}> confirm"),
            "button-no-powers",
            ButtonStyle::Danger,
        ),
        Refusal::Disabled { is_moderator: true, .. } => {
            button("config enabled on here", "button-turn-on", ButtonStyle::Secondary)
        }
        Refusal::Unclear(Mistake::ChannelSetting(_)) => controls::open_panel(r, None).alone(),
        _ => Vec::new(),
    };
    Message { controls, priority: Priority::Refusal, ..Message::note(r, text) }
}

fn text(r: Renderer<'_>, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Unclear(mistake) => unclear(r, *mistake),
        Refusal::Move(bad) => bad_move(r, *bad),
        Refusal::List(refusal) => lists::refusal(r, refusal),
        Refusal::GameOver => say!(r, "game-over"),
        Refusal::PrivateGameOver => say!(r, "private-game-over"),
        Refusal::AlreadyRunning => say!(r, "already-running"),
        Refusal::AlreadyShared => say!(r, "already-shared"),
        Refusal::SecretWhileRunning => say!(r, "secret-while-running"),
        Refusal::Unfit(why) => say!(r, "unfit", why = reading::unfit(r, *why)),
        Refusal::Blocked => say!(r, "blocked"),
        Refusal::DailyBlocked => say!(r, "daily-blocked"),
        Refusal::DailyPlayed => say!(r, "daily-played"),
        Refusal::NotOptions(nearest) => suggest(r, say!(r, "not-options"), nearest.as_deref()),
        Refusal::NotOptionsOrSecret(_) if r.surface == Surface::Terminal => say!(r, "not-options"),
        Refusal::NotOptionsOrSecret(None) => {
            format!("{} {}", say!(r, "not-options"), say!(r, "only-moderators-set"))
        }
        Refusal::NotOptionsOrSecret(Some(nearest)) => {
            format!("{} {}", say!(r, "did-you-mean", name = nearest), say!(r, "mark-your-secret"))
        }
        Refusal::NoCategory(language) => {
            let name = r.locale.language_name(*language);
            say!(r, "no-category", language = name, names = lists::category_names(r, *language))
        }
        Refusal::Disabled { others, .. } if others.is_empty() => say!(r, "disabled"),
        Refusal::Disabled { others, .. } => {
            let channels = others.iter().map(|channel| format!("<#{channel}>"));
            say!(r, "disabled-but-there", channels = fit(r, channels, ", ", CHANNELS_ROOM))
        }
        Refusal::StillWanted => say!(r, "still-wanted"),
        Refusal::CannotPing => say!(r, "cannot-ping"),
        Refusal::NothingToUndo => say!(r, "nothing-to-undo"),
        Refusal::NeedsServer => say!(r, "needs-server"),
        Refusal::NeedsModerator => say!(r, "needs-moderator"),
        Refusal::NeedsServerModerator => say!(r, "needs-server-moderator"),
        Refusal::NeedsModeratorToSet => say!(r, "only-moderators-set"),
        Refusal::NeedsModeratorToStart => say!(r, "needs-moderator-to-start"),
        Refusal::NeedsManageServer => say!(r, "needs-manage-server"),
        Refusal::NeedsManageServerOrHere(key) => {
            say!(r, "needs-manage-server-or-here", key = key.name())
        }
        Refusal::NotYourGame => say!(r, "not-your-game"),
        Refusal::MatchRunning => say!(r, "match-running"),
        Refusal::NoMatch => say!(r, "no-match"),
        Refusal::JustMovedOn => say!(r, "just-moved-on"),
        Refusal::MatchLength => say!(r, "match-length", max = Match::MAX_WORDS),
        Refusal::NoTeams => say!(r, "no-teams"),
        Refusal::NoSuchTeam(count) => {
            let names = (0..*count).map(|team| r.locale.team_name(team).to_lowercase());
            say!(r, "no-such-team", names = code_list(names))
        }
        Refusal::TeamsAreFixed => say!(r, "teams-are-fixed"),
        Refusal::Challenge(refusal) => challenge(r, refusal),
        Refusal::BadValue(key) => {
            say!(r, "bad-value", key = key.name(), allowed = config::allowed(r, *key))
        }
        Refusal::RoleIsEveryone => say!(r, "role-is-everyone"),
        Refusal::NotAPlace(places) => say!(r, "not-a-place", names = code_list(places)),
        Refusal::OnlyForTheServer(key) => say!(r, "only-for-the-server", key = key.name()),
        Refusal::Role(problem) => role(r, *problem),
        Refusal::Banned(ends_at) => say!(r, "you-are-banned", end = bans::end(r, *ends_at)),
        Refusal::NotBanned => say!(r, "not-banned"),
        Refusal::NoSuchChannel => say!(r, "no-such-channel"),
        Refusal::Busy => say!(r, "busy"),
        Refusal::Missed => say!(r, "missed-command"),
        Refusal::CannotPost(permission) => cannot_post(r, "match-cannot-post", *permission),
        Refusal::UnconfirmedRole(_) => role(r, RoleProblem::HiddenChannels),
        Refusal::NotSaved => say!(r, "not-saved"),
        Refusal::Fault => say!(r, "fault"),
    }
}

fn challenge(r: Renderer<'_>, refusal: &ChallengeRefusal) -> String {
    match refusal {
        ChallengeRefusal::NeedsCompany => say!(r, "challenge-needs-company"),
        ChallengeRefusal::OneOpponent => say!(r, "challenge-one-opponent"),
        ChallengeRefusal::OutOfRange => {
            let days = Terms::DURATIONS.end().as_secs() / DAY.as_secs();
            say!(r, "challenge-range", words = *Terms::WORDS.end(), days)
        }
        ChallengeRefusal::TooManyOpen(open) => say!(r, "challenge-too-many", n = *open),
        ChallengeRefusal::NotInvited => say!(r, "challenge-not-invited"),
        ChallengeRefusal::Closed => say!(r, "challenge-closed"),
        ChallengeRefusal::AlreadyPlayed => say!(r, "challenge-played"),
        ChallengeRefusal::NotYours => say!(r, "challenge-not-yours"),
        ChallengeRefusal::NothingToReport => say!(r, "report-empty"),
        ChallengeRefusal::AlreadyRematched => say!(r, "already-rematched"),
    }
}

pub fn role(r: Renderer<'_>, problem: RoleProblem) -> String {
    match problem {
        RoleProblem::AskerCannotManage => say!(r, "needs-manage-roles"),
        RoleProblem::BotCannotManage => say!(r, "role-bot-cannot-manage"),
        RoleProblem::Unknown => say!(r, "role-unknown"),
        RoleProblem::Managed => say!(r, "role-managed"),
        RoleProblem::Moderates => say!(r, "role-moderates"),
        RoleProblem::HiddenChannels => say!(r, "role-hidden-channels"),
        RoleProblem::NotBelowAsker => say!(r, "role-not-below-setter"),
        RoleProblem::NotBelowBot => say!(r, "role-not-below-bot"),
        RoleProblem::TwoFactor => say!(r, "role-two-factor"),
        RoleProblem::Unreachable => say!(r, "fault"),
    }
}

pub fn cannot_post(r: Renderer<'_>, key: &str, permission: Permission) -> String {
    let permission = match permission {
        Permission::ViewChannel => say!(r, "permission-view"),
        Permission::SendMessages => say!(r, "permission-send"),
        Permission::SendMessagesInThreads => say!(r, "permission-threads"),
        Permission::UseExternalApps => return say!(r, "forced-private"),
    };
    say!(r, key, permission)
}

fn unclear(r: Renderer<'_>, mistake: Mistake) -> String {
    match mistake {
        Mistake::Command { nearest, .. } => suggest(r, say!(r, "unknown-command"), nearest),
        Mistake::Setting { nearest } => suggest(r, say!(r, "unknown-setting"), nearest),
        Mistake::ChannelSetting(Some(channel)) => {
            say!(r, "channel-setting", channel = format!("<#{channel}>"))
        }
        Mistake::ChannelSetting(None) => say!(r, "channel-setting-here"),
        Mistake::ExtraWords(name) => say!(r, "extra-words", name),
        Mistake::TooLong { limit, .. } => say!(r, "too-long", n = limit),
        Mistake::OutdatedControl => say!(r, "outdated-control"),
        Mistake::LongGuess => say!(r, "long-guess"),
        Mistake::Lists => say!(r, "lists-how"),
        Mistake::Stats => say!(r, "usage-stats"),
        Mistake::Top => say!(r, "usage-top"),
        Mistake::Ban => say!(r, "usage-ban", days = MAX_BAN.as_secs() / DAY.as_secs()),
        Mistake::Me => say!(r, "own-style-how"),
        Mistake::Language(name) => {
            say!(r, "usage-language", name, languages = lists::language_codes())
        }
    }
}

fn bad_move(r: Renderer<'_>, bad: BadMove) -> String {
    let seconds = |wait: Duration| wait.as_millis().div_ceil(1_000);
    match bad {
        BadMove::NoGame => say!(r, "no-game"),
        BadMove::BetweenWords(Some(at)) => say!(r, "standings-next-at", when = timestamp(at)),
        BadMove::BetweenWords(None) => say!(r, "between-words"),
        BadMove::Setter => say!(r, "setter"),
        BadMove::HeldBack(HeldBack::Paused(wait)) => say!(r, "paused", n = seconds(wait)),
        BadMove::HeldBack(HeldBack::OthersTurn(wait)) => say!(r, "others-turn", n = seconds(wait)),
        BadMove::HeldBack(HeldBack::LastLife) => say!(r, "last-life"),
        BadMove::HeldBack(HeldBack::OnlyTheAnswer) => say!(r, "only-the-answer"),
        BadMove::HeldBack(HeldBack::OutOfGuesses) => say!(r, "out-of-guesses"),
        BadMove::NotALetter => say!(r, "not-a-letter"),
        BadMove::Jamo => say!(r, "jamo"),
        BadMove::OtherScript(letter) => say!(r, "other-script", letter = letter.to_string()),
        BadMove::RepeatedLetter(letter) => {
            say!(r, "repeated-letter", letter = letter.to_string())
        }
        BadMove::RepeatedWord => say!(r, "repeated-word"),
        BadMove::RuledOut => say!(r, "ruled-out"),
        BadMove::WrongLength(n) => say!(r, "wrong-length", n),
        BadMove::HintOnLastLife => say!(r, "hint-last-life"),
        BadMove::HintOnLastLetter => say!(r, "hint-last-letter"),
        BadMove::HintsUsed => say!(r, "hints-used"),
    }
}

fn suggest(r: Renderer<'_>, otherwise: String, nearest: Option<&str>) -> String {
    nearest.map_or(otherwise, |name| say!(r, "did-you-mean", name))
}
