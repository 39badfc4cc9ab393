//! A [`Message`] as Discord's JSON. Every message is made here, so none can lack the
//! `allowed_mentions` that keep its text from notifying anybody.

use reqwest::RequestBuilder;
use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::{Form, Part};
use serde::Serialize;
use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle, MessageFlags};

use crate::game::{Audience, GameResult};
use crate::reply::Receipt;
use crate::view::controls::{ButtonStyle, Modal, Picks, Row};
use crate::view::{Container, Extra, MAX_MESSAGE, Message, Notified};

const ROW: u8 = 1;
const BUTTON: u8 = 2;
const MENU: u8 = 3;
const ROLE_PICKER: u8 = 6;
const CHANNEL_PICKER: u8 = 8;
const TEXT: u8 = 10;
const CONTAINER: u8 = 17;
/// Text, voice and announcement channels, public threads and forums.
const PLAYABLE_CHANNELS: [u8; 5] = [0, 2, 5, 11, 15];
/// Components V2, which serenity does not know.
const V2: MessageFlags = MessageFlags::from_bits_retain(1 << 15);

#[derive(Default, Serialize)]
pub struct MessageBody<'a> {
    /// An edit to V2 has to say that there is none, and a new V2 message must leave it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    embeds: Option<[(); 0]>,
    components: Vec<Component<'a>>,
    /// An edit keeps only the files that it lists, and that includes the one that it uploads.
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<[Attachment<'a>; 1]>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    once: Option<Once>,
}

#[derive(Default, Serialize)]
struct Mentions {
    parse: [(); 0],
    #[serde(skip_serializing_if = "Option::is_none")]
    users: Option<[String; 1]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roles: Option<[String; 1]>,
}

#[derive(Serialize)]
struct Attachment<'a> {
    /// Its place among the request's files.
    id: &'static str,
    filename: &'a str,
}

#[derive(Serialize)]
struct Once {
    nonce: String,
    enforce_nonce: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Component<'a> {
    Container {
        r#type: u8,
        accent_color: u32,
        components: Vec<Self>,
    },
    Text {
        r#type: u8,
        content: String,
    },
    Row {
        r#type: u8,
        components: Vec<Self>,
    },
    Button {
        r#type: u8,
        style: u8,
        custom_id: &'a str,
        label: &'a str,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        disabled: bool,
    },
    Menu {
        r#type: u8,
        custom_id: &'a str,
        placeholder: &'a str,
        options: Vec<MenuOption<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        max_values: Option<usize>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        disabled: bool,
    },
    Picker {
        r#type: u8,
        custom_id: &'a str,
        placeholder: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        channel_types: Option<[u8; 5]>,
    },
}

#[derive(Serialize)]
struct MenuOption<'a> {
    label: &'a str,
    value: &'a str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    default: bool,
}

impl<'a> MessageBody<'a> {
    /// A link in somebody's clue gets no preview.
    pub fn new(message: &'a Message, audience: Audience) -> Self {
        let privacy = if audience == Audience::Asker {
            MessageFlags::EPHEMERAL
        } else {
            MessageFlags::empty()
        };
        let edit = Self::edit(message);
        let flags = Some(edit.flags.unwrap_or(MessageFlags::SUPPRESS_EMBEDS) | privacy);
        let mut allowed_mentions = Mentions::default();
        match message.notifies {
            Some(Notified::Player(player)) => allowed_mentions.users = Some([player.to_string()]),
            Some(Notified::Role(role)) => allowed_mentions.roles = Some([role.to_string()]),
            None => {}
        }
        Self {
            flags,
            allowed_mentions,
            content: edit.content.flatten().map(Some),
            embeds: None,
            ..edit
        }
    }

    pub fn edit(message: &'a Message) -> Self {
        let mut content = message.text();
        // The view keeps within the limit. If it ever did not, a cut message would beat a lost one.
        if content.len() > MAX_MESSAGE {
            content = content.chars().take(MAX_MESSAGE).collect();
        }
        let rows = message.controls.iter().map(row);
        let attachments = match &message.extra {
            Some(Extra::File { name, .. }) => Some([Attachment { id: "0", filename: name }]),
            _ => None,
        };
        let accent_color = match message.container {
            None => {
                return Self {
                    content: Some(Some(content)),
                    components: rows.collect(),
                    attachments,
                    ..Self::default()
                };
            }
            Some(Container(None)) => 0x5865F2,
            Some(Container(Some(GameResult::Won))) => 0x248046,
            Some(Container(Some(GameResult::Lost))) => 0xDA373C,
            Some(Container(Some(GameResult::Void))) => 0x80848E,
        };
        let components =
            [Component::Text { r#type: TEXT, content }].into_iter().chain(rows).collect();
        let components = vec![Component::Container { r#type: CONTAINER, accent_color, components }];
        Self {
            content: Some(None),
            embeds: Some([]),
            components,
            flags: Some(V2),
            ..Self::default()
        }
    }

    /// Makes Discord post it once, however often it is sent. With a receipt, that holds even if the
    /// next process sends it again.
    pub fn once(self, receipt: Option<Receipt>) -> Self {
        let nonce = receipt.map_or_else(rand::random, |receipt| receipt.nonce.0);
        Self { once: Some(Once { nonce: nonce.to_string(), enforce_nonce: true }), ..self }
    }

    pub fn to_json(&self) -> Vec<u8> {
        to_json(self)
    }
}

/// Strings, numbers and structs of them cannot fail to serialise.
pub fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).unwrap_or_default()
}

/// Gives `request` its JSON, if it has any, together with the message's file.
pub fn with_body(
    request: RequestBuilder,
    json: Option<Vec<u8>>,
    extra: Option<&Extra>,
) -> RequestBuilder {
    match (json, extra) {
        (Some(json), Some(Extra::File { name, bytes })) => {
            let file = Part::bytes(bytes.clone()).file_name(name.clone());
            request.multipart(
                Form::new().part("payload_json", Part::bytes(json)).part("files[0]", file),
            )
        }
        (Some(json), _) => request.header(CONTENT_TYPE, "application/json").body(json),
        (None, _) => request,
    }
}

fn row(row: &Row) -> Component<'_> {
    let components = match row {
        Row::Buttons(buttons) => {
            let buttons = buttons.iter().map(|button| {
                let style = match button.style {
                    ButtonStyle::Primary => 1,
                    ButtonStyle::Secondary => 2,
                    ButtonStyle::Success => 3,
                    ButtonStyle::Danger => 4,
                };
                Component::Button {
                    r#type: BUTTON,
                    style,
                    custom_id: &button.id,
                    label: &button.label,
                    disabled: button.disabled,
                }
            });
            buttons.collect()
        }
        Row::Menu(menu) => {
            let options = menu.options.iter().map(|option| MenuOption {
                label: &option.label,
                value: &option.value,
                default: option.is_chosen,
            });
            vec![Component::Menu {
                r#type: MENU,
                custom_id: &menu.id,
                placeholder: &menu.placeholder,
                max_values: menu.takes_several.then_some(options.len()),
                options: options.collect(),
                disabled: menu.disabled,
            }]
        }
        Row::Picker { id, placeholder, picks } => {
            let (r#type, channel_types) = match picks {
                Picks::Role => (ROLE_PICKER, None),
                Picks::Channel => (CHANNEL_PICKER, Some(PLAYABLE_CHANNELS)),
            };
            vec![Component::Picker { r#type, custom_id: id, placeholder, channel_types }]
        }
    };
    Component::Row { r#type: ROW, components }
}

/// The fields stand in action rows, since serenity loses the values of the newer label components.
pub fn modal(modal: &Modal) -> CreateModal {
    let length = |chars: &usize| u16::try_from(*chars).unwrap_or(u16::MAX);
    let fields = modal.fields.iter().enumerate().map(|(n, field)| {
        let style = if field.multiline { InputTextStyle::Paragraph } else { InputTextStyle::Short };
        let input = CreateInputText::new(style, &field.label, n.to_string())
            .required(*field.length.start() > 0);
        CreateActionRow::InputText(
            input.min_length(length(field.length.start())).max_length(length(field.length.end())),
        )
    });
    CreateModal::new(&modal.id, &modal.title).components(fields.collect())
}
