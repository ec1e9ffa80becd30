//! A patch version uses the tables, views and types of the one before, unless it changes them.

use std::any::TypeId;

use rocpd_model::rows::prelude::*;
use rocpd_model::{V3_0_2, Writer, v3_0_0 as first, v3_0_2 as patch, v4_0_0};
use rocpd_tests::{Context, Folder};

fn is_same<A: 'static, B: 'static>() -> bool {
    TypeId::of::<A>() == TypeId::of::<B>()
}

#[test]
fn only_unchanged_items_are_shared() {
    assert!(is_same::<first::RegionRow, patch::RegionRow>());
    assert!(is_same::<first::top_kernels::view, patch::top_kernels::view>());
    assert!(is_same::<first::KernelDispatchId, patch::KernelDispatchId>());
    assert!(is_same::<first::PmcEventId, patch::PmcEventId>());

    assert!(!is_same::<first::KernelDispatchRow, patch::KernelDispatchRow>());
    // Its columns are the same, but its enum has gained a value.
    assert!(!is_same::<first::InfoAgentRow, patch::InfoAgentRow>());
    assert!(!is_same::<first::StringId, v4_0_0::StringId>());
}

#[test]
fn inherited_and_changed_tables_work_together() -> rocpd_model::Result<()> {
    use patch::{
        rocpd_info_kernel_symbol as symbol, rocpd_kernel_dispatch as dispatch,
        rocpd_string as string, top_kernels,
    };

    let folder = Folder::default();
    let mut writer = Writer::create(folder.path("a.db"), V3_0_2)?;
    let context = Context::register(&mut writer).with_kernel(&mut writer, "saxpy");
    let event = rocpd_model::records::Event::default();
    writer
        .write_kernel_dispatch(&context.dispatch(10, 25).with_graph_exec_id(7).with_event(event))?;
    writer.finish()?;
    let mut connection = Connection::<V3_0_2>::open(folder.path("a.db"))?;

    let along_key = dispatch::table
        .inner_join(symbol::table)
        .select((symbol::display_name, dispatch::graph_exec_id));
    assert_eq!(connection.load::<(Option<String>, i64)>(along_key)?, [(Some("saxpy".into()), 7)]);
    let with_view =
        dispatch::table.inner_join(top_kernels::view.on(top_kernels::total_calls.eq(1)));
    assert_eq!(connection.get_result::<i64>(with_view.count())?, 1);

    let id =
        connection.insert(&patch::NewStringRow { id: None, guid: None, string: "new".into() })?;
    assert_eq!(
        connection.get_result::<String>(string::table.find(id).select(string::string))?,
        "new"
    );
    Ok(())
}
