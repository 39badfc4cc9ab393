//! What a process has used, from Linux's `/proc`. Elsewhere there are no figures.

use std::fs;

use crate::support::Bot;

/// The unit of times in `/proc`, whatever the kernel's own tick.
const MS_PER_TICK: f64 = 10.0;

fn read(bot: &Bot, file: &str) -> Option<String> {
    fs::read_to_string(format!("/proc/{}/{file}", bot.pid())).ok()
}

/// User and system time so far, over all its threads.
fn cpu_ms(bot: &Bot) -> Option<f64> {
    let stat = read(bot, "stat")?;
    let (_name, fields) = stat.rsplit_once(')')?;
    let times = fields.split_whitespace().skip(11).take(2);
    times.map(|ticks| Some(ticks.parse::<f64>().ok()? * MS_PER_TICK)).sum()
}

/// Does `work`, and tells how many milliseconds of CPU the bot spent meanwhile.
pub async fn cpu_during<T>(bot: &Bot, work: impl Future<Output = T>) -> (T, Option<f64>) {
    let before = cpu_ms(bot);
    let result = work.await;
    (result, cpu_ms(bot).zip(before).map(|(after, before)| after - before))
}

/// The CPU time so far of the threads that all servers share: the main one and the gateway's.
pub fn shared_threads_ms(bot: &Bot) -> Option<f64> {
    let threads = fs::read_dir(format!("/proc/{}/task", bot.pid())).ok()?;
    let ids = threads.filter_map(|thread| thread.ok()?.file_name().into_string().ok());
    let is_shared = |id: &String| {
        *id == bot.pid().to_string()
            || read(bot, &format!("task/{id}/comm")).is_some_and(|name| name.trim() == "gateway")
    };
    let nanoseconds = |id: String| -> Option<f64> {
        read(bot, &format!("task/{id}/schedstat"))?.split(' ').next()?.parse().ok()
    };
    ids.filter(is_shared).map(|id| Some(nanoseconds(id)? / 1e6)).sum()
}

pub fn resident_mib(bot: &Bot) -> Option<f64> {
    let status = read(bot, "status")?;
    let kib = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}
