//! Carries items from the thread that parses to the one that writes.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use rocpd_model::{Account, AnyWriter, Output, SchemaVersion, Text, Written};

use super::source::Source;
use crate::host::Origin;
use crate::items::{Description, Item};
use crate::link::Linker;
use crate::{Error, Result};

const ITEMS_IN_A_MESSAGE: usize = 1024;
const MESSAGES_ON_THE_WAY: usize = 32;

/// What must be known of a process before its first item.
pub(super) struct Beginning {
    pub origin: Origin,
    pub guid: Option<String>,
    pub rank: Option<u64>,
    /// Whether counter values will come, for which all dispatches must be remembered.
    pub has_counters: bool,
}

enum Message {
    Beginning(Box<Beginning>),
    Items(Vec<Item>),
}

pub(super) struct Feed {
    sender: SyncSender<Message>,
    items: Vec<Item>,
    digest: u128,
    pub account: Account,
}

impl Feed {
    /// The origin of a trace that does not say its machine. Two such never count as one machine.
    pub fn origin(&self, host: Option<Text>, pid: i64) -> Origin {
        let unknown = format!("unknown-{:032x}", self.digest);
        Origin::new(host.clone().as_deref().unwrap_or(&unknown), host, pid)
    }

    /// Begins a partition.
    pub fn begin(&mut self, beginning: Beginning) -> Result<()> {
        self.dispatch()?;
        self.sender.send(Message::Beginning(Box::new(beginning))).map_err(|_| Error::Finished)
    }

    pub fn send(&mut self, item: impl Into<Item>) -> Result<()> {
        let item = item.into();
        let name = match &item {
            Item::Region(region) => region.name.as_str(),
            Item::Description(it) if let Description::Symbol(symbol) = &**it => &symbol.name,
            _ => "",
        };
        if !name.is_ascii() && name.contains(char::REPLACEMENT_CHARACTER) {
            self.account.leave_out("bytes that are not UTF-8, by the names that had them", 1);
        }
        self.items.push(item);
        if self.items.len() < ITEMS_IN_A_MESSAGE { Ok(()) } else { self.dispatch() }
    }

    fn dispatch(&mut self) -> Result<()> {
        let items = std::mem::replace(&mut self.items, Vec::with_capacity(ITEMS_IN_A_MESSAGE));
        self.sender.send(Message::Items(items)).map_err(|_| Error::Finished)
    }
}

pub(super) fn run(
    source: &Source,
    output: &Output,
    version: SchemaVersion,
    progress: impl FnMut(u64, u64),
    parse: impl FnOnce(&mut Feed) -> Result<()> + Send,
) -> Result<Written> {
    let (sender, receiver) = sync_channel(MESSAGES_ON_THE_WAY);
    let mut feed =
        Feed { sender, items: Vec::new(), digest: source.digest, account: Account::default() };
    std::thread::scope(|scope| {
        let parser = scope
            .spawn(move || parse(&mut feed).and_then(|()| feed.dispatch()).map(|()| feed.account));
        let written = write(receiver, source, output, version, progress);
        let parsed = parser.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        let (writer, mut account) = written?;
        account.merge(&parsed?);
        let mut written = writer.finish()?;
        written.account.merge(&account);
        Ok(written)
    })
}

fn write(
    messages: Receiver<Message>,
    source: &Source,
    output: &Output,
    version: SchemaVersion,
    mut progress: impl FnMut(u64, u64),
) -> Result<(AnyWriter, Account)> {
    let guid = |number: u128| uuid::Uuid::from_u128(source.digest ^ number).to_string();
    let create = |guid: &str| AnyWriter::options(version).lossy(true).guid(guid).create_in(output);
    let (mut current, mut account, mut partitions) = (None::<Linker>, Account::default(), 0);
    let mut end = |linker: Linker| {
        account.invent("placeholders, by the records that refer to them", linker.with_placeholder);
        linker.writer
    };
    for message in messages {
        match (message, &mut current) {
            (Message::Beginning(beginning), current) => {
                let guid = beginning.guid.unwrap_or_else(|| guid(partitions));
                let mut writer = match current.take().map(&mut end) {
                    Some(mut writer) => writer.next_partition(Some(&guid)).map(|()| writer)?,
                    None => create(&guid)?,
                };
                if let Some(rank) = beginning.rank {
                    writer.set_rank(rank);
                }
                let remembered = if beginning.has_counters { usize::MAX } else { 0 };
                *current = Some(Linker::new(writer, &beginning.origin, remembered)?);
                partitions += 1;
            }
            (Message::Items(items), Some(linker)) => {
                items.iter().try_for_each(|item| linker.write(item))?;
            }
            (Message::Items(items), None) => debug_assert!(items.is_empty()),
        }
        progress(source.done(), source.size);
    }
    let writer = current.map_or_else(|| create(&guid(0)), |linker| Ok(end(linker)))?;
    Ok((writer, account))
}
