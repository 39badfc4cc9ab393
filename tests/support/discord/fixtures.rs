//! serenity turns an event that it cannot parse into `Event::Unknown` and carries on, so a flaw
//! in a fixture would pass for a bot that ignores it. Here each one is parsed as serenity does.

use serde_json::{Value, json};
use serenity::all::{Event, GatewayEvent, GatewayIntents, Interaction, Permissions};
use tokio::sync::mpsc::{self, UnboundedReceiver};

use super::super::{BOT, File, Stage};
use super::Trigger;
use super::sessions::Outgoing;

/// A session without a socket.
struct Listener(UnboundedReceiver<Outgoing>);

impl Listener {
    /// Identifies and resumes, and takes the events that this brings.
    fn join(stage: &Stage) -> Self {
        let (link, frames) = mpsc::unbounded_channel();
        let intents = GatewayIntents::non_privileged() | GatewayIntents::MESSAGE_CONTENT;
        let mut state = stage.discord.state();
        let identify = json!({"intents": intents.bits()});
        state.identify(&link, &identify, "ws://127.0.0.1").unwrap();
        state.resume(&link, &json!({"session_id": "session-0", "seq": 2}));
        let mut listener = Self(frames);
        listener.hears(&["READY", "GUILD_CREATE", "RESUMED"]);
        listener
    }

    fn next(&mut self) -> Event {
        let Ok(Outgoing::Frame(frame)) = self.0.try_recv() else {
            panic!("no event was sent");
        };
        match serde_json::from_str(&frame) {
            Ok(GatewayEvent::Dispatch(_, event)) if !matches!(event, Event::Unknown(_)) => event,
            other => panic!("serenity reads {frame} as {other:?}"),
        }
    }

    #[track_caller]
    fn hears(&mut self, names: &[&str]) {
        for &name in names {
            assert_eq!(self.next().name().as_deref(), Some(name));
        }
        assert!(self.0.is_empty(), "more events were sent than {names:?}");
    }

    fn interaction(&mut self) -> Interaction {
        match self.next() {
            Event::InteractionCreate(event) => event.interaction,
            other => panic!("not an interaction: {other:?}"),
        }
    }
}

#[tokio::test]
async fn a_server_arrives_with_its_channels_threads_and_roles() {
    let stage = Stage::new().await;
    let mut bot = Listener::join(&stage);
    stage.room.deny_bot(Permissions::MANAGE_MESSAGES);
    stage.room.add_thread();
    stage.server.begin_outage();
    bot.hears(&["CHANNEL_UPDATE", "THREAD_CREATE", "GUILD_DELETE"]);

    // serenity skips the channels that it cannot parse, so count them.
    stage.server.restore();
    let Event::GuildCreate(event) = bot.next() else {
        panic!("not a server");
    };
    let guild = event.guild;
    let overwrites = &guild.channels[&stage.room.id].permission_overwrites;
    assert_eq!(overwrites[0].deny, Permissions::MANAGE_MESSAGES);
    assert_eq!((guild.threads.len(), guild.roles.len()), (1, 4));
    assert_eq!(guild.members[&BOT].roles.len(), 1);
}

#[tokio::test]
async fn changes_to_a_server_parse() {
    let stage = Stage::new().await;
    let (mut bot, server) = (Listener::join(&stage), &stage.server);
    let role = server.add_role(Permissions::empty());
    server.edit_role(role, Permissions::ADMINISTRATOR);
    bot.hears(&["GUILD_ROLE_CREATE", "GUILD_ROLE_UPDATE"]);
    server.set_roles(BOT, &[role]);
    server.delete_role(role);
    bot.hears(&["GUILD_MEMBER_UPDATE", "GUILD_ROLE_DELETE"]);

    let room = server.add_room();
    let thread = room.add_thread();
    thread.archive();
    bot.hears(&["CHANNEL_CREATE", "THREAD_CREATE", "THREAD_UPDATE"]);
    thread.delete();
    room.delete();
    bot.hears(&["THREAD_DELETE", "CHANNEL_DELETE"]);

    server.set_owner(stage.alice.id);
    server.remove_bot();
    bot.hears(&["GUILD_UPDATE", "GUILD_DELETE"]);
}

#[tokio::test]
async fn messages_parse() {
    let stage = Stage::new().await;
    let mut bot = Listener::join(&stage);
    for speaker in [stage.moderator.clone(), stage.alice.in_dm()] {
        let file = File::new("words.txt", "banana");
        let mut said = speaker.say_with_file(&format!("<@{BOT}> hello"), file);
        let Event::MessageCreate(event) = bot.next() else {
            panic!("not a message");
        };
        assert!(event.message.mentions_user_id(BOT));
        assert_eq!(event.message.attachments[0].size, 6);

        said.edited = true;
        let edit = stage.discord.state().world.message_event(&said);
        stage.discord.dispatch(edit.name, edit.server, edit.data);
        speaker.room.delete_message(said.id);
        bot.hears(&["MESSAGE_UPDATE", "MESSAGE_DELETE"]);
    }
}

#[tokio::test]
async fn interactions_parse() {
    let stage = Stage::new().await;
    let mut bot = Listener::join(&stage);
    let option = |name, kind| json!({"name": name, "type": kind, "autocomplete": true});
    let options = [("s", 3), ("i", 4), ("b", 5), ("u", 6), ("a", 11)];
    let options = Value::from_iter(options.map(|(name, kind)| option(name, kind)));
    let leaf = json!({"name": "leaf", "type": 1, "options": options});
    let group = json!({"name": "group", "type": 2, "options": [leaf]});
    stage.discord.state().commands = vec![json!({"id": "1", "name": "top", "options": [group]})];

    for speaker in [stage.moderator.clone(), stage.alice.in_dm()] {
        let slash = speaker.slash("top group leaf").with("s", "x").with("i", 1);
        let slash = slash.with("b", true).with("u", &stage.bob);
        slash.with("a", File::new("a.txt", "")).send().await;
        let command = bot.interaction().command().expect("a command");
        assert_eq!(command.user.id, speaker.id);
        let resolved = command.data.resolved;
        assert_eq!((resolved.users.len(), resolved.attachments.len()), (1, 1));

        // Nobody will answer, so stop as soon as it has been sent.
        let typing = speaker.slash("top group leaf").autocomplete("s", "ba");
        futures_util::FutureExt::now_or_never(typing);
        let typing = bot.interaction().autocomplete().expect("autocomplete");
        assert_eq!(typing.data.autocomplete().map(|option| option.value), Some("ba"));

        let message = speaker.say("press here");
        bot.hears(&["MESSAGE_CREATE"]);
        speaker.press_id(&message, "button");
        let press = bot.interaction().message_component().expect("a press");
        assert_eq!((press.user.id, press.message.id), (speaker.id, message.id));

        let input = json!({"type": 4, "custom_id": "word", "value": "banana"});
        let form = json!({"custom_id": "form", "components": [{"type": 1, "components": [input]}]});
        speaker.interact(Trigger::Form, form, Some(&message));
        let form = bot.interaction().modal_submit().expect("a form");
        assert_eq!(form.data.components[0].components.len(), 1);
    }
}
