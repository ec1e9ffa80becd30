use std::fs;

use rocpd_model::records::{NewPmc, NewPmcEvent};
use rocpd_tests::{Folder, versions};
use serde_json::{Value, json};

use crate::{event, json, must, run, sample_run, write};

const CEILINGS: &str = "device,HBMBw,hbmBwHigh,L2Bw,L1Bw,LDSBw,FP32Flops,FP64Flops,MFMAF64Flops\n0,1388.93,1,5018.29,9226.73,0,20941.97,20272.54,nan\n1,1,1,1,1,1,1,1,1\n";
const SYNTHETIC: &str = "SQ_INSTS_VALU_ADD_F64=1000 SQ_INSTS_VALU_FMA_F64=2000 SQ_INSTS_VALU_MFMA_MOPS_F64=125 \
    TCC_EA_RDREQ_sum=1000 TCC_EA_RDREQ_32B_sum=0 TCC_EA_WRREQ_sum=500 TCC_EA_WRREQ_64B_sum=500";

/// The given `NAME=VALUE`s, and a 0 for every other counter of operations.
fn counters(given: &str) -> Vec<(String, String)> {
    let names = ["F16", "F32", "F64", "BF16", "F8"].map(|kind| {
        ["ADD", "MUL", "TRANS", "FMA", "MFMA_MOPS"].map(|it| format!("SQ_INSTS_VALU_{it}_{kind}"))
    });
    let zeros = names
        .into_iter()
        .flatten()
        .filter(|name| !given.contains(&format!("{name}=")))
        .map(|name| (name, "0".to_owned()));
    given
        .split(' ')
        .map(|pair| pair.split_once('=').unwrap())
        .map(|(name, value)| (name.into(), value.into()))
        .chain(zeros)
        .collect()
}

fn workload(
    folder: &Folder,
    name: &str,
    architecture: &str,
    kernels: &[(&str, &str)],
    given: &str,
) {
    let (names, values): (Vec<_>, Vec<_>) = counters(given).into_iter().unzip();
    let rows: String = kernels
        .iter()
        .map(|(kernel, times)| format!("\"{kernel}\",{times},{}\n", values.join(",")))
        .collect();
    let files = [
        (
            "pmc_perf.csv",
            format!("Kernel_Name,Start_Timestamp,End_Timestamp,{}\n{rows}", names.join(",")),
        ),
        ("sysinfo.csv", format!("hostname,gpu_arch\nnode,{architecture}\n")),
        ("roofline.csv", CEILINGS.to_owned()),
    ];
    fs::create_dir(folder.path(name)).unwrap();
    files
        .into_iter()
        .for_each(|(file, text)| fs::write(folder.path(name).join(file), text).unwrap());
}

#[track_caller]
fn assert_synthetic(kernel: &Value) {
    assert_eq!((&kernel["gflops"], &kernel["bound"]), (&json!(384.0), &json!("hbm")));
    assert_eq!(kernel["intensity"], json!({ "hbm": 4.0, "l2": null, "l1": null, "lds": null }));
    assert!(
        (kernel["attainable_gflops"].as_f64().unwrap() - 5555.72).abs() < 0.01
            && (kernel["percent_of_roof"].as_f64().unwrap() - 6.91).abs() < 0.01
    );
}

#[test]
fn a_kernel_gets_its_point_and_a_missing_counter_is_not_collected() {
    let folder = Folder::default();
    workload(
        &folder,
        "run",
        "gfx90a",
        &[("k", "0,500"), ("k", "1700000000000000001,1700000000000001501")],
        SYNTHETIC,
    );
    assert_synthetic(&json(&folder, "roofline run")["kernels"][0]);
    let (_, out, err) = run(&folder, "roofline run");
    assert!(out.contains("gfx90a (64-byte cache lines)") && out.contains("not collected"), "{out}");
    assert!(
        err.contains("TCP_TOTAL_CACHE_ACCESSES") && err.contains("no ceiling for LDS, MFMA F64"),
        "{err}"
    );
    assert_eq!(
        json(&folder, "roofline run --device 1 --level l2,hbm --precision fp32")["ceilings"],
        json!({ "hbm": 1.0, "l2": 1.0, "fp32": 1.0 })
    );

    for file in
        ["pmc_perf.csv", "sysinfo.csv", "roofline.csv"].map(|file| folder.path("run").join(file))
    {
        let saved = fs::read_to_string(&file)
            .unwrap()
            .replace(',', ";")
            .replace('.', ",")
            .replace('\n', "\r\n\r\n")
            .to_uppercase();
        fs::write(file, format!("\u{feff}{saved}")).unwrap();
    }
    assert_synthetic(&json(&folder, "roofline run")["kernels"][0]);
    let counters = fs::read_to_string(folder.path("run/pmc_perf.csv")).unwrap();
    fs::write(folder.path("run/pmc_perf.csv"), counters.replace(";1000;0;500", ";1.000;0;500"))
        .unwrap();
    assert!(run(&folder, "roofline run").2.contains("may have a point for thousands"));
    fs::write(folder.path("run/roofline.csv"), "").unwrap();
    let (status, out, err) = run(&folder, "roofline run --plot p.svg");
    assert!(
        status == 0
            && out.contains("384.0")
            && err.contains("roofline.csv: the file is empty")
            && err.contains("no ceilings"),
        "{err}"
    );
}

#[test]
fn bytes_follow_the_formulas_of_each_architecture() {
    let copy = |prefix: &str, reads: u32, more: &str| {
        format!(
            "TCP_TOTAL_CACHE_ACCESSES_sum=524288 TCP_TCC_READ_REQ_sum={reads} TCP_TCC_WRITE_REQ_sum=131072 TCP_TCC_ATOMIC_WITH_RET_REQ_sum=0 \
             TCP_TCC_ATOMIC_WITHOUT_RET_REQ_sum=0 {prefix}_RDREQ_32B_sum=0 {prefix}_WRREQ[0]=131000 {prefix}_WRREQ[1]=72 {prefix}_WRREQ_64B_sum=131072 \
             SQ_LDS_IDX_ACTIVE=10 SQ_LDS_BANK_CONFLICT=2 {more}"
        )
    };
    let mi300 = copy("TCC_EA0", 65_536, "TCC_EA0_RDREQ_sum=65775 TCC_BUBBLE_sum=65536");
    let cases = [
        (
            "gfx90a",
            copy("TCC_EA", 131_072, "TCC_EA_RDREQ_sum=131086"),
            "",
            [16_778_112, 16_777_216, 33_554_432],
        ),
        ("gfx942", mi300.clone(), "", [16_792_512, 25_165_824, 67_108_864]),
        ("gfx942", mi300, " --narrow-l2-writes", [16_792_512, 16_777_216, 67_108_864]),
        (
            "gfx950",
            copy("TCC_EA0", 65_536, "TCC_EA0_RDREQ_128B_sum=65536 TCC_EA0_RDREQ_64B_sum=1"),
            "",
            [16_777_280, 25_165_824, 67_108_864],
        ),
    ];
    for (architecture, given, option, [hbm, l2, l1]) in cases {
        let folder = Folder::default();
        workload(&folder, "run", architecture, &[("copy", "8.1097E+14,8.1098E+14")], &given);
        let report = json(&folder, &format!("roofline run{option}"));
        let kernel = &report["kernels"][0];
        assert_eq!(
            kernel["bytes"],
            json!({ "hbm": f64::from(hbm), "l2": f64::from(l2), "l1": f64::from(l1), "lds": 1024.0 })
        );
        assert!(
            kernel["gflops"].is_null()
                && kernel["bound"].is_null()
                && report["notices"][0].as_str().unwrap().contains("rounded by a spreadsheet")
        );
    }
}

#[test]
fn the_passes_of_profiles_are_put_together_with_their_median_time() {
    let folder = Folder::default();
    fs::write(folder.path("ceilings.csv"), CEILINGS).unwrap();
    for (pass, (name, duration)) in [("a", 900), ("b", 5000), ("c", 1000)].into_iter().enumerate() {
        write(&folder, name, versions()[versions().len() - 1 - pass], |writer, context| {
            let event = writer
                .write_kernel_dispatch(&context.dispatch(0, duration).with_event(event("K", 1)))
                .unwrap()
                .event
                .unwrap();
            for (name, value) in counters(SYNTHETIC).into_iter().skip(pass).step_by(3) {
                let pmc = writer
                    .register_pmc(
                        &NewPmc {
                            node: context.node,
                            process: context.process,
                            name: name.into(),
                            symbol: "".into(),
                        }
                        .build(),
                    )
                    .unwrap();
                let half = NewPmcEvent { pmc }
                    .build()
                    .with_value(value.parse::<f64>().unwrap() / 2.0)
                    .with_event(event);
                (0..2).for_each(|_| _ = writer.write_pmc_event(&half).unwrap());
            }
        });
    }
    assert_synthetic(
        &json(&folder, "roofline a.db b.db c.db --arch gfx90a --ceilings ceilings.csv")["kernels"]
            [0],
    );
    assert!(json(&folder, "roofline a.db --arch gfx90a")["kernels"][0]["gflops"].is_null());
}

#[test]
fn two_runs_are_matched_by_name_and_a_slower_kernel_fails() {
    let (folder, markup) = (Folder::default(), "</text><script>&\x1b");
    workload(&folder, "old", "gfx90a", &[(markup, "0,1000"), ("gone", "0,5")], SYNTHETIC);
    workload(&folder, "new", "gfx90a", &[(markup, "0,1250"), ("added", "0,5")], SYNTHETIC);
    fs::write(folder.path("new/roofline.csv"), CEILINGS.replace("1388.93", "2000")).unwrap();
    let report = json(&folder, "roofline old --compare new --plot p.svg");
    assert_eq!(
        report["changes"],
        json!([{ "name": markup, "time_percent": 25.0, "gflops_percent": report["changes"][0]["gflops_percent"] }])
    );
    assert_eq!([&report["only_before"][0], &report["only_after"][0]], ["gone", "added"]);
    assert_eq!(
        [&report["ceilings"]["hbm"], &report["after"]["ceilings"]["hbm"]],
        [1388.93, 2000.0]
    );
    let svg = fs::read_to_string(folder.path("p.svg")).unwrap();
    assert!(
        svg.contains("HBM 1389 → 2000 GB/s")
            && svg.contains("&lt;script&gt;&amp;\\u{1b}")
            && svg.contains("<circle")
            && svg.contains("<polygon")
    );
    let status = |line: &str| run(&folder, &format!("roofline {line}")).0;
    assert_eq!(
        [
            "old --compare new --fail-if-slower 20",
            "old --compare new --fail-if-slower 25",
            "new --compare old --fail-if-slower 0"
        ]
        .map(status),
        [1, 0, 0]
    );
    assert_eq!(
        status("old --compare new --fail-if-slower 5 --kernel gone"),
        1,
        "nothing was compared"
    );
}

#[test]
fn a_roofline_names_its_gpu_flags_what_is_above_its_roof_and_gives_a_copy_its_bandwidth() {
    let folder = Folder::default();
    workload(&folder, "fast", "gfx90a", &[("k", "0,1")], SYNTHETIC);
    let no_arithmetic = SYNTHETIC.split(' ').map(|it| {
        if it.contains("VALU") {
            format!("{}=0", it.split('=').next().unwrap())
        } else {
            it.to_owned()
        }
    });
    workload(
        &folder,
        "copy",
        "gfx90a",
        &[("k", "0,1000000")],
        &no_arithmetic.collect::<Vec<_>>().join(" "),
    );
    folder.write("fast/sysinfo.csv", "gpu_model,gpu_arch\nMI210,gfx90a\n");
    let table = must(&folder, "roofline fast --plot fast.svg");
    assert!(
        table.starts_with("fast on MI210 (gfx90a)")
            && table.contains("% (!)")
            && table.contains("Above its roof"),
        "{table}"
    );
    let svg = fs::read_to_string(folder.path("fast.svg")).unwrap();
    assert!(svg.contains("Roofline of MI210 (gfx90a)") && svg.contains("1 (!): k"));

    let kernel = &json(&folder, "roofline copy")["kernels"][0];
    let (rate, share) = (
        kernel["gb_per_s"]["hbm"].as_f64().unwrap(),
        kernel["percent_of_hbm_roof"].as_f64().unwrap(),
    );
    assert!(rate > 0.0 && (share - 100.0 * rate / 1388.93).abs() < 1e-9, "{kernel}");
    assert!(
        must(&folder, "roofline copy --plot copy.svg")
            .contains(&format!("GB/s  {:>7}", format!("{share:.2}%")))
    );
    assert!(fs::read_to_string(folder.path("copy.svg")).unwrap().contains("GB/s at HBM"));

    workload(&folder, "unknown", "gfx1250", &[("k", "0,1000")], SYNTHETIC);
    crate::assert_says(
        &folder,
        "roofline unknown --compare unknown --fail-if-slower 5",
        0,
        "only its times are read",
    );
}

#[test]
fn profiles_name_their_architecture_and_share_the_given_ceilings() {
    let table = must(
        &sample_run(),
        "roofline sample/before --compare sample/after --ceilings sample/roofline.csv --kernel gemm",
    );
    assert!(
        table.matches("with the ceilings of device 0").count() == 2
            && table.contains("-74.4%")
            && !table.contains("stencil"),
        "{table}"
    );
}
