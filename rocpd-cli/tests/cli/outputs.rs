//! No output harms an input, or leaves anything behind.

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use rocpd_model::{AnyWriter, SchemaVersion};
use rocpd_tests::{Context, Folder, formats, gzipped};

use crate::{PROGRAM, assert_says, command, isolated, must, outcome, write};

fn with_kernels(count: i64) -> Folder {
    let folder = Folder::default();
    write(&folder, "a", SchemaVersion::default(), |writer, context| {
        (0..count).for_each(|n| {
            _ = writer.write_kernel_dispatch(&context.dispatch(n * 10, n * 10 + 5)).unwrap()
        });
    });
    folder
}

#[test]
fn no_output_replaces_a_file_that_was_found() {
    let folder = with_kernels(1);
    folder.write("d/a.db", folder.read("a.db"));
    formats::ALL[0].2(&folder.path("d/t.json"), 1);
    folder.write("d/t.json.gz", gzipped(&folder.read("d/t.json")));
    symlink("d/a.db", folder.path("link")).unwrap();
    formats::ALL[1].2(&folder.path("d/out_kernel_trace.csv"), 1);
    let files = ["d/a.db", "d/t.json", "d/t.json.gz", "d/out_kernel_trace.csv"];
    let before = files.map(|name| folder.read(name));
    let lines = [
        "export d --format perfetto -o d/a.db",
        "export d --format perfetto -o link",
        "convert d -o d/../d/t.json.gz",
        "activity-profile d -o d/t.json",
        "roofline d --plot d/a.db",
        "export d --format csv -o d",
    ];
    for line in lines {
        assert_says(
            &folder,
            &format!("{line} --force"),
            1,
            "it is an input, which is never replaced",
        );
    }
    assert!(
        files.map(|name| folder.read(name)) == before
            && folder.path("d").read_dir().unwrap().count() == 4
    );
}

#[test]
fn only_a_regular_file_is_replaced_and_a_link_stays() {
    let folder = with_kernels(1);
    assert!(Command::new("mkfifo").arg(folder.path("pipe")).status().unwrap().success());
    for line in ["convert a.db -o pipe --force", "export a.db --format perfetto -o pipe --force"] {
        assert_says(&folder, line, 1, "pipe: it is a pipe, a socket or a device");
    }
    assert!(
        AnyWriter::options(SchemaVersion::default())
            .overwrite(true)
            .create(folder.path("pipe"))
            .is_err()
    );
    assert!(folder.path("pipe").metadata().unwrap().file_type().is_fifo());
    folder.write("old", "old");
    symlink("old", folder.path("link")).unwrap();
    must(&folder, "convert a.db -o link --force");
    assert!(folder.path("link").is_symlink() && folder.read("old").starts_with(b"SQLite"));
}

#[test]
fn a_limit_on_the_size_of_files_gives_a_message_and_leaves_nothing() {
    let folder = with_kernels(20_000);
    formats::ALL[0].2(&folder.path("t.json"), 5000);
    std::fs::create_dir(folder.path("tmp")).unwrap();
    let cases = [
        ("convert a.db -o new", "error: new: "),
        ("export a.db --format csv -o new/inner", "error: new/inner/"),
        ("export a.db --format perfetto -o new", "error: new: "),
        ("summary t.json", "error: the temporary folder tmp cannot be used"),
    ];
    for (line, message) in cases {
        let script = format!("ulimit -f 400; TMPDIR=tmp exec \"$0\" {line}");
        let (status, _, err) = outcome(isolated("sh", &folder).args(["-c", &script, PROGRAM]));
        assert!(status == 1 && err.contains(message) && err.contains("ulimit -f"), "{line}: {err}");
        assert_eq!(folder.listing(), ["a.db", "t.json", "tmp"]);
        assert_eq!(folder.path("tmp").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn an_interrupted_export_says_so_and_leaves_no_file_or_folder() {
    let folder = with_kernels(200_000);
    let formats = if cfg!(feature = "parquet") { &["csv", "parquet"][..] } else { &["csv"] };
    for format in formats {
        let mut export = command(&folder, &format!("export a.db --format {format} -o new/inner"));
        let child = export.stderr(Stdio::piped()).spawn().unwrap();
        while !folder.path("new/inner").read_dir().is_ok_and(|mut entries| entries.next().is_some())
        {
            std::thread::yield_now();
        }
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
        let ended = child.wait_with_output().unwrap();
        assert!(String::from_utf8(ended.stderr).unwrap().contains("interrupted by SIGTERM"));
        assert_eq!(folder.listing(), ["a.db"]);
    }
}

#[test]
#[cfg(feature = "parquet")]
fn a_rank_that_is_exported_again_after_it_grew_is_there_once() {
    let folder = Folder::default();
    let mut writer = AnyWriter::create(folder.path("a.db"), SchemaVersion::default()).unwrap();
    let context = Context::register(&mut writer);
    let files = |table: &str| folder.path("tables").join(table).read_dir().unwrap().count();
    for round in 0..3 {
        writer.write_region(&context.region("r", 100 - round, 200)).unwrap();
        (0..round).for_each(|n| {
            _ = writer.write_kernel_dispatch(&context.dispatch(round + n, 9)).unwrap()
        });
        writer.flush().unwrap();
        if round > 0 {
            assert_says(&folder, "export a.db --format parquet -o tables", 1, "already exists");
        }
        must(&folder, "export a.db --format parquet -o tables --force");
        assert_eq!([files("regions"), files("partitions")], [1, 1]);
    }
    assert_eq!(files("kernel_dispatches"), 1);
}

#[test]
fn a_cut_off_commit_in_a_read_only_folder_gets_its_cause_and_a_remedy_that_works() {
    let (live, folder) = (with_kernels(3), Folder::default());
    // A copy that is taken in mid-transaction is what a kill leaves.
    let connection = rusqlite::Connection::open(live.path("a.db")).unwrap();
    let change = "BEGIN; UPDATE rocpd_string_a SET string = hex(randomblob(500000))";
    connection.execute_batch(change).unwrap();
    connection.cache_flush().unwrap();
    let set_mode =
        |name, mode| fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
    fs::copy(PROGRAM, folder.path("program")).unwrap();
    for name in ["a.db", "a.db-journal"] {
        folder.write(name, live.read(name));
    }
    // The files alone may be read-only, or the folder alone.
    for file_mode in [0o444, 0o666] {
        for (name, mode) in [("a.db", file_mode), ("a.db-journal", file_mode), ("", 0o555)] {
            set_mode(name, mode);
        }
        let mut summary = isolated(folder.path("program").to_str().unwrap(), &folder);
        // Permissions do not bind root.
        if rustix::process::geteuid().is_root() {
            summary.uid(65534);
        }
        let (status, _, said) = outcome(summary.args(["summary", "a.db"]));
        set_mode("", 0o755);
        assert_eq!(status, 1, "{said}");
        assert!(said.contains("a.db: its writer was cut off in a commit"), "{said}");
        assert!(said.contains("with its -journal file, to a folder where you may write"), "{said}");
    }
    assert_eq!(crate::json(&folder, "summary a.db")["kernels"][0]["calls"], 3);
}
