//! Reads a run from a workload folder, from an analysis database, or from profiles.

use std::collections::BTreeMap;
use std::path::Path;

use foldhash::HashMap;
use itertools::Itertools;
use rocpd_capture::import::Sheet;
use rocpd_model::Text;
use rocpd_model::records::KernelDispatch;
use rusqlite::{Connection, OpenFlags};
use serde_json::Value;

use super::cells;
use super::passes::Passes;
use super::{Ceilings, Kernel, Level, Levels, Roof};
use crate::counters::Counters;
use crate::error::At;
use crate::inputs::Visit;
use crate::things::Things;
use crate::{Error, Result};

pub(super) const COUNTERS_FILE: &str = "pmc_perf.csv";
pub(super) const CEILINGS_FILE: &str = "roofline.csv";
pub(super) const SYSTEM_FILE: &str = "sysinfo.csv";
/// How the names of the counters that the formulas use begin.
const BLOCKS: [&str; 4] = ["SQ_INSTS_VALU_", "SQ_LDS_", "TCP_T", "TCC_"];

/// An unsupported measurement is stored as 0.
fn ceilings_from(mut value: impl FnMut(&str) -> Option<f64>) -> Ceilings {
    Roof::all()
        .filter_map(|roof| Some((roof, value(&roof.column()).filter(|peak| *peak > 0.0)?)))
        .collect()
}

/// The ceilings of a device, or else of the first, and which device that is.
pub(super) fn ceilings(path: &Path, device: Option<u64>) -> Result<(Ceilings, Option<u64>)> {
    let mut sheet = Sheet::open(path)?;
    while sheet.advance()? {
        let own = sheet
            .column(&["DEVICE"])
            .and_then(|column| cells::number(&sheet, column).ok())
            .map(|own| own as u64);
        if device.is_none() || own == device {
            let ceilings =
                ceilings_from(|title| cells::number(&sheet, sheet.column(&[title])?).ok());
            return if ceilings.is_empty() {
                Err(Error::file(path, "it has no usable ceiling, such as HBMBw"))
            } else {
                Ok((ceilings, own))
            };
        }
    }
    Err(Error::file(
        path,
        device.map_or("it has no rows".to_owned(), |device| {
            format!("it has no row for device {device}")
        }),
    ))
}

pub(super) fn architecture(path: &Path) -> Result<String> {
    let mut sheet = Sheet::open(path)?;
    match sheet.column(&["GPU_ARCH", "GPU_SOC"]) {
        Some(column) if sheet.advance()? => Ok(sheet.cell(column).to_owned()),
        _ => Err(Error::file(path, "it names no gpu_arch")),
    }
}

/// The counters of a workload, which has a row for each dispatch or for each of its counters.
pub(super) fn workload(path: &Path, notices: &mut Vec<String>) -> Result<Passes> {
    let (mut sheet, mut passes) = (Sheet::open(path)?, Passes::default());
    let name = sheet
        .column(&["KERNEL_NAME", "KERNELNAME"])
        .ok_or_else(|| Error::file(path, "it has no column Kernel_Name"))?;
    let times = sheet
        .column(&["START_TIMESTAMP", "BEGINNS"])
        .zip(sheet.column(&["END_TIMESTAMP", "ENDNS"]));
    let long_form = sheet.column(&["COUNTER_NAME"]).zip(sheet.column(&["COUNTER_VALUE"]));
    let id = sheet.column(&["DISPATCH_ID"]).filter(|_| long_form.is_some());
    let titles = sheet.titles().map(str::to_uppercase).collect_vec();
    let is_used = |title: &str| BLOCKS.iter().any(|block| title.starts_with(block));
    let wide: Vec<usize> = titles.iter().positions(|title| is_used(title)).collect();
    let (mut faults, mut rows) = (BTreeMap::<String, u64>::new(), 0);
    while sheet.advance()? {
        rows += 1;
        if sheet.cell(name).is_empty() {
            *faults.entry("rows that name no kernel".to_owned()).or_default() += 1;
            continue;
        }
        let mut accept = |what: &str, value: Result<f64, &str>| {
            value.map_err(|cause| *faults.entry(format!("{what} {cause}")).or_default() += 1).ok()
        };
        let duration = accept(
            "times: the timestamp",
            times.map_or(Err("is missing"), |(start, end)| cells::duration(&sheet, start, end)),
        );
        let columns = wide
            .iter()
            .map(|column| (titles[*column].as_str(), *column))
            .chain(long_form.map(|(name, value)| (sheet.cell(name), value)));
        let counters = columns
            .filter_map(|(title, column)| {
                Some((title, accept("counter values: the cell", cells::number(&sheet, column))?))
            })
            .collect_vec();
        let number =
            id.and_then(|column| cells::number(&sheet, column).ok()).map_or(rows, |id| id as u64);
        passes.add(sheet.cell(name).into(), (0, number), duration, &counters);
    }
    notices.extend(
        faults
            .into_iter()
            .map(|(cause, count)| format!("{COUNTERS_FILE}: left out {count} {cause}")),
    );
    Ok(passes)
}

/// One pass of one process, and the architectures that its kernels ran on.
pub(super) fn profile(visit: &Visit<'_>) -> Result<(Passes, Vec<Text>)> {
    let (things, mut counters) = (
        Things::new(visit.partition),
        Counters::new(visit.partition, KernelDispatch::DISPATCH_ID)?,
    );
    let (mut passes, mut architectures, mut seen) =
        (Passes::default(), Vec::new(), HashMap::<Text, u64>::default());
    let times = (KernelDispatch::START.optional(), KernelDispatch::END.optional());
    let fields = (KernelDispatch::KERNEL, KernelDispatch::AGENT, times);
    for row in visit.partition.scan_sorted(fields, KernelDispatch::DISPATCH_ID)? {
        let (kernel, agent, times) = row?;
        let (name, duration) = (
            things.kernel_name(kernel)?,
            visit.span(times).map(|(start, end)| end.abs_diff(start) as f64),
        );
        let number = *seen.entry(name.clone()).and_modify(|count| *count += 1).or_default();
        passes.add(
            name,
            (visit.origin.rank.unwrap_or(0), number),
            duration,
            &counters.of_next_dispatch()?,
        );
        let architecture = things.get(agent)?.and_then(|agent| agent.name.clone());
        architectures.extend(architecture.filter(|name| !architectures.contains(name)));
    }
    Ok((passes, architectures))
}

/// A database of rocprofiler-compute's analysis, which has the results and not the counters.
pub(super) struct Analysis<'a> {
    connection: Connection,
    path: &'a Path,
}

pub(super) struct Analysed {
    pub architecture: Option<String>,
    pub ceilings: Ceilings,
    pub kernels: Vec<Kernel>,
}

impl<'a> Analysis<'a> {
    /// `None` if the file is something else.
    pub fn open(path: &'a Path) -> Option<Self> {
        // An absolute path is never taken for a URI.
        let connection = Connection::open_with_flags(
            path.canonicalize().ok()?,
            OpenFlags::SQLITE_OPEN_READ_ONLY,
        )
        .ok()?;
        let sql = "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = 'compute_workload'";
        connection.query_row(sql, [], |_| Ok(())).ok().map(|()| Self { connection, path })
    }

    pub fn read(&self, notices: &mut Vec<String>) -> Result<Analysed> {
        // Its tables could be views that never end.
        self.connection
            .set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)
            .at(self.path)?;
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
            ceilings: ceilings_from(|title| {
                ceilings.iter().find(|(own, _)| own.eq_ignore_ascii_case(title))?.1.as_f64()
            }),
            kernels: self.kernels(workload).at(self.path)?,
        })
    }

    fn kernels(&self, workload: i64) -> rusqlite::Result<Vec<Kernel>> {
        let sql = "SELECT kernel.kernel_name, times.calls, times.mean, point.* FROM compute_kernel AS kernel \
            LEFT JOIN (SELECT kernel_uuid, COUNT(*) AS calls, AVG(end_timestamp - start_timestamp) AS mean \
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
            Ok(Kernel { gflops, intensity: Levels::from_fn(intensity), ..kernel })
        };
        self.connection.prepare(sql)?.query_map([workload], kernel)?.collect()
    }
}
