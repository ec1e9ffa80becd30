//! Tests across the crates, as one program so that it is linked once.
//!
//! Of the ignored ones, `.ci/long` runs those with `reference` or `long_` in their names, and
//! `.ci/run` the rest.

mod batches;
mod convert;
mod crashes;
mod derives;
mod editing;
mod endless;
mod extension;
mod import;
mod indexes;
mod languages;
mod layers;
mod losses;
mod orm;
mod packaging;
mod pages;
mod property;
mod reader;
mod recorder;
mod reference;
mod release;
mod rows;
mod slow;
mod summary;
mod traces;
mod versions;
mod views;
mod writer;

use rocpd_model::records::{InternedString, NewInternedString};
use rocpd_model::{AnyWriter, Kind, Reader, SchemaVersion};
use rocpd_tests::Context;

/// A writer whose tables have the suffix `_t`, with one of each thing registered.
fn start(path: &std::path::Path, version: SchemaVersion) -> (AnyWriter, Context) {
    let mut writer = AnyWriter::options(version).guid("t").create(path).unwrap();
    let context = Context::register(&mut writer);
    (writer, context)
}

fn interned(text: &str) -> InternedString {
    NewInternedString { string: text.into() }.build()
}

fn read_all<T: Kind>(path: &std::path::Path) -> Vec<T> {
    let reader = Reader::open(path).unwrap();
    reader
        .partitions()
        .flat_map(|partition| partition.read().unwrap())
        .map(|entry| entry.unwrap().1)
        .collect()
}

#[track_caller]
fn assert_fails<T>(result: rocpd_model::Result<T>, message: &str) {
    let Err(error) = result else { panic!("it did not fail with {message:?}") };
    assert!(error.to_string().contains(message), "{error:?} does not say {message:?}: {error}");
}
