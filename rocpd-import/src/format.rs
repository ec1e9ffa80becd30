//! The formats that can be read.

use std::fmt;

/// The format of an input.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Format {
    /// A rocpd file. The others follow in the order of how much they hold of a run.
    Rocpd,
    /// An SQLite file of any of these formats, gzipped.
    GzippedDatabase,
    /// rocprofv3's JSON.
    RocprofJson,
    /// rocprofv3's CSV files.
    RocprofCsv,
    /// CSV files with a guid in each row, as `rocpd convert` and our export write them.
    ConvertedCsv,
    /// A trace of PyTorch's profiler.
    PyTorch,
    /// The PyTorch traces of several ranks in one file. Only the import finds that out.
    MergedPyTorch,
    /// The database of rocprof v1.
    RocprofV1Database,
    /// The JSON of rocprof v1.
    RocprofV1Json,
    /// A row for each dispatch and a column for each counter, from rocprof v1, rocprofv2 or
    /// rocprofiler-compute.
    RocprofV1Csv,
    /// rocmProfileData's `.rpd`.
    Rpd,
    /// The SQLite export of Nsight Systems.
    Nsight,
    /// The `trace.json` of JAX's profiler.
    Jax,
}

const NAMES: [(Format, &str); 13] = [
    (Format::Rocpd, "rocpd"),
    (Format::GzippedDatabase, "gzipped database"),
    (Format::RocprofJson, "rocprofv3 JSON"),
    (Format::RocprofCsv, "rocprofv3 CSV"),
    (Format::ConvertedCsv, "rocpd CSV"),
    (Format::PyTorch, "PyTorch trace"),
    (Format::MergedPyTorch, "merged PyTorch trace"),
    (Format::RocprofV1Database, "rocprof v1 database"),
    (Format::RocprofV1Json, "rocprof v1 JSON"),
    (Format::RocprofV1Csv, "rocprof v1 CSV"),
    (Format::Rpd, "rocmProfileData"),
    (Format::Nsight, "Nsight Systems export"),
    (Format::Jax, "JAX trace"),
];

impl Format {
    /// Its name, which an imported partition has in its tag `imported_from`.
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    /// The one that has this name.
    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|(_, own)| *own == name).map(|(format, _)| *format)
    }

    /// Whether its recordings come with a guid. For the others, the import makes one up.
    pub fn has_guids(self) -> bool {
        matches!(self, Self::Rocpd | Self::ConvertedCsv)
    }

    /// Whether the label of a kernel or copy is the operator that it belongs to.
    pub fn has_operator_labels(self) -> bool {
        self == Self::Jax
    }

    /// Whether a stream's number is its handle, which no other GPU's stream has.
    pub(crate) fn has_stream_handles(self) -> bool {
        self == Self::Rpd
    }

    /// Whether a GPU's number is the same in all processes of a machine.
    pub(crate) fn has_machine_wide_devices(self) -> bool {
        matches!(self, Self::RocprofJson | Self::RocprofCsv | Self::ConvertedCsv)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_format_is_found_by_its_own_name() {
        for (format, name) in NAMES {
            assert_eq!((format.name(), Format::named(name)), (name, Some(format)));
        }
    }
}
