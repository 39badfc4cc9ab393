//! The locale, prefix and style that a channel's messages are in, and how to quote people safely.

use fluent_bundle::{FluentArgs, FluentValue};

use crate::common::{Moment, PlayerId, WordLanguage};
use crate::locale::Locale;
use crate::reply::Member;
use crate::settings::{BoardMode, Settings, Style, Who};
use crate::words::alphabet;

/// Where the words will appear, and so which commands they should point to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Typed,
    /// A typed message, where the bot reads only those that mention it.
    Mention,
    Slash,
    /// A button, a menu or a form.
    Control,
    Terminal,
}

#[derive(Clone, Copy)]
pub struct Renderer<'a> {
    pub locale: Locale,
    /// The channel's language, which the bot may not speak.
    pub language: WordLanguage,
    pub style: Style,
    pub surface: Surface,
    pub board: BoardMode,
    pub setters: Who,
    /// Whether the bot can read the channel's messages.
    pub reads_chat: bool,
    /// The address of the application's own.
    pub privacy_policy: Option<&'a str>,
    prefix: &'a str,
}

/// A message from the catalogue: `say!(r, "found", letter, n = 2)`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($r:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $r.message($key, [$((stringify!($name), say!(@value $name $($value)?).into())),*])
    };
}
pub(crate) use say;

impl<'a> Renderer<'a> {
    pub fn new(settings: &'a Settings, surface: Surface) -> Self {
        let prefix = match surface {
            Surface::Slash | Surface::Control | Surface::Mention => "/",
            Surface::Typed | Surface::Terminal => &settings.prefix.0,
        };
        let &Settings { language, style, board, setters, .. } = settings;
        Self {
            locale: Locale::of(language),
            language,
            style,
            surface,
            board,
            setters,
            reads_chat: true,
            privacy_policy: None,
            prefix,
        }
    }

    /// For text that names no command and draws no board.
    pub fn in_locale(locale: Locale) -> Self {
        Self {
            locale,
            language: locale.language(),
            style: Style::Art,
            surface: Surface::Slash,
            board: BoardMode::Post,
            setters: Who::Moderators,
            reads_chat: true,
            privacy_policy: None,
            prefix: "/",
        }
    }

    pub fn message<const N: usize>(
        self,
        key: &str,
        values: [(&'static str, FluentValue<'_>); N],
    ) -> String {
        let args: FluentArgs<'_> = values.into_iter().chain([("p", self.prefix.into())]).collect();
        self.locale.message(key, Some(&args))
    }

    /// Whether a board can leave things to its drawing and to struck-out letters.
    pub fn is_compact(self) -> bool {
        self.style == Style::Art && self.surface != Surface::Terminal
    }

    /// A mention. It pings nobody, because no message allows that.
    pub fn who(self, player: PlayerId) -> String {
        match self.surface {
            Surface::Terminal => say!(self, "terminal-you"),
            _ => format!("<@{player}>"),
        }
    }

    /// Discord shows a mention as "unknown user" to anybody who has not seen that member lately.
    pub fn name(self, member: &Member) -> String {
        match &member.name {
            name if name.is_empty() => self.who(member.id),
            // Without a left-to-right mark, the figure that follows would jump to its other side.
            name if alphabet::is_right_to_left(name) => escape(name) + "\u{200E}",
            name => escape(name),
        }
    }
}

/// Makes one line of somebody's text show as itself. It must not be put at the start of a line.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let chars: Vec<char> = text.chars().filter(|c| !c.is_control()).collect();
    for (at, &c) in chars.iter().enumerate() {
        if "\\*_~`|<[".contains(c) || (c == '/' && escaped.ends_with(':')) {
            escaped.push('\\');
        }
        escaped.push(c);
        if c == '@' || starts_domain_ending(&chars[at..]) {
            escaped.push(ZERO_WIDTH_SPACE);
        }
    }
    escaped
}

/// Discord makes a link of `discord.gg/abc` even without `https://`.
fn starts_domain_ending(text: &[char]) -> bool {
    matches!(text, ['.', first, second, ..] if first.is_alphabetic() && second.is_alphabetic())
}

const ZERO_WIDTH_SPACE: char = '\u{200B}';

/// Markdown as plain text, for a terminal.
pub fn unmark(markdown: &str) -> String {
    let mut plain = String::new();
    let mut in_block = false;
    for line in markdown.lines() {
        if line == "```" {
            in_block = !in_block;
        } else if in_block {
            plain.push_str(line);
        } else {
            let mut chars = line.strip_prefix("-# ").unwrap_or(line).chars();
            while let Some(c) = chars.next() {
                match c {
                    '\\' => plain.extend(chars.next()),
                    '*' | '`' | ZERO_WIDTH_SPACE => {}
                    _ => plain.push(c),
                }
            }
        }
        plain.push('\n');
    }
    plain.trim_end().to_owned()
}

/// Names that are known to be plain, each as code, with commas between.
pub fn code_list(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    names.into_iter().map(|name| format!("`{}`", name.as_ref())).collect::<Vec<_>>().join(", ")
}

/// A time that Discord shows as "in 2 minutes", and keeps up to date.
pub fn timestamp(at: Moment) -> String {
    format!("<t:{}:R>", at.seconds())
}

/// Length as Discord counts it, or longer.
pub fn size(text: &str) -> usize {
    text.encode_utf16().count()
}

/// As many of `items` as fit in `room`, joined by `separator`, and then how many did not.
pub fn fit(
    r: Renderer<'_>,
    items: impl ExactSizeIterator<Item = String>,
    separator: &str,
    room: usize,
) -> String {
    const ROOM_FOR_THE_REST: usize = 40;
    let total = items.len();
    let mut used = ROOM_FOR_THE_REST;
    let fitting = items.take_while(|item| {
        used += size(item) + separator.len();
        used <= room
    });
    let mut shown: Vec<String> = fitting.collect();
    if shown.len() < total {
        shown.push(say!(r, "and-more", n = total - shown.len()));
    }
    shown.join(separator)
}
