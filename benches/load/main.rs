//! Measures the bot on the stand-in Discord, beside a bot that does nothing but answer.
//!
//! `cargo bench --bench load -- [SCENARIO]... [--scale-down N]`

mod challenge;
mod clocks;
mod echo;
mod lists;
mod memory;
mod report;
mod rig;
mod speed;
#[path = "../../tests/support/mod.rs"]
mod support;
mod top;
mod usage;
mod worst;

use clap::{Parser, ValueEnum};
use strum::IntoStaticStr;

use self::report::Figure;
use self::rig::{Rig, Subject};

#[derive(Parser)]
struct Options {
    /// What to run; everything if none is named
    scenarios: Vec<Scenario>,
    /// Divides the amount of work, for a quick trial
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    scale_down: u16,
    /// Be the echo bot
    #[arg(long, hide = true)]
    echo: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Scenario {
    /// A guess every 10 ms, over 100 games
    Steady,
    /// 12 guesses in 1.2 s in one channel, which takes 5 messages in 5 s
    Crowd,
    /// The same by pressing one board, 80 ms from Discord
    Presses,
    /// 28,000 guesses, 50 at a time, as fast as they are answered
    Rush,
    /// Memory with 2,500 servers and 5,000 games
    Scale,
    /// Memory over 100,000 commands in ever new channels
    Soak,
    /// CPU per guess with 500 games running, and with 5,000
    Tenfold,
    /// 100 people practise at once, from a list of 20,000 entries and from one of 200
    Class,
    /// Leaderboards after a million games
    Top,
    /// Every command with the longest and oddest arguments, at the largest lists allowed
    Worst,
    /// 5,000 matches whose clocks run out
    Clocks,
    /// 500 players on a challenge of 50 words, beside the channel's own game
    Challenge,
}

impl Scenario {
    fn has_baseline(self) -> bool {
        matches!(self, Self::Steady | Self::Crowd | Self::Rush | Self::Scale)
    }

    async fn run(self, subject: Subject, options: &Options) -> Vec<Figure> {
        let rig = Rig::new(subject, options.scale_down.into()).await;
        let figures = match self {
            Self::Steady => speed::steady(&rig).await,
            Self::Crowd => speed::crowd(&rig).await,
            Self::Presses => speed::presses(&rig).await,
            Self::Rush => speed::rush(&rig).await,
            Self::Scale => memory::scale(&rig).await,
            Self::Soak => memory::soak(&rig).await,
            Self::Tenfold => speed::tenfold(&rig).await,
            Self::Class => lists::class(&rig).await,
            Self::Top => top::top(&rig).await,
            Self::Clocks => clocks::clocks(&rig).await,
            Self::Challenge => challenge::challenge(&rig).await,
            Self::Worst => worst::worst(&rig).await,
        };
        rig.stage.finish().await;
        figures
    }
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    if options.echo {
        return tokio::runtime::Runtime::new()?.block_on(echo::run());
    }
    // One thread, so that the stand-in leaves the other cores to the bot.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(measure(&options));
    Ok(())
}

async fn measure(options: &Options) {
    let named = &options.scenarios[..];
    report::print_head();
    for &scenario in if named.is_empty() { Scenario::value_variants() } else { named } {
        let ours = scenario.run(Subject::Hangman, options).await;
        let mut baseline = Vec::new();
        if scenario.has_baseline() {
            baseline = scenario.run(Subject::Echo, options).await;
        }
        report::print(scenario.into(), &ours, &baseline);
    }
}
