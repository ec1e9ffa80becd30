//! Reads a run from the CSV files of a workload, or from profiles.

use std::collections::BTreeMap;
use std::path::Path;

use foldhash::HashMap;
use itertools::Itertools;
use rocpd_import::Sheet;
use rocpd_model::Text;
use rocpd_model::records::KernelDispatch;

use super::cells;
use super::passes::Passes;
use super::{Ceilings, Roof};
use crate::counters::Counters;
use crate::inputs::Visit;
use crate::things::Things;
use crate::{Error, Result};

/// How the names of the counters that the formulas use begin.
const BLOCKS: [&str; 4] = ["SQ_INSTS_VALU_", "SQ_LDS_", "TCP_T", "TCC_"];

/// An unsupported measurement is stored as 0.
pub(super) fn ceilings_from(mut value: impl FnMut(&str) -> Option<f64>) -> Ceilings {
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

/// The model that a workload's description of its system names.
pub(super) fn gpu_model(path: &Path) -> Option<String> {
    let mut sheet = Sheet::open(path).ok()?;
    let column = sheet.column(&["GPU_MODEL", "NAME"])?;
    sheet.advance().ok()?.then(|| sheet.cell(column).to_owned()).filter(|name| !name.is_empty())
}

/// A GPU's architecture and its model.
pub(super) type GpuNames = (Text, Option<Text>);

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
    let file = path.file_name().unwrap_or_default().display();
    notices.extend(
        faults.into_iter().map(|(cause, count)| format!("{file}: left out {count} {cause}")),
    );
    Ok(passes)
}

/// One pass of one process, and the GPUs that its kernels ran on.
pub(super) fn profile(visit: &Visit<'_>) -> Result<(Passes, Vec<GpuNames>)> {
    let (things, mut counters) = (
        Things::new(visit.partition),
        Counters::new(visit.partition, KernelDispatch::DISPATCH_ID)?,
    );
    let (mut passes, mut architectures, mut seen) =
        (Passes::default(), Vec::new(), HashMap::<Text, u64>::default());
    let times = (KernelDispatch::START.optional(), KernelDispatch::END.optional());
    let label = KernelDispatch::REGION_NAME.when(visit.renames_kernels);
    let fields = (KernelDispatch::KERNEL, label, KernelDispatch::AGENT, times);
    for row in visit.partition.scan_sorted(fields, KernelDispatch::DISPATCH_ID)? {
        let (kernel, label, agent, times) = row?;
        let (name, duration) = (
            label.filter(|it| !it.is_empty()).map_or_else(|| things.kernel_name(kernel), Ok)?,
            visit.span(times).map(|(start, end)| end.abs_diff(start) as f64),
        );
        let number = *seen.entry(name.clone()).and_modify(|count| *count += 1).or_default();
        passes.add(
            name,
            (visit.origin.first_pass as u64, number),
            duration,
            &counters.of_next_dispatch()?,
        );
        let architecture = things
            .get(agent)?
            .and_then(|agent| Some((agent.name.clone()?, agent.product_name.clone())));
        architectures.extend(architecture.filter(|name| !architectures.contains(name)));
    }
    Ok((passes, architectures))
}
