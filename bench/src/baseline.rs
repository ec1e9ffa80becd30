//! Plain Diesel: a statement for each row of the default version, with foreign keys enforced.
//!
//! It has every advantage that keeps it plain: one transaction, cached statements, and ids known
//! beforehand. Diesel needs its table names at compile time, so the partition's name is fixed.

use std::path::Path;

use anyhow::{Context as _, Result};
use diesel::connection::SimpleConnection;
use diesel::insert_into;
use diesel::prelude::*;
use rocpd_model::{AnyWriter, SchemaVersion};

use crate::workload::{
    ARGUMENTS, CALL_CATEGORY, CALLS, Context, DISPATCH_CATEGORY, KERNELS, PID, Workload, grid_size,
    span,
};

/// Declares the integer columns that are written. The rest take their defaults.
macro_rules! tables {
    ($($table:ident = $name:tt { $($integer:ident)* })*) => {$(
        diesel::table! {
            #[sql_name = $name]
            $table (id) { id -> BigInt, $($integer -> BigInt,)* }
        }
    )*};
}

tables! {
    event = "rocpd_event_bench" { category_id stack_id parent_stack_id correlation_id }
    region = "rocpd_region_bench" { nid pid tid start end name_id event_id }
    dispatch = "rocpd_kernel_dispatch_bench" {
        nid pid tid agent_id kernel_id dispatch_id queue_id stream_id start end private_segment_size
        group_segment_size workgroup_size_x workgroup_size_y workgroup_size_z grid_size_x grid_size_y
        grid_size_z region_name_id event_id
    }
}

diesel::table! {
    #[sql_name = "rocpd_arg_bench"]
    arg (id) {
        id -> BigInt,
        event_id -> BigInt,
        position -> BigInt,
        #[sql_name = "type"]
        type_name -> Text,
        name -> Text,
        value -> Text,
    }
}

pub fn write(workload: Workload, path: &Path, records: u32) -> Result<()> {
    let mut writer = AnyWriter::options(SchemaVersion::default()).guid("bench").create(path)?;
    Context::register(&mut writer)?;
    let mut intern = |text: &str| writer.register_string(text).map(|handle| handle.id());
    let is_dispatch = workload == Workload::Dispatches;
    let category = intern(if is_dispatch { DISPATCH_CATEGORY } else { CALL_CATEGORY })?;
    let (no_label, calls) =
        (intern("")?, CALLS.into_iter().map(intern).collect::<Result<Vec<_>, _>>()?);
    writer.finish()?;

    let mut connection =
        SqliteConnection::establish(path.to_str().context("the path is not UTF-8")?)?;
    connection.batch_execute("PRAGMA foreign_keys = ON")?;
    connection.transaction(|connection| {
        for number in 1..=i64::from(records) {
            let ids = (
                event::stack_id.eq(number),
                event::parent_stack_id.eq(0),
                event::correlation_id.eq(0),
            );
            insert_into(event::table)
                .values((event::id.eq(number), event::category_id.eq(category), ids))
                .execute(connection)?;
            if is_dispatch {
                insert_dispatch(connection, number, no_label)?;
            } else {
                insert_region(connection, number, calls[number as usize % calls.len()])?;
            }
        }
        Ok(())
    })
}

fn insert_dispatch(
    connection: &mut SqliteConnection,
    number: i64,
    label: i64,
) -> QueryResult<usize> {
    use dispatch::*;
    let (began, ended) = span(number);
    let values = (
        (nid.eq(1), pid.eq(PID), tid.eq(PID), agent_id.eq(1), queue_id.eq(1), stream_id.eq(1)),
        (
            kernel_id.eq(1 + number % KERNELS),
            dispatch_id.eq(number),
            start.eq(began),
            end.eq(ended),
        ),
        (
            private_segment_size.eq(0),
            group_segment_size.eq(1024),
            region_name_id.eq(label),
            event_id.eq(number),
        ),
        (workgroup_size_x.eq(256), workgroup_size_y.eq(1), workgroup_size_z.eq(1)),
        (grid_size_x.eq(grid_size(number)), grid_size_y.eq(1), grid_size_z.eq(1)),
    );
    insert_into(table).values(values).execute(connection)
}

fn insert_region(connection: &mut SqliteConnection, number: i64, call: i64) -> QueryResult<usize> {
    use region::*;
    for (position, [type_name, name, value]) in (0..).zip(ARGUMENTS) {
        let texts = (arg::type_name.eq(type_name), arg::name.eq(name), arg::value.eq(value));
        insert_into(arg::table)
            .values((arg::event_id.eq(number), arg::position.eq(position), texts))
            .execute(connection)?;
    }
    let (began, ended) = span(number);
    let values = (
        nid.eq(1),
        pid.eq(PID),
        tid.eq(PID),
        start.eq(began),
        end.eq(ended),
        name_id.eq(call),
        event_id.eq(number),
    );
    insert_into(table).values(values).execute(connection)
}
