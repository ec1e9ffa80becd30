//! Control characters in a profile's names never reach a terminal.

use std::fs::File;
use std::io::Read;

use rocpd_model::SchemaVersion;
use rocpd_tests::Folder;
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::{command, must, write};

const NAME: &str = "a\u{1b}[2J\0b\u{9b}";

/// All that a command shows on a terminal.
fn on_terminal(folder: &Folder, line: &str) -> String {
    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
    let path = ptsname(&screen, Vec::new()).unwrap().into_string().unwrap();
    let terminal = || File::options().write(true).open(&path).unwrap();
    let mut child = command(folder, line).stdout(terminal()).stderr(terminal()).spawn().unwrap();
    let mut shown = Vec::new();
    // The end of a terminal's output is an error, EIO.
    let _ = File::from(screen).read_to_end(&mut shown);
    assert!(child.wait().unwrap().success(), "{line}");
    String::from_utf8(shown).unwrap().replace("\r\n", "\n")
}

#[test]
fn a_terminal_gets_control_characters_as_text_and_a_pipe_gets_the_bytes() {
    let folder = Folder::default();
    write(&folder, "a", SchemaVersion::default(), |writer, context| {
        let context = context.with_kernel(writer, NAME);
        writer.write_kernel_dispatch(&context.dispatch(10, 20)).unwrap();
    });
    for line in
        ["summary a.db --format csv", "query a.db --format csv --query SELECT(name)FROM(gpu_work)"]
    {
        let shown = on_terminal(&folder, &format!("{line} --quiet"));
        assert!(shown.contains(r"a\u{1b}[2J\u{0}b\u{9b}"), "{line}: {shown}");
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{line}: {shown}");
    }
    // JSON escapes the ASCII ones itself.
    for line in ["summary a.db --format json", "activity-profile a.db --format json -o stderr"] {
        assert!(on_terminal(&folder, line).contains(r"b\u{9b}"), "{line}");
    }
    assert!(must(&folder, "summary a.db --format csv").contains(NAME));
}
