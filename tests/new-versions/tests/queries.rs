//! What a new version adds or moves is there for queries, with no written Rust.

use rocpd_new_versions::profile::{Source, mount};
use rocpd_new_versions::records::*;
use rocpd_new_versions::{Reader, SchemaVersion};
use rocpd_tests::{Folder, rows};

use crate::start;

#[test]
fn new_tables_are_there_and_moved_fields_show_in_the_oldest_versions_tables() {
    let (folder, mut sources) = (Folder::default(), Vec::new());
    for version in SchemaVersion::ALL {
        let path = folder.path(version.name());
        let (mut writer, context) = start(&path, version.name());
        let (node, process, thread) = (context.node, context.process, context.thread);
        let region = NewRegion { node, process, thread, start: 5, end: 9, name: "r".into() };
        writer.write_region(&region.build().with_event(Event::default())).unwrap();
        if version.holds::<Reading>() {
            writer.write_reading(&NewReading { watts: 1.5 }.build()).unwrap();
        }
        writer.finish().unwrap();
        sources.push(Source::of(Reader::open(&path).unwrap().first_partition()).unwrap());
    }
    let sqlite = rusqlite::Connection::open_in_memory().unwrap();
    mount(&sqlite, sources, SchemaVersion::default()).unwrap();

    let count = SchemaVersion::ALL.len();
    let with_readings =
        SchemaVersion::ALL.iter().filter(|version| version.holds::<Reading>()).count();
    assert!(with_readings > 0);
    assert_eq!(rows(&sqlite, "SELECT watts FROM reading"), vec!["1.5"; with_readings]);
    assert_eq!(rows(&sqlite, "SELECT name, duration_ns FROM records.regions"), vec!["r|4"; count]);
    assert_eq!(rows(&sqlite, "SELECT name, duration FROM regions"), vec!["r|4"; count]);
    assert_eq!(rows(&sqlite, "SELECT name FROM rocpd_info_queue"), vec!["q"; count]);
}
