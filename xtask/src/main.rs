//! Development tasks: `cargo xtask --help`.
//!
//! Nothing here depends on the generated code, so it runs when that is broken or missing.

mod gen_schema;
mod install_c;
mod released;
mod schema_diff;
mod schema_import;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use rocpd_schema::compare::Comparison;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Generate the typed model from the SQL in schema/
    GenSchema {
        /// Write nothing, and fail if a generated file is stale, missing or left over
        #[arg(long)]
        check: bool,
    },
    /// List what changes from one version to another, and whom it breaks
    SchemaDiff(Comparison),
    /// Make a version's folder in schema/ from somebody else's schema
    SchemaImport {
        /// A folder of SQL templates, AMD's versions.yml, or a profile
        source: PathBuf,
        /// The version's number [default: each that the source names, and that is not known]
        #[arg(long = "as", value_name = "VERSION")]
        version: Option<String>,
    },
    /// Mark versions as released, so that gen-schema refuses a change to their columns
    SchemaRelease {
        /// Their numbers
        #[arg(required = true)]
        versions: Vec<String>,
    },
    /// Build the C library, and install it with its headers and its pkg-config and CMake files
    InstallC {
        /// The folder that gets include/ and lib/
        #[arg(long, value_name = "DIR")]
        prefix: PathBuf,
        /// Build without optimisation
        #[arg(long)]
        debug: bool,
    },
    /// Measure speed and memory beside their baselines, in a release build
    #[command(disable_help_flag = true)]
    Bench {
        /// Passed on to the benchmark; try --help
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    // Read at run time, since one build of this program can serve several copies of the workspace.
    let manifest = std::env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    let root = Path::new(&manifest).parent().context("xtask is not in a workspace")?;
    match task {
        Task::GenSchema { check: true } => gen_schema::check(root),
        Task::GenSchema { check: false } => {
            Ok(io::stderr().write_all(gen_schema::write(root)?.as_bytes())?)
        }
        Task::SchemaDiff(comparison) => {
            let report = schema_diff::run(root, &comparison)?;
            io::stdout().write_all(report.text.as_bytes())?;
            report.failure.map_or(Ok(()), |failure| Err(anyhow!(failure)))
        }
        Task::SchemaRelease { versions } => {
            Ok(io::stdout().write_all(released::release(root, &versions)?.as_bytes())?)
        }
        Task::SchemaImport { source, version } => Ok(io::stdout()
            .write_all(schema_import::import(root, &source, version.as_deref())?.as_bytes())?),
        Task::InstallC { prefix, debug } => {
            for path in install_c::install(root, &prefix, debug)? {
                writeln!(io::stdout(), "{}", path.display())?;
            }
            Ok(())
        }
        Task::Bench { arguments } => {
            let build =
                ["build", "--release", "-p", "rocpd-bench", "-p", "rocpd-c", "-p", "rocpd-cli"];
            ensure!(
                Command::new(env!("CARGO")).current_dir(root).args(build).status()?.success(),
                "the benchmark did not build"
            );
            let programs =
                std::env::current_exe()?.ancestors().nth(2).map(|target| target.join("release"));
            let status = Command::new(programs.unwrap_or_default().join("rocpd-bench"))
                .args(arguments)
                .status()?;
            ensure!(status.success(), "the benchmark failed");
            Ok(())
        }
    }
}
