//! Profiles in which each record meets thousands of others.

use std::collections::BTreeMap;

use rocpd_model::SchemaVersion;
use rocpd_model::records::{NewPmc, NewPmcEvent};
use rocpd_tests::{Context, Folder};

use crate::{event, json, must, python, write};

#[test]
fn regions_that_all_cross_keep_their_time_in_a_tree_that_grows_with_their_number() {
    const COUNT: i64 = 2_000;
    const SECOND: i64 = 1_000_000_000;
    let folder = Folder::default();
    write(&folder, "a", SchemaVersion::default(), |writer, context| {
        for n in 0..COUNT {
            let region = context.region(&format!("r{n}"), n * SECOND, (n + COUNT) * SECOND);
            writer.write_region(&region.with_event(event("MARKER_CORE_RANGE_API", 0))).unwrap();
        }
    });
    let profile = json(&folder, "activity-profile a.db");
    let rows = profile.as_array().unwrap();
    // A whole path for each would be 500,000 rows.
    assert!(rows.len() < 70_000, "{}", rows.len());
    let mut seconds = vec![0.0; COUNT as usize];
    for row in rows {
        let innermost = row["path"].as_str().unwrap().rsplit('r').next().unwrap();
        seconds[innermost.parse::<usize>().unwrap()] += row["time"].as_f64().unwrap();
    }
    assert_eq!(seconds.pop(), Some(COUNT as f64));
    assert_eq!(seconds, vec![1.0; COUNT as usize - 1]);
}

#[test]
#[ignore = "needs Python with perfetto"]
fn kernels_that_all_overlap_keep_their_times_in_perfetto() {
    const COUNT: i64 = 80_000;
    let folder = Folder::default();
    write(&folder, "a", SchemaVersion::default(), |writer, context| {
        for n in 0..COUNT {
            writer.write_kernel_dispatch(&context.dispatch(n, n + COUNT)).unwrap();
        }
    });
    must(&folder, "export a.db --format perfetto -o t");
    let slices = (0..COUNT).map(|n| format!("slice|Agent 1 queue 0|A|{n}|{}", n + COUNT));
    let mut expected: Vec<String> = slices.chain(["process|100".to_owned()]).collect();
    expected.sort();
    assert!(python(&folder, "read_perfetto.py", "t") == expected);
}

#[test]
fn thousands_of_counters_on_a_dispatch_each_keep_their_value() {
    const COUNT: usize = 3_000;
    let folder = Folder::default();
    write(&folder, "a", SchemaVersion::default(), |writer, context| {
        let Context { node, process, .. } = context;
        let event = writer.write_kernel_dispatch(&context.dispatch(0, 1)).unwrap().event.unwrap();
        for n in 0..COUNT {
            let counter =
                NewPmc { node, process, name: format!("C{n}").into(), symbol: "C".into() };
            let pmc = writer.register_pmc(&counter.build()).unwrap();
            let value = NewPmcEvent { pmc }.build().with_value(n as f64).with_event(event);
            writer.write_pmc_event(&value).unwrap();
        }
    });
    must(&folder, "export a.db --format csv -o out --wide-counters");
    let mut table =
        csv::Reader::from_path(folder.path("out/out_counters_by_dispatch.csv")).unwrap();
    let rows: Vec<BTreeMap<String, String>> = table.deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 1);
    for n in 0..COUNT {
        assert_eq!(rows[0][&format!("C{n}")], n.to_string());
    }
}
