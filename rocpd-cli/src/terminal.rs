//! What goes to standard error: notices, errors and progress.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rocpd_report::printable;

/// Work that is done sooner shows no bar.
const QUICK: Duration = Duration::from_millis(300);

pub fn line(text: &str) {
    // With standard error gone, there is nowhere to say so.
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

pub fn error(error: &dyn Display) {
    crate::interrupt::yield_to_cleaning();
    line(&format!("error: {error}"));
}

pub fn notice(path: &Path, text: &str) {
    line(&format!("note: {}: {text}", path.display()));
}

pub fn notices(notices: &[(PathBuf, String)]) {
    for (path, text) in notices {
        notice(path, text);
    }
}

/// A progress bar, drawn only on a terminal and cleared when it is dropped.
pub struct Progress {
    label: &'static str,
    began: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// A function to call with how much is done and how much there is.
    pub fn reporter(label: &'static str) -> impl FnMut(u64, u64) {
        let mut progress = Self { label, began: Instant::now(), bar: None };
        move |done, total| progress.show(done, total)
    }

    fn show(&mut self, done: u64, total: u64) {
        if self.began.elapsed() < QUICK {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% ({eta} left)");
            let bar = ProgressBar::new(total).with_style(style.expect("the template is valid"));
            bar.with_message(self.label).with_finish(ProgressFinish::AndClear)
        });
        bar.set_length(total);
        bar.set_position(done);
    }
}
