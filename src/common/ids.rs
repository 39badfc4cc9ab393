//! Typed ids, and where something was said.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use super::Moment;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($inner:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(Serialize, Deserialize)]
        pub struct $name(pub $inner);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    /// A Discord server. Zero stands for "no server".
    ServerId(u64);
    /// A channel, a thread or a direct-message conversation.
    ChannelId(u64);
    /// A message in a channel.
    MessageId(u64);
    /// A person.
    PlayerId(u64);
    /// A role in a server.
    RoleId(u64);
    /// A challenge or a duel. It is random.
    ChallengeId(u64);
    /// Tells a game from the others in its session. It is random and says nothing of the word.
    GameId(u32);
    /// Goes with a message, so that Discord posts it only once however often it is sent.
    Nonce(u64);
    /// Lets the bot recognise somebody who was forgotten, when they come back to the same word. It
    /// is too short to tell an id from: billions of ids share each one.
    Fingerprint(u32);
}

impl PlayerId {
    /// Each game and each daily word has its own `key`, so that two cannot be linked.
    pub fn fingerprint(self, key: u64) -> Fingerprint {
        Fingerprint(SipHasher13::new_with_keys(key, 0).hash(&self.0.to_le_bytes()) as u32)
    }
}

impl MessageId {
    /// Above its lowest bits, an id of Discord's counts the milliseconds since 2015.
    const EPOCH: Moment = Moment(1_420_070_400_000);
    const LOW_BITS: u32 = 22;

    /// The lowest id that a message sent at `moment` can have.
    pub fn first_at(moment: Moment) -> Self {
        Self((moment.since(Self::EPOCH).as_millis() as u64).saturating_mul(1 << Self::LOW_BITS))
    }

    pub fn sent_at(self) -> Moment {
        Self::EPOCH + Duration::from_millis(self.0 >> Self::LOW_BITS)
    }
}

impl ServerId {
    /// Where direct messages and places without the bot belong.
    pub const NONE: Self = Self(0);
}

/// Where something was said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    pub server: ServerId,
    pub channel: ChannelId,
    /// The channel that a thread hangs from.
    pub parent: Option<ChannelId>,
    /// The bot is not there: somebody has added the app to their own account. Only interactions
    /// exist in such a place, and it belongs to no server, even if it is in one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub without_bot: bool,
}

impl Location {
    pub fn has_server(&self) -> bool {
        self.server != ServerId::NONE
    }

    /// Whether it is one person's conversation with the bot.
    pub fn is_direct(&self) -> bool {
        !self.has_server() && !self.without_bot
    }
}
