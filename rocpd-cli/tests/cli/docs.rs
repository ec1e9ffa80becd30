use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use crate::{PROGRAM, isolated, must, outcome, sample_run};

#[test]
fn every_rocpd_rs_command_of_the_manual_runs() {
    let (folder, root, mut count) =
        (sample_run(), Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), 0);
    symlink("/bin/true", folder.path("solver")).unwrap();
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("md".as_ref()));
    for page in pages.chain([root.join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        for line in blocks.flat_map(str::lines).filter(|line| line.starts_with("rocpd-rs ")) {
            let script = line.replacen("rocpd-rs", "\"$0\"", 1);
            let (status, _, err) = outcome(isolated("sh", &folder).args(["-c", &script, PROGRAM]));
            assert_eq!(status, 0, "{}: {line}: {err}", page.display());
            count += 1;
        }
    }
    assert!(count >= 15, "{count}");
    assert!(
        fs::read(folder.path("roofline.svg")).unwrap()
            == fs::read(root.join("docs/roofline.svg")).unwrap(),
        "docs/roofline.svg is stale"
    );
    assert!(must(&folder, "completions bash").contains("activity-profile"));
}
