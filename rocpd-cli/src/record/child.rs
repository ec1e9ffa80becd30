//! Runs the program as if nothing stood between it and its caller.

use std::ffi::OsString;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};
use signal_hook::consts::signal::*;
use signal_hook::iterator::SignalsInfo;
use signal_hook::iterator::exfiltrator::WithOrigin;
use signal_hook::low_level::siginfo::Cause;

/// Gives its exit status as a shell would.
pub fn run(
    program: &OsString,
    arguments: &[OsString],
    variables: Vec<(&str, OsString)>,
) -> io::Result<u8> {
    let mut child = Command::new(program).args(arguments).envs(variables).spawn()?;
    // Only now, so that the program inherits which signals are ignored.
    let mut signals = SignalsInfo::<WithOrigin>::new([
        SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM,
    ])?;
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(
                status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8
            );
        }
        // What the terminal sends has reached the program too.
        let passed = signals
            .wait()
            .filter(|origin| origin.signal != SIGCHLD && origin.cause != Cause::Kernel);
        for signal in passed.filter_map(|origin| Signal::from_named_raw(origin.signal)) {
            let _ = kill_process(Pid::from_child(&child), signal);
        }
    }
}
