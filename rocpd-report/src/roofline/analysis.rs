//! Reads a run from an analysis database of rocprofiler-compute.

use std::collections::BTreeMap;
use std::path::Path;

use rusqlite::Connection;
use serde_json::Value;

use super::sources::ceilings_from;
use super::{Ceilings, Kernel, Level, Levels};
use crate::Result;
use crate::error::At;
use crate::statistics::Durations;

/// A database of rocprofiler-compute's analysis, which has the results and not the counters.
pub(super) struct Analysis<'a> {
    connection: Connection,
    path: &'a Path,
}

pub(super) struct Analysed {
    pub architecture: Option<String>,
    pub gpu: Option<String>,
    pub ceilings: Ceilings,
    pub kernels: Vec<Kernel>,
}

impl<'a> Analysis<'a> {
    /// `None` if the file is something else.
    pub fn open(path: &'a Path) -> Option<Self> {
        let connection = rocpd_model::open_read_only(path).ok()?;
        let sql = "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = 'compute_workload'";
        connection.query_row(sql, [], |_| Ok(())).ok().map(|()| Self { connection, path })
    }

    pub fn read(&self, notices: &mut Vec<String>) -> Result<Analysed> {
        let sql = "SELECT workload_id, name, sys_info_extdata, roofline_bench_extdata, COUNT(*) OVER () FROM compute_workload ORDER BY 1";
        let first = self.connection.query_row(sql, [], |row| {
            <(i64, Option<String>, Option<String>, Option<String>, i64)>::try_from(row)
        });
        let (workload, name, system, ceilings, workloads) = first.at(self.path)?;
        if workloads > 1 {
            notices.push(format!(
                "it has {workloads} workloads, and only the first is read: {}",
                name.unwrap_or_default()
            ));
        }
        // Python writes these words where JSON has none.
        let json = |text: Option<String>| {
            let text = text
                .unwrap_or_default()
                .replace("NaN", "null")
                .replace("-Infinity", "null")
                .replace("Infinity", "null");
            serde_json::from_str::<BTreeMap<String, Value>>(&text).unwrap_or_default()
        };
        let (system, ceilings) = (json(system), json(ceilings));
        Ok(Analysed {
            architecture: system.get("gpu_arch").and_then(Value::as_str).map(str::to_owned),
            gpu: system.get("gpu_model").and_then(Value::as_str).map(str::to_owned),
            ceilings: ceilings_from(|title| {
                ceilings.iter().find(|(own, _)| own.eq_ignore_ascii_case(title))?.1.as_f64()
            }),
            kernels: self.kernels(workload).at(self.path)?,
        })
    }

    fn kernels(&self, workload: i64) -> rusqlite::Result<Vec<Kernel>> {
        let sql = "SELECT kernel.kernel_name, times.calls, times.mean, times.times, point.* FROM compute_kernel AS kernel \
            LEFT JOIN (SELECT kernel_uuid, COUNT(*) AS calls, AVG(end_timestamp - start_timestamp) AS mean, \
                GROUP_CONCAT(end_timestamp - start_timestamp) AS times \
                FROM compute_dispatch GROUP BY kernel_uuid) AS times USING (kernel_uuid) \
            LEFT JOIN compute_kernel_roofline_data AS point USING (kernel_uuid) WHERE kernel.workload_id = ?";
        let kernel = |row: &rusqlite::Row<'_>| {
            let figure = |column: &str| {
                row.get::<_, f64>(column).ok().filter(|value| value.is_finite() && *value >= 0.0)
            };
            let calls = row.get::<_, Option<i64>>("calls")?.unwrap_or(0).cast_unsigned();
            // Despite their names, the columns hold a rate and intensities. It writes 0 for none.
            let gflops = figure("total_flops");
            let intensity = |level: Level| {
                figure(&format!("{level}_cache_data"))
                    .filter(|value| *value > 0.0 || gflops == Some(0.0))
            };
            let name: Option<String> = row.get(0)?;
            let kernel = Kernel::new(
                name.unwrap_or_default().into(),
                calls,
                figure("mean").filter(|mean| *mean > 0.0),
            );
            let mut durations = Durations::default();
            for time in
                row.get::<_, Option<String>>("times")?.iter().flat_map(|times| times.split(','))
            {
                durations.add(time.parse::<f64>().unwrap_or(0.0).round() as u64);
            }
            Ok(Kernel { gflops, durations, intensity: Levels::from_fn(intensity), ..kernel })
        };
        self.connection.prepare(sql)?.query_map([workload], kernel)?.collect()
    }
}
