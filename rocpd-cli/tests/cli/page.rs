//! The HTML page.

use rocpd_tests::Folder;

use crate::timeline::{MAIN, Timeline, two_steps};
use crate::{must, python, sample_run};

const HOSTILE: &str = "<script>document.title='run'</script><img src=x>";

fn page(folder: &Folder, line: &str, name: &str) -> String {
    must(folder, &format!("{line} -o {name}"));
    String::from_utf8(folder.read(name)).unwrap()
}

fn hostile(folder: &Folder) {
    let mut timeline = two_steps();
    timeline.range(HOSTILE, (300, 320)).work(HOSTILE, (330, 900)).launched(MAIN, 301);
    timeline.work("middling", (900, 1000)).save(folder, "t.json");
}

#[test]
fn a_page_has_its_charts_and_keeps_names_as_text() {
    let folder = sample_run();
    let training = page(&folder, "analyze sample/training", "training.html");
    for part in [
        "Rank 2 is the straggler",
        "<canvas",
        "Split of time",
        "On the host",
        "Waiting for the last rank",
        "Live memory",
    ] {
        assert!(training.contains(part), "{part}");
    }
    assert!(
        page(&folder, "analyze sample/before --ceilings sample/roofline.csv", "solver.html")
            .contains("HBM 1400 GB/s")
    );
    hostile(&folder);
    for (line, name) in [("analyze t.json", "a.html"), ("compare t.json t.json", "b.html")] {
        let text = page(&folder, line, name);
        assert!(
            text.contains("&lt;script&gt;")
                && !text.contains("<script>doc")
                && !text.contains("<img"),
            "{line}"
        );
    }
}

#[test]
#[ignore = "writes 40,000 kernels, some with long names"]
fn long_a_page_stays_under_five_megabytes() {
    let folder = Folder::default();
    for rank in 0..16 {
        let mut timeline = Timeline::default();
        for number in 0..2500 {
            let name =
                if rank == 0 { format!("{number}{}", "\"<".repeat(400)) } else { "k".to_owned() };
            let at = number * 1_000_003;
            timeline.range(&format!("ProfilerStep#{name}"), (at, at + 900)).op(
                &name,
                MAIN,
                (at, at + 9),
            );
            timeline.work(&name, (at + 10, at + 999_000)).launched(MAIN, at).memory(
                at,
                1,
                number % 7 * 999,
            );
        }
        timeline.save_rank(&folder, "job", rank, None);
    }
    for (line, name) in [("analyze job", "a.html"), ("compare job job", "b.html")] {
        let bytes = page(&folder, line, name).len();
        assert!((1_000_000..5_000_000).contains(&bytes), "{line}: {bytes}");
    }
}

#[test]
#[ignore = "needs Chromium, and Python with playwright"]
fn long_a_page_sorts_filters_and_zooms_in_a_browser() {
    let folder = Folder::default();
    hostile(&folder);
    for (line, name) in [("analyze t.json", "a.html"), ("compare t.json t.json", "b.html")] {
        page(&folder, line, name);
        let expected = [
            format!("1 rows|{HOSTILE}|gemm|middling"),
            format!("2 by calls|gemm|{HOSTILE}|middling"),
            "3 filtered|middling".to_owned(),
            format!("4 pointed at|{HOSTILE}"),
            "5 view|1.00 ms|500 µs|repainted".to_owned(),
            "6 dragged|narrower".to_owned(),
            "7 dark differs|True".to_owned(),
            "8 narrow overflows|False".to_owned(),
            "9 errors and requests".to_owned(),
        ];
        assert_eq!(python(&folder, "use_page.py", name), expected, "{line}");
    }
}
