use rocpd_model::Result;
use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::aliases::rocpd_info_agent::SRC_AGENT;
use rocpd_model::v3_0_0::*;

use super::job;

fn starts(dispatches: &[KernelDispatchRow]) -> Vec<i64> {
    dispatches.iter().map(|dispatch| dispatch.start).collect()
}

#[test]
fn children_belong_to_the_parent_of_their_own_partition() -> Result<()> {
    let (_folder, mut connection) = job();
    let symbols: Vec<InfoKernelSymbolRow> = connection.load(rocpd_info_kernel_symbol::table)?;
    assert_ne!(symbols[0].id, symbols[2].id);
    let of_one =
        KernelDispatchRow::belonging_to(&symbols[2]).select(KernelDispatchRow::as_select());
    assert_eq!(starts(&connection.load(of_one)?), [100, 200]);
    assert_eq!(
        starts(&connection.load(KernelDispatchRow::belonging_to(&symbols[1..3]))?),
        [30, 100, 200]
    );
    assert_eq!(starts(&connection.load(KernelDispatchRow::belonging_to(&symbols[..0]))?), [0; 0]);

    let all: Vec<KernelDispatchRow> = connection.load(KernelDispatchRow::belonging_to(&symbols))?;
    let groups: Vec<_> = all.clone().grouped_by(&symbols).iter().map(|it| starts(it)).collect();
    assert_eq!(groups, [vec![10, 20], vec![30], vec![100, 200], vec![300]]);
    let left_over = all.try_grouped_by(&symbols[..3]).unwrap_err().ungrouped;
    assert_eq!(starts(&left_over), [300]);
    Ok(())
}

#[test]
fn groups_nest_and_carry_joined_rows_along() -> Result<()> {
    let (_folder, mut connection) = job();
    let objects: Vec<InfoCodeObjectRow> = connection.load(rocpd_info_code_object::table)?;
    let symbols: Vec<InfoKernelSymbolRow> =
        connection.load(InfoKernelSymbolRow::belonging_to(&objects))?;
    let with_streams =
        KernelDispatchRow::belonging_to(&symbols).inner_join(rocpd_info_stream::table);
    let dispatches: Vec<(KernelDispatchRow, InfoStreamRow)> = connection.load(with_streams)?;
    let by_symbol = dispatches.grouped_by(&symbols);
    let by_object = symbols.into_iter().zip(by_symbol).grouped_by(&objects);
    let (symbol, dispatches) = &by_object[1][1];
    let [(dispatch, stream)] = &dispatches[..] else { panic!("{dispatches:?}") };
    assert_eq!(
        (symbol.display_name.as_deref(), dispatch.start, stream.name.as_deref(), &*stream.guid),
        (Some("B"), 300, Some("side"), "b")
    );
    Ok(())
}

#[test]
fn there_can_be_more_parents_than_sqlite_takes_parameters() -> Result<()> {
    let (_folder, mut connection) = job();
    let event: EventRow = connection.first(rocpd_event::table)?.unwrap();
    let with_id = |id| EventRow { id: rocpd_model::rows::Id::new(id), ..event.clone() };
    let events: Vec<EventRow> = (0..40_000).map(with_id).collect();
    assert_eq!(starts(&connection.load(KernelDispatchRow::belonging_to(&events))?), [10, 20, 30]);
    Ok(())
}

#[test]
fn no_join_pairs_rows_of_two_partitions() -> Result<()> {
    use {rocpd_event as event, rocpd_kernel_dispatch as dispatch};
    let (_folder, mut connection) = job();
    let mut counts = Vec::new();
    macro_rules! count {
        ($($query:expr),*) => {$(counts.push(connection.get_result::<i64>($query.count())?);)*};
    }
    let other = diesel::alias!(rocpd_event as other);
    let symbols = rocpd_info_kernel_symbol::table.inner_join(rocpd_info_code_object::table);
    count!(
        dispatch::table.inner_join(event::table),
        dispatch::table.inner_join(symbols),
        dispatch::table.inner_join(other),
        dispatch::table.inner_join(kernels::view),
        regions::view.inner_join(event::table),
        rocpd_memory_copy::table.inner_join(SRC_AGENT),
        kernels::view.inner_join(regions::view.on(regions::stack_id.eq(kernels::stack_id)))
    );
    assert_eq!(counts, [6; 7]);

    let ends = event::table.left_join(dispatch::table).select(dispatch::end.nullable());
    let third_calls = event::stack_id.eq_any([3, 1_000_000_000_003]);
    let ends: Vec<Option<i64>> = connection.load(ends.filter(third_calls))?;
    assert_eq!(ends, [None, Some(37), None, Some(370)]);
    Ok(())
}
