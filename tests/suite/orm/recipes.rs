//! The code of docs/recipes.md.

use diesel::dsl::{count_star, max, sum};
use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::aliases::rocpd_info_agent::{DST_AGENT, SRC_AGENT};
use rocpd_model::v3_0_0::{
    InfoAgentRow, InfoAgentType, MemoryAllocateRow, kernels, regions, rocpd_info_agent as agent,
    rocpd_info_kernel_symbol as symbol, rocpd_info_node as node, rocpd_info_pmc as pmc,
    rocpd_info_process as process, rocpd_info_stream as stream, rocpd_kernel_dispatch as dispatch,
    rocpd_memory_copy as copy, rocpd_pmc_event as pmc_event,
};
use rocpd_model::{Reader, Result, V3};

type Profile = Connection<V3>;
type Name = Option<String>;
type Device = Option<InfoAgentType>;

fn open(path: &std::path::Path) -> Result<Profile> {
    Reader::open(path)?.connection(V3)
}

fn top_kernels(profile: &mut Profile) -> Result<Vec<(Name, i64, Option<i64>)>> {
    let total = sum_i64(dispatch::end - dispatch::start);
    let by_name = dispatch::table.inner_join(symbol::table).group_by(symbol::display_name);
    profile.load(
        by_name.select((symbol::display_name, count_star(), total)).order(total.desc()).limit(10),
    )
}

fn time_by_stream(profile: &mut Profile) -> Result<Vec<(String, Name, Option<i64>)>> {
    let by_stream = dispatch::table.inner_join(stream::table).group_by(stream::id);
    profile.load(by_stream.select((
        stream::guid,
        stream::name,
        sum_i64(dispatch::end - dispatch::start),
    )))
}

fn launches(profile: &mut Profile) -> Result<Vec<(Name, String, i64)>> {
    let launch = regions::view.on(regions::stack_id.eq(kernels::stack_id));
    let delay = kernels::start - regions::start;
    let pairs = kernels::view.inner_join(launch).filter(kernels::stack_id.ne(0));
    profile.load(pairs.select((kernels::name, regions::name, delay)).order(kernels::start))
}

fn counters_by_kernel(profile: &mut Profile) -> Result<Vec<(Name, String, Option<f64>)>> {
    let values = pmc_event::table.on(pmc_event::event_id.eq(dispatch::event_id));
    let joined =
        dispatch::table.inner_join(symbol::table).inner_join(values.inner_join(pmc::table));
    let groups = joined.group_by((symbol::display_name, pmc::name));
    profile.load(groups.select((symbol::display_name, pmc::name, sum(pmc_event::value))))
}

fn bytes_by_direction(profile: &mut Profile) -> Result<Vec<(Device, Device, Option<i64>)>> {
    let (from, to) = (SRC_AGENT.column(agent::r#type), DST_AGENT.column(agent::r#type));
    let copies = copy::table.inner_join(SRC_AGENT).inner_join(DST_AGENT);
    profile.load(copies.group_by((from, to)).select((from, to, sum_i64(copy::size))))
}

fn last_process(profile: &mut Profile) -> Result<Option<(Name, i64, Option<i64>)>> {
    let joined = dispatch::table.inner_join(node::table).inner_join(process::table);
    let ends = joined.group_by((node::hostname, process::pid));
    let last = max(dispatch::end);
    profile.first(ends.select((node::hostname, process::pid, last)).order(last.desc()))
}

fn host_time(profile: &mut Profile) -> Result<Vec<(Name, String, Option<f64>)>> {
    let calls = regions::view.inner_join(node::table).filter(regions::category.eq("HIP"));
    let groups = calls.group_by((node::hostname, regions::name));
    profile.load(groups.select((node::hostname, regions::name, avg_f64(regions::duration))))
}

fn slow_dispatches(profile: &mut Profile) -> Result<Vec<i64>> {
    let peer = diesel::alias!(dispatch as peer);
    let peers = peer.filter(peer.field(dispatch::kernel_id).eq(dispatch::kernel_id));
    let total = sum_i64(peer.field(dispatch::end) - peer.field(dispatch::start));
    let mean = peers.select(total / count_star().nullable()).single_value();
    let slow = dispatch::table.filter((dispatch::end - dispatch::start).nullable().gt(mean));
    profile.load(slow.select(dispatch::start))
}

fn later_steps(profile: &mut Profile) -> Result<Vec<serde_json::Value>> {
    let later = dispatch::table.filter(dispatch::extdata.json_i64("$.step").ge(3));
    profile.load(later.select(dispatch::extdata.json()))
}

fn allocated(profile: &mut Profile) -> Result<Vec<(InfoAgentRow, i64)>> {
    let agents: Vec<InfoAgentRow> = profile.load(agent::table)?;
    let all: Vec<MemoryAllocateRow> = profile.load(MemoryAllocateRow::belonging_to(&agents))?;
    let sizes = all.grouped_by(&agents).into_iter().map(|own| own.iter().map(|it| it.size).sum());
    Ok(agents.iter().cloned().zip(sizes).collect())
}

#[test]
fn the_recipes_give_the_right_answers_on_a_file_of_two_partitions() -> Result<()> {
    use InfoAgentType::{Cpu, Gpu};
    let (folder, _) = super::job();
    let profile = &mut open(&folder.path("job.db"))?;
    let (text, name) = (str::to_owned, |name: &str| Some(name.to_owned()));
    assert_eq!(top_kernels(profile)?, [(name("A"), 4, Some(88)), (name("B"), 2, Some(77))]);
    assert_eq!(
        time_by_stream(profile)?,
        [
            (text("a"), None, Some(8)),
            (text("a"), name("side"), Some(7)),
            (text("b"), None, Some(80)),
            (text("b"), name("side"), Some(70))
        ]
    );
    assert_eq!(
        launches(profile)?,
        [("A", 1), ("A", 2), ("B", 3), ("A", 10), ("A", 20), ("B", 30)].map(|(kernel, delay)| (
            name(kernel),
            text("launch"),
            delay
        ))
    );
    assert_eq!(
        counters_by_kernel(profile)?,
        [(name("A"), text("WAVES"), Some(6.0)), (name("B"), text("WAVES"), Some(6.0))]
    );
    assert_eq!(
        bytes_by_direction(profile)?,
        [(Some(Cpu), Some(Gpu), Some(176)), (Some(Gpu), Some(Cpu), Some(88))]
    );
    assert_eq!(last_process(profile)?, Some((name("b"), 1000, Some(370))));
    assert_eq!(
        host_time(profile)?,
        [(name("a"), text("launch"), Some(2.0)), (name("b"), text("launch"), Some(20.0))]
    );
    assert_eq!(slow_dispatches(profile)?, [20, 200]);
    assert_eq!(
        later_steps(profile)?,
        [1, 10].map(|size| serde_json::json!({"step": 3, "phase": "forward", "grid": [size, 0.5]}))
    );
    let sizes = allocated(profile)?.into_iter().map(|(agent, size)| (agent.r#type.unwrap(), size));
    assert!(sizes.eq([(Cpu, 0), (Gpu, 8), (Cpu, 0), (Gpu, 8)]));
    Ok(())
}

#[test]
fn the_page_shows_this_code() {
    let (page, source) = (include_str!("../../../docs/recipes.md"), include_str!("recipes.rs"));
    let blocks: Vec<&str> =
        page.split("```rust\n").skip(1).filter_map(|it| it.split("```").next()).collect();
    assert!(source.contains(&blocks.join("\n")) && blocks.len() == 11);
}
