//! What goes to standard error: notices, errors and progress.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rocpd_report::printable;

/// Work that is done sooner shows no bar.
const QUICK: Duration = Duration::from_millis(300);

fn line(text: &str) {
    // With standard error gone, there is nowhere to say so.
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

pub fn error(error: &dyn Display) {
    line(&format!("error: {error}"));
}

pub fn notice(path: &Path, text: &str) {
    line(&format!("note: {}: {text}", path.display()));
}

/// A progress bar, drawn only on a terminal and cleared when it is dropped.
pub struct Progress {
    label: String,
    began: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(label: &str) -> Self {
        Self { label: printable(label), began: Instant::now(), bar: None }
    }

    pub fn show(&mut self, done: u64, total: u64) {
        if self.began.elapsed() < QUICK {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% ({eta} left)");
            let bar = ProgressBar::new(total).with_style(style.expect("the template is valid"));
            bar.with_message(self.label.clone()).with_finish(ProgressFinish::AndClear)
        });
        bar.set_length(total);
        bar.set_position(done);
    }
}
