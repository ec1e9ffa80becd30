//! The settings of the live sources, which travel in environment variables.

use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use rocpd_model::SchemaVersion;

use crate::{Error, Recorder, RecorderOptions, Result, WhenFull};

const OUTPUT: &str = "ROCPD_RS_OUTPUT";
const SCHEMA: &str = "ROCPD_RS_SCHEMA";
const DOMAINS: &str = "ROCPD_RS_DOMAINS";
const OPERATIONS: &str = "ROCPD_RS_OPERATIONS";
const COUNTERS: &str = "ROCPD_RS_COUNTERS";
const MEMORY: &str = "ROCPD_RS_MEMORY";
const WHEN_FULL: &str = "ROCPD_RS_WHEN_FULL";
const LOCKING: &str = "ROCPD_RS_LOCKING";
const ENVIRONMENT: &str = "ROCPD_RS_ENVIRONMENT";
const DELAY: &str = "ROCPD_RS_DELAY";
const DURATION: &str = "ROCPD_RS_DURATION";
const ROTATE: &str = "ROCPD_RS_ROTATE";

/// A kind of record that a live source can leave out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Domain {
    Kernel,
    Copy,
    Allocation,
    Scratch,
    Marker,
    Hip,
    Hsa,
    Rccl,
    OpenCl,
}

impl Domain {
    const NAMES: [(Self, &str); 9] = [
        (Self::Kernel, "kernel"),
        (Self::Copy, "copy"),
        (Self::Allocation, "allocation"),
        (Self::Scratch, "scratch"),
        (Self::Marker, "marker"),
        (Self::Hip, "hip"),
        (Self::Hsa, "hsa"),
        (Self::Rccl, "rccl"),
        (Self::OpenCl, "opencl"),
    ];
}

impl FromStr for Domain {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("a domain", name, &Self::NAMES)
    }
}

const POLICIES: [(WhenFull, &str); 2] = [(WhenFull::Block, "block"), (WhenFull::Drop, "drop")];
const SWITCH: [(bool, &str); 2] = [(true, "on"), (false, "off")];

impl FromStr for WhenFull {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose(WHEN_FULL, name, &POLICIES)
    }
}

fn choose<T: Copy>(name: &'static str, value: &str, choices: &[(T, &str)]) -> Result<T> {
    let found = choices.iter().find(|(_, text)| text.eq_ignore_ascii_case(value.trim()));
    found.map(|(choice, _)| *choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|(_, text)| *text).collect();
        Error::Setting {
            name,
            value: value.to_owned(),
            rule: format!("one of {}", names.join(", ")),
        }
    })
}

fn name_of<T: PartialEq>(choice: &T, choices: &[(T, &'static str)]) -> &'static str {
    choices.iter().find(|(known, _)| known == choice).map_or("", |(_, text)| text)
}

/// A length of time: seconds such as `2.5`, or a number with its unit, such as `500ms` or `2h`.
pub fn parse_time(text: &str) -> Result<Duration> {
    let seconds =
        text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.or_else(|| humantime::parse_duration(text.trim()).ok()).ok_or_else(|| Error::Setting {
        name: "a time",
        value: text.to_owned(),
        rule: "seconds, or a number with a unit such as ms, s, min or h".to_owned(),
    })
}

/// What the live sources record, and where to.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// The folder for the files.
    pub output: PathBuf,
    /// The schema version.
    pub version: SchemaVersion,
    /// The default is all but HSA, whose calls outnumber the rest many times.
    pub domains: Vec<Domain>,
    /// The API calls to keep, or all if it is empty. A name that ends in `*` is a prefix.
    pub operations: Vec<String>,
    /// The hardware counters to collect for each dispatch.
    pub counters: Vec<String>,
    /// See [`RecorderOptions::memory`].
    pub memory_mib: usize,
    /// See [`RecorderOptions::when_full`].
    pub when_full: WhenFull,
    /// See [`RecorderOptions::locking`].
    pub locking: bool,
    /// See [`RecorderOptions::environment`].
    pub environment: Vec<String>,
    /// How long a process goes unrecorded once it has begun to use a GPU's runtime.
    pub delay: Duration,
    /// For how long it is then recorded, if not until it ends.
    pub duration: Option<Duration>,
    /// See [`RecorderOptions::rotate_at`].
    pub rotate_mib: Option<usize>,
}

impl Default for Settings {
    fn default() -> Self {
        let all = Domain::NAMES.into_iter().map(|(domain, _)| domain);
        Self {
            output: PathBuf::from("."),
            version: SchemaVersion::default(),
            domains: all.filter(|domain| *domain != Domain::Hsa).collect(),
            operations: Vec::new(),
            counters: Vec::new(),
            memory_mib: 32,
            when_full: WhenFull::default(),
            locking: true,
            environment: Vec::new(),
            delay: Duration::ZERO,
            duration: None,
            rotate_mib: None,
        }
    }
}

impl Settings {
    /// The defaults, changed by the `ROCPD_RS_` variables that are set and not empty.
    pub fn from_environment() -> Result<Self> {
        let raw = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let text = |name| raw(name).map(|value| value.to_string_lossy().into_owned());
        let list = |name| -> Option<Vec<String>> {
            Some(
                text(name)?
                    .split([',', ' '])
                    .filter(|item| !item.is_empty())
                    .map(Into::into)
                    .collect(),
            )
        };
        let mebibytes = |name, value: String| {
            let rule = "a number of MiB".to_owned();
            value.trim().parse().map_err(|_| Error::Setting { name, value, rule })
        };
        let domains = |names: Vec<String>| names.iter().map(|name| name.parse()).collect();
        let default = Self::default();
        Ok(Self {
            output: raw(OUTPUT).map_or(default.output, PathBuf::from),
            version: text(SCHEMA).map_or(Ok(default.version), |name| name.parse())?,
            domains: list(DOMAINS).map_or(Ok(default.domains), domains)?,
            operations: list(OPERATIONS).unwrap_or_default(),
            counters: list(COUNTERS).unwrap_or_default(),
            memory_mib: text(MEMORY)
                .map_or(Ok(default.memory_mib), |value| mebibytes(MEMORY, value))?,
            when_full: text(WHEN_FULL).map_or(Ok(default.when_full), |name| name.parse())?,
            locking: text(LOCKING).map_or(Ok(true), |name| choose(LOCKING, &name, &SWITCH))?,
            environment: list(ENVIRONMENT).unwrap_or_default(),
            delay: text(DELAY).map_or(Ok(default.delay), |value| parse_time(&value))?,
            duration: text(DURATION).map(|value| parse_time(&value)).transpose()?,
            rotate_mib: text(ROTATE).map(|value| mebibytes(ROTATE, value)).transpose()?,
        })
    }

    /// The variables from which [`Self::from_environment`] gives these settings.
    pub fn variables(&self) -> Vec<(&'static str, OsString)> {
        let domains: Vec<&str> = self.domains.iter().map(|d| name_of(d, &Domain::NAMES)).collect();
        vec![
            (OUTPUT, self.output.clone().into()),
            (SCHEMA, self.version.name().into()),
            (DOMAINS, domains.join(",").into()),
            (OPERATIONS, self.operations.join(",").into()),
            (COUNTERS, self.counters.join(",").into()),
            (MEMORY, self.memory_mib.to_string().into()),
            (WHEN_FULL, name_of(&self.when_full, &POLICIES).into()),
            (LOCKING, name_of(&self.locking, &SWITCH).into()),
            (ENVIRONMENT, self.environment.join(",").into()),
            (DELAY, self.delay.as_secs_f64().to_string().into()),
            (
                DURATION,
                self.duration
                    .map(|duration| duration.as_secs_f64().to_string())
                    .unwrap_or_default()
                    .into(),
            ),
            (ROTATE, self.rotate_mib.map(|size| size.to_string()).unwrap_or_default().into()),
        ]
    }

    /// Whether calls of this name are kept.
    pub fn keeps_operation(&self, name: &str) -> bool {
        let matches = |pattern: &String| match pattern.strip_suffix('*') {
            Some(beginning) => name.starts_with(beginning),
            None => name == pattern,
        };
        self.operations.is_empty() || self.operations.iter().any(matches)
    }

    /// The options of a recorder with these settings.
    pub fn recorder(&self) -> RecorderOptions {
        let options = (Recorder::options().version(self.version))
            .memory(self.memory_mib.saturating_mul(1 << 20))
            .when_full(self.when_full)
            .locking(self.locking)
            .environment(&self.environment);
        match self.rotate_mib {
            Some(size) => options.rotate_at((size as u64).saturating_mul(1 << 20)),
            None => options,
        }
    }
}
