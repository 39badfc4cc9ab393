//! Why nothing was done, and what to do instead.

use super::voice::say;
use super::{Surface, Voice, config, lists};
use crate::catalogue;
use crate::command::Mistake;
use crate::game::{BadMove, Night};
use crate::reply::Refusal;

pub fn text(voice: Voice<'_>, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Unclear(mistake) => unclear(voice, *mistake),
        Refusal::Move(bad) => bad_move(voice, *bad),
        Refusal::List(refusal) => lists::refusal(voice, refusal),
        Refusal::GameOver => say!(voice, "game-over"),
        Refusal::AlreadyRunning => say!(voice, "already-running"),
        Refusal::SecretWhileRunning => say!(voice, "secret-while-running"),
        Refusal::Unfit(why) => say!(voice, "unfit", why = lists::unfit(voice, *why)),
        Refusal::Blocked => say!(voice, "blocked"),
        Refusal::DailyBlocked => say!(voice, "daily-blocked"),
        Refusal::NotOptions(nearest) => {
            suggest(voice, say!(voice, "not-options"), nearest.as_deref())
        }
        Refusal::NotOptionsOrSecret(_) if voice.surface == Surface::Terminal => {
            say!(voice, "not-options")
        }
        Refusal::NotOptionsOrSecret(None) => {
            format!("{} {}", say!(voice, "not-options"), say!(voice, "only-moderators-set"))
        }
        Refusal::NotOptionsOrSecret(Some(nearest)) => {
            format!(
                "{} {}",
                say!(voice, "did-you-mean", name = nearest),
                say!(voice, "mark-your-secret")
            )
        }
        Refusal::NoCategory(language) => {
            let name = catalogue::language_name(voice.language, *language);
            say!(
                voice,
                "no-category",
                language = name,
                names = lists::category_names(voice, *language)
            )
        }
        Refusal::Disabled => say!(voice, "disabled"),
        Refusal::NeedsServer => say!(voice, "needs-server"),
        Refusal::NeedsModerator => say!(voice, "needs-moderator"),
        Refusal::NeedsModeratorToSet => say!(voice, "only-moderators-set"),
        Refusal::NeedsModeratorToStart => say!(voice, "needs-moderator-to-start"),
        Refusal::NeedsManageServer => say!(voice, "needs-manage-server"),
        Refusal::NeedsManageServerOrHere(key) => {
            say!(voice, "needs-manage-server-or-here", key = key.name())
        }
        Refusal::NotYourGame => say!(voice, "not-your-game"),
        Refusal::MatchRunning => say!(voice, "match-running"),
        Refusal::BetweenWords => say!(voice, "between-words"),
        Refusal::NoMatch => say!(voice, "no-match"),
        Refusal::MatchLength => say!(voice, "match-length", max = Night::MAX_WORDS),
        Refusal::BadValue(key) => {
            say!(voice, "bad-value", key = key.name(), allowed = config::allowed(voice, *key))
        }
        Refusal::Busy => say!(voice, "busy"),
        Refusal::NotSaved => say!(voice, "not-saved"),
        Refusal::Fault => say!(voice, "fault"),
    }
}

fn unclear(voice: Voice<'_>, mistake: Mistake) -> String {
    match mistake {
        Mistake::Command { nearest, .. } => suggest(voice, say!(voice, "unknown-command"), nearest),
        Mistake::Setting { nearest } => suggest(voice, say!(voice, "unknown-setting"), nearest),
        Mistake::Lists => say!(voice, "lists-how"),
        Mistake::Stats => say!(voice, "usage-stats"),
        Mistake::Top => say!(voice, "usage-top"),
        Mistake::Daily => say!(voice, "usage-daily", languages = lists::language_codes()),
    }
}

fn bad_move(voice: Voice<'_>, bad: BadMove) -> String {
    match bad {
        BadMove::NoGame => say!(voice, "no-game"),
        BadMove::Setter => say!(voice, "setter"),
        BadMove::Paused(wait) => say!(voice, "paused", n = wait.as_millis().div_ceil(1_000)),
        BadMove::NotALetter => say!(voice, "not-a-letter"),
        BadMove::OtherScript(letter) => say!(voice, "other-script", letter = letter.to_string()),
        BadMove::RepeatedLetter(letter) => {
            say!(voice, "repeated-letter", letter = letter.to_string())
        }
        BadMove::RepeatedWord => say!(voice, "repeated-word"),
        BadMove::WrongLength(n) => say!(voice, "wrong-length", n = n),
        BadMove::HintOnLastLife => say!(voice, "hint-last-life"),
        BadMove::HintOnLastLetter => say!(voice, "hint-last-letter"),
        BadMove::HintsUsed => say!(voice, "hints-used"),
    }
}

fn suggest(voice: Voice<'_>, otherwise: String, nearest: Option<&str>) -> String {
    nearest.map_or(otherwise, |name| say!(voice, "did-you-mean", name = name))
}
