//! From hardware counters to operations and bytes, as rocprofiler-compute derives them.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::{Architecture, Level, Levels, Precision};

const LANES: f64 = 64.0;
const OPERATIONS_IN_A_MOP: f64 = 512.0;
/// Four bytes from each of 32 banks.
const LDS_BYTES_IN_A_CYCLE: f64 = 128.0;

/// The formulas of one architecture.
#[derive(Debug, Clone, Copy)]
pub(super) struct Formulas {
    pub architecture: Architecture,
    pub narrow_l2_writes: bool,
}

/// A kernel's mean counters, by their names in upper case.
pub(super) struct Counters<'a> {
    pub means: &'a BTreeMap<String, f64>,
    /// The counters that were needed and are not there.
    pub missing: &'a RefCell<BTreeSet<String>>,
}

impl Counters<'_> {
    /// The sum over the hardware's instances, under whichever name it was collected.
    fn get(&self, name: &str) -> Option<f64> {
        let prefix = format!("{name}[");
        let instances =
            self.means.range(prefix.clone()..).take_while(|(own, _)| own.starts_with(&prefix));
        let whole = self.means.get(&format!("{name}_SUM")).or(self.means.get(name)).copied();
        let value = whole.or_else(|| instances.map(|(_, value)| *value).reduce(|a, b| a + b));
        self.missing.borrow_mut().extend(value.is_none().then(|| name.to_owned()));
        value
    }

    /// Looks at every term, so that all that are missing are named.
    fn sum(&self, prefix: &str, terms: &[(f64, &str)]) -> Option<f64> {
        let term =
            |(factor, name): &(f64, &str)| Some(factor * self.get(&format!("{prefix}{name}"))?);
        let terms: Vec<Option<f64>> = terms.iter().map(term).collect();
        // Counters of different passes can disagree by enough to make a difference negative.
        terms.into_iter().sum::<Option<f64>>().map(|sum| sum.max(0.0))
    }
}

impl Formulas {
    fn line_bytes(self) -> f64 {
        if self.architecture == Architecture::Gfx90a { 64.0 } else { 128.0 }
    }

    pub fn name(self) -> String {
        let writes = if self.narrow_l2_writes { ", 64-byte L2 writes" } else { "" };
        format!(
            "rocprofiler-compute of May 2026, {} ({}-byte cache lines{writes})",
            self.architecture,
            self.line_bytes()
        )
    }

    /// The floating-point operations of a dispatch, by precision.
    pub fn operations(self, counters: &Counters<'_>) -> Option<Vec<(Precision, f64)>> {
        use Precision::*;
        let vector = |precision, suffix: &str| {
            let names =
                ["ADD", "MUL", "TRANS", "FMA"].map(|operation| format!("{operation}_{suffix}"));
            let terms = [
                (LANES, &*names[0]),
                (LANES, &names[1]),
                (LANES, &names[2]),
                (2.0 * LANES, &names[3]),
            ];
            Some((precision, counters.sum("SQ_INSTS_VALU_", &terms)?))
        };
        let matrix = |precision, suffix| {
            Some((
                precision,
                counters.sum("SQ_INSTS_VALU_MFMA_MOPS_", &[(OPERATIONS_IN_A_MOP, suffix)])?,
            ))
        };
        let required = [
            vector(Fp16, "F16"),
            vector(Fp32, "F32"),
            vector(Fp64, "F64"),
            matrix(MfmaF16, "F16"),
            matrix(MfmaBf16, "BF16"),
            matrix(MfmaF32, "F32"),
            matrix(MfmaF64, "F64"),
        ];
        // Earlier releases of the profiler never collect these, and their totals go without.
        let newer = match self.architecture {
            Architecture::Gfx90a => [None, None],
            Architecture::Gfx942 => [matrix(MfmaF8, "F8"), None],
            Architecture::Gfx950 => [matrix(MfmaF8, "F8"), matrix(MfmaF4, "F6F4")],
        };
        required.into_iter().chain(newer.into_iter().flatten().map(Some)).collect()
    }

    /// The bytes that a dispatch moves at each level.
    pub fn bytes(self, counters: &Counters<'_>) -> Levels {
        let line = self.line_bytes();
        let write = if self.narrow_l2_writes { 64.0 } else { line };
        Levels::from_fn(|level| match level {
            Level::Hbm => self.hbm_bytes(counters),
            Level::L2 => {
                let terms = [
                    (line, "READ_REQ"),
                    (write, "WRITE_REQ"),
                    (write, "ATOMIC_WITH_RET_REQ"),
                    (write, "ATOMIC_WITHOUT_RET_REQ"),
                ];
                counters.sum("TCP_TCC_", &terms)
            }
            Level::L1 => counters.sum("TCP_", &[(line, "TOTAL_CACHE_ACCESSES")]),
            Level::Lds => counters.sum(
                "SQ_LDS_",
                &[(LDS_BYTES_IN_A_CYCLE, "IDX_ACTIVE"), (-LDS_BYTES_IN_A_CYCLE, "BANK_CONFLICT")],
            ),
        })
    }

    /// `RDREQ` and `WRREQ` count requests of all sizes, and the other counters correct for size.
    fn hbm_bytes(self, counters: &Counters<'_>) -> Option<f64> {
        let has_sizes = counters.means.keys().any(|name| name.starts_with("TCC_EA0_RDREQ_128B"));
        let (prefix, reads): (_, &[(f64, &str)]) = match self.architecture {
            Architecture::Gfx90a => ("TCC_EA_", &[(64.0, "EA_RDREQ"), (-32.0, "EA_RDREQ_32B")]),
            Architecture::Gfx950 if has_sizes => (
                "TCC_EA0_",
                &[(128.0, "EA0_RDREQ_128B"), (64.0, "EA0_RDREQ_64B"), (32.0, "EA0_RDREQ_32B")],
            ),
            _ => ("TCC_EA0_", &[(64.0, "EA0_RDREQ"), (-32.0, "EA0_RDREQ_32B"), (64.0, "BUBBLE")]),
        };
        let (read, written) = (
            counters.sum("TCC_", reads),
            counters.sum(prefix, &[(32.0, "WRREQ"), (32.0, "WRREQ_64B")]),
        );
        Some(read? + written?)
    }
}
