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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewNode {
            hash: self.hash,
            machine_id: c::required(
                self.machine_id.get("Node.machine_id")?,
                "Node.machine_id",
            )?,
        }
            .build();
        to.system_name = self.system_name.get("Node.system_name")?;
        to.hostname = self.hostname.get("Node.hostname")?;
        to.release = self.release.get("Node.release")?;
        to.version = self.version.get("Node.version")?;
        to.hardware_name = self.hardware_name.get("Node.hardware_name")?;
        to.domain_name = self.domain_name.get("Node.domain_name")?;
        to.name = self.name.get("Node.name")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewProcess {
            node: c::required(self.node.get(), "Process.node")?,
            pid: self.pid,
        }
            .build();
        to.ppid = self.ppid.get();
        to.init = self.init.get();
        to.fini = self.fini.get();
        to.start = self.start.get();
        to.end = self.end.get();
        to.command = self.command.get("Process.command")?;
        to.environment = self.environment.get("Process.environment")?;
        to.extdata = self.extdata.get("Process.extdata")?;
        to.name = self.name.get("Process.name")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewThread {
            node: c::required(self.node.get(), "Thread.node")?,
            process: c::required(self.process.get(), "Thread.process")?,
            tid: self.tid,
        }
            .build();
        to.ppid = self.ppid.get();
        to.name = self.name.get("Thread.name")?;
        to.start = self.start.get();
        to.end = self.end.get();
        to.extdata = self.extdata.get("Thread.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewAgent {
            node: c::required(self.node.get(), "Agent.node")?,
            process: c::required(self.process.get(), "Agent.process")?,
        }
            .build();
        to.r#type = self.r#type.get("Agent.type")?;
        to.absolute_index = self.absolute_index.get();
        to.logical_index = self.logical_index.get();
        to.type_index = self.type_index.get();
        to.uuid = self.uuid.get();
        to.name = self.name.get("Agent.name")?;
        to.model_name = self.model_name.get("Agent.model_name")?;
        to.vendor_name = self.vendor_name.get("Agent.vendor_name")?;
        to.product_name = self.product_name.get("Agent.product_name")?;
        to.user_name = self.user_name.get("Agent.user_name")?;
        to.extdata = self.extdata.get("Agent.extdata")?;
        to.generic_name = self.generic_name.get("Agent.generic_name")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewQueue {
            node: c::required(self.node.get(), "Queue.node")?,
            process: c::required(self.process.get(), "Queue.process")?,
        }
            .build();
        to.name = self.name.get("Queue.name")?;
        to.extdata = self.extdata.get("Queue.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewStream {
            node: c::required(self.node.get(), "Stream.node")?,
            process: c::required(self.process.get(), "Stream.process")?,
        }
            .build();
        to.name = self.name.get("Stream.name")?;
        to.extdata = self.extdata.get("Stream.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewPmc {
            node: c::required(self.node.get(), "Pmc.node")?,
            process: c::required(self.process.get(), "Pmc.process")?,
            name: c::required(self.name.get("Pmc.name")?, "Pmc.name")?,
            symbol: c::required(self.symbol.get("Pmc.symbol")?, "Pmc.symbol")?,
        }
            .build();
        to.agent = self.agent.get();
        to.target_arch = self.target_arch.get("Pmc.target_arch")?;
        to.event_code = self.event_code.get();
        to.instance_id = self.instance_id.get();
        to.description = self.description.get("Pmc.description")?;
        to.long_description = self.long_description.get("Pmc.long_description")?;
        to.component = self.component.get("Pmc.component")?;
        to.units = self.units.get("Pmc.units")?;
        to.value_type = self.value_type.get("Pmc.value_type")?;
        to.block = self.block.get("Pmc.block")?;
        to.expression = self.expression.get("Pmc.expression")?;
        to.is_constant = self.is_constant.get();
        to.is_derived = self.is_derived.get();
        to.extdata = self.extdata.get("Pmc.extdata")?;
        to.spm_support = self.spm_support.get();
        to.xcc = self.xcc.get();
        to.shader_engine = self.shader_engine.get();
        to.shader_array = self.shader_array.get();
        to.wgp = self.wgp.get();
        to.instance = self.instance.get();
        to.qualifier = self.qualifier.get("Pmc.qualifier")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewCodeObject {
            node: c::required(self.node.get(), "CodeObject.node")?,
            process: c::required(self.process.get(), "CodeObject.process")?,
        }
            .build();
        to.agent = self.agent.get();
        to.uri = self.uri.get("CodeObject.uri")?;
        to.load_base = self.load_base.get();
        to.load_size = self.load_size.get();
        to.load_delta = self.load_delta.get();
        to.storage_type = self.storage_type.get("CodeObject.storage_type")?;
        to.extdata = self.extdata.get("CodeObject.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewKernelSymbol {
            node: c::required(self.node.get(), "KernelSymbol.node")?,
            process: c::required(self.process.get(), "KernelSymbol.process")?,
            code_object: c::required(self.code_object.get(), "KernelSymbol.code_object")?,
        }
            .build();
        to.kernel_name = self.kernel_name.get("KernelSymbol.kernel_name")?;
        to.display_name = self.display_name.get("KernelSymbol.display_name")?;
        to.kernel_object = self.kernel_object.get();
        to.kernarg_segment_size = self.kernarg_segment_size.get();
        to.kernarg_segment_alignment = self.kernarg_segment_alignment.get();
        to.group_segment_size = self.group_segment_size.get();
        to.private_segment_size = self.private_segment_size.get();
        to.sgpr_count = self.sgpr_count.get();
        to.arch_vgpr_count = self.arch_vgpr_count.get();
        to.accum_vgpr_count = self.accum_vgpr_count.get();
        to.extdata = self.extdata.get("KernelSymbol.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewTrack {
            node: c::required(self.node.get(), "Track.node")?,
        }
            .build();
        to.process = self.process.get();
        to.thread = self.thread.get();
        to.name = self.name.get("Track.name")?;
        to.extdata = self.extdata.get("Track.extdata")?;
        to.ppid = self.ppid.get();
        to.agent = self.agent.get();
        to.queue = self.queue.get();
        to.stream = self.stream.get();
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewCategory {
            name: c::required(self.name.get("Category.name")?, "Category.name")?,
        }
            .build();
        to.extdata = self.extdata.get("Category.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::AddressRange::default();
        to.node = self.node.get();
        to.process = self.process.get();
        to.address_base = self.address_base.get();
        to.address_low = self.address_low.get();
        to.address_high = self.address_high.get();
        to.extdata = self.extdata.get("AddressRange.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::SourceCode::default();
        to.node = self.node.get();
        to.process = self.process.get();
        to.address = self.address.get("SourceCode.address")?;
        to.file = self.file.get("SourceCode.file")?;
        to.line_number = self.line_number.get();
        to.lines = self.lines.get("SourceCode.lines")?;
        to.instructions = self.instructions.get("SourceCode.instructions")?;
        to.extdata = self.extdata.get("SourceCode.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewProgramCounter {
            function: c::required(
                self.function.get("ProgramCounter.function")?,
                "ProgramCounter.function",
            )?,
        }
            .build();
        to.node = self.node.get();
        to.process = self.process.get();
        to.address = self.address.get("ProgramCounter.address")?;
        to.file = self.file.get("ProgramCounter.file")?;
        to.line = self.line.get();
        to.extdata = self.extdata.get("ProgramCounter.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewArg {
            r#type: c::required(self.r#type.get("Arg.type")?, "Arg.type")?,
            name: c::required(self.name.get("Arg.name")?, "Arg.name")?,
        }
            .build();
        to.position = self.position.get();
        to.value = self.value.get("Arg.value")?;
        to.extdata = self.extdata.get("Arg.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::LineInfo::default();
        to.source_code = self.source_code.get("LineInfo.source_code")?;
        to.pc = self.pc.get("LineInfo.pc")?;
        to.extdata = self.extdata.get("LineInfo.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::Frame::default();
        to.pc = self.pc.get("Frame.pc")?;
        to.depth = self.depth.get();
        to.extdata = self.extdata.get("Frame.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::Event::default();
        to.category = self.category.get("Event.category")?;
        to.stack_id = self.stack_id.get();
        to.parent_stack_id = self.parent_stack_id.get();
        to.correlation_id = self.correlation_id.get();
        to.call_stack = self.call_stack.get("Event.call_stack")?;
        to.call_stack_json = self.call_stack_json.get("Event.call_stack_json")?;
        to.line_info = self.line_info.get("Event.line_info")?;
        to.line_info_json = self.line_info_json.get("Event.line_info_json")?;
        to.extdata = self.extdata.get("Event.extdata")?;
        to.args = self.args.get("Event.args")?;
        to.category_extdata = self.category_extdata.get("Event.category_extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewRegion {
            node: c::required(self.node.get(), "Region.node")?,
            process: c::required(self.process.get(), "Region.process")?,
            thread: c::required(self.thread.get(), "Region.thread")?,
            start: self.start,
            end: self.end,
            name: c::required(self.name.get("Region.name")?, "Region.name")?,
        }
            .build();
        if let Some(shared) = self.event.get("Region.event")? {
            to.event = Some(shared);
        }
        to.extdata = self.extdata.get("Region.extdata")?;
        to.track_ppid = self.track_ppid.get();
        to.agent = self.agent.get();
        to.queue = self.queue.get();
        to.stream = self.stream.get();
        to.track_name = self.track_name.get("Region.track_name")?;
        to.track_extdata = self.track_extdata.get("Region.track_extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewSample {
            node: c::required(self.node.get(), "Sample.node")?,
            timestamp: self.timestamp,
        }
            .build();
        to.process = self.process.get();
        to.thread = self.thread.get();
        to.name = self.name.get("Sample.name")?;
        to.track_extdata = self.track_extdata.get("Sample.track_extdata")?;
        if let Some(shared) = self.event.get("Sample.event")? {
            to.event = Some(shared);
        }
        to.extdata = self.extdata.get("Sample.extdata")?;
        to.track_ppid = self.track_ppid.get();
        to.agent = self.agent.get();
        to.queue = self.queue.get();
        to.stream = self.stream.get();
        to.track_name = self.track_name.get("Sample.track_name")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewPmcEvent {
            pmc: c::required(self.pmc.get(), "PmcEvent.pmc")?,
        }
            .build();
        if let Some(shared) = self.event.get("PmcEvent.event")? {
            to.event = Some(shared);
        }
        to.value = self.value.get();
        to.extdata = self.extdata.get("PmcEvent.extdata")?;
        to.sample = self.sample.get();
        to.xcc = self.xcc.get();
        to.shader_engine = self.shader_engine.get();
        to.instance = self.instance.get();
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewKernelDispatch {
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
            .build();
        to.thread = self.thread.get();
        to.private_segment_size = self.private_segment_size.get();
        to.group_segment_size = self.group_segment_size.get();
        to.region_name = self.region_name.get("KernelDispatch.region_name")?;
        if let Some(shared) = self.event.get("KernelDispatch.event")? {
            to.event = Some(shared);
        }
        to.extdata = self.extdata.get("KernelDispatch.extdata")?;
        to.graph_exec_id = self.graph_exec_id.get();
        to.graph_node_id = self.graph_node_id.get();
        to.track_ppid = self.track_ppid.get();
        to.track_name = self.track_name.get("KernelDispatch.track_name")?;
        to.track_extdata = self.track_extdata.get("KernelDispatch.track_extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewMemoryCopy {
            node: c::required(self.node.get(), "MemoryCopy.node")?,
            process: c::required(self.process.get(), "MemoryCopy.process")?,
            start: self.start,
            end: self.end,
            name: c::required(self.name.get("MemoryCopy.name")?, "MemoryCopy.name")?,
            size: self.size,
        }
            .build();
        to.thread = self.thread.get();
        to.dst_agent = self.dst_agent.get();
        to.dst_address = self.dst_address.get();
        to.src_agent = self.src_agent.get();
        to.src_address = self.src_address.get();
        to.queue = self.queue.get();
        to.stream = self.stream.get();
        to.region_name = self.region_name.get("MemoryCopy.region_name")?;
        if let Some(shared) = self.event.get("MemoryCopy.event")? {
            to.event = Some(shared);
        }
        to.extdata = self.extdata.get("MemoryCopy.extdata")?;
        to.graph_exec_id = self.graph_exec_id.get();
        to.graph_node_id = self.graph_node_id.get();
        to.track_ppid = self.track_ppid.get();
        to.agent = self.agent.get();
        to.track_name = self.track_name.get("MemoryCopy.track_name")?;
        to.track_extdata = self.track_extdata.get("MemoryCopy.track_extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewMemoryAllocation {
            node: c::required(self.node.get(), "MemoryAllocation.node")?,
            process: c::required(self.process.get(), "MemoryAllocation.process")?,
            start: self.start,
            end: self.end,
            size: self.size,
        }
            .build();
        to.thread = self.thread.get();
        to.agent = self.agent.get();
        to.r#type = self.r#type.get("MemoryAllocation.type")?;
        to.level = self.level.get("MemoryAllocation.level")?;
        to.address = self.address.get();
        to.queue = self.queue.get();
        to.stream = self.stream.get();
        if let Some(shared) = self.event.get("MemoryAllocation.event")? {
            to.event = Some(shared);
        }
        to.extdata = self.extdata.get("MemoryAllocation.extdata")?;
        to.track_ppid = self.track_ppid.get();
        to.track_name = self.track_name.get("MemoryAllocation.track_name")?;
        to.track_extdata = self.track_extdata.get("MemoryAllocation.track_extdata")?;
        to.name = self.name.get("MemoryAllocation.name")?;
        to.region_name = self.region_name.get("MemoryAllocation.region_name")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewGraphLaunch {
            node: c::required(self.node.get(), "GraphLaunch.node")?,
            process: c::required(self.process.get(), "GraphLaunch.process")?,
            start: self.start,
            end: self.end,
            graph_exec_id: self.graph_exec_id,
        }
            .build();
        to.thread = self.thread.get();
        to.agent = self.agent.get();
        to.queue = self.queue.get();
        to.kernel_dispatch_count = self.kernel_dispatch_count.get();
        if let Some(shared) = self.event.get("GraphLaunch.event")? {
            to.event = Some(shared);
        }
        to.extdata = self.extdata.get("GraphLaunch.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = records::NewHipEvent {
            node: c::required(self.node.get(), "HipEvent.node")?,
            process: c::required(self.process.get(), "HipEvent.process")?,
            start: self.start,
            end: self.end,
            name: c::required(self.name.get("HipEvent.name")?, "HipEvent.name")?,
            hip_event_handle: self.hip_event_handle,
        }
            .build();
        to.thread = self.thread.get();
        to.agent = self.agent.get();
        to.queue = self.queue.get();
        to.stream = self.stream.get();
        to.source_queue_id = self.source_queue_id.get();
        if let Some(shared) = self.event.get("HipEvent.event")? {
            to.event = Some(shared);
        }
        to.extdata = self.extdata.get("HipEvent.extdata")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = items::Region::default();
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
        to.args = self.args.get("Region.args")?;
        to.details = self.details.get("Region.details")?;
        Ok(to)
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
}

const _: () = assert!(size_of:: < rocpd_rs_dispatch_item_t > () == 184);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_dispatch_item_t {
    const NAME: &str = "rocpd_rs_dispatch_item_t";
    const SIZES: &[usize] = &[184];
}

impl Input for rocpd_rs_dispatch_item_t {
    type Rust = items::Dispatch;
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = items::Dispatch::default();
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
        to.details = self.details.get("Dispatch.details")?;
        Ok(to)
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
}

const _: () = assert!(size_of:: < rocpd_rs_transfer_item_t > () == 128);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_transfer_item_t {
    const NAME: &str = "rocpd_rs_transfer_item_t";
    const SIZES: &[usize] = &[128];
}

impl Input for rocpd_rs_transfer_item_t {
    type Rust = items::Transfer;
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = items::Transfer::default();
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
        Ok(to)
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
}

const _: () = assert!(size_of:: < rocpd_rs_allocation_item_t > () == 136);

/// Safety: it begins with its size, and any bytes are valid for its members.
unsafe impl SizedStruct for rocpd_rs_allocation_item_t {
    const NAME: &str = "rocpd_rs_allocation_item_t";
    const SIZES: &[usize] = &[136];
}

impl Input for rocpd_rs_allocation_item_t {
    type Rust = items::Allocation;
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = items::Allocation::default();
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
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = items::CounterValue::default();
        to.dispatch = self.dispatch;
        to.counter = self.counter;
        to.value = self.value;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = items::Device::default();
        to.id = self.id;
        to.r#type = self.r#type.get("Device.type")?;
        to.logical_index = self.logical_index.get();
        to.type_index = self.type_index.get();
        to.name = self.name.get("Device.name")?;
        to.vendor = self.vendor.get("Device.vendor")?;
        to.product = self.product.get("Device.product")?;
        to.model = self.model.get("Device.model")?;
        to.details = self.details.get("Device.details")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = items::CodeObject::default();
        to.id = self.id;
        to.device = self.device.get();
        to.uri = self.uri.get("CodeObject.uri")?;
        to.load_base = self.load_base.get();
        to.load_size = self.load_size.get();
        to.load_delta = self.load_delta.get();
        to.storage = self.storage.get("CodeObject.storage")?;
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = items::Symbol::default();
        to.id = self.id;
        to.code_object = self.code_object.get();
        to.name = c::required(self.name.get("Symbol.name")?, "Symbol.name")?;
        to.mangled_name = self.mangled_name.get("Symbol.mangled_name")?;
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
        Ok(to)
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
    #[inline]
    #[allow(clippy::field_reassign_with_default)]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = items::Counter::default();
        to.id = self.id;
        to.device = self.device.get();
        to.name = c::required(self.name.get("Counter.name")?, "Counter.name")?;
        to.description = self.description.get("Counter.description")?;
        to.block = self.block.get("Counter.block")?;
        to.expression = self.expression.get("Counter.expression")?;
        Ok(to)
    }
}
