//! `rocpd-rs activity-profile`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use rocpd_report::activity::ActivityProfile;

use crate::document::deliver;
use crate::report::{self, Notices, Paths, Reading};
use crate::{results, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    paths: Paths,
    /// How to write it [default: table, or as the output's extension says]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// The counters to show for each kernel: counts are summed, and derived values averaged
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    counters: Vec<String>,
    /// Count Python frames as regions
    #[arg(long)]
    python: bool,
    /// Count HSA calls as regions
    #[arg(long)]
    hsa: bool,
    /// The file to write, which gets the format's extension; or `stdout` or `stderr`
    #[arg(short, long, value_name = "PATH", default_value = "stdout")]
    output: PathBuf,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Cali,
    Json,
    JsonSplit,
    /// The same as json-split
    Hatchet,
}

impl Format {
    fn extension(self) -> &'static str {
        match self {
            Self::Table => "txt",
            Self::Cali => "cali",
            Self::Json | Self::JsonSplit | Self::Hatchet => "json",
        }
    }

    fn suits(self, path: &Path) -> bool {
        path.extension().is_some_and(|own| own == self.extension())
    }
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments { paths, reading, format, counters, python, hsa, output, force } = arguments;
    let format = format
        .or([Format::Cali, Format::Json].into_iter().find(|format| format.suits(&output)))
        .unwrap_or(Format::Table);
    let options = ActivityProfile::options().counters(counters).python(python).hsa(hsa);
    let found = paths.find();
    let file = match output.to_str() {
        Some("stdout" | "-" | "stderr") => None,
        _ if format.suits(&output) => Some(output.clone()),
        _ => Some(output.with_added_extension(format.extension())),
    };
    let file = file.map(|path| report::output(&found, &path, force)).transpose()?;
    let profile = reading.run(found, Notices::OfTimes, |inputs| options.read(inputs))?;
    profile
        .missing_counters()
        .for_each(|name| terminal::note(&format!("the counter {name} was not collected")));
    let write = |out: &mut dyn Write| match format {
        Format::Table => profile.write_table(out, results::width()),
        Format::Cali => profile.write_cali(out),
        Format::Json => profile.write_json(out),
        Format::JsonSplit | Format::Hatchet => profile.write_json_split(out),
    };
    match file {
        None if output == Path::new("stderr") => results::write_to(io::stderr().lock(), write)?,
        file => deliver(file, write)?,
    }
    Ok(ExitCode::SUCCESS)
}
