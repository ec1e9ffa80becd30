//! Queries of the tables that are the same in every version.

use rocpd_model::records::KernelDispatch;
use rocpd_model::rows::Id;
use rocpd_model::{Error, Profile, Result};

use crate::assert_fails;
use crate::orm::job;

rocpd_schema_macros::queries!(mod queries = "queries/profile");

#[test]
fn the_guides_query_adds_up_all_partitions() -> Result<()> {
    let guide = include_str!("../../../../docs/typed-sql.md");
    assert!(guide.contains(include_str!("../../../queries/profile/kernels.sql")));
    let (folder, _) = job();
    let mut profile = Profile::open([folder.path("job.db")])?;
    let row = |name: &str, calls, total| queries::TopKernelsRow {
        name: name.to_owned(),
        calls,
        total_ns: Some(total),
    };
    assert_eq!(queries::top_kernels(&mut profile, 10)?, [row("A", 4, 88), row("B", 2, 77)]);
    assert_eq!(queries::top_kernels(&mut profile, 1)?, [row("A", 4, 88)]);
    Ok(())
}

#[test]
fn parameters_can_be_ids_lists_and_options() -> Result<()> {
    let (folder, _) = job();
    let mut profile = Profile::open([folder.path("job.db")])?;
    let all = queries::dispatches(&mut profile, &["B", "it's \"none\""], None)?;
    assert!(all.iter().map(|row| row.duration_ns).eq([7, 70]));
    assert_eq!(queries::dispatches(&mut profile, &["B".to_owned()], Some("b"))?, all[1..]);

    let id: Id<KernelDispatch> = all[1].id;
    let found = queries::dispatch(&mut profile, id)?.unwrap();
    assert_eq!((found.root, found.text.as_str()), (Some(70_f64.sqrt()), "{{uuid}} :id ?"));
    assert_eq!(queries::dispatch(&mut profile, Id::new(-1))?, None);

    // More than SQLite has parameters for.
    let ids: Vec<_> = (1..33_000).map(|number| Id::new(-number)).chain([id]).collect();
    assert_eq!(queries::by_ids(&mut profile, &ids)?.count, 1);
    assert_eq!(queries::by_ids(&mut profile, &[])?.count, 0);
    assert!(queries::by_ids(&mut profile, &[all[0].id, id])?.is_several);
    Ok(())
}

#[test]
fn a_stream_of_rows_ends_at_the_callers_error_and_can_begin_again() -> Result<()> {
    let (folder, _) = job();
    let mut profile = Profile::open([folder.path("job.db")])?;
    let mut seen = Vec::new();
    let stopped = queries::top_kernels_each(&mut profile, 10, |row| {
        seen.push(row.name);
        Err::<(), Box<dyn std::error::Error>>("enough".into())
    });
    assert_eq!(stopped.unwrap_err().to_string(), "enough");
    queries::top_kernels_each(&mut profile, 10, |row| {
        seen.push(row.name);
        Ok::<(), Error>(())
    })?;
    assert_eq!(seen, ["A", "A", "B"]);
    Ok(())
}

#[test]
fn a_result_that_is_not_as_declared_names_the_file_and_the_query() -> Result<()> {
    let (folder, _) = job();
    let mut profile = Profile::open([folder.path("job.db")])?;
    let none = queries::region_named(&mut profile, "other");
    assert_fails(none, "job.db: the query `region_named` gave no row");
    assert_fails(queries::region_named(&mut profile, "launch"), "gave more than one row");
    assert_fails(
        queries::phases(&mut profile),
        "job.db: in the query `phases`, `phase` is \"forward\"",
    );
    Ok(())
}
