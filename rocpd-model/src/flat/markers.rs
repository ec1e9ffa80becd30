//! Finds the text of ROCTx markers. Until August 2026, rocprofv3 named them after the call that
//! made them, and kept the user's text in the event.

use foldhash::{HashMap, HashSet};
use serde_json::value::RawValue;

use crate::records::{Arg, Event, InternedString, Region};
use crate::{Field, Filter, Handle, Partition, Result, Text};

pub const CALL_PREFIX: &str = "roctx";
const MESSAGE: &str = "message";

type EventField<K> = Field<K, Option<Handle<Event>>>;
/// What [`Markers::name`] needs of a record's event.
pub type MarkerFields = (Option<Handle<Event>>, Option<Text>);

#[derive(Default)]
pub struct Markers {
    is_old_style: bool,
    in_arguments: HashMap<Handle<Event>, Text>,
    /// Whether a kernel goes by the marker around its launch.
    pub renames_kernels: bool,
}

impl Markers {
    pub fn in_partition(partition: Partition<'_>, renames_kernels: bool) -> Result<Self> {
        let is_call =
            |text: &Result<Text>| text.as_ref().map_or(true, |it| it.starts_with(CALL_PREFIX));
        let is_old_style =
            partition.scan(InternedString::STRING)?.find(is_call).transpose()?.is_some();
        let mut in_arguments = HashMap::default();
        let is_message = Filter::all().equals(Arg::NAME, MESSAGE);
        if is_old_style && partition.scan_where(Arg::NAME, &is_message)?.next().is_some() {
            let is_message =
                Filter::all().equals(Region::EVENT.each(Arg::NAME), Text::from(MESSAGE));
            let mut texts = HashSet::<Text>::default();
            for row in partition
                .scan_where((Region::EVENT, Region::EVENT.each(Arg::VALUE)), &is_message)?
            {
                let (Some(event), Some(text)) = row? else { continue };
                let text = texts.get(&text).cloned().unwrap_or(text);
                texts.insert(text.clone());
                in_arguments.insert(event, text);
            }
        }
        Ok(Self { is_old_style, in_arguments, renames_kernels })
    }

    /// The fields that give a region's [`MarkerFields`].
    pub fn fields(&self) -> (EventField<Region>, Field<Region, Option<Text>>) {
        (
            Region::EVENT.when(self.is_old_style),
            Region::EVENT.then(Event::EXTDATA).when(self.is_old_style),
        )
    }

    /// The user's text if the record is a marker, and otherwise its name.
    #[inline]
    pub fn name(&self, name: Text, (event, details): &MarkerFields) -> Text {
        if !name.starts_with(CALL_PREFIX) {
            return name;
        }
        message(details).or_else(|| self.in_arguments.get(&(*event)?).cloned()).unwrap_or(name)
    }
}

/// The user's text in an event's JSON.
pub fn message(details: &Option<Text>) -> Option<Text> {
    let members: HashMap<Text, &RawValue> = serde_json::from_str(details.as_ref()?).ok()?;
    let message: Text = serde_json::from_str(members.get(MESSAGE)?.get()).ok()?;
    Some(message).filter(|message| !message.is_empty())
}
