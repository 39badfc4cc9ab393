//! A server's own word lists, and its blocked words.

use std::collections::HashSet;

use super::Via;
use super::dealing::off_thread;
use super::turn::{Step, Turn, require};
use crate::command::{Lists, wish};
use crate::language::Language;
use crate::reply::{Door, ListRefusal, ListReply, Refusal, Reply};
use crate::store::Change;
use crate::words::list::{self, ListInfo, MAX_BLOCKED, MAX_LISTS, MAX_SERVER_ENTRIES};
use crate::words::{Entry, reader};

impl Turn<'_> {
    pub(super) async fn lists(&mut self, command: &Lists) -> Step {
        self.require_moderator(Refusal::NeedsModerator)?;
        let (store, server) = (&self.host.store, self.server());
        let reply = match command {
            Lists::Overview => ListReply::Overview(store.lists(server).await?),
            Lists::Import { name, language } => {
                self.check_list_name(name)?;
                let file = self.request.caller.attachment().await?;
                self.take_in(name, *language, Vec::new(), file).await?
            }
            Lists::Add { name, text } => {
                self.check_list_name(name)?;
                self.take_in(
                    name,
                    None,
                    store.entries(server, name).await?,
                    text.clone().into_bytes(),
                )
                .await?
            }
            Lists::Remove { name, word } => self.remove(name, word).await?,
            Lists::Show(name) | Lists::Export(name) => {
                return self.reveal(name, matches!(command, Lists::Export(_))).await;
            }
            Lists::Delete(name) => {
                self.changes.push(Change::DeleteList(server, self.list(name).await?.name));
                ListReply::Deleted(name.clone())
            }
            Lists::SetOpen { name, open } => {
                self.changes.push(Change::OpenList {
                    server,
                    name: self.list(name).await?.name,
                    open: *open,
                });
                ListReply::Opened(name.clone(), *open)
            }
            Lists::SetBlocked { word, blocked } => self.block(word, *blocked).await?,
        };
        self.reply(Reply::Lists(reply))
    }

    pub(super) async fn list(&self, name: &str) -> Step<ListInfo> {
        let lists = self.host.store.lists(self.server()).await?;
        Ok(lists.into_iter().find(|list| list.name == name).ok_or(ListRefusal::Missing)?)
    }

    /// Goes on if the asker may create a list, and `name` will do for one.
    pub(super) fn check_list_name(&self, name: &str) -> Step {
        self.require_moderator(Refusal::NeedsModerator)?;
        require(list::is_name(name) && !wish::is_reserved(name), ListRefusal::BadName)
    }

    /// Saves a list of `entries` followed by whatever is new in `file`.
    async fn take_in(
        &mut self,
        name: &str,
        language: Option<Language>,
        mut entries: Vec<Entry>,
        file: Vec<u8>,
    ) -> Step<ListReply> {
        let before = entries.len();
        let merged = off_thread(move || {
            let reading = reader::read(&file)?;
            let known: HashSet<String> =
                entries.iter().map(|entry| list::identity(entry.phrase())).collect();
            let offered = reading.entries.len();
            entries.extend(
                reading
                    .entries
                    .into_iter()
                    .filter(|entry| !known.contains(&list::identity(entry.phrase()))),
            );
            Ok((entries, offered, reading.skipped))
        });
        let (entries, offered, skipped) = merged.await?.map_err(ListRefusal::Unreadable)?;
        let lists = self.host.store.lists(self.server()).await?;
        let (old, others): (Vec<_>, Vec<_>) = lists.into_iter().partition(|list| list.name == name);
        require(others.len() < MAX_LISTS, ListRefusal::TooManyLists)?;
        let elsewhere: usize = others.iter().map(|list| list.size).sum();
        require(elsewhere + entries.len() <= MAX_SERVER_ENTRIES, ListRefusal::TooManyEntries)?;
        let list = ListInfo {
            name: name.to_owned(),
            language: language
                .or(old.first().map(|old| old.language))
                .unwrap_or(self.settings.language),
            open: old.first().is_some_and(|old| old.open),
            size: entries.len(),
        };
        let added = entries.len() - before;
        self.changes.push(Change::SaveList(self.server(), list.clone(), entries));
        Ok(ListReply::Saved { list, added, known: offered - added, skipped })
    }

    async fn remove(&mut self, name: &str, word: &str) -> Step<ListReply> {
        let list = self.list(name).await?;
        let (mut entries, unwanted) =
            (self.host.store.entries(self.server(), name).await?, list::identity(word));
        let entries = off_thread(move || {
            entries.retain(|entry| list::identity(entry.phrase()) != unwanted);
            entries
        });
        let entries = entries.await?;
        require(entries.len() < list.size, ListRefusal::NoSuchWord)?;
        let list = ListInfo { size: entries.len(), ..list };
        self.changes.push(Change::SaveList(self.server(), list.clone(), entries));
        Ok(ListReply::Removed(list))
    }

    async fn reveal(&mut self, name: &str, as_file: bool) -> Step {
        let ListInfo { name, size, .. } = self.list(name).await?;
        require(size > 0, ListRefusal::Empty(name.clone()))?;
        if self.request.via == Via::Typed {
            return self.reply(Reply::Door(if as_file {
                Door::Export(name)
            } else {
                Door::Show(name)
            }));
        }
        let entries = self.host.store.entries(self.server(), &name).await?;
        self.reply(Reply::Lists(if as_file {
            ListReply::Exported(name, list::to_csv(&entries).map_err(|_| Refusal::Fault)?)
        } else {
            ListReply::Shown(name, entries)
        }))
    }

    /// `words` may be several, with commas between them.
    async fn block(&mut self, words: &str, blocked: bool) -> Step<ListReply> {
        let mut blocklist = self.host.store.blocklist(self.server()).await?;
        for typed in words.trim_end_matches([',', ';']).split([',', ';']) {
            let entry = Entry::new(&typed.replace("||", ""), "").map_err(Refusal::Unfit)?;
            let changed = if blocked {
                blocklist.insert(entry.phrase()).then(|| entry.phrase().to_owned())
            } else {
                Some(blocklist.remove(entry.phrase()).ok_or(ListRefusal::NotBlocked)?)
            };
            let server = self.server();
            self.changes.extend(changed.map(|word| Change::Block { server, word, blocked }));
        }
        require(blocklist.len() <= MAX_BLOCKED, ListRefusal::TooManyBlocked)?;
        Ok(ListReply::Blocked(blocked))
    }
}
