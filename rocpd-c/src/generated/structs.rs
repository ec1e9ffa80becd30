// Generated from schema/ by `cargo xtask gen-schema`. Do not edit.

//! The header's structs and enums, and what they mean.

use rocpd_capture::items;
use rocpd_model::records;
use crate::members as c;
use crate::sized::{Input, Output, SizedStruct};
use crate::status::Result;

impl c::Numbered for records::AgentType {
    const NUMBERS: &[(i64, Self)] = &[(1, Self::Cpu), (2, Self::Gpu), (3, Self::Nic)];
}

impl c::Numbered for records::PmcTargetArch {
    const NUMBERS: &[(i64, Self)] = &[(1, Self::Cpu), (2, Self::Gpu), (3, Self::Nic)];
}

impl c::Numbered for records::PmcValueType {
    const NUMBERS: &[(i64, Self)] = &[
        (1, Self::Abs),
        (2, Self::Accum),
        (3, Self::Relative),
    ];
}

impl c::Numbered for records::CodeObjectStorageType {
    const NUMBERS: &[(i64, Self)] = &[(1, Self::File), (2, Self::Memory)];
}

impl c::Numbered for records::MemoryAllocationType {
    const NUMBERS: &[(i64, Self)] = &[
        (1, Self::Alloc),
        (2, Self::Free),
        (3, Self::Realloc),
        (4, Self::Reclaim),
    ];
}

impl c::Numbered for records::MemoryAllocationLevel {
    const NUMBERS: &[(i64, Self)] = &[
        (1, Self::Real),
        (2, Self::Virtual),
        (3, Self::Scratch),
    ];
}

#[repr(C)]
pub struct rocpd_rs_node_t {
    struct_size: usize,
    hash: u64,
    machine_id: c::Text,
    system_name: c::Text,
    hostname: c::Text,
    release: c::Text,
    version: c::Text,
    hardware_name: c::Text,
    domain_name: c::Text,
    name: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_node_t > () == 80);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_node_t {
    const NAME: &str = "rocpd_rs_node_t";
    const SIZES: &[usize] = &[80];
}

impl Input for rocpd_rs_node_t {
    type Rust = records::Node;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewNode {
                hash: self.hash,
                machine_id: c::required(
                    self.machine_id.get("Node.machine_id")?,
                    "Node.machine_id",
                )?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        self.system_name.put(&mut to.system_name, "Node.system_name")?;
        self.hostname.put(&mut to.hostname, "Node.hostname")?;
        self.release.put(&mut to.release, "Node.release")?;
        self.version.put(&mut to.version, "Node.version")?;
        self.hardware_name.put(&mut to.hardware_name, "Node.hardware_name")?;
        self.domain_name.put(&mut to.domain_name, "Node.domain_name")?;
        self.name.put(&mut to.name, "Node.name")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_process_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    ppid: c::Optional<i64>,
    pid: i64,
    init: c::Optional<i64>,
    fini: c::Optional<i64>,
    start: c::Optional<i64>,
    end: c::Optional<i64>,
    command: c::Text,
    environment: c::Text,
    extdata: c::Text,
    name: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_process_t > () == 144);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_process_t {
    const NAME: &str = "rocpd_rs_process_t";
    const SIZES: &[usize] = &[144];
}

impl Input for rocpd_rs_process_t {
    type Rust = records::Process;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewProcess {
                node: c::required(self.node.get(), "Process.node")?,
                pid: self.pid,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.ppid = self.ppid.get();
        to.init = self.init.get();
        to.fini = self.fini.get();
        to.start = self.start.get();
        to.end = self.end.get();
        self.command.put(&mut to.command, "Process.command")?;
        self.environment.put(&mut to.environment, "Process.environment")?;
        self.extdata.put(&mut to.extdata, "Process.extdata")?;
        self.name.put(&mut to.name, "Process.name")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_thread_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    ppid: c::Optional<i64>,
    process: c::Handle<records::Process>,
    tid: i64,
    name: c::Text,
    start: c::Optional<i64>,
    end: c::Optional<i64>,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_thread_t > () == 112);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_thread_t {
    const NAME: &str = "rocpd_rs_thread_t";
    const SIZES: &[usize] = &[112];
}

impl Input for rocpd_rs_thread_t {
    type Rust = records::Thread;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewThread {
                node: c::required(self.node.get(), "Thread.node")?,
                process: c::required(self.process.get(), "Thread.process")?,
                tid: self.tid,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.ppid = self.ppid.get();
        self.name.put(&mut to.name, "Thread.name")?;
        to.start = self.start.get();
        to.end = self.end.get();
        self.extdata.put(&mut to.extdata, "Thread.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_agent_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    r#type: c::Choice<records::AgentType>,
    absolute_index: c::Optional<i64>,
    logical_index: c::Optional<i64>,
    type_index: c::Optional<i64>,
    uuid: c::Optional<u64>,
    name: c::Text,
    model_name: c::Text,
    vendor_name: c::Text,
    product_name: c::Text,
    user_name: c::Text,
    extdata: c::Text,
    generic_name: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_agent_t > () == 168);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_agent_t {
    const NAME: &str = "rocpd_rs_agent_t";
    const SIZES: &[usize] = &[168];
}

impl Input for rocpd_rs_agent_t {
    type Rust = records::Agent;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewAgent {
                node: c::required(self.node.get(), "Agent.node")?,
                process: c::required(self.process.get(), "Agent.process")?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.r#type = self.r#type.get("Agent.type")?;
        to.absolute_index = self.absolute_index.get();
        to.logical_index = self.logical_index.get();
        to.type_index = self.type_index.get();
        to.uuid = self.uuid.get();
        self.name.put(&mut to.name, "Agent.name")?;
        self.model_name.put(&mut to.model_name, "Agent.model_name")?;
        self.vendor_name.put(&mut to.vendor_name, "Agent.vendor_name")?;
        self.product_name.put(&mut to.product_name, "Agent.product_name")?;
        self.user_name.put(&mut to.user_name, "Agent.user_name")?;
        self.extdata.put(&mut to.extdata, "Agent.extdata")?;
        self.generic_name.put(&mut to.generic_name, "Agent.generic_name")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_queue_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    name: c::Text,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_queue_t > () == 56);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_queue_t {
    const NAME: &str = "rocpd_rs_queue_t";
    const SIZES: &[usize] = &[56];
}

impl Input for rocpd_rs_queue_t {
    type Rust = records::Queue;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewQueue {
                node: c::required(self.node.get(), "Queue.node")?,
                process: c::required(self.process.get(), "Queue.process")?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        self.name.put(&mut to.name, "Queue.name")?;
        self.extdata.put(&mut to.extdata, "Queue.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_stream_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    name: c::Text,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_stream_t > () == 56);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_stream_t {
    const NAME: &str = "rocpd_rs_stream_t";
    const SIZES: &[usize] = &[56];
}

impl Input for rocpd_rs_stream_t {
    type Rust = records::Stream;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewStream {
                node: c::required(self.node.get(), "Stream.node")?,
                process: c::required(self.process.get(), "Stream.process")?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        self.name.put(&mut to.name, "Stream.name")?;
        self.extdata.put(&mut to.extdata, "Stream.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_pmc_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    agent: c::Handle<records::Agent>,
    target_arch: c::Choice<records::PmcTargetArch>,
    event_code: c::Optional<u64>,
    instance_id: c::Optional<u64>,
    name: c::Text,
    symbol: c::Text,
    description: c::Text,
    long_description: c::Text,
    component: c::Text,
    units: c::Text,
    value_type: c::Choice<records::PmcValueType>,
    block: c::Text,
    expression: c::Text,
    is_constant: c::Optional<i64>,
    is_derived: c::Optional<i64>,
    extdata: c::Text,
    spm_support: c::Optional<i64>,
    xcc: c::Optional<i64>,
    shader_engine: c::Optional<i64>,
    shader_array: c::Optional<i64>,
    wgp: c::Optional<i64>,
    instance: c::Optional<i64>,
    qualifier: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_pmc_t > () == 312);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_pmc_t {
    const NAME: &str = "rocpd_rs_pmc_t";
    const SIZES: &[usize] = &[312];
}

impl Input for rocpd_rs_pmc_t {
    type Rust = records::Pmc;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewPmc {
                node: c::required(self.node.get(), "Pmc.node")?,
                process: c::required(self.process.get(), "Pmc.process")?,
                name: c::required(self.name.get("Pmc.name")?, "Pmc.name")?,
                symbol: c::required(self.symbol.get("Pmc.symbol")?, "Pmc.symbol")?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.agent = self.agent.get();
        to.target_arch = self.target_arch.get("Pmc.target_arch")?;
        to.event_code = self.event_code.get();
        to.instance_id = self.instance_id.get();
        self.description.put(&mut to.description, "Pmc.description")?;
        self.long_description.put(&mut to.long_description, "Pmc.long_description")?;
        self.component.put(&mut to.component, "Pmc.component")?;
        self.units.put(&mut to.units, "Pmc.units")?;
        to.value_type = self.value_type.get("Pmc.value_type")?;
        self.block.put(&mut to.block, "Pmc.block")?;
        self.expression.put(&mut to.expression, "Pmc.expression")?;
        to.is_constant = self.is_constant.get();
        to.is_derived = self.is_derived.get();
        self.extdata.put(&mut to.extdata, "Pmc.extdata")?;
        to.spm_support = self.spm_support.get();
        to.xcc = self.xcc.get();
        to.shader_engine = self.shader_engine.get();
        to.shader_array = self.shader_array.get();
        to.wgp = self.wgp.get();
        to.instance = self.instance.get();
        self.qualifier.put(&mut to.qualifier, "Pmc.qualifier")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_code_object_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    agent: c::Handle<records::Agent>,
    uri: c::Text,
    load_base: c::Optional<u64>,
    load_size: c::Optional<u64>,
    load_delta: c::Optional<i64>,
    storage_type: c::Choice<records::CodeObjectStorageType>,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_code_object_t > () == 128);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_code_object_t {
    const NAME: &str = "rocpd_rs_code_object_t";
    const SIZES: &[usize] = &[128];
}

impl Input for rocpd_rs_code_object_t {
    type Rust = records::CodeObject;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewCodeObject {
                node: c::required(self.node.get(), "CodeObject.node")?,
                process: c::required(self.process.get(), "CodeObject.process")?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.agent = self.agent.get();
        self.uri.put(&mut to.uri, "CodeObject.uri")?;
        to.load_base = self.load_base.get();
        to.load_size = self.load_size.get();
        to.load_delta = self.load_delta.get();
        to.storage_type = self.storage_type.get("CodeObject.storage_type")?;
        self.extdata.put(&mut to.extdata, "CodeObject.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_kernel_symbol_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    code_object: c::Handle<records::CodeObject>,
    kernel_name: c::Text,
    display_name: c::Text,
    kernel_object: c::Optional<u64>,
    kernarg_segment_size: c::Optional<i64>,
    kernarg_segment_alignment: c::Optional<i64>,
    group_segment_size: c::Optional<i64>,
    private_segment_size: c::Optional<i64>,
    sgpr_count: c::Optional<i64>,
    arch_vgpr_count: c::Optional<i64>,
    accum_vgpr_count: c::Optional<i64>,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_kernel_symbol_t > () == 208);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_kernel_symbol_t {
    const NAME: &str = "rocpd_rs_kernel_symbol_t";
    const SIZES: &[usize] = &[208];
}

impl Input for rocpd_rs_kernel_symbol_t {
    type Rust = records::KernelSymbol;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewKernelSymbol {
                node: c::required(self.node.get(), "KernelSymbol.node")?,
                process: c::required(self.process.get(), "KernelSymbol.process")?,
                code_object: c::required(
                    self.code_object.get(),
                    "KernelSymbol.code_object",
                )?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        self.kernel_name.put(&mut to.kernel_name, "KernelSymbol.kernel_name")?;
        self.display_name.put(&mut to.display_name, "KernelSymbol.display_name")?;
        to.kernel_object = self.kernel_object.get();
        to.kernarg_segment_size = self.kernarg_segment_size.get();
        to.kernarg_segment_alignment = self.kernarg_segment_alignment.get();
        to.group_segment_size = self.group_segment_size.get();
        to.private_segment_size = self.private_segment_size.get();
        to.sgpr_count = self.sgpr_count.get();
        to.arch_vgpr_count = self.arch_vgpr_count.get();
        to.accum_vgpr_count = self.accum_vgpr_count.get();
        self.extdata.put(&mut to.extdata, "KernelSymbol.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_interned_string_t {
    struct_size: usize,
    string: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_interned_string_t > () == 16);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_interned_string_t {
    const NAME: &str = "rocpd_rs_interned_string_t";
    const SIZES: &[usize] = &[16];
}

impl Input for rocpd_rs_interned_string_t {
    type Rust = records::InternedString;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewInternedString {
                string: c::required(
                    self.string.get("InternedString.string")?,
                    "InternedString.string",
                )?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_track_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    thread: c::Handle<records::Thread>,
    name: c::Text,
    extdata: c::Text,
    ppid: c::Optional<i64>,
    agent: c::Handle<records::Agent>,
    queue: c::Handle<records::Queue>,
    stream: c::Handle<records::Stream>,
}

const _: () = assert!(size_of:: < rocpd_rs_track_t > () == 136);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_track_t {
    const NAME: &str = "rocpd_rs_track_t";
    const SIZES: &[usize] = &[136];
}

impl Input for rocpd_rs_track_t {
    type Rust = records::Track;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewTrack {
                node: c::required(self.node.get(), "Track.node")?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.process = self.process.get();
        to.thread = self.thread.get();
        self.name.put(&mut to.name, "Track.name")?;
        self.extdata.put(&mut to.extdata, "Track.extdata")?;
        to.ppid = self.ppid.get();
        to.agent = self.agent.get();
        to.queue = self.queue.get();
        to.stream = self.stream.get();
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_category_t {
    struct_size: usize,
    name: c::Text,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_category_t > () == 24);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_category_t {
    const NAME: &str = "rocpd_rs_category_t";
    const SIZES: &[usize] = &[24];
}

impl Input for rocpd_rs_category_t {
    type Rust = records::Category;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewCategory {
                name: c::required(self.name.get("Category.name")?, "Category.name")?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        self.extdata.put(&mut to.extdata, "Category.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_address_range_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    address_base: c::Optional<u64>,
    address_low: c::Optional<u64>,
    address_high: c::Optional<u64>,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_address_range_t > () == 96);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_address_range_t {
    const NAME: &str = "rocpd_rs_address_range_t";
    const SIZES: &[usize] = &[96];
}

impl Input for rocpd_rs_address_range_t {
    type Rust = records::AddressRange;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.node = self.node.get();
        to.process = self.process.get();
        to.address_base = self.address_base.get();
        to.address_low = self.address_low.get();
        to.address_high = self.address_high.get();
        self.extdata.put(&mut to.extdata, "AddressRange.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_source_code_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    address: c::Nested<rocpd_rs_address_range_t>,
    file: c::Text,
    line_number: c::Optional<i64>,
    lines: c::Text,
    instructions: c::Text,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_source_code_t > () == 96);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_source_code_t {
    const NAME: &str = "rocpd_rs_source_code_t";
    const SIZES: &[usize] = &[96];
}

impl Input for rocpd_rs_source_code_t {
    type Rust = records::SourceCode;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.node = self.node.get();
        to.process = self.process.get();
        to.address = self.address.get("SourceCode.address")?;
        self.file.put(&mut to.file, "SourceCode.file")?;
        to.line_number = self.line_number.get();
        self.lines.put(&mut to.lines, "SourceCode.lines")?;
        self.instructions.put(&mut to.instructions, "SourceCode.instructions")?;
        self.extdata.put(&mut to.extdata, "SourceCode.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_program_counter_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    function: c::Text,
    address: c::Nested<rocpd_rs_address_range_t>,
    file: c::Text,
    line: c::Optional<i64>,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_program_counter_t > () == 88);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_program_counter_t {
    const NAME: &str = "rocpd_rs_program_counter_t";
    const SIZES: &[usize] = &[88];
}

impl Input for rocpd_rs_program_counter_t {
    type Rust = records::ProgramCounter;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewProgramCounter {
                function: c::required(
                    self.function.get("ProgramCounter.function")?,
                    "ProgramCounter.function",
                )?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.node = self.node.get();
        to.process = self.process.get();
        to.address = self.address.get("ProgramCounter.address")?;
        self.file.put(&mut to.file, "ProgramCounter.file")?;
        to.line = self.line.get();
        self.extdata.put(&mut to.extdata, "ProgramCounter.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_arg_t {
    struct_size: usize,
    position: c::Optional<i64>,
    r#type: c::Text,
    name: c::Text,
    value: c::Text,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_arg_t > () == 56);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_arg_t {
    const NAME: &str = "rocpd_rs_arg_t";
    const SIZES: &[usize] = &[56];
}

impl Input for rocpd_rs_arg_t {
    type Rust = records::Arg;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewArg {
                r#type: c::required(self.r#type.get("Arg.type")?, "Arg.type")?,
                name: c::required(self.name.get("Arg.name")?, "Arg.name")?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.position = self.position.get();
        self.value.put(&mut to.value, "Arg.value")?;
        self.extdata.put(&mut to.extdata, "Arg.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_line_info_t {
    struct_size: usize,
    source_code: c::Nested<rocpd_rs_source_code_t>,
    pc: c::Nested<rocpd_rs_program_counter_t>,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_line_info_t > () == 32);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_line_info_t {
    const NAME: &str = "rocpd_rs_line_info_t";
    const SIZES: &[usize] = &[32];
}

impl Input for rocpd_rs_line_info_t {
    type Rust = records::LineInfo;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.source_code = self.source_code.get("LineInfo.source_code")?;
        to.pc = self.pc.get("LineInfo.pc")?;
        self.extdata.put(&mut to.extdata, "LineInfo.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_frame_t {
    struct_size: usize,
    pc: c::Nested<rocpd_rs_program_counter_t>,
    depth: c::Optional<i64>,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_frame_t > () == 40);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_frame_t {
    const NAME: &str = "rocpd_rs_frame_t";
    const SIZES: &[usize] = &[40];
}

impl Input for rocpd_rs_frame_t {
    type Rust = records::Frame;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.pc = self.pc.get("Frame.pc")?;
        to.depth = self.depth.get();
        self.extdata.put(&mut to.extdata, "Frame.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_event_t {
    struct_size: usize,
    category: c::Text,
    stack_id: c::Optional<u64>,
    parent_stack_id: c::Optional<u64>,
    correlation_id: c::Optional<u64>,
    call_stack: c::List<rocpd_rs_frame_t>,
    call_stack_json: c::Text,
    line_info: c::List<rocpd_rs_line_info_t>,
    line_info_json: c::Text,
    extdata: c::Text,
    args: c::List<rocpd_rs_arg_t>,
    category_extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_event_t > () == 144);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_event_t {
    const NAME: &str = "rocpd_rs_event_t";
    const SIZES: &[usize] = &[144];
}

impl Input for rocpd_rs_event_t {
    type Rust = records::Event;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        self.category.put(&mut to.category, "Event.category")?;
        to.stack_id = self.stack_id.get();
        to.parent_stack_id = self.parent_stack_id.get();
        to.correlation_id = self.correlation_id.get();
        self.call_stack.put(&mut to.call_stack, "Event.call_stack")?;
        self.call_stack_json.put(&mut to.call_stack_json, "Event.call_stack_json")?;
        self.line_info.put(&mut to.line_info, "Event.line_info")?;
        self.line_info_json.put(&mut to.line_info_json, "Event.line_info_json")?;
        self.extdata.put(&mut to.extdata, "Event.extdata")?;
        self.args.put(&mut to.args, "Event.args")?;
        self.category_extdata.put(&mut to.category_extdata, "Event.category_extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_region_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    thread: c::Handle<records::Thread>,
    start: i64,
    end: i64,
    name: c::Text,
    event: c::Shared<rocpd_rs_event_t>,
    extdata: c::Text,
    track_ppid: c::Optional<i64>,
    agent: c::Handle<records::Agent>,
    queue: c::Handle<records::Queue>,
    stream: c::Handle<records::Stream>,
    track_name: c::Text,
    track_extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_region_t > () == 192);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_region_t {
    const NAME: &str = "rocpd_rs_region_t";
    const SIZES: &[usize] = &[192];
}

impl Input for rocpd_rs_region_t {
    type Rust = records::Region;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewRegion {
                node: c::required(self.node.get(), "Region.node")?,
                process: c::required(self.process.get(), "Region.process")?,
                thread: c::required(self.thread.get(), "Region.thread")?,
                start: self.start,
                end: self.end,
                name: c::required(self.name.get("Region.name")?, "Region.name")?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        self.event.put(&mut to.event, "Region.event")?;
        self.extdata.put(&mut to.extdata, "Region.extdata")?;
        to.track_ppid = self.track_ppid.get();
        to.agent = self.agent.get();
        to.queue = self.queue.get();
        to.stream = self.stream.get();
        self.track_name.put(&mut to.track_name, "Region.track_name")?;
        self.track_extdata.put(&mut to.track_extdata, "Region.track_extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_sample_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    thread: c::Handle<records::Thread>,
    name: c::Text,
    track_extdata: c::Text,
    timestamp: i64,
    event: c::Shared<rocpd_rs_event_t>,
    extdata: c::Text,
    track_ppid: c::Optional<i64>,
    agent: c::Handle<records::Agent>,
    queue: c::Handle<records::Queue>,
    stream: c::Handle<records::Stream>,
    track_name: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_sample_t > () == 184);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_sample_t {
    const NAME: &str = "rocpd_rs_sample_t";
    const SIZES: &[usize] = &[184];
}

impl Input for rocpd_rs_sample_t {
    type Rust = records::Sample;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewSample {
                node: c::required(self.node.get(), "Sample.node")?,
                timestamp: self.timestamp,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.process = self.process.get();
        to.thread = self.thread.get();
        self.name.put(&mut to.name, "Sample.name")?;
        self.track_extdata.put(&mut to.track_extdata, "Sample.track_extdata")?;
        self.event.put(&mut to.event, "Sample.event")?;
        self.extdata.put(&mut to.extdata, "Sample.extdata")?;
        to.track_ppid = self.track_ppid.get();
        to.agent = self.agent.get();
        to.queue = self.queue.get();
        to.stream = self.stream.get();
        self.track_name.put(&mut to.track_name, "Sample.track_name")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_pmc_event_t {
    struct_size: usize,
    event: c::Shared<rocpd_rs_event_t>,
    pmc: c::Handle<records::Pmc>,
    value: c::Optional<f64>,
    extdata: c::Text,
    sample: c::Handle<records::Sample>,
    xcc: c::Optional<i64>,
    shader_engine: c::Optional<i64>,
    instance: c::Optional<i64>,
}

const _: () = assert!(size_of:: < rocpd_rs_pmc_event_t > () == 136);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_pmc_event_t {
    const NAME: &str = "rocpd_rs_pmc_event_t";
    const SIZES: &[usize] = &[136];
}

impl Input for rocpd_rs_pmc_event_t {
    type Rust = records::PmcEvent;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewPmcEvent {
                pmc: c::required(self.pmc.get(), "PmcEvent.pmc")?,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        self.event.put(&mut to.event, "PmcEvent.event")?;
        to.value = self.value.get();
        self.extdata.put(&mut to.extdata, "PmcEvent.extdata")?;
        to.sample = self.sample.get();
        to.xcc = self.xcc.get();
        to.shader_engine = self.shader_engine.get();
        to.instance = self.instance.get();
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_kernel_dispatch_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    thread: c::Handle<records::Thread>,
    agent: c::Handle<records::Agent>,
    kernel: c::Handle<records::KernelSymbol>,
    dispatch_id: u64,
    queue: c::Handle<records::Queue>,
    stream: c::Handle<records::Stream>,
    start: i64,
    end: i64,
    private_segment_size: c::Optional<i64>,
    group_segment_size: c::Optional<i64>,
    workgroup_size_x: i64,
    workgroup_size_y: i64,
    workgroup_size_z: i64,
    grid_size_x: i64,
    grid_size_y: i64,
    grid_size_z: i64,
    region_name: c::Text,
    event: c::Shared<rocpd_rs_event_t>,
    extdata: c::Text,
    graph_exec_id: c::Optional<u64>,
    graph_node_id: c::Optional<u64>,
    track_ppid: c::Optional<i64>,
    track_name: c::Text,
    track_extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_kernel_dispatch_t > () == 328);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_kernel_dispatch_t {
    const NAME: &str = "rocpd_rs_kernel_dispatch_t";
    const SIZES: &[usize] = &[328];
}

impl Input for rocpd_rs_kernel_dispatch_t {
    type Rust = records::KernelDispatch;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewKernelDispatch {
                node: c::required(self.node.get(), "KernelDispatch.node")?,
                process: c::required(self.process.get(), "KernelDispatch.process")?,
                agent: c::required(self.agent.get(), "KernelDispatch.agent")?,
                kernel: c::required(self.kernel.get(), "KernelDispatch.kernel")?,
                dispatch_id: self.dispatch_id,
                queue: c::required(self.queue.get(), "KernelDispatch.queue")?,
                stream: c::required(self.stream.get(), "KernelDispatch.stream")?,
                start: self.start,
                end: self.end,
                workgroup_size_x: self.workgroup_size_x,
                workgroup_size_y: self.workgroup_size_y,
                workgroup_size_z: self.workgroup_size_z,
                grid_size_x: self.grid_size_x,
                grid_size_y: self.grid_size_y,
                grid_size_z: self.grid_size_z,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.thread = self.thread.get();
        to.private_segment_size = self.private_segment_size.get();
        to.group_segment_size = self.group_segment_size.get();
        self.region_name.put(&mut to.region_name, "KernelDispatch.region_name")?;
        self.event.put(&mut to.event, "KernelDispatch.event")?;
        self.extdata.put(&mut to.extdata, "KernelDispatch.extdata")?;
        to.graph_exec_id = self.graph_exec_id.get();
        to.graph_node_id = self.graph_node_id.get();
        to.track_ppid = self.track_ppid.get();
        self.track_name.put(&mut to.track_name, "KernelDispatch.track_name")?;
        self.track_extdata.put(&mut to.track_extdata, "KernelDispatch.track_extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_memory_copy_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    thread: c::Handle<records::Thread>,
    start: i64,
    end: i64,
    name: c::Text,
    dst_agent: c::Handle<records::Agent>,
    dst_address: c::Optional<u64>,
    src_agent: c::Handle<records::Agent>,
    src_address: c::Optional<u64>,
    size: u64,
    queue: c::Handle<records::Queue>,
    stream: c::Handle<records::Stream>,
    region_name: c::Text,
    event: c::Shared<rocpd_rs_event_t>,
    extdata: c::Text,
    graph_exec_id: c::Optional<u64>,
    graph_node_id: c::Optional<u64>,
    track_ppid: c::Optional<i64>,
    agent: c::Handle<records::Agent>,
    track_name: c::Text,
    track_extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_memory_copy_t > () == 304);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_memory_copy_t {
    const NAME: &str = "rocpd_rs_memory_copy_t";
    const SIZES: &[usize] = &[304];
}

impl Input for rocpd_rs_memory_copy_t {
    type Rust = records::MemoryCopy;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewMemoryCopy {
                node: c::required(self.node.get(), "MemoryCopy.node")?,
                process: c::required(self.process.get(), "MemoryCopy.process")?,
                start: self.start,
                end: self.end,
                name: c::required(self.name.get("MemoryCopy.name")?, "MemoryCopy.name")?,
                size: self.size,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.thread = self.thread.get();
        to.dst_agent = self.dst_agent.get();
        to.dst_address = self.dst_address.get();
        to.src_agent = self.src_agent.get();
        to.src_address = self.src_address.get();
        to.queue = self.queue.get();
        to.stream = self.stream.get();
        self.region_name.put(&mut to.region_name, "MemoryCopy.region_name")?;
        self.event.put(&mut to.event, "MemoryCopy.event")?;
        self.extdata.put(&mut to.extdata, "MemoryCopy.extdata")?;
        to.graph_exec_id = self.graph_exec_id.get();
        to.graph_node_id = self.graph_node_id.get();
        to.track_ppid = self.track_ppid.get();
        to.agent = self.agent.get();
        self.track_name.put(&mut to.track_name, "MemoryCopy.track_name")?;
        self.track_extdata.put(&mut to.track_extdata, "MemoryCopy.track_extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_memory_allocation_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    thread: c::Handle<records::Thread>,
    agent: c::Handle<records::Agent>,
    r#type: c::Choice<records::MemoryAllocationType>,
    level: c::Choice<records::MemoryAllocationLevel>,
    start: i64,
    end: i64,
    address: c::Optional<u64>,
    size: u64,
    queue: c::Handle<records::Queue>,
    stream: c::Handle<records::Stream>,
    event: c::Shared<rocpd_rs_event_t>,
    extdata: c::Text,
    track_ppid: c::Optional<i64>,
    track_name: c::Text,
    track_extdata: c::Text,
    name: c::Text,
    region_name: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_memory_allocation_t > () == 240);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_memory_allocation_t {
    const NAME: &str = "rocpd_rs_memory_allocation_t";
    const SIZES: &[usize] = &[240];
}

impl Input for rocpd_rs_memory_allocation_t {
    type Rust = records::MemoryAllocation;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewMemoryAllocation {
                node: c::required(self.node.get(), "MemoryAllocation.node")?,
                process: c::required(self.process.get(), "MemoryAllocation.process")?,
                start: self.start,
                end: self.end,
                size: self.size,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.thread = self.thread.get();
        to.agent = self.agent.get();
        to.r#type = self.r#type.get("MemoryAllocation.type")?;
        to.level = self.level.get("MemoryAllocation.level")?;
        to.address = self.address.get();
        to.queue = self.queue.get();
        to.stream = self.stream.get();
        self.event.put(&mut to.event, "MemoryAllocation.event")?;
        self.extdata.put(&mut to.extdata, "MemoryAllocation.extdata")?;
        to.track_ppid = self.track_ppid.get();
        self.track_name.put(&mut to.track_name, "MemoryAllocation.track_name")?;
        self.track_extdata.put(&mut to.track_extdata, "MemoryAllocation.track_extdata")?;
        self.name.put(&mut to.name, "MemoryAllocation.name")?;
        self.region_name.put(&mut to.region_name, "MemoryAllocation.region_name")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_graph_launch_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    thread: c::Handle<records::Thread>,
    agent: c::Handle<records::Agent>,
    queue: c::Handle<records::Queue>,
    start: i64,
    end: i64,
    graph_exec_id: u64,
    kernel_dispatch_count: c::Optional<i64>,
    event: c::Shared<rocpd_rs_event_t>,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_graph_launch_t > () == 160);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_graph_launch_t {
    const NAME: &str = "rocpd_rs_graph_launch_t";
    const SIZES: &[usize] = &[160];
}

impl Input for rocpd_rs_graph_launch_t {
    type Rust = records::GraphLaunch;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewGraphLaunch {
                node: c::required(self.node.get(), "GraphLaunch.node")?,
                process: c::required(self.process.get(), "GraphLaunch.process")?,
                start: self.start,
                end: self.end,
                graph_exec_id: self.graph_exec_id,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.thread = self.thread.get();
        to.agent = self.agent.get();
        to.queue = self.queue.get();
        to.kernel_dispatch_count = self.kernel_dispatch_count.get();
        self.event.put(&mut to.event, "GraphLaunch.event")?;
        self.extdata.put(&mut to.extdata, "GraphLaunch.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_hip_event_t {
    struct_size: usize,
    node: c::Handle<records::Node>,
    process: c::Handle<records::Process>,
    thread: c::Handle<records::Thread>,
    start: i64,
    end: i64,
    name: c::Text,
    agent: c::Handle<records::Agent>,
    queue: c::Handle<records::Queue>,
    stream: c::Handle<records::Stream>,
    hip_event_handle: u64,
    source_queue_id: c::Optional<i64>,
    event: c::Shared<rocpd_rs_event_t>,
    extdata: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_hip_event_t > () == 184);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_hip_event_t {
    const NAME: &str = "rocpd_rs_hip_event_t";
    const SIZES: &[usize] = &[184];
}

impl Input for rocpd_rs_hip_event_t {
    type Rust = records::HipEvent;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(
            records::NewHipEvent {
                node: c::required(self.node.get(), "HipEvent.node")?,
                process: c::required(self.process.get(), "HipEvent.process")?,
                start: self.start,
                end: self.end,
                name: c::required(self.name.get("HipEvent.name")?, "HipEvent.name")?,
                hip_event_handle: self.hip_event_handle,
            }
                .build(),
        )
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.thread = self.thread.get();
        to.agent = self.agent.get();
        to.queue = self.queue.get();
        to.stream = self.stream.get();
        to.source_queue_id = self.source_queue_id.get();
        self.event.put(&mut to.event, "HipEvent.event")?;
        self.extdata.put(&mut to.extdata, "HipEvent.extdata")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_region_ref_t {
    struct_size: usize,
    handle: c::Handle<records::Region>,
    event: c::Handle<records::Event>,
}

const _: () = assert!(size_of:: < rocpd_rs_region_ref_t > () == 40);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_region_ref_t {
    const NAME: &str = "rocpd_rs_region_ref_t";
    const SIZES: &[usize] = &[40];
}

impl Output for rocpd_rs_region_ref_t {
    type Rust = records::RegionRef;
    #[inline]
    fn from_rust(from: Self::Rust) -> Self {
        Self {
            struct_size: size_of::<Self>(),
            handle: c::Handle::new(Some(from.handle)),
            event: c::Handle::new(from.event),
        }
    }
}

#[repr(C)]
pub struct rocpd_rs_sample_ref_t {
    struct_size: usize,
    handle: c::Handle<records::Sample>,
    event: c::Handle<records::Event>,
}

const _: () = assert!(size_of:: < rocpd_rs_sample_ref_t > () == 40);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_sample_ref_t {
    const NAME: &str = "rocpd_rs_sample_ref_t";
    const SIZES: &[usize] = &[40];
}

impl Output for rocpd_rs_sample_ref_t {
    type Rust = records::SampleRef;
    #[inline]
    fn from_rust(from: Self::Rust) -> Self {
        Self {
            struct_size: size_of::<Self>(),
            handle: c::Handle::new(Some(from.handle)),
            event: c::Handle::new(from.event),
        }
    }
}

#[repr(C)]
pub struct rocpd_rs_pmc_event_ref_t {
    struct_size: usize,
    handle: c::Handle<records::PmcEvent>,
    event: c::Handle<records::Event>,
}

const _: () = assert!(size_of:: < rocpd_rs_pmc_event_ref_t > () == 40);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_pmc_event_ref_t {
    const NAME: &str = "rocpd_rs_pmc_event_ref_t";
    const SIZES: &[usize] = &[40];
}

impl Output for rocpd_rs_pmc_event_ref_t {
    type Rust = records::PmcEventRef;
    #[inline]
    fn from_rust(from: Self::Rust) -> Self {
        Self {
            struct_size: size_of::<Self>(),
            handle: c::Handle::new(Some(from.handle)),
            event: c::Handle::new(from.event),
        }
    }
}

#[repr(C)]
pub struct rocpd_rs_kernel_dispatch_ref_t {
    struct_size: usize,
    handle: c::Handle<records::KernelDispatch>,
    event: c::Handle<records::Event>,
}

const _: () = assert!(size_of:: < rocpd_rs_kernel_dispatch_ref_t > () == 40);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_kernel_dispatch_ref_t {
    const NAME: &str = "rocpd_rs_kernel_dispatch_ref_t";
    const SIZES: &[usize] = &[40];
}

impl Output for rocpd_rs_kernel_dispatch_ref_t {
    type Rust = records::KernelDispatchRef;
    #[inline]
    fn from_rust(from: Self::Rust) -> Self {
        Self {
            struct_size: size_of::<Self>(),
            handle: c::Handle::new(Some(from.handle)),
            event: c::Handle::new(from.event),
        }
    }
}

#[repr(C)]
pub struct rocpd_rs_memory_copy_ref_t {
    struct_size: usize,
    handle: c::Handle<records::MemoryCopy>,
    event: c::Handle<records::Event>,
}

const _: () = assert!(size_of:: < rocpd_rs_memory_copy_ref_t > () == 40);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_memory_copy_ref_t {
    const NAME: &str = "rocpd_rs_memory_copy_ref_t";
    const SIZES: &[usize] = &[40];
}

impl Output for rocpd_rs_memory_copy_ref_t {
    type Rust = records::MemoryCopyRef;
    #[inline]
    fn from_rust(from: Self::Rust) -> Self {
        Self {
            struct_size: size_of::<Self>(),
            handle: c::Handle::new(Some(from.handle)),
            event: c::Handle::new(from.event),
        }
    }
}

#[repr(C)]
pub struct rocpd_rs_memory_allocation_ref_t {
    struct_size: usize,
    handle: c::Handle<records::MemoryAllocation>,
    event: c::Handle<records::Event>,
}

const _: () = assert!(size_of:: < rocpd_rs_memory_allocation_ref_t > () == 40);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_memory_allocation_ref_t {
    const NAME: &str = "rocpd_rs_memory_allocation_ref_t";
    const SIZES: &[usize] = &[40];
}

impl Output for rocpd_rs_memory_allocation_ref_t {
    type Rust = records::MemoryAllocationRef;
    #[inline]
    fn from_rust(from: Self::Rust) -> Self {
        Self {
            struct_size: size_of::<Self>(),
            handle: c::Handle::new(Some(from.handle)),
            event: c::Handle::new(from.event),
        }
    }
}

#[repr(C)]
pub struct rocpd_rs_graph_launch_ref_t {
    struct_size: usize,
    handle: c::Handle<records::GraphLaunch>,
    event: c::Handle<records::Event>,
}

const _: () = assert!(size_of:: < rocpd_rs_graph_launch_ref_t > () == 40);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_graph_launch_ref_t {
    const NAME: &str = "rocpd_rs_graph_launch_ref_t";
    const SIZES: &[usize] = &[40];
}

impl Output for rocpd_rs_graph_launch_ref_t {
    type Rust = records::GraphLaunchRef;
    #[inline]
    fn from_rust(from: Self::Rust) -> Self {
        Self {
            struct_size: size_of::<Self>(),
            handle: c::Handle::new(Some(from.handle)),
            event: c::Handle::new(from.event),
        }
    }
}

#[repr(C)]
pub struct rocpd_rs_hip_event_ref_t {
    struct_size: usize,
    handle: c::Handle<records::HipEvent>,
    event: c::Handle<records::Event>,
}

const _: () = assert!(size_of:: < rocpd_rs_hip_event_ref_t > () == 40);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_hip_event_ref_t {
    const NAME: &str = "rocpd_rs_hip_event_ref_t";
    const SIZES: &[usize] = &[40];
}

impl Output for rocpd_rs_hip_event_ref_t {
    type Rust = records::HipEventRef;
    #[inline]
    fn from_rust(from: Self::Rust) -> Self {
        Self {
            struct_size: size_of::<Self>(),
            handle: c::Handle::new(Some(from.handle)),
            event: c::Handle::new(from.event),
        }
    }
}

#[repr(C)]
pub struct rocpd_rs_region_item_t {
    struct_size: usize,
    start: i64,
    end: i64,
    thread: c::Optional<i64>,
    correlation: u64,
    parent: u64,
    process: c::Optional<i64>,
    category: c::Text,
    name: c::Text,
    args: c::List<rocpd_rs_arg_t>,
    details: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_region_item_t > () == 112);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_region_item_t {
    const NAME: &str = "rocpd_rs_region_item_t";
    const SIZES: &[usize] = &[112];
}

impl Input for rocpd_rs_region_item_t {
    type Rust = items::Region;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.span.start = self.start;
        to.span.end = self.end;
        to.span.thread = self.thread.get();
        to.span.correlation = self.correlation;
        to.span.parent = self.parent;
        to.process = self.process.get();
        to.category = c::required(
            self.category.get("Region.category")?,
            "Region.category",
        )?;
        to.name = c::required(self.name.get("Region.name")?, "Region.name")?;
        self.args.put(&mut to.args, "Region.args")?;
        self.details.put(&mut to.details, "Region.details")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_dispatch_item_t {
    struct_size: usize,
    start: i64,
    end: i64,
    thread: c::Optional<i64>,
    correlation: u64,
    parent: u64,
    id: u64,
    kernel: u64,
    device: u64,
    queue: u64,
    stream: u64,
    workgroup_x: u64,
    workgroup_y: u64,
    workgroup_z: u64,
    grid_x: u64,
    grid_y: u64,
    grid_z: u64,
    scratch: c::Optional<u64>,
    lds: c::Optional<u64>,
    details: c::Text,
    label: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_dispatch_item_t > () == 192);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_dispatch_item_t {
    const NAME: &str = "rocpd_rs_dispatch_item_t";
    const SIZES: &[usize] = &[184, 192];
}

impl Input for rocpd_rs_dispatch_item_t {
    type Rust = items::Dispatch;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.span.start = self.start;
        to.span.end = self.end;
        to.span.thread = self.thread.get();
        to.span.correlation = self.correlation;
        to.span.parent = self.parent;
        to.id = self.id;
        to.kernel = self.kernel;
        to.device = self.device;
        to.queue = self.queue;
        to.stream = self.stream;
        to.workgroup[0] = c::narrow(self.workgroup_x, "Dispatch.workgroup_x")?;
        to.workgroup[1] = c::narrow(self.workgroup_y, "Dispatch.workgroup_y")?;
        to.workgroup[2] = c::narrow(self.workgroup_z, "Dispatch.workgroup_z")?;
        to.grid[0] = self.grid_x;
        to.grid[1] = self.grid_y;
        to.grid[2] = self.grid_z;
        to.scratch = self.scratch.narrow("Dispatch.scratch")?;
        to.lds = self.lds.narrow("Dispatch.lds")?;
        self.details.put(&mut to.details, "Dispatch.details")?;
        self.label.put(&mut to.label, "Dispatch.label")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_transfer_item_t {
    struct_size: usize,
    start: i64,
    end: i64,
    thread: c::Optional<i64>,
    correlation: u64,
    parent: u64,
    name: c::Text,
    source: u64,
    destination: u64,
    source_address: u64,
    destination_address: u64,
    bytes: u64,
    queue: c::Optional<u64>,
    stream: u64,
    details: c::Text,
    label: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_transfer_item_t > () == 144);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_transfer_item_t {
    const NAME: &str = "rocpd_rs_transfer_item_t";
    const SIZES: &[usize] = &[128, 144];
}

impl Input for rocpd_rs_transfer_item_t {
    type Rust = items::Transfer;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.span.start = self.start;
        to.span.end = self.end;
        to.span.thread = self.thread.get();
        to.span.correlation = self.correlation;
        to.span.parent = self.parent;
        to.name = c::required(self.name.get("Transfer.name")?, "Transfer.name")?;
        to.source = self.source;
        to.destination = self.destination;
        to.source_address = self.source_address;
        to.destination_address = self.destination_address;
        to.bytes = self.bytes;
        to.queue = self.queue.get();
        to.stream = self.stream;
        self.details.put(&mut to.details, "Transfer.details")?;
        self.label.put(&mut to.label, "Transfer.label")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_allocation_item_t {
    struct_size: usize,
    start: i64,
    end: i64,
    thread: c::Optional<i64>,
    correlation: u64,
    parent: u64,
    operation: c::Text,
    device: c::Optional<u64>,
    address: u64,
    bytes: u64,
    queue: c::Optional<u64>,
    stream: u64,
    flags: c::Optional<u64>,
    details: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_allocation_item_t > () == 144);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_allocation_item_t {
    const NAME: &str = "rocpd_rs_allocation_item_t";
    const SIZES: &[usize] = &[136, 144];
}

impl Input for rocpd_rs_allocation_item_t {
    type Rust = items::Allocation;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.span.start = self.start;
        to.span.end = self.end;
        to.span.thread = self.thread.get();
        to.span.correlation = self.correlation;
        to.span.parent = self.parent;
        to.operation = c::required(
            self.operation.get("Allocation.operation")?,
            "Allocation.operation",
        )?;
        to.device = self.device.get();
        to.address = self.address;
        to.bytes = self.bytes;
        to.queue = self.queue.get();
        to.stream = self.stream;
        to.flags = self.flags.narrow("Allocation.flags")?;
        self.details.put(&mut to.details, "Allocation.details")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_counter_value_item_t {
    struct_size: usize,
    dispatch: u64,
    counter: u64,
    value: f64,
}

const _: () = assert!(size_of:: < rocpd_rs_counter_value_item_t > () == 32);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_counter_value_item_t {
    const NAME: &str = "rocpd_rs_counter_value_item_t";
    const SIZES: &[usize] = &[32];
}

impl Input for rocpd_rs_counter_value_item_t {
    type Rust = items::CounterValue;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.dispatch = self.dispatch;
        to.counter = self.counter;
        to.value = self.value;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_sample_item_t {
    struct_size: usize,
    start: i64,
    end: i64,
    thread: c::Optional<i64>,
    correlation: u64,
    parent: u64,
    category: c::Text,
    name: c::Text,
    device: c::Optional<u64>,
    counter: c::Optional<u64>,
    value: f64,
    details: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_sample_item_t > () == 120);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_sample_item_t {
    const NAME: &str = "rocpd_rs_sample_item_t";
    const SIZES: &[usize] = &[120];
}

impl Input for rocpd_rs_sample_item_t {
    type Rust = items::Sample;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.span.start = self.start;
        to.span.end = self.end;
        to.span.thread = self.thread.get();
        to.span.correlation = self.correlation;
        to.span.parent = self.parent;
        to.category = c::required(
            self.category.get("Sample.category")?,
            "Sample.category",
        )?;
        to.name = c::required(self.name.get("Sample.name")?, "Sample.name")?;
        to.device = self.device.get();
        to.counter = self.counter.get();
        to.value = self.value;
        self.details.put(&mut to.details, "Sample.details")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_device_item_t {
    struct_size: usize,
    id: u64,
    r#type: c::Choice<records::AgentType>,
    logical_index: c::Optional<i64>,
    type_index: c::Optional<i64>,
    name: c::Text,
    vendor: c::Text,
    product: c::Text,
    model: c::Text,
    details: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_device_item_t > () == 96);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_device_item_t {
    const NAME: &str = "rocpd_rs_device_item_t";
    const SIZES: &[usize] = &[96];
}

impl Input for rocpd_rs_device_item_t {
    type Rust = items::Device;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.id = self.id;
        to.r#type = self.r#type.get("Device.type")?;
        to.logical_index = self.logical_index.get();
        to.type_index = self.type_index.get();
        self.name.put(&mut to.name, "Device.name")?;
        self.vendor.put(&mut to.vendor, "Device.vendor")?;
        self.product.put(&mut to.product, "Device.product")?;
        self.model.put(&mut to.model, "Device.model")?;
        self.details.put(&mut to.details, "Device.details")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_code_object_item_t {
    struct_size: usize,
    id: u64,
    device: c::Optional<u64>,
    uri: c::Text,
    load_base: c::Optional<u64>,
    load_size: c::Optional<u64>,
    load_delta: c::Optional<i64>,
    storage: c::Choice<records::CodeObjectStorageType>,
}

const _: () = assert!(size_of:: < rocpd_rs_code_object_item_t > () == 96);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_code_object_item_t {
    const NAME: &str = "rocpd_rs_code_object_item_t";
    const SIZES: &[usize] = &[96];
}

impl Input for rocpd_rs_code_object_item_t {
    type Rust = items::CodeObject;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.id = self.id;
        to.device = self.device.get();
        self.uri.put(&mut to.uri, "CodeObject.uri")?;
        to.load_base = self.load_base.get();
        to.load_size = self.load_size.get();
        to.load_delta = self.load_delta.get();
        to.storage = self.storage.get("CodeObject.storage")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_symbol_item_t {
    struct_size: usize,
    id: u64,
    code_object: c::Optional<u64>,
    name: c::Text,
    mangled_name: c::Text,
    kernel_object: c::Optional<u64>,
    kernarg_size: c::Optional<u64>,
    kernarg_alignment: c::Optional<u64>,
    lds: c::Optional<u64>,
    scratch: c::Optional<u64>,
    sgprs: c::Optional<u64>,
    vgprs: c::Optional<u64>,
    accum_vgprs: c::Optional<u64>,
}

const _: () = assert!(size_of:: < rocpd_rs_symbol_item_t > () == 176);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_symbol_item_t {
    const NAME: &str = "rocpd_rs_symbol_item_t";
    const SIZES: &[usize] = &[176];
}

impl Input for rocpd_rs_symbol_item_t {
    type Rust = items::Symbol;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.id = self.id;
        to.code_object = self.code_object.get();
        to.name = c::required(self.name.get("Symbol.name")?, "Symbol.name")?;
        self.mangled_name.put(&mut to.mangled_name, "Symbol.mangled_name")?;
        to.kernel_object = self.kernel_object.get();
        to.kernarg_size = self.kernarg_size.narrow("Symbol.kernarg_size")?;
        to.kernarg_alignment = self
            .kernarg_alignment
            .narrow("Symbol.kernarg_alignment")?;
        to.lds = self.lds.narrow("Symbol.lds")?;
        to.scratch = self.scratch.narrow("Symbol.scratch")?;
        to.sgprs = self.sgprs.narrow("Symbol.sgprs")?;
        to.vgprs = self.vgprs.narrow("Symbol.vgprs")?;
        to.accum_vgprs = self.accum_vgprs.narrow("Symbol.accum_vgprs")?;
        Ok(())
    }
}

#[repr(C)]
pub struct rocpd_rs_counter_item_t {
    struct_size: usize,
    id: u64,
    device: c::Optional<u64>,
    name: c::Text,
    description: c::Text,
    block: c::Text,
    expression: c::Text,
}

const _: () = assert!(size_of:: < rocpd_rs_counter_item_t > () == 64);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_counter_item_t {
    const NAME: &str = "rocpd_rs_counter_item_t";
    const SIZES: &[usize] = &[64];
}

impl Input for rocpd_rs_counter_item_t {
    type Rust = items::Counter;
    #[inline(always)]
    fn begin(&self) -> Result<Self::Rust> {
        Ok(Self::Rust::default())
    }
    #[inline]
    fn complete(&self, to: &mut Self::Rust) -> Result<()> {
        to.id = self.id;
        to.device = self.device.get();
        to.name = c::required(self.name.get("Counter.name")?, "Counter.name")?;
        self.description.put(&mut to.description, "Counter.description")?;
        self.block.put(&mut to.block, "Counter.block")?;
        self.expression.put(&mut to.expression, "Counter.expression")?;
        Ok(())
    }
}
