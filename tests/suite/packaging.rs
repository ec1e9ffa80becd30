//! The crates, used from outside the checkout.

use std::fs;
use std::path::Path;
use std::process::Command;

use rocpd_tests::programs::{compile, source, stdout_of};
use rocpd_tests::{Folder, sample};

use crate::slow::{cargo, copy_tree, must, workspace};

const PACKAGE: [&str; 8] = [
    "package",
    "--allow-dirty",
    "--workspace",
    "--exclude=xtask",
    "--exclude=rocpd-*tests",
    "--exclude=rocpd-bench",
    "--exclude=rocpd-fuzz",
    "--exclude=rocpd-new-versions",
];

/// Commits a copy of the workspace, and gives its URL.
pub fn repository(folder: &Folder) -> String {
    copy_tree(workspace(), &folder.path("repository"));
    for line in [
        "init",
        "add --all",
        "-c user.name=test -c user.email=test@localhost commit --message copy",
    ] {
        must(stdout_of(
            Command::new("git").current_dir(folder.path("repository")).args(line.split(' ')),
        ));
    }
    format!("file://{}", folder.path("repository").display())
}

/// Unpacks these packages in `folder`, and gives the table by which a crate beside them finds them.
pub fn unpacked_packages(folder: &Folder, names: &[&str]) -> String {
    let version = env!("CARGO_PKG_VERSION");
    must(cargo(
        workspace(),
        &[&PACKAGE[..], &["--no-verify", "--target-dir", folder.path("").to_str().unwrap()]]
            .concat(),
    ));
    let unpack = |name: &&str| {
        must(stdout_of(
            Command::new("tar")
                .current_dir(folder.path(""))
                .arg("xzf")
                .arg(format!("package/{name}-{version}.crate")),
        ));
        format!("{name} = {{ path = \"../{name}-{version}\" }}\n")
    };
    format!("[patch.crates-io]\n{}", names.iter().map(unpack).collect::<String>())
}

fn run_consumer(root: &Path, dependency: impl Fn(&str) -> String, more: &str) {
    let dependencies = ["rocpd-model", "rocpd-schema-macros"]
        .map(|name| format!("{name} = {}\n", dependency(name)))
        .concat();
    let package =
        "[package]\nname = \"consumer\"\nedition = \"2024\"\n[profile.dev]\ndebug = false\n";
    fs::create_dir_all(root.join("src")).unwrap();
    fs::write(root.join("Cargo.toml"), format!("{package}[dependencies]\ndiesel = {{ version = \"2\", default-features = false }}\n{dependencies}{more}")).unwrap();
    fs::copy(source("consumer.rs"), root.join("src/main.rs")).unwrap();
    fs::copy(workspace().join("Cargo.lock"), root.join("Cargo.lock")).unwrap();
    assert_eq!(must(cargo(root, &["run"])), "25 ns\n");
}

#[test]
#[ignore = "builds two crates, which takes minutes"]
fn long_a_crate_builds_on_the_packages_and_on_a_git_url() {
    let (folder, version) = (Folder::default(), env!("CARGO_PKG_VERSION"));
    let url = repository(&folder);
    let patches = unpacked_packages(
        &folder,
        &["rocpd-model", "rocpd-schema-macros", "rocpd-schema", "rocpd-codegen"],
    );
    run_consumer(&folder.path("packaged"), |_| format!("\"{version}\""), &patches);
    run_consumer(&folder.path("cloned"), |_| format!("{{ git = \"{url}\" }}"), "");
}

#[test]
#[ignore = "builds every package and installs the command, which takes minutes; needs OpenCL"]
fn long_every_package_builds_and_the_installed_command_works() {
    let folder = Folder::default();
    // Cargo caches the packages of a target folder by version, and would verify an earlier run's source.
    let target = folder.path("packages");
    must(cargo(workspace(), &[&PACKAGE[..], &["--target-dir", target.to_str().unwrap()]].concat()));
    must(cargo(
        &folder.path(""),
        &["install", "--locked", "--root", ".", "--git", &repository(&folder), "rocpd-cli"],
    ));
    must(compile("opencl", &folder.path("program"), &["-lOpenCL"]).map(|()| String::new()));
    fs::copy(sample("pytorch.json"), folder.path("trace.json")).unwrap();
    let run = |line: &str| {
        let mut command = Command::new(folder.path("bin/rocpd-rs"));
        must(stdout_of(
            command
                .current_dir(folder.path(""))
                .env("XDG_CACHE_HOME", folder.path("cache"))
                .args(line.split(' ')),
        ))
    };
    run("convert trace.json -o a.db");
    run("record -o out -- ./program 10");
    let summary = run("summary a.db out");
    assert!(summary.contains("gemm") && summary.contains("add_three"), "{summary}");
    let libraries = must(stdout_of(Command::new("ldd").arg(folder.path("bin/rocpd-rs"))));
    assert!(
        ["sqlite", "python", "rocprof"].iter().all(|name| !libraries.contains(name)),
        "{libraries}"
    );
}
