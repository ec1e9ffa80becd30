//! Times, spreads and peak memory.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use rocpd_tests::programs::stdout_of;

#[derive(Clone, Copy)]
pub struct Spread {
    pub median: f64,
    pub min: f64,
    pub max: f64,
}

impl Spread {
    pub fn of(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        Self { median: values[values.len() / 2], min: values[0], max: values[values.len() - 1] }
    }

    /// From seconds to how many of `count` there are in a second.
    pub fn rate(self, count: f64) -> Self {
        Self { median: count / self.median, min: count / self.max, max: count / self.min }
    }
}

pub fn seconds<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let began = Instant::now();
    work().map(|_| began.elapsed().as_secs_f64())
}

/// The contenders take turns, so that a slow spell of the machine hits them alike.
pub fn interleaved<const N: usize>(
    rounds: u8,
    mut contenders: [&mut dyn FnMut() -> Result<f64>; N],
) -> Result<[Spread; N]> {
    let mut results = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (contender, results) in contenders.iter_mut().zip(&mut results) {
            results.push(contender()?);
        }
    }
    Ok(results.map(Spread::of))
}

pub fn remove(path: &Path) -> Result<()> {
    Ok(if path.is_dir() {
        std::fs::remove_dir_all(path)
    } else if path.exists() {
        std::fs::remove_file(path)
    } else {
        Ok(())
    }?)
}

pub fn write_bytes(path: &Path, count: u64) -> Result<()> {
    let (mut file, block) = (std::fs::File::create(path)?, vec![0x5a; 1 << 20]);
    (0..count)
        .step_by(block.len())
        .try_for_each(|done| file.write_all(&block[..block.len().min((count - done) as usize)]))?;
    Ok(file.sync_data()?)
}

/// Leaves `path` free, and the page cache ready for as many bytes. In a virtual machine, the first
/// large write after a pause can take several times as long as the next.
pub fn warm_up(path: &Path, bytes: u64) -> Result<()> {
    remove(path)?;
    write_bytes(path, bytes)?;
    remove(path)
}

/// The command, as it was built beside this program.
pub fn rocpd_rs(folder: &Path, line: &str) -> Result<Command> {
    let mut command = Command::new(std::env::current_exe()?.with_file_name("rocpd-rs"));
    command.current_dir(folder).args(line.split(' '));
    Ok(command)
}

pub struct Cost {
    pub seconds: f64,
    /// Processor time outside the kernel.
    pub user_seconds: f64,
    pub mebibytes: f64,
    pub output: String,
}

impl Cost {
    /// The median of the times, and the highest peak.
    pub fn median(runs: &[Self]) -> Self {
        let median = |of: fn(&Self) -> f64| Spread::of(runs.iter().map(of).collect()).median;
        Self {
            seconds: median(|run| run.seconds),
            user_seconds: median(|run| run.user_seconds),
            mebibytes: runs.iter().map(|run| run.mebibytes).fold(0.0, f64::max),
            output: String::new(),
        }
    }
}

/// Runs a command from a small process, since a child's peak memory starts at its parent's.
pub fn cost(command: &Command) -> Result<Cost> {
    let mut watcher = Command::new(std::env::current_exe()?);
    watcher.arg("watch").arg(command.get_program()).args(command.get_args());
    command.get_current_dir().map(|folder| watcher.current_dir(folder));
    let printed = stdout_of(&mut watcher).map_err(|cause| anyhow!("{command:?}: {cause}"))?;
    let mut lines = printed.trim_end().rsplitn(4, '\n');
    let mut number = || anyhow::Ok(lines.next().context("the watcher printed nothing")?.parse()?);
    Ok(Cost {
        mebibytes: number()?,
        user_seconds: number()?,
        seconds: number()?,
        output: lines.next().unwrap_or_default().to_owned(),
    })
}

#[allow(unsafe_code)]
pub fn watch(command: &[OsString]) -> Result<()> {
    let (program, arguments) = command.split_first().context("there is no command")?;
    let began = Instant::now();
    ensure!(
        Command::new(program).args(arguments).stdin(Stdio::null()).status()?.success(),
        "it failed"
    );
    // SAFETY: all zeros are a valid usage, which the call fills in.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage);
        usage
    };
    let seconds = began.elapsed().as_secs_f64();
    let user_seconds = usage.ru_utime.tv_sec as f64 + usage.ru_utime.tv_usec as f64 / 1e6;
    println!("\n{seconds}\n{user_seconds}\n{}", usage.ru_maxrss as f64 / 1024.0);
    Ok(())
}
