//! The JSON of rocprofv3, read in one pass.
//!
//! rocprofv3 writes what a process's records refer to before the records, which are then converted
//! as they are read. Records that come earlier wait in the temporary folder until the process ends.
//! Counter values always wait, since they must follow their dispatches.

mod backlog;
mod process;
mod records;

use std::path::Path;

use backlog::Backlog;
use process::Process;
use records::List;
use rocpd_model::Text;
use serde::Deserialize;

use crate::Result;
use crate::feed::Feed;
use crate::json::Json;
use crate::source::Source;

pub(crate) const ROOT: &str = "rocprofiler-sdk-tool";
/// The name of a PC sample whose instruction was not decoded.
pub(crate) const UNKNOWN_INSTRUCTION: Text = Text::new_static("(unknown instruction)");
/// The members of a process that must be read before its records can be converted.
const PREREQUISITES: [&str; 7] = [
    "metadata",
    "agents",
    "counters",
    "strings",
    "code_objects",
    "kernel_symbols",
    "callback_records",
];

#[derive(Debug, Clone, Copy, Default, Deserialize)]
struct Id {
    handle: u64,
}

pub(crate) fn read(source: &Source, path: &Path, feed: &mut Feed) -> Result<()> {
    let mut json = Json::new(source.open(path)?, path);
    json.object(|json, key| match key {
        ROOT => json.array(|json| read_process(json, path, feed)),
        _ => json.skip().map(drop),
    })?;
    json.end()
}

fn read_process(json: &mut Json<'_>, path: &Path, feed: &mut Feed) -> Result<()> {
    let mut process = Process::default();
    let mut early_records = Backlog::new(path);
    let mut counter_values = Backlog::new(path);
    let mut missing = PREREQUISITES.to_vec();
    let mut has_members = false;
    let mut is_described = false;
    json.object(|json, key| {
        if is_described && PREREQUISITES.contains(&key) {
            return Err(json.error(&format!("a process has {key:?} twice")));
        }
        has_members = true;
        missing.retain(|name| *name != key);
        match key {
            "callback_records" => json.object(|json, name| match name {
                "counter_collection" => counter_values.take_array(json, List::CounterValues),
                _ => skip_records(json, name, feed),
            }),
            "buffer_records" => {
                if missing.is_empty() && !is_described {
                    process.describe(!counter_values.is_empty(), feed)?;
                    is_described = true;
                }
                json.object(|json, name| match List::named(name) {
                    Some(list) if is_described => {
                        json.array(|json| process.send(&list, json.part()?, feed))
                    }
                    Some(list) => early_records.take_array(json, list),
                    // These only say that an id is no longer in use.
                    None if name == "correlation_id_retirement" => json.skip().map(drop),
                    None => skip_records(json, name, feed),
                })
            }
            _ => process.read_member(json, key),
        }
    })?;
    if has_members && !is_described {
        process.describe(!counter_values.is_empty(), feed)?;
    }
    early_records.for_each(|list, part| process.send(list, part, feed))?;
    counter_values.for_each(|list, part| process.send(list, part, feed))
}

fn skip_records(json: &mut Json<'_>, name: &str, feed: &mut Feed) -> Result<()> {
    feed.account.leave_out(&format!("{name} records"), json.skip()?);
    Ok(())
}
