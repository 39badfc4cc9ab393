//! `hangman doctor`: all that start-up checks, reported together. It opens no gateway
//! connection, so it is safe beside a running bot, and it writes nothing unless it is given a channel.

use std::io::{self, Write};

use anyhow::{Context, anyhow, ensure};

use super::{environment, health, samples, setup};
use crate::common::{ChannelId, Location, PlayerId, ServerId, Shards, system_clock};
use crate::discord::{Application, INTENT_FIX, Rest, are_registered};
use crate::store::Condition;

#[derive(Default)]
struct Report {
    lines: Vec<String>,
    problems: usize,
}

impl Report {
    /// Passes a value on, or notes why there is none.
    fn check<T>(&mut self, result: anyhow::Result<T>) -> Option<T> {
        let note = |problem: anyhow::Error| {
            self.problems += 1;
            self.lines.push(format!("PROBLEM  {problem:#}"));
        };
        result.map_err(note).ok()
    }

    fn finding(&mut self, result: anyhow::Result<String>) {
        let finding = self.check(result);
        self.lines.extend(finding.map(|finding| format!("ok       {finding}")));
    }
}

pub async fn run(env_file: anyhow::Result<()>, channel: Option<ChannelId>) -> anyhow::Result<()> {
    let mut report = Report::default();
    report.check(env_file);
    if let Some(address) = report.check(environment::metrics_address()).flatten() {
        report.check(health::check_address(address).await);
    }
    report.check(environment::log_filter());
    report.check(environment::logs_as_json());
    report.check(environment::global_rate());
    let shards = report.check(environment::shards()).flatten();
    if report.problems == 0 {
        report.finding(Ok("the settings are valid".to_owned()));
    }
    let database = report.check(database().await);
    let has_run = matches!(database, Some((_, Condition::Current, _)));
    match database {
        Some((.., damage)) if !damage.is_empty() => {
            damage.into_iter().for_each(|problem| report.finding(Err(anyhow!(problem))));
        }
        sound => sound.into_iter().for_each(|(finding, ..)| report.finding(Ok(finding))),
    }
    if let Some((rest, application)) = report.check(application().await) {
        report.finding(Ok("Discord accepts the token".to_owned()));
        report.finding(intent(&application));
        application.problems.iter().for_each(|&problem| report.finding(Err(anyhow!(problem))));
        if has_run {
            report.finding(commands(&rest, &application).await);
        }
        report.finding(sessions(&application, shards));
        report.lines.push(privacy_policy(&application));
        if let Some(channel) = channel {
            try_samples(&mut report, &rest, &application, channel).await?;
        }
        report.lines.push(format!("\nInvite the bot with {}", application.invite_link()));
    }
    writeln!(io::stdout(), "{}", report.lines.join("\n"))?;
    ensure!(report.problems == 0, "problems found: {}", report.problems);
    Ok(())
}

/// The state of the database, and its damaged rows.
async fn database() -> anyhow::Result<(String, Condition, Vec<String>)> {
    let database = environment::database()?;
    let condition = database.check().await?;
    database.check_rights().await?;
    let (damaged, set_aside) =
        if condition == Condition::Current { database.damage().await? } else { Default::default() };
    let damaged = damaged.into_iter().map(|row| {
        format!("a row is damaged ({row}); the bot saves what it can of it when it next reads it")
    });
    let set_aside = set_aside.into_iter().map(|row| {
        format!("a row was damaged ({row}), and the bot saved what it could; the original is in the table `damaged`, where you may delete it")
    });
    let finding = match condition {
        Condition::New => format!("the database {database} will be set up at the first start"),
        Condition::Outdated => {
            format!("the database {database} will be migrated at the next start")
        }
        Condition::Current => format!("the database {database} is sound"),
    };
    Ok((finding, condition, damaged.chain(set_aside).collect()))
}

async fn application() -> anyhow::Result<(Rest, Application)> {
    /// A few requests are far below any limit.
    const RATE: f64 = 10.0;
    let rest = Rest::new(environment::token()?.ok_or_else(setup::missing_token)?, RATE)?;
    let application = Application::fetch(&rest).await?;
    Ok((rest, application))
}

async fn commands(rest: &Rest, application: &Application) -> anyhow::Result<String> {
    ensure!(
        are_registered(rest, application).await.context("cannot look at the slash commands")?,
        "Discord lacks this version's slash commands; start the bot, and if they are still missing, its log says what Discord refused"
    );
    Ok("Discord has the slash commands".to_owned())
}

async fn try_samples(
    report: &mut Report,
    rest: &Rest,
    application: &Application,
    channel: ChannelId,
) -> anyhow::Result<()> {
    // No message says which server it is for, so any will do.
    let location = Location { server: ServerId(channel.0), channel, ..Location::default() };
    for sample in samples::all(location, PlayerId(application.id.get()), system_clock()())? {
        let tried = sample.try_out(rest, channel).await;
        report.finding(tried.map(|()| format!("posted, edited and deleted {}", sample.name)));
    }
    Ok(())
}

/// The bot works without one, so a missing one is no problem.
fn privacy_policy(application: &Application) -> String {
    match &application.privacy_policy {
        Some(url) => format!("ok       `help` links the privacy policy at {url}"),
        None => "note     the application has no privacy policy, which Discord's terms require; publish docs/privacy.md, and \
            enter its address under General Information at https://discord.com/developers/applications"
            .to_owned(),
    }
}

fn intent(application: &Application) -> anyhow::Result<String> {
    ensure!(application.has_message_content, "the Message Content intent is off; {INTENT_FIX}");
    Ok("the Message Content intent is on".to_owned())
}

fn sessions(application: &Application, shards: Option<Shards>) -> anyhow::Result<String> {
    let (recommended, left) =
        (application.gateway.shards, application.gateway.session_start_limit.remaining);
    let shards = shards.unwrap_or(Shards::all(recommended));
    match application.session_wait(shards.count()) {
        Some(wait) => Err(anyhow!(
            "only {left} gateway sessions are left today; stop whatever keeps restarting the bot, and wait {} minutes",
            wait.as_secs().div_ceil(60)
        )),
        None => Ok(format!(
            "shards {shards} (Discord recommends {recommended}), with {left} gateway sessions left today"
        )),
    }
}
