//! The guide, followed in a crate outside the workspace.

use std::fs;

use rocpd_tests::Folder;

use crate::orm::job;
use crate::slow::{cargo, must, workspace};

/// The guide's code block in `language` that has `part` in it.
fn block(language: &str, part: &str) -> &'static str {
    let guide = include_str!("../../../../docs/typed-sql.md");
    let fence = format!("```{language}\n");
    let mut blocks = guide.split(&fence).skip(1).filter_map(|rest| rest.split("```").next());
    blocks.find(|block| block.contains(part)).unwrap()
}

#[test]
#[ignore = "builds a crate, which takes minutes"]
fn long_the_guides_crate_runs_and_follows_its_sql() {
    let (profile, _) = job();
    let folder = Folder::default();
    let root = folder.path("user");
    let write = |path: &str, text: &str| {
        fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        fs::write(root.join(path), text).unwrap();
    };
    let dependency = |name: &str, more: &str| {
        format!("{name} = {{ path = {:?}{more} }}\n", workspace().join(name))
    };
    let manifest = "[package]\nname = \"top-kernels\"\nedition = \"2024\"\n\
        [profile.dev]\ndebug = false\n[dependencies]\n"
        .to_owned()
        + &dependency("rocpd-model", "")
        + &dependency("rocpd-schema-macros", "");
    let sql = block("sql", "top_kernels");
    let program = block("rust", "queries!");
    write("Cargo.toml", &manifest);
    write("queries/kernels.sql", sql);
    write("src/main.rs", program);
    fs::copy(workspace().join("Cargo.lock"), root.join("Cargo.lock")).unwrap();
    let run = || cargo(&root, &["run", "--", profile.path("job.db").to_str().unwrap()]);
    assert_eq!(must(run()), "A 4 Some(88)\nB 2 Some(77)\n");

    write("queries/kernels.sql", &sql.replace("duration_ns", "durration_ns"));
    let errors = run().unwrap_err();
    for line in block("text", "durration_ns").lines() {
        assert!(errors.contains(line.trim()), "{line}\n{errors}");
    }

    // A build script also notices a new file.
    let script = dependency("rocpd-schema", ", default-features = false, features = [\"queries\"]");
    write("Cargo.toml", &format!("{manifest}[build-dependencies]\n{script}"));
    write("build.rs", block("rust", "BuildError"));
    write("queries/kernels.sql", sql);
    let included =
        r#"#![deny(warnings)] mod queries { include!(concat!(env!("OUT_DIR"), "/queries.rs")); }"#;
    write("src/main.rs", &program.replace(program.lines().next().unwrap(), included));
    assert_eq!(must(run()), "A 4 Some(88)\nB 2 Some(77)\n");
    write("queries/new.sql", "-- name: new :one\nSELECT nothing_at_all");
    assert!(run().unwrap_err().contains("queries/new.sql:2:"));
}
