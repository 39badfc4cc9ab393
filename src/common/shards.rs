//! Which of Discord's shards, and so which servers, one process is in charge of.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::ServerId;

/// Far beyond what Discord gives any bot. It keeps lock keys in their range.
pub const MAX_SHARDS: u32 = 1 << 16;

/// Shards `first` to `last` of `total`, written `0-3/8` or `2/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    first: u32,
    last: u32,
    total: u32,
}

impl Shards {
    pub fn new(first: u32, last: u32, total: u32) -> Option<Self> {
        (first <= last && last < total && total < MAX_SHARDS).then_some(Self { first, last, total })
    }

    pub fn all(total: u32) -> Self {
        let total = total.clamp(1, MAX_SHARDS - 1);
        Self { first: 0, last: total - 1, total }
    }

    pub fn ids(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }

    pub fn total(self) -> u32 {
        self.total
    }

    /// Direct messages, whose server id is zero, come out as shard 0's. Discord sends them there.
    pub fn owns(self, server: ServerId) -> bool {
        u32::try_from((server.0 >> 22) % u64::from(self.total))
            .is_ok_and(|id| self.ids().contains(&id))
    }

    /// Whether some server would belong to both, even when they count shards differently.
    pub fn overlaps(self, other: Self) -> bool {
        let (mut common, mut rest) = (self.total, other.total);
        while rest != 0 {
            (common, rest) = (rest, common % rest);
        }
        self.ids().any(|ours| other.ids().any(|theirs| ours % common == theirs % common))
    }

    /// This process's part of something that the whole bot shares.
    pub fn share_of(self, whole: f64) -> f64 {
        whole * f64::from(self.count()) / f64::from(self.total)
    }
}

impl FromStr for Shards {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (range, total) = text.split_once('/').ok_or(())?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |text: &str| text.trim().parse().map_err(drop);
        Self::new(number(first)?, number(last)?, number(total)?).ok_or(())
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}/{}", self.first, self.last, self.total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shards(text: &str) -> Shards {
        text.parse().unwrap()
    }

    fn server(n: u64) -> ServerId {
        ServerId(n << 22 | 12_345)
    }

    #[test]
    fn a_range_includes_both_its_ends_and_reads_back() {
        for (text, ids) in [("0-3/8", 0..=3), ("7/8", 7..=7), (" 4 - 7 / 8", 4..=7)] {
            assert_eq!((shards(text).ids(), shards(text).total()), (ids, 8));
            assert_eq!(shards(&shards(text).to_string()), shards(text));
        }
    }

    #[test]
    fn an_impossible_range_is_refused() {
        for text in ["", "8", "0-3", "0/0", "8/8", "0-8/8", "3-2/8", "-1/8", "0,1/8", "0/65536"] {
            assert_eq!(text.parse::<Shards>(), Err(()), "{text}");
        }
        assert_eq!(shards("0-65534/65535"), Shards::all(u32::MAX));
        assert_eq!(shards("0/1"), Shards::all(0));
    }

    #[test]
    fn servers_fall_to_shards_by_discords_formula() {
        let owned: Vec<_> = (0..12).filter(|&n| shards("2-3/8").owns(server(n))).collect();
        assert_eq!(owned, [2, 3, 10, 11]);
        assert!(shards("0/8").owns(ServerId::NONE) && !shards("1-7/8").owns(ServerId::NONE));
    }

    #[test]
    fn ranges_overlap_exactly_when_some_server_belongs_to_both() {
        let all: Vec<_> = (1..=6)
            .flat_map(|total| (0..36).filter_map(move |n| Shards::new(n / 6, n % 6, total)))
            .collect();
        for &a in &all {
            for &b in &all {
                let shared = (0..60).any(|n| a.owns(server(n)) && b.owns(server(n)));
                assert_eq!(a.overlaps(b), shared, "{a} and {b}");
            }
        }
    }

    #[test]
    fn the_shares_of_all_processes_make_the_whole() {
        let shares = ["0-3/8", "4-6/8", "7/8"].map(|text| shards(text).share_of(50.0));
        assert_eq!(shares, [25.0, 18.75, 6.25]);
    }
}
