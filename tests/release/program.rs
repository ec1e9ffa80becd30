//! A program written against the library of 5ebf4eb.

use std::path::Path;

use diesel::dsl::{self, count_star, exists, max};
use diesel::prelude::*;
use diesel::query_dsl::LoadQuery;
use diesel::sqlite::Sqlite;
use rocpd_capture::items::{Dispatch, Span, Symbol};
use rocpd_capture::{Recorder, Settings};
use rocpd_model::records::*;
use rocpd_model::rows::{Connection, FromRow as _, Id};
use rocpd_model::v3_0_0::aliases::rocpd_string::NAME;
use rocpd_model::v3_0_0::{self as v3, rocpd_event, rocpd_region, rocpd_string};
use rocpd_model::writers::Policy;
use rocpd_model::{
    AnyWriter, Conversion, Error, Filter, Reader, SchemaVersion, Storage, V3, V4, Writer, v4_0_0,
};
use rocpd_report::Inputs;
use rocpd_report::summary::Summary;
use rocpd_schema_macros::{FromRow, Insert};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

rocpd_schema_macros::schema!(mod remarks = "release/sql");

diesel::table! {
    own_labels (id) {
        id -> BigInt,
        text -> Text,
    }
}

diesel::allow_tables_to_appear_in_same_query!(own_labels, rocpd_string);

#[derive(FromRow, Insert, Debug, PartialEq)]
#[rocpd(table = "rocpd_info_node", versions = ["3.0.0", "4.0.0"])]
struct Machine {
    hash: u64,
    machine_id: String,
}

#[derive(Queryable, Selectable, QueryableByName, Debug, PartialEq)]
#[diesel(table_name = rocpd_region, check_for_backend(Sqlite))]
struct Times {
    start: i64,
    end: i64,
}

fn write(mut writer: Writer<impl Policy>) -> rocpd_model::Result<u64> {
    let node = writer.register_node(&NewNode { hash: 1, machine_id: "lab".into() }.build())?;
    let process = writer.register_process(&NewProcess { node, pid: 7 }.build())?;
    let thread = writer.register_thread(&NewThread { node, process, tid: 7 }.build())?;
    for (name, start, end) in [("a", 10, 35), ("b", 40, 50), ("a", 60, 61)] {
        let argument = NewArg { r#type: "int".into(), name: "n".into() }.build().with_value("3");
        let event = Event::default().with_category("API").with_args([argument]);
        let region = NewRegion { node, process, thread, start, end, name: name.into() };
        writer.write_region(&region.build().with_event(event))?;
    }
    let allocation = NewMemoryAllocation { node, process, start: 1, end: 2, size: 64 }.build();
    writer.write_memory_allocation(&allocation.with_type(MemoryAllocationType::Alloc))?;
    writer.set_rank(3);
    Ok(writer.finish()?.records())
}

fn records(folder: &Path) -> Outcome {
    assert_eq!(write(Writer::create(folder.join("3.db"), V3)?)?, 4);
    let options = AnyWriter::options("4".parse()?).guid("b").storage(Storage::Sql);
    assert_eq!(write(options.create(folder.join("4.db"))?)?, 4);
    assert!(matches!(Writer::create(folder.join("3.db"), V3), Err(Error::Exists { .. })));

    let conversion = Conversion::new().version(SchemaVersion::V3_0_5);
    conversion.run(&[folder.join("3.db"), folder.join("4.db")], folder.join("both.db"))?;
    for partition in Reader::open(folder.join("both.db"))?.partitions() {
        let fields = (Region::NAME, Region::EVENT.then(Event::CATEGORY));
        let found: Vec<_> = partition
            .scan_where(fields, &Filter::all().window(36..55))?
            .collect::<Result<_, _>>()?;
        assert_eq!(found, [("b".into(), Some("API".into()))]);
        assert_eq!((partition.count::<Region>()?, partition.rank()), (3, Some(3)));
    }
    let summary = Summary::of(&Inputs::open([folder.join("both.db")])?)?;
    assert_eq!((summary.regions[0].calls, summary.regions[0].total_ns), (4, 52));
    Ok(())
}

fn load<'q, Q, R>(query: Q, connection: &mut Connection<V3>) -> QueryResult<Vec<R>>
where
    Q: LoadQuery<'q, SqliteConnection, R> + RunQueryDsl<SqliteConnection>,
{
    query.load(connection.diesel())
}

fn starts() -> dsl::Select<rocpd_region::table, rocpd_region::start> {
    rocpd_region::table.select(rocpd_region::start)
}

fn queries(path: &Path) -> Outcome {
    use rocpd_region::dsl::{end, start};
    let mut connection = Reader::open(path)?.first_partition().connection(V3)?;
    assert_eq!(load::<_, i64>(starts().order(start.desc()), &mut connection)?, [60, 40, 10]);
    let sqlite: &mut SqliteConnection = connection.diesel();

    let row: v3::RegionRow = rocpd_region::table.find(Id::new(2)).first(sqlite)?;
    let v3::RegionRow { id, name_id, .. } = row;
    assert_eq!((id.get(), rocpd_string::table.find(&name_id).count().first(sqlite)?), (2, 1_i64));
    let by_name = rocpd_region::table
        .inner_join(rocpd_string::table)
        .group_by(rocpd_string::string)
        .select((rocpd_string::string, count_star(), max(end - start)));
    let totals: Vec<(String, i64, Option<i64>)> = by_name.load(sqlite)?;
    assert_eq!(totals, [("a".into(), 2, Some(25)), ("b".into(), 1, Some(10))]);
    let whole_rows = rocpd_region::table.group_by(rocpd_region::id).select(Times::as_select());
    assert_eq!(whole_rows.first(sqlite)?, Times { start: 10, end: 35 });
    let outer = rocpd_event::table.left_join(rocpd_region::table).select(start.nullable());
    assert_eq!(outer.load::<Option<i64>>(sqlite)?, [Some(10), Some(40), Some(60), None]);

    let mut boxed: rocpd_region::BoxedQuery<'_, Sqlite> = rocpd_region::table.into_boxed();
    let is_long: Box<dyn BoxableExpression<rocpd_region::table, Sqlite, SqlType = _>> =
        Box::new((end - start).gt(5));
    boxed = boxed.filter(is_long).filter(exists(
        rocpd_string::table.find(rocpd_region::name_id).filter(rocpd_string::string.eq("a")),
    ));
    assert_eq!(boxed.select(rocpd_region::all_columns).load::<v3::RegionRow>(sqlite)?.len(), 1);
    let copies = v3::rocpd_memory_copy::table
        .inner_join(NAME.on(NAME.field(rocpd_string::id).eq(v3::rocpd_memory_copy::name_id)));
    assert_eq!(copies.count().get_result::<i64>(sqlite)?, 0);
    let raw = diesel::sql_query("SELECT * FROM rocpd_region LIMIT 1").load::<Times>(sqlite)?;
    assert_eq!(raw, [Times { start: 10, end: 35 }]);
    assert_eq!(<rocpd_region::end as Column>::NAME, "end");

    diesel::sql_query("CREATE TEMP TABLE own_labels AS SELECT 1 AS id, 'b' AS text")
        .execute(sqlite)?;
    let labelled = own_labels::table
        .inner_join(rocpd_string::table.on(rocpd_string::string.eq(own_labels::text)));
    assert_eq!(labelled.select(own_labels::id).load::<i64>(sqlite)?, [1]);

    let mut plain: SqliteConnection =
        diesel::Connection::establish(path.to_str().ok_or("not UTF-8")?)?;
    rocpd_model::rows::mount(&mut plain, V3)?;
    let durations = v3::regions::view.select(v3::regions::duration).load::<i64>(&mut plain)?;
    assert_eq!(durations, [25, 10, 1]);
    assert_eq!(starts().load::<i64>(&mut plain)?, [10, 40, 60]);
    Ok(())
}

fn rows(path: &Path) -> Outcome {
    let mut connection = Connection::<V4>::in_memory("a")?;
    for (guid, text) in [("a", "1"), ("b", "2")] {
        connection.use_partition(guid)?;
        connection.insert(&v4_0_0::NewStringRow { id: None, guid: None, string: text.into() })?;
    }
    assert_eq!(v4_0_0::rocpd_string::table.count().first::<i64>(connection.diesel())?, 2);
    let machine = Machine { hash: u64::MAX, machine_id: "m".into() };
    connection.insert_all::<Machine>([&machine])?;
    assert_eq!(Machine::load(&mut connection)?, [machine]);

    let mut connection = Connection::<remarks::Schema>::open(path)?;
    let (id, guid, region_id, mood) = (None, None, Id::new(2), remarks::RemarkMood::Bad);
    let (cost, picture) = (Some(0.5), Some(vec![1]));
    connection.insert(&remarks::NewRemarkRow { id, guid, region_id, mood, cost, picture })?;
    let joined = remarks::rocpd_remark::table.inner_join(remarks::rocpd_region::table);
    let selected = joined.select((remarks::rocpd_remark::cost, remarks::rocpd_region::end));
    assert_eq!(selected.first(connection.diesel()), Ok((Some(0.5_f64), 50_i64)));
    Ok(())
}

fn recording(folder: &Path) -> Outcome {
    assert_eq!(Settings::default().version, SchemaVersion::V3_0_0);
    let recorder = Recorder::options().start_in(folder)?;
    let span = Span { start: 1_000, end: 5_000, ..Span::default() };
    recorder.offer(Dispatch { span, id: 1, kernel: 7, ..Dispatch::default() })?;
    recorder.offer(Symbol { id: 7, name: "saxpy".into(), ..Symbol::default() })?;
    assert_eq!(recorder.finish()?.written, 1);
    Ok(())
}

fn casts() {
    use SchemaVersion::*;
    assert_eq!([V3_0_0, V3_0_4, V3_0_5, V4_0_0].map(|version| version as u8), [0, 1, 2, 3]);
    assert_eq!([AgentType::Cpu, AgentType::Gpu, AgentType::Nic].map(|it| it as u8), [0, 1, 2]);
    assert!(SchemaVersion::ALL.is_sorted() && V3_0_5 < V4_0_0);
}

pub fn run(folder: &Path) -> Outcome {
    casts();
    records(folder)?;
    queries(&folder.join("3.db"))?;
    rows(&folder.join("3.db"))?;
    recording(folder)
}
