//! `rocpd-rs man` and `rocpd-rs completions`, which are made from the arguments' own descriptions.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Command;
use clap_complete::Shell;

use crate::{NAME, results};

pub fn page(mut command: Command, subcommand: Option<&str>) -> Result<ExitCode> {
    command = command.disable_help_subcommand(true);
    command.build();
    if let Some(name) = subcommand {
        let own = command
            .find_subcommand(name)
            .with_context(|| format!("there is no command {name:?}: `{NAME} --help` lists them"))?;
        command = own.clone();
    }
    let page =
        clap_mangen::Man::new(command).source(format!("{NAME} {}", env!("CARGO_PKG_VERSION")));
    results::print(|out| page.render(out)).map(|()| ExitCode::SUCCESS)
}

pub fn completions(mut command: Command, shell: Shell) -> Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, NAME, &mut script);
    results::print(|out| out.write_all(&script)).map(|()| ExitCode::SUCCESS)
}
