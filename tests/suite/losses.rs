//! What a writer cannot keep is counted, and what it is refused changes nothing.

use rocpd_capture::{Recorder, items};
use rocpd_model::records::*;
use rocpd_model::{AnyWriter, Reader, SchemaVersion};
use rocpd_tests::{Context, Folder, assert_sound, execute, query};

use crate::{assert_fails, start};

fn assert_lost(path: &std::path::Path, values: u64) {
    assert_sound(path);
    let reader = Reader::open(path).unwrap();
    assert_eq!(reader.first_partition().faults().unwrap(), [""; 0]);
    assert_eq!(reader.first_partition().dropped_values(), values);
}

#[test]
fn a_lossy_writer_counts_its_losses_in_the_result_and_in_the_file() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let options = AnyWriter::options(SchemaVersion::V3_0_0).lossy(true);
    let mut writer = options.create(&path).unwrap();
    let context @ Context { node, process, pmc, .. } = Context::register(&mut writer);
    writer.write_region(&context.region("a", 0, 1).with_extdata("{broken")).unwrap();
    writer.write_pmc_event(&NewPmcEvent { pmc }.build().with_value(f64::NAN)).unwrap();
    writer.register_agent(&NewAgent { node, process }.build().with_type(AgentType::Nic)).unwrap();
    assert_eq!(
        writer.finish().unwrap().account.to_string(),
        "dropped 1 Agent.type, dropped 1 PmcEvent.value, dropped 1 Region.extdata"
    );
    assert_lost(&path, 3);
}

#[test]
fn so_does_the_recorder() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let recorder = Recorder::options().start(&path).unwrap();
    recorder.offer(items::Device { r#type: Some(AgentType::Nic), ..Default::default() }).unwrap();
    recorder
        .offer(items::Region { details: Some("{broken".into()), ..Default::default() })
        .unwrap();
    let recorded = recorder.finish().unwrap();
    assert_eq!((recorded.written, recorded.account.lines().count()), (1, 2), "{recorded:?}");
    assert_lost(&path, 2);
}

#[test]
fn a_partition_stays_unfinished_when_the_next_is_refused() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, SchemaVersion::default());
    execute(&path, "CREATE VIEW rocpd_string_u AS SELECT 1");
    assert_fails(writer.next_partition(Some("t")), "different for each partition");
    assert_fails(writer.next_partition(Some("u")), "rocpd_string_u");
    writer.write_region(&context.region("a", 0, 1)).unwrap();
    writer.flush().unwrap();
    assert_eq!(
        query(&path, "SELECT value FROM rocpd_metadata WHERE tag = 'writer_state'"),
        ["open"]
    );
    writer.finish().unwrap();
    assert!(!Reader::open(&path).unwrap().first_partition().is_unfinished());
}
