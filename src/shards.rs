//! Which of Discord's shards, and so which servers, one process is in charge of.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::ids::ServerId;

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
