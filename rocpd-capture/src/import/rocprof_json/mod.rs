//! The JSON of rocprofv3. Its parts can come in any order, so each process is read in passes:
//! what records refer to, then the records, then the counter values of its dispatches.

mod process;
mod records;

use std::path::Path;

use process::Process;
use serde::Deserialize;

use super::feed::Feed;
use super::json::Json;
use super::source::Source;
use crate::Result;

pub(super) const ROOT: &str = "rocprofiler-sdk-tool";
const COUNTER_RECORDS: &str = "counter_collection";

#[derive(Debug, Clone, Copy, Default, Deserialize)]
struct Id {
    handle: u64,
}

/// Calls `member` with each key of each process, and that process's place.
fn walk<'a>(
    mut json: Json<'a>,
    mut member: impl FnMut(&mut Json<'a>, usize, &str) -> Result<()>,
) -> Result<()> {
    let mut place = 0;
    json.object(|json, key| match key {
        ROOT => json
            .array(|json| json.object(|json, key| member(json, place, key)).map(|()| place += 1)),
        _ => json.skip().map(drop),
    })?;
    json.end()
}

pub(super) fn read(source: &Source, path: &Path, feed: &mut Feed) -> Result<()> {
    let mut processes: Vec<Process> = Vec::new();
    walk(Json::new(Source::peek(path)?, path), |json, place, key| {
        processes.resize_with(place + 1, Process::default);
        processes[place].note(json, key, feed)
    })?;
    for (own, mut process) in processes.into_iter().enumerate() {
        process.describe(feed)?;
        walk(Json::new(source.open(path)?, path), |json, place, key| match key {
            "buffer_records" if place == own => {
                json.object(|json, list| process.records(json, list, feed))
            }
            _ => json.skip().map(drop),
        })?;
        if process.has_counter_values {
            walk(Json::new(Source::peek(path)?, path), |json, place, key| match key {
                "callback_records" if place == own => json.object(|json, list| match list {
                    COUNTER_RECORDS => {
                        json.array(|json| process.counter_values(json.value()?, feed))
                    }
                    _ => json.skip().map(drop),
                }),
                _ => json.skip().map(drop),
            })?;
        }
    }
    Ok(())
}
