use diesel::prelude::*;
use rocpd_model::rows::{Connection, Id};
use rocpd_model::{Conversion, Reader, SchemaVersion, V3, V4, v3_0_0, v4_0_0};
use rocpd_tests::{Folder, query, random};

use crate::{assert_fails, start};

fn string(text: &str) -> v3_0_0::NewStringRow {
    v3_0_0::NewStringRow { id: None, guid: None, string: text.to_owned() }
}

#[test]
fn integers_are_64_bits_ids_can_be_left_out_and_json_is_text() {
    use v3_0_0::{EventRow, NewEventRow, rocpd_event};
    let mut connection = Connection::<V3>::in_memory("a").unwrap();
    let category = connection
        .insert(&v3_0_0::NewStringRow { id: Some(Id::new(4_294_967_297)), ..string("c") })
        .unwrap();
    let mut event = NewEventRow {
        id: None,
        guid: None,
        category_id: Some(category),
        stack_id: Some(4_294_967_297),
        parent_stack_id: None,
        correlation_id: None,
        call_stack: None,
        line_info: None,
        extdata: Some(r#"{"n": 5}"#.to_owned()),
    };
    let id = connection.insert(&event).unwrap();
    let row: EventRow = rocpd_event::table.find(id).first(connection.diesel()).unwrap();
    assert_eq!(
        (row.id.get(), row.category_id.map(Id::get), row.stack_id),
        (1, Some(4_294_967_297), Some(4_294_967_297))
    );
    let extracted = diesel::dsl::sql::<diesel::sql_types::Text>(
        "typeof(extdata) || json_extract(extdata, '$.n')",
    );
    assert_eq!(
        rocpd_event::table.select(extracted).first::<String>(connection.diesel()).unwrap(),
        "text5"
    );

    event.category_id = Some(Id::new(1));
    assert_fails(connection.insert(&event), "FOREIGN KEY constraint failed");
}

#[test]
fn one_connection_writes_two_suffixes() {
    use v3_0_0::rocpd_string;
    let folder = Folder::default();
    let mut connection = Connection::<V3>::create(folder.path("a.db"), "a").unwrap();
    for (guid, text) in [("a", "1"), ("b", "2"), ("a", "3"), ("b", "4")] {
        connection.use_partition(guid).unwrap();
        connection.insert(&string(text)).unwrap();
    }
    let texts = |connection: &mut Connection<V3>| {
        let rows = rocpd_string::table.select(rocpd_string::guid.concat(rocpd_string::string));
        rows.load::<String>(connection.diesel()).unwrap()
    };
    assert_eq!(texts(&mut connection), ["a1", "a3", "b2", "b4"]);
    let reader = Reader::open(folder.path("a.db")).unwrap();
    let apart: Vec<_> = reader
        .partitions()
        .map(|partition| texts(&mut partition.connection(V3).unwrap()))
        .collect();
    assert_eq!(apart, [["a1", "a3"], ["b2", "b4"]]);
}

#[test]
fn a_query_joins_both_agents_of_a_copy() {
    use v4_0_0::aliases::rocpd_info_agent::{DST_AGENT, SRC_AGENT};
    use v4_0_0::{InfoAgentType, rocpd_info_agent as agent, rocpd_memory_copy as copy};
    let folder = Folder::default();
    let (mut writer, context) = start(&folder.path("a.db"), SchemaVersion::V4_0_0);
    writer.write_memory_copy(&context.copy(context.cpu, context.agent, 0, 1)).unwrap();
    writer.write_memory_copy(&context.copy(context.agent, context.cpu, 0, 1)).unwrap();
    writer.finish().unwrap();
    let mut connection =
        Reader::open(folder.path("a.db")).unwrap().first_partition().connection(V4).unwrap();
    let ends: Vec<(Option<InfoAgentType>, Option<InfoAgentType>)> = copy::table
        .inner_join(SRC_AGENT.on(SRC_AGENT.field(agent::id).nullable().eq(copy::src_agent_id)))
        .inner_join(DST_AGENT.on(DST_AGENT.field(agent::id).nullable().eq(copy::dst_agent_id)))
        .filter(DST_AGENT.field(agent::r#type).eq(InfoAgentType::Gpu))
        .select((SRC_AGENT.field(agent::r#type), DST_AGENT.field(agent::r#type)))
        .load(connection.diesel())
        .unwrap();
    assert_eq!(ends, [(Some(InfoAgentType::Cpu), Some(InfoAgentType::Gpu))]);
}

#[test]
fn absent_fields_of_a_large_batch_get_their_defaults_and_a_failed_batch_adds_nothing() {
    use v4_0_0::NewInfoCategoryRow;
    let folder = Folder::default();
    let mut connection = Connection::<V4>::create(folder.path("a.db"), "own").unwrap();
    let row = |number: i64| NewInfoCategoryRow {
        id: (number % 5 == 0).then(|| Id::new(number)),
        guid: (number % 2 == 0).then(|| "given".to_owned()),
        name: "c".to_owned(),
        extdata: (number % 4 < 2).then(|| "[1]".to_owned()),
    };
    assert_eq!(
        connection.insert_all::<NewInfoCategoryRow>((1..=100_000).map(row)).unwrap(),
        100_000
    );
    assert_fails(connection.insert_all::<NewInfoCategoryRow>([row(1), row(5)]), "UNIQUE");
    let groups = query(
        &folder.path("a.db"),
        "SELECT guid, extdata, COUNT(*) FROM rocpd_info_category GROUP BY 1, 2",
    );
    assert_eq!(groups, ["own|[1]|50000", "own|{}|50000"]);
}

#[test]
fn every_table_and_view_loads_as_its_row_struct() {
    let folder = Folder::default();
    let (old, new) = (folder.path("3.db"), folder.path("4.db"));
    random::write(&old, SchemaVersion::V3_0_0, 5);
    random::write(&new, SchemaVersion::V4_0_0, 5);
    macro_rules! load {
        ($path:ident, $policy:ident, $version:ident::$source:ident: $($module:ident $row:ident)*) => {{
            let mut connection = Reader::open(&$path).unwrap().first_partition().connection($policy).unwrap();
            $(
                let rows = $version::$module::$source.load::<$version::$row>(connection.diesel()).expect(stringify!($module));
                assert_eq!([rows.len().to_string()], *query(&$path, concat!("SELECT COUNT(*) FROM ", stringify!($module))));
                assert!(!rows.is_empty());
            )*
        }};
    }
    macro_rules! load_both {
        ($source:ident: $($names:ident)*) => {
            load!(old, V3, v3_0_0::$source: $($names)*);
            load!(new, V4, v4_0_0::$source: $($names)*);
        };
    }
    load_both!(table: rocpd_metadata MetadataRow rocpd_string StringRow rocpd_info_node InfoNodeRow
        rocpd_info_process InfoProcessRow rocpd_info_thread InfoThreadRow rocpd_info_agent InfoAgentRow
        rocpd_info_queue InfoQueueRow rocpd_info_stream InfoStreamRow rocpd_info_pmc InfoPmcRow
        rocpd_info_code_object InfoCodeObjectRow rocpd_info_kernel_symbol InfoKernelSymbolRow rocpd_track TrackRow
        rocpd_event EventRow rocpd_arg ArgRow rocpd_pmc_event PmcEventRow rocpd_region RegionRow rocpd_sample SampleRow
        rocpd_kernel_dispatch KernelDispatchRow rocpd_memory_copy MemoryCopyRow rocpd_memory_allocate MemoryAllocateRow);
    load!(new, V4, v4_0_0::table: rocpd_info_category InfoCategoryRow rocpd_info_address_range InfoAddressRangeRow
        rocpd_info_source_code InfoSourceCodeRow rocpd_info_pc InfoPcRow rocpd_timestamp TimestampRow
        rocpd_line_info LineInfoRow rocpd_call_stack CallStackRow);
    load_both!(view: code_objects CodeObjectsRow kernel_symbols KernelSymbolsRow processes ProcessesRow threads ThreadsRow
        regions RegionsRow samples SamplesRow sample_regions SampleRegionsRow regions_and_samples RegionsAndSamplesRow
        kernels KernelsRow pmc_info PmcInfoRow pmc_events PmcEventsRow memory_copies MemoryCopiesRow
        memory_allocations MemoryAllocationsRow top_kernels TopKernelsRow busy BusyRow top TopRow);
    load!(old, V3, v3_0_0::view: region_args RegionArgsRow events_args EventsArgsRow stream_args StreamArgsRow
        scratch_memory ScratchMemoryRow counters_collection CountersCollectionRow);
    load!(new, V4, v4_0_0::view: tracks TracksRow events EventsRow kernel_pmc_events KernelPmcEventsRow);
}

#[test]
fn outer_joined_columns_are_optional_and_a_view_shows_one_partition() {
    let folder = Folder::default();
    let (mut writer, context) = start(&folder.path("a.db"), SchemaVersion::V3_0_0);
    writer.write_kernel_dispatch(&context.dispatch(0, 2000)).unwrap();
    writer.finish().unwrap();
    random::write(&folder.path("b.db"), SchemaVersion::V3_0_0, 1);
    Conversion::new()
        .run(&[folder.path("a.db"), folder.path("b.db")], folder.path("merged.db"))
        .unwrap();
    let mut connection =
        Reader::open(folder.path("merged.db")).unwrap().first_partition().connection(V3).unwrap();
    let kernel: v3_0_0::KernelsRow = v3_0_0::kernels::view.first(connection.diesel()).unwrap();
    let (category, duration): (Option<String>, i64) = (kernel.category, kernel.duration);
    assert_eq!((category, duration), (None, 2000));
    let top: Vec<v3_0_0::TopKernelsRow> =
        v3_0_0::top_kernels::view.load(connection.diesel()).unwrap();
    assert_eq!(
        top.iter().map(|row| (row.total_calls, row.percentage)).collect::<Vec<_>>(),
        [(1, Some(100.0))]
    );
}
