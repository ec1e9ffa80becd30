//! 4.2.0, which renames, drops, moves and retypes what callers know.

use std::marker::PhantomData;

use rocpd_new_versions::records::*;
use rocpd_new_versions::writers::{WriteMemoryAllocation, WriteRegion};
use rocpd_new_versions::{V4, V4_2_0};
use rocpd_tests::{Folder, query};

use crate::{assert_copies_whole, assert_fails, convert, read, start};

/// Whether a type implements a trait: an inherent constant hides that of another trait.
macro_rules! implements {
    ($type:ty: $bound:path) => {{
        #[allow(dead_code)]
        trait Otherwise {
            const IT_DOES: bool = false;
        }
        struct Probe<T>(PhantomData<T>);
        impl<T> Otherwise for Probe<T> {}
        #[allow(dead_code)]
        impl<T: $bound> Probe<T> {
            const IT_DOES: bool = true;
        }
        <Probe<$type>>::IT_DOES
    }};
}

#[test]
fn a_dropped_table_has_no_writer_in_that_version_alone() {
    let found = [
        implements!(V4_2_0: WriteMemoryAllocation),
        implements!(V4_2_0: WriteRegion),
        implements!(V4: WriteMemoryAllocation),
    ];
    assert_eq!(found, [false, true, true]);
    let folder = Folder::default();
    let (mut writer, context) = start(&folder.path("a.db"), "4.2.0");
    let allocation = NewMemoryAllocation {
        node: context.node,
        process: context.process,
        start: 0,
        end: 1,
        size: 1,
    };
    assert_fails(
        writer.write_memory_allocation(&allocation.build()),
        "4.2.0 has no place for MemoryAllocation",
    );
}

#[test]
fn renamed_tables_and_columns_keep_their_kinds_fields_and_views() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, "4.2.0");
    let crate::Context { node, process, thread, .. } = context;
    writer
        .write_region(
            &NewRegion { node, process, thread, start: 1, end: 5, name: "r".into() }.build(),
        )
        .unwrap();
    writer.write_kernel_dispatch(&context.dispatch(1)).unwrap();
    writer.finish().unwrap();
    for view in ["rocpd_interval", "rocpd_region"] {
        assert_eq!(query(&path, &format!("SELECT COUNT(*) FROM {view}")), ["1"]);
    }
    assert_eq!(query(&path, "SELECT label FROM rocpd_info_queue"), ["q"]);
    assert_eq!(query(&path, "SELECT queue_name FROM tracks WHERE queue_id NOTNULL"), ["q"]);
    let (back, written) = convert(&path, "4.0.0");
    assert!(written.account.is_empty());
    assert_eq!(
        (read::<Region>(&back)[0].end, read::<Queue>(&back)[0].name.as_deref()),
        (5, Some("q"))
    );
}

#[test]
fn a_field_follows_from_a_computed_column_and_a_moved_one_is_stored_once() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, "4.2.0");
    let (node, process) = (context.node, context.process);
    let copy = |start, end| {
        NewMemoryCopy { node, process, start, end, name: "c".into(), size: 64 }.build()
    };
    writer.write_memory_copy(&copy(10, 25)).unwrap();
    assert_fails(writer.write_memory_copy(&copy(-5, i64::MAX)), "does not allow MemoryCopy.end");
    writer.write_memory_copy(&copy(30, 30)).unwrap();
    assert_eq!(writer.finish().unwrap().account.to_string(), "dropped 2 MemoryCopy.name");
    assert_eq!(
        query(&path, "SELECT duration, transfer_id FROM rocpd_memory_copy"),
        ["15|1", "0|1"]
    );
    assert!(
        read::<MemoryCopy>(&path)
            .iter()
            .map(|it| (it.start, it.end, it.size))
            .eq([(10, 25, 64), (30, 30, 64)])
    );
    let (back, written) = convert(&path, "4.0.0");
    assert_eq!(written.account.to_string(), "invented 2 MemoryCopy.name");
    assert_eq!(query(&back, "SELECT value FROM rocpd_timestamp"), ["10", "25", "30", "30"]);
}

#[test]
fn what_a_new_type_or_unique_index_cannot_hold_is_refused_or_counted() {
    let folder = Folder::default();
    let mut refused = Vec::new();
    for version in ["4.0.0", "4.2.0"] {
        let (mut writer, context) = start(&folder.path(version), version);
        let counter = NewPmc {
            node: context.node,
            process: context.process,
            name: "n".into(),
            symbol: "n".into(),
        };
        let pmc = writer.register_pmc(&counter.build()).unwrap();
        for value in [3.0, 0.5, 1e30] {
            refused.extend(
                writer.write_pmc_event(&NewPmcEvent { pmc }.build().with_value(value)).err(),
            );
        }
        for id in [1, 1, 2] {
            refused.extend(writer.write_kernel_dispatch(&context.dispatch(id)).err());
        }
        writer.finish().unwrap();
    }
    assert_eq!(refused.len(), 3);
    assert_eq!(refused[0].to_string(), "schema 4.2.0 does not allow PmcEvent.value to be 0.5");
    assert_eq!(query(&folder.path("4.2.0"), "SELECT COUNT(*) FROM rocpd_event"), ["3"]);
    assert_copies_whole(&folder.path("4.2.0"), "4.2.0", &["pmc_event", "kernel_dispatch"]);

    let (there, written) = convert(&folder.path("4.0.0"), "4.2.0");
    let lost = "dropped 1 KernelDispatch (UNIQUE constraint failed: rocpd_kernel_dispatch.dispatch_id), \
        dropped 2 PmcEvent.value";
    assert_eq!(written.account.to_string(), lost);
    let (back, written) = convert(&there, "4.0.0");
    assert!(written.account.is_empty());
    assert!(read::<PmcEvent>(&back).iter().map(|it| it.value).eq([Some(3.0), None, None]));
}
