//! What importers have beyond the items that any source can give.

use rocpd_model::records::{NewPmcEvent, NewSample, PmcEvent, Sample};
use rocpd_model::{Result, Text};
use serde::{Deserialize, Serialize};

use super::required_keys::with_message;
use super::{Linker, event};
use crate::items::{Allocation, Dispatch, Item, Span, Transfer};

pub(crate) enum Imported {
    Item(Item),
    /// With the label of the range that was open at its launch.
    Dispatch(Dispatch, Option<Text>),
    /// With such a label, and for a copy between two GPUs, the one that ran it.
    Transfer(Transfer, Option<Text>, Option<CopyEnd>),
    /// With anything else, as a JSON object.
    Allocation(Allocation, Option<Text>),
    Sample(Box<Measurement>),
}

/// Which of its two GPUs ran a copy. The format has no column for it, so it is in the copy's JSON.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "runs_on", rename_all = "snake_case")]
pub enum CopyEnd {
    /// The GPU that is read.
    Source,
    /// The GPU that is written.
    Destination,
}

/// What a GPU was doing at the start of `span`.
pub(crate) struct Measurement {
    pub span: Span,
    pub category: Text,
    pub name: Text,
    pub device: Option<u64>,
    /// A JSON object.
    pub details: Text,
    /// The id of a counter, and its value then.
    pub value: Option<(u64, f64)>,
}

impl Measurement {
    pub const UNKNOWN_INSTRUCTION: Text = Text::new_static("(unknown instruction)");
}

impl Linker {
    pub fn write_imported(&mut self, imported: &Imported) -> Result<()> {
        match imported {
            Imported::Item(Item::Any(item)) if !self.writer.version().holds_kind(item.kind) => {
                self.unheld.leave_out(item.kind.name, 1);
                Ok(())
            }
            Imported::Item(item) => self.write(item),
            Imported::Dispatch(dispatch, label) => {
                self.with_placeholder += u64::from(!self.is_described(dispatch));
                self.dispatch(dispatch, label.clone()).map(drop)
            }
            Imported::Transfer(transfer, label, runs_on) => {
                let details = runs_on.map(|end| serde_json::json!(end).to_string().into());
                self.transfer(transfer, label.clone(), details)
            }
            Imported::Allocation(allocation, details) => {
                self.allocation(allocation, details.clone())
            }
            Imported::Sample(measurement) => self.sample(measurement),
        }
    }

    fn sample(&mut self, measurement: &Measurement) -> Result<()> {
        let Self { writer, things, .. } = self;
        let Measurement { span, category, name, device, details, value } = measurement;
        let (process, thread) = things.thread(writer, None, span.thread)?;
        let mut sample = (NewSample { node: things.node, timestamp: span.start }.build())
            .with_process(process)
            .with_thread(thread)
            .with_name(name.clone())
            .with_event(event(category.clone(), *span, with_message(&Some(details.clone()))));
        if let Some(id) = device.filter(|_| writer.version().holds_field(Sample::AGENT)) {
            sample.agent = Some(things.device(writer, id)?);
        }
        let written = writer.write_sample(&sample)?;
        let Some((counter, value)) = *value else { return Ok(()) };
        let mut record =
            NewPmcEvent { pmc: things.counter(writer, counter)? }.build().with_value(value);
        record.event = written.event.map(Into::into);
        if writer.version().holds_field(PmcEvent::SAMPLE) {
            record.sample = Some(written.handle);
        }
        writer.write_pmc_event(&record).map(drop)
    }
}
