//! 3.1.0, which sorts between two versions that exist.

use rocpd_new_versions::records::*;
use rocpd_new_versions::{SchemaVersion, Storage};
use rocpd_tests::{Folder, assert_sound, query};

use crate::{assert_copies_whole, convert, read, start};

#[test]
fn each_new_table_writes_reads_and_converts() {
    assert!((SchemaVersion::V3_0_5..SchemaVersion::V4_0_0).contains(&SchemaVersion::V3_1_0));
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, "3.1.0");
    let (node, process) = (context.node, context.process);
    let layout = NewInfoBlobSchema { node, process, name: "wave".into() }.build();
    let schema = writer.register_info_blob_schema(&layout).unwrap();
    writer
        .write_info_blob_field(&NewInfoBlobField { schema, name: "pc".into(), offset: 8 }.build())
        .unwrap();
    writer
        .write_disassembly_data(
            &NewDisassemblyData { node, process }.build().with_instruction("s_nop"),
        )
        .unwrap();
    let launch = writer.write_kernel_dispatch(&context.dispatch(1)).unwrap().event.unwrap();
    for timestamp in [11, 12] {
        let blob = NewBlobEvent { node, process, schema, blob: vec![0, 255] }.build();
        let event = Event::default().with_parent(launch).with_blob_event([blob]);
        let sample = NewPcSample { timestamp, node, process }.build().with_event(event);
        writer.write_pc_sample(&sample.with_code_object_offset(u64::MAX)).unwrap();
    }
    assert_eq!(writer.finish().unwrap().storage, Storage::Pages);
    assert_sound(&path);

    let samples = read::<PcSample>(&path);
    assert!(
        samples
            .iter()
            .map(|it| (it.timestamp, it.code_object_offset))
            .eq([11, 12].map(|at| (at, Some(u64::MAX))))
    );
    let event = read::<Event>(&path).pop().unwrap();
    assert_eq!(
        (event.parent.unwrap().id(), &event.blob_event[0].blob[..]),
        (launch.id(), &[0, 255][..])
    );
    assert_eq!(query(&path, "SELECT name FROM rocpd_info_blob_schema"), ["wave"]);
    let tables = [
        "event",
        "gpu_pc_sample",
        "disassembly_data",
        "info_blob_schema",
        "info_blob_field",
        "blob_event",
    ];
    assert_copies_whole(&path, "3.1.0", &tables);

    let lost = "dropped 1 DisassemblyData, dropped 2 Event.blob_event, dropped 2 Event.parent, \
        dropped 1 InfoBlobField, dropped 1 InfoBlobSchema, dropped 2 PcSample";
    for other in ["3.0.5", "4.0.0"] {
        assert_eq!(convert(&path, other).1.account.to_string(), lost);
    }
}
