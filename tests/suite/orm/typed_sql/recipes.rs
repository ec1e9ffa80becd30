//! The SQL of docs/recipes.md, which gives the answers that its Diesel code gives.

use rocpd_model::Result;
use rocpd_model::v3_0_0::InfoAgentType::{Cpu, Gpu};

use crate::orm::job;

rocpd_schema_macros::queries!(mod queries = "queries/recipes.sql", versions = ["3.0.0"]);

#[test]
fn the_answers_are_right() -> Result<()> {
    let (_folder, mut connection) = job();
    let profile = &mut connection;
    let top = queries::top_kernels(profile, 10)?;
    assert!(top.iter().map(|row| (row.calls, row.total_ns)).eq([(4, Some(88)), (2, Some(77))]));
    let streams = queries::time_by_stream(profile)?;
    assert!(streams.iter().map(|row| row.total_ns).eq([8, 7, 80, 70].map(Some)));
    assert!(queries::launches(profile)?.iter().map(|row| row.delay_ns).eq([1, 2, 3, 10, 20, 30]));
    assert!(queries::counters_by_kernel(profile)?.iter().map(|row| row.total).eq([Some(6.0); 2]));
    let copies = queries::bytes_by_direction(profile)?;
    let expected = [(Some(Cpu), Some(Gpu), Some(176)), (Some(Gpu), Some(Cpu), Some(88))];
    assert!(copies.iter().map(|row| (row.source, row.target, row.bytes)).eq(expected));
    let last = queries::last_process(profile)?.unwrap();
    assert_eq!((last.hostname.as_deref(), last.pid, last.last_ns), (Some("b"), 1000, 370));
    assert!(queries::host_time(profile, &["HIP"])?.iter().map(|row| row.mean_ns).eq([2.0, 20.0]));
    assert!(queries::slow_dispatches(profile)?.iter().map(|row| row.start).eq([20, 200]));
    let later = queries::later_steps(profile, 3)?;
    assert!(later.iter().map(|row| row.phase.as_deref()).eq([Some("forward"); 2]));
    assert!(queries::allocated(profile)?.iter().map(|row| row.bytes).eq([0, 8, 0, 8]));
    Ok(())
}

#[test]
fn the_page_shows_this_sql() {
    let page = include_str!("../../../../docs/recipes.md");
    let blocks: Vec<&str> =
        page.split("```sql\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(blocks.join("\n"), include_str!("../../../queries/recipes.sql"));
}
