//! Figures, and the table that shows them.

use std::time::Duration;

pub struct Figure {
    name: String,
    /// `None` where the system cannot tell.
    value: Option<f64>,
    decimals: usize,
}

impl Figure {
    pub fn new(name: impl Into<String>, value: impl Into<Option<f64>>, decimals: usize) -> Self {
        Self { name: name.into(), value: value.into(), decimals }
    }

    pub fn count(name: &str, count: usize) -> Self {
        Self::new(name, count as f64, 0)
    }

    /// The time that this percentage of `times` did not exceed.
    pub fn percentile(name: &str, times: &[Duration], percent: usize) -> Self {
        let mut times = times.to_vec();
        times.sort_unstable();
        let rank = (times.len() * percent).div_ceil(100);
        let time = times.get(rank.saturating_sub(1));
        Self::new(format!("{name} (ms)"), time.map(|time| time.as_secs_f64() * 1e3), 2)
    }

    pub fn median_and_p99(name: &str, times: &[Duration]) -> [Self; 2] {
        [("median", 50), ("p99", 99)]
            .map(|(label, percent)| Self::percentile(&format!("{name}, {label}"), times, percent))
    }

    fn text(&self) -> String {
        self.value.map_or("n/a".to_owned(), |value| format!("{value:.*}", self.decimals))
    }
}

pub fn print_head() {
    print_row(["scenario", "figure", "hangman", "echo", "ratio"]);
}

pub fn print(scenario: &str, ours: &[Figure], baseline: &[Figure]) {
    for (n, figure) in ours.iter().enumerate() {
        let echo = baseline.get(n);
        let ratio = figure.value.zip(echo.and_then(|echo| echo.value).filter(|&echo| echo > 0.0));
        print_row([
            if n == 0 { scenario } else { "" },
            &figure.name,
            &figure.text(),
            &echo.map(Figure::text).unwrap_or_default(),
            &ratio.map(|(ours, echo)| format!("{:.2}", ours / echo)).unwrap_or_default(),
        ]);
    }
}

fn print_row([scenario, name, ours, echo, ratio]: [&str; 5]) {
    println!("{}", format!("{scenario:9}{name:44}{ours:>9}{echo:>10}{ratio:>7}").trim_end());
}
