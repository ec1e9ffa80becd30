//! However a job's files are rearranged, its totals stay.

use fastrand::Rng;
use rocpd_model::AnyWriter;
use rocpd_tests::{Context, Folder, gzipped, versions};
use serde_json::Value;

use crate::pytorch::{step, trace};
use crate::{json, must, rows, run};

/// Two ranks in rocpd files, and one in a trace. No kernel crosses a whole microsecond.
fn job(random: &mut Rng) -> (Folder, Vec<String>) {
    let (folder, mut files) = (Folder::default(), vec!["job/t.json".to_owned()]);
    let steps: Vec<String> = (0..random.i64(1..6))
        .map(|n| step("aten::mm", ["400", "0"], n * 100, random.i64(1..50)))
        .collect();
    folder.write(&files[0], trace("", &steps));
    for pid in [100, 200] {
        let (path, version) = (
            folder.path(files.push_mut(format!("job/{pid}.db"))),
            random.choice(versions()).unwrap(),
        );
        let mut writer = AnyWriter::create(path, version).unwrap();
        let context = Context::register_on(&mut writer, &format!("host{pid}"), pid);
        for start in (1..random.i64(2..20)).map(|n| n * 1000) {
            let dispatch = context
                .with_kernel(&mut writer, random.choice(["a", "b"]).unwrap())
                .dispatch(start, start + random.i64(1..900));
            writer.write_kernel_dispatch(&dispatch).unwrap();
        }
        writer.finish().unwrap();
    }
    (folder, files)
}

/// Makes new inputs of one, and gives their names.
fn rearrange(folder: &Folder, old: &str, new: &str, other: &str, random: &mut Rng) -> Vec<String> {
    let mut made = vec![new.to_owned()];
    match random.u8(..7) {
        0 | 1 if folder.path(old).is_file() => {
            let bytes = folder.read(old);
            folder.write(
                new,
                if random.bool() && !bytes.starts_with(b"\x1f\x8b") {
                    gzipped(&bytes)
                } else {
                    bytes
                },
            );
        }
        2 => _ = must(folder, &format!("convert {old} {other} -o {new}")),
        3 => _ = must(folder, &format!("export {old} --format csv -o {new}")),
        4 => {
            let middle = random.choice(["5000", "5100", "50%"]).unwrap();
            must(folder, &format!("convert {old} -o {new} --end {middle}"));
            must(
                folder,
                &format!(
                    "convert {old} -o {} --start {middle}",
                    made.push_mut(format!("{new}-later"))
                ),
            );
        }
        _ => {
            _ = must(
                folder,
                &format!("convert {old} -o {new} --schema {}", random.choice(versions()).unwrap()),
            )
        }
    }
    made
}

#[test]
fn a_rearranged_job_has_the_same_totals_or_a_notice_that_names_the_cause() {
    let (mut same, rounds) = (0, 25);
    for seed in 0..rounds {
        let random = &mut Rng::with_seed(seed);
        let (folder, mut inputs) = job(random);
        let totals = |summary: &Value| {
            (
                rows(summary, "kernels"),
                summary["gpu"]["busy_ns"].clone(),
                summary["ranks"].as_array().unwrap().len(),
            )
        };
        let expected = totals(&json(&folder, "summary job --by-rank"));
        for number in 0..4 {
            let (old, place) = (
                inputs.swap_remove(random.usize(..inputs.len())),
                format!("job/{}", "deep/".repeat(random.usize(..3))),
            );
            std::fs::create_dir_all(folder.path(&place)).unwrap();
            let other = random.choice(&inputs).unwrap().clone();
            inputs.extend(rearrange(&folder, &old, &format!("{place}{number}"), &other, random));
            if random.bool() {
                inputs.push(old);
            } else {
                std::fs::remove_file(folder.path(&old))
                    .or_else(|_| std::fs::remove_dir_all(folder.path(&old)))
                    .unwrap();
            }
        }
        let (status, out, err) = run(&folder, "summary job --by-rank --format json");
        assert_eq!(status, 0, "seed {seed}: {err}");
        let found = totals(&serde_json::from_str(&out).unwrap());
        assert!(
            found == expected || err.contains("count twice"),
            "seed {seed}: {found:?} for {expected:?}\n{err}"
        );
        same += u64::from(found == expected);
    }
    assert!(same > rounds * 2 / 3, "{same}");
}
