//! Servers that have just added the bot.

use std::sync::Arc;

use serenity::all::{ChannelType, Guild, GuildChannel, Permissions, UserId};

use super::channel_responder::ChannelResponder;
use crate::common::{ChannelId, Moment, ServerId};
use crate::discord::Bot;

const MAY_POST: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::SEND_MESSAGES);

/// Discord announces a server at every start too. Only the time of joining tells a new one.
pub fn welcome_if_new(bot: &Arc<Bot>, guild: &Guild) {
    // Rounded up, since the fraction of a second is not to be had.
    let joined = Moment(guild.joined_at.unix_timestamp().saturating_add(1).saturating_mul(1_000));
    if bot.host.is_newcomer(joined)
        && let Some(channel) = channel_for_welcome(guild, bot.own_id())
    {
        let location = bot.guilds.location(ServerId(guild.id.get()), ChannelId(channel.id.get()));
        bot.host.welcome(location, Box::new(ChannelResponder::new(bot, location)));
    }
}

/// The system channel, or else the highest in the list, of those that the bot may write to.
fn channel_for_welcome(guild: &Guild, own_id: u64) -> Option<&GuildChannel> {
    let own = guild.members.get(&UserId::new(own_id.max(1)))?;
    let may_post = |channel: &&GuildChannel| {
        channel.kind == ChannelType::Text
            && guild.user_permissions_in(channel, own).contains(MAY_POST)
    };
    guild.channels.values().filter(may_post).min_by_key(|channel| {
        let category = channel.parent_id.and_then(|id| guild.channels.get(&id));
        let place = (category.map(|category| category.position), channel.position, channel.id);
        (guild.system_channel_id != Some(channel.id), place)
    })
}
