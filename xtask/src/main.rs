//! Development tasks: `cargo xtask --help`.
//!
//! Nothing here depends on the generated code, so it runs when that is broken or missing.

mod foreign;
mod gen_schema;
mod install_c;
mod schema_diff;
mod schema_import;
mod task;

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use task::{HELP, Task};

const WRONG_USAGE: u8 = 2;

fn main() -> ExitCode {
    let task = match Task::parse(lexopt::Parser::from_env()) {
        Ok(task) => task,
        Err(error) => {
            eprint!("error: {error}\n\n{HELP}");
            return ExitCode::from(WRONG_USAGE);
        }
    };
    match run(task) {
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
        Task::Help => Ok(io::stdout().write_all(HELP.as_bytes())?),
        Task::GenSchema { check: true } => gen_schema::check(root),
        Task::GenSchema { check: false } => {
            Ok(io::stderr().write_all(gen_schema::write(root)?.as_bytes())?)
        }
        Task::SchemaDiff { old, new, json } => {
            Ok(io::stdout().write_all(schema_diff::report(root, &old, &new, json)?.as_bytes())?)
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
