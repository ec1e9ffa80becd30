//! Writes made-up profiles to try the commands on: two ranks of a solver before and after a change,
//! and four of a training job.
//!
//! `cargo run -p rocpd-report --example sample -- FOLDER`

mod training;

use std::error::Error;
use std::fs;
use std::path::Path;

use rocpd_model::records::*;
use rocpd_model::{AnyWriter, SchemaVersion};

const CEILINGS: &str =
    "device,HBMBw,L2Bw,L1Bw,LDSBw,FP32Flops,FP64Flops\n0,1400,5000,9000,18000,21000,20000\n";

/// A kernel's name, its nanoseconds, its FP64 FMA instructions, and its cache lines at HBM, L2 and L1.
type Kernel = (&'static str, i64, f64, [f64; 3]);

const BEFORE: [Kernel; 2] =
    [("stencil", 400_000, 2e6, [6e6, 1.4e7, 3e7]), ("gemm", 900_000, 2e7, [1.5e6, 2e7, 9e7])];
const AFTER: [Kernel; 2] =
    [("stencil", 170_000, 2e6, [2.8e6, 8e6, 1.8e7]), ("gemm", 230_000, 2e7, [6e5, 4e6, 1.6e7])];

fn counters((.., fma, [hbm, l2, l1]): Kernel) -> Vec<(String, f64)> {
    let arithmetic = ["F16", "F32", "F64"].map(|precision| {
        ["ADD", "MUL", "TRANS", "FMA", "MFMA_MOPS"]
            .map(|operation| format!("SQ_INSTS_VALU_{operation}_{precision}"))
    });
    let others = "SQ_INSTS_VALU_MFMA_MOPS_BF16 SQ_LDS_IDX_ACTIVE SQ_LDS_BANK_CONFLICT TCP_TOTAL_CACHE_ACCESSES TCP_TCC_READ_REQ \
        TCP_TCC_WRITE_REQ TCP_TCC_ATOMIC_WITH_RET_REQ TCP_TCC_ATOMIC_WITHOUT_RET_REQ TCC_EA_RDREQ TCC_EA_RDREQ_32B TCC_EA_WRREQ TCC_EA_WRREQ_64B";
    let value = |name: &str| match name {
        "SQ_INSTS_VALU_FMA_F64" => fma,
        "TCC_EA_RDREQ" => hbm,
        "TCP_TCC_READ_REQ" => l2,
        "TCP_TOTAL_CACHE_ACCESSES" => l1,
        _ => 0.0,
    };
    arithmetic
        .iter()
        .flatten()
        .map(String::as_str)
        .chain(others.split(' '))
        .map(|name| (name.to_owned(), value(name)))
        .collect()
}

fn write_rank(path: &Path, rank: i64, kernels: [Kernel; 2]) -> rocpd_model::Result<()> {
    let mut writer = AnyWriter::create(path, SchemaVersion::default())?;
    writer.set_rank(rank.cast_unsigned());
    let node = writer.register_node(
        &NewNode { hash: 1, machine_id: "sample".into() }.build().with_hostname("node1"),
    )?;
    let process = writer
        .register_process(&NewProcess { node, pid: 100 + rank }.build().with_command("solver"))?;
    let thread = writer.register_thread(&NewThread { node, process, tid: 100 + rank }.build())?;
    let gpu = NewAgent { node, process }.build().with_type(AgentType::Gpu).with_name("gfx90a");
    let agent = writer.register_agent(
        &gpu.with_absolute_index(rank).with_logical_index(rank).with_type_index(rank),
    )?;
    let queue = writer.register_queue(&NewQueue { node, process }.build())?;
    let stream = writer.register_stream(&NewStream { node, process }.build())?;
    let code_object =
        writer.register_code_object(&NewCodeObject { node, process }.build().with_agent(agent))?;
    let event =
        |category: &str, id: u64| Event::default().with_category(category).with_stack_id(id);
    let region = |name: &str, start, end| {
        NewRegion { node, process, thread, start, end, name: name.into() }.build()
    };

    let mut now = 1_000_000;
    for (id, work @ (name, duration, ..)) in (1..=20).zip(kernels.into_iter().cycle()) {
        let (start, end) = (now + 9000, now + 9000 + duration + rank * duration / 10);
        writer.write_region(
            &region(&format!("{name} phase"), now, end + 2000)
                .with_event(event("MARKER_CORE_RANGE_API", 100 + id)),
        )?;
        writer.write_region(
            &region("hipLaunchKernel", now + 1000, now + 6000)
                .with_event(event("HIP_RUNTIME_API", id)),
        )?;
        let kernel = writer.register_kernel_symbol(
            &NewKernelSymbol { node, process, code_object }.build().with_display_name(name),
        )?;
        let dispatch = NewKernelDispatch {
            node,
            process,
            agent,
            kernel,
            dispatch_id: id,
            queue,
            stream,
            start,
            end,
            workgroup_size_x: 256,
            workgroup_size_y: 1,
            workgroup_size_z: 1,
            grid_size_x: 1 << 20,
            grid_size_y: 1,
            grid_size_z: 1,
        };
        let written = writer.write_kernel_dispatch(
            &dispatch.build().with_thread(thread).with_event(event("KERNEL_DISPATCH", id)),
        )?;
        for (name, value) in counters(work) {
            let counter = NewPmc { node, process, name: name.as_str().into(), symbol: name.into() }
                .build()
                .with_agent(agent);
            let mut value =
                NewPmcEvent { pmc: writer.register_pmc(&counter)? }.build().with_value(value);
            value.event = written.event.map(Into::into);
            writer.write_pmc_event(&value)?;
        }
        now = end + 5000;
    }
    writer.write_region(
        &region("solve", 990_000, now).with_event(event("MARKER_CORE_RANGE_API", 100)),
    )?;
    writer.finish().map(drop)
}

/// Writes `before/`, `after/`, `training/` and `roofline.csv` into a folder.
pub fn write(folder: &Path) -> Result<(), Box<dyn Error>> {
    for (run, kernels) in [("before", BEFORE), ("after", AFTER)] {
        fs::create_dir_all(folder.join(run))?;
        (0..2).try_for_each(|rank| {
            write_rank(&folder.join(format!("{run}/rank{rank}.db")), rank, kernels)
        })?;
    }
    training::write(&folder.join("training"))?;
    Ok(fs::write(folder.join("roofline.csv"), CEILINGS)?)
}

#[cfg_attr(test, allow(dead_code))]
fn main() -> Result<(), Box<dyn Error>> {
    write(std::env::args_os().nth(1).ok_or("give a folder")?.as_ref())
}
