// Generated from schema/ by `cargo xtask gen-schema`. Do not edit.

//! Each kind as data, for code that names none.

#[allow(unused_imports)]
use crate::data::description::{FlatColumn, FlatContent};
#[allow(unused_imports)]
use crate::{Description, FieldDescription, FieldType, KindRole, Value};

/// Each kind comes after those whose handles it holds.
pub(crate) static KINDS: &[&Description] = &[
    &NODE_KIND,
    &PROCESS_KIND,
    &THREAD_KIND,
    &AGENT_KIND,
    &QUEUE_KIND,
    &STREAM_KIND,
    &PMC_KIND,
    &CODE_OBJECT_KIND,
    &KERNEL_SYMBOL_KIND,
    &INTERNED_STRING_KIND,
    &TRACK_KIND,
    &CATEGORY_KIND,
    &ADDRESS_RANGE_KIND,
    &SOURCE_CODE_KIND,
    &PROGRAM_COUNTER_KIND,
    &ARG_KIND,
    &LINE_INFO_KIND,
    &FRAME_KIND,
    &EVENT_KIND,
    &REGION_KIND,
    &SAMPLE_KIND,
    &PMC_EVENT_KIND,
    &KERNEL_DISPATCH_KIND,
    &MEMORY_COPY_KIND,
    &MEMORY_ALLOCATION_KIND,
    &GRAPH_LAUNCH_KIND,
    &HIP_EVENT_KIND,
];

pub(crate) static NODE_KIND: Description = Description {
    name: "Node",
    role: KindRole::Registered,
    export_name: "node",
    label: "node",
    view: None,
    start: None,
    end: None,
    named_by: &["name"],
    is_place: true,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("Node.id", &NODE_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("hash", "Node.hash", FieldType::Unsigned)
            .required()
            .private(),
        FieldDescription::new("machine_id", "Node.machine_id", FieldType::Text)
            .required()
            .private(),
        FieldDescription::new("system_name", "Node.system_name", FieldType::Text),
        FieldDescription::new("hostname", "Node.hostname", FieldType::Text).private(),
        FieldDescription::new("release", "Node.release", FieldType::Text),
        FieldDescription::new("version", "Node.version", FieldType::Text),
        FieldDescription::new("hardware_name", "Node.hardware_name", FieldType::Text),
        FieldDescription::new("domain_name", "Node.domain_name", FieldType::Text)
            .private(),
        FieldDescription::new("name", "Node.name", FieldType::Text).private(),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static PROCESS_KIND: Description = Description {
    name: "Process",
    role: KindRole::Registered,
    export_name: "process",
    label: "process",
    view: None,
    start: None,
    end: None,
    named_by: &["name"],
    is_place: true,
    is_interned: false,
    has_own_id: true,
    id: FieldDescription::id("Process.id", &PROCESS_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "Process.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new("ppid", "Process.ppid", FieldType::Integer),
        FieldDescription::new("pid", "Process.pid", FieldType::Integer).required(),
        FieldDescription::new("init", "Process.init", FieldType::Integer),
        FieldDescription::new("fini", "Process.fini", FieldType::Integer),
        FieldDescription::new("start", "Process.start", FieldType::Integer),
        FieldDescription::new("end", "Process.end", FieldType::Integer),
        FieldDescription::new("command", "Process.command", FieldType::Text).private(),
        FieldDescription::new("environment", "Process.environment", FieldType::Text)
            .private(),
        FieldDescription::new("extdata", "Process.extdata", FieldType::Text).private(),
        FieldDescription::new("name", "Process.name", FieldType::Text).private(),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static THREAD_KIND: Description = Description {
    name: "Thread",
    role: KindRole::Registered,
    export_name: "thread",
    label: "thread",
    view: None,
    start: None,
    end: None,
    named_by: &["name"],
    is_place: true,
    is_interned: false,
    has_own_id: true,
    id: FieldDescription::id("Thread.id", &THREAD_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "Thread.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new("ppid", "Thread.ppid", FieldType::Integer),
        FieldDescription::new(
                "process",
                "Thread.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .required()
            .place(),
        FieldDescription::new("tid", "Thread.tid", FieldType::Integer).required(),
        FieldDescription::new("name", "Thread.name", FieldType::Text),
        FieldDescription::new("start", "Thread.start", FieldType::Integer),
        FieldDescription::new("end", "Thread.end", FieldType::Integer),
        FieldDescription::new("extdata", "Thread.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static AGENT_KIND: Description = Description {
    name: "Agent",
    role: KindRole::Registered,
    export_name: "agent",
    label: "agent",
    view: None,
    start: None,
    end: None,
    named_by: &["name"],
    is_place: true,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("Agent.id", &AGENT_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "Agent.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new(
                "process",
                "Agent.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .required()
            .place(),
        FieldDescription::new(
            "type",
            "Agent.type",
            FieldType::Choice(
                &[Value::Text("CPU"), Value::Text("GPU"), Value::Text("NIC")],
            ),
        ),
        FieldDescription::new(
            "absolute_index",
            "Agent.absolute_index",
            FieldType::Integer,
        ),
        FieldDescription::new(
            "logical_index",
            "Agent.logical_index",
            FieldType::Integer,
        ),
        FieldDescription::new("type_index", "Agent.type_index", FieldType::Integer),
        FieldDescription::new("uuid", "Agent.uuid", FieldType::Unsigned),
        FieldDescription::new("name", "Agent.name", FieldType::Text),
        FieldDescription::new("model_name", "Agent.model_name", FieldType::Text),
        FieldDescription::new("vendor_name", "Agent.vendor_name", FieldType::Text),
        FieldDescription::new("product_name", "Agent.product_name", FieldType::Text),
        FieldDescription::new("user_name", "Agent.user_name", FieldType::Text),
        FieldDescription::new("extdata", "Agent.extdata", FieldType::Text),
        FieldDescription::new("generic_name", "Agent.generic_name", FieldType::Text),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static QUEUE_KIND: Description = Description {
    name: "Queue",
    role: KindRole::Registered,
    export_name: "queue",
    label: "queue",
    view: None,
    start: None,
    end: None,
    named_by: &["name"],
    is_place: true,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("Queue.id", &QUEUE_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "Queue.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new(
                "process",
                "Queue.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .required()
            .place(),
        FieldDescription::new("name", "Queue.name", FieldType::Text),
        FieldDescription::new("extdata", "Queue.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static STREAM_KIND: Description = Description {
    name: "Stream",
    role: KindRole::Registered,
    export_name: "stream",
    label: "stream",
    view: None,
    start: None,
    end: None,
    named_by: &["name"],
    is_place: true,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("Stream.id", &STREAM_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "Stream.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new(
                "process",
                "Stream.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .required()
            .place(),
        FieldDescription::new("name", "Stream.name", FieldType::Text),
        FieldDescription::new("extdata", "Stream.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static PMC_KIND: Description = Description {
    name: "Pmc",
    role: KindRole::Registered,
    export_name: "pmc",
    label: "pmc",
    view: None,
    start: None,
    end: None,
    named_by: &["name"],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("Pmc.id", &PMC_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "Pmc.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new("process", "Pmc.process", FieldType::Handle(&PROCESS_KIND))
            .required()
            .place(),
        FieldDescription::new("agent", "Pmc.agent", FieldType::Handle(&AGENT_KIND))
            .place(),
        FieldDescription::new(
            "target_arch",
            "Pmc.target_arch",
            FieldType::Choice(
                &[Value::Text("CPU"), Value::Text("GPU"), Value::Text("NIC")],
            ),
        ),
        FieldDescription::new("event_code", "Pmc.event_code", FieldType::Unsigned),
        FieldDescription::new("instance_id", "Pmc.instance_id", FieldType::Unsigned),
        FieldDescription::new("name", "Pmc.name", FieldType::Text).required(),
        FieldDescription::new("symbol", "Pmc.symbol", FieldType::Text).required(),
        FieldDescription::new("description", "Pmc.description", FieldType::Text),
        FieldDescription::new(
            "long_description",
            "Pmc.long_description",
            FieldType::Text,
        ),
        FieldDescription::new("component", "Pmc.component", FieldType::Text),
        FieldDescription::new("units", "Pmc.units", FieldType::Text),
        FieldDescription::new(
            "value_type",
            "Pmc.value_type",
            FieldType::Choice(
                &[Value::Text("ABS"), Value::Text("ACCUM"), Value::Text("RELATIVE")],
            ),
        ),
        FieldDescription::new("block", "Pmc.block", FieldType::Text),
        FieldDescription::new("expression", "Pmc.expression", FieldType::Text),
        FieldDescription::new("is_constant", "Pmc.is_constant", FieldType::Integer),
        FieldDescription::new("is_derived", "Pmc.is_derived", FieldType::Integer),
        FieldDescription::new("extdata", "Pmc.extdata", FieldType::Text),
        FieldDescription::new("spm_support", "Pmc.spm_support", FieldType::Integer),
        FieldDescription::new("xcc", "Pmc.xcc", FieldType::Integer),
        FieldDescription::new("shader_engine", "Pmc.shader_engine", FieldType::Integer),
        FieldDescription::new("shader_array", "Pmc.shader_array", FieldType::Integer),
        FieldDescription::new("wgp", "Pmc.wgp", FieldType::Integer),
        FieldDescription::new("instance", "Pmc.instance", FieldType::Integer),
        FieldDescription::new("qualifier", "Pmc.qualifier", FieldType::Text),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static CODE_OBJECT_KIND: Description = Description {
    name: "CodeObject",
    role: KindRole::Registered,
    export_name: "code_object",
    label: "code object",
    view: None,
    start: None,
    end: None,
    named_by: &[],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("CodeObject.id", &CODE_OBJECT_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "CodeObject.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new(
                "process",
                "CodeObject.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .required()
            .place(),
        FieldDescription::new(
                "agent",
                "CodeObject.agent",
                FieldType::Handle(&AGENT_KIND),
            )
            .place(),
        FieldDescription::new("uri", "CodeObject.uri", FieldType::Text),
        FieldDescription::new("load_base", "CodeObject.load_base", FieldType::Unsigned),
        FieldDescription::new("load_size", "CodeObject.load_size", FieldType::Unsigned),
        FieldDescription::new("load_delta", "CodeObject.load_delta", FieldType::Integer),
        FieldDescription::new(
            "storage_type",
            "CodeObject.storage_type",
            FieldType::Choice(&[Value::Text("FILE"), Value::Text("MEMORY")]),
        ),
        FieldDescription::new("extdata", "CodeObject.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static KERNEL_SYMBOL_KIND: Description = Description {
    name: "KernelSymbol",
    role: KindRole::Registered,
    export_name: "kernel_symbol",
    label: "kernel symbol",
    view: None,
    start: None,
    end: None,
    named_by: &["display_name", "kernel_name"],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("KernelSymbol.id", &KERNEL_SYMBOL_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "KernelSymbol.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new(
                "process",
                "KernelSymbol.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .required()
            .place(),
        FieldDescription::new(
                "code_object",
                "KernelSymbol.code_object",
                FieldType::Handle(&CODE_OBJECT_KIND),
            )
            .required(),
        FieldDescription::new(
            "kernel_name",
            "KernelSymbol.kernel_name",
            FieldType::Text,
        ),
        FieldDescription::new(
            "display_name",
            "KernelSymbol.display_name",
            FieldType::Text,
        ),
        FieldDescription::new(
            "kernel_object",
            "KernelSymbol.kernel_object",
            FieldType::Unsigned,
        ),
        FieldDescription::new(
            "kernarg_segment_size",
            "KernelSymbol.kernarg_segment_size",
            FieldType::Integer,
        ),
        FieldDescription::new(
            "kernarg_segment_alignment",
            "KernelSymbol.kernarg_segment_alignment",
            FieldType::Integer,
        ),
        FieldDescription::new(
            "group_segment_size",
            "KernelSymbol.group_segment_size",
            FieldType::Integer,
        ),
        FieldDescription::new(
            "private_segment_size",
            "KernelSymbol.private_segment_size",
            FieldType::Integer,
        ),
        FieldDescription::new(
            "sgpr_count",
            "KernelSymbol.sgpr_count",
            FieldType::Integer,
        ),
        FieldDescription::new(
            "arch_vgpr_count",
            "KernelSymbol.arch_vgpr_count",
            FieldType::Integer,
        ),
        FieldDescription::new(
            "accum_vgpr_count",
            "KernelSymbol.accum_vgpr_count",
            FieldType::Integer,
        ),
        FieldDescription::new("extdata", "KernelSymbol.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static INTERNED_STRING_KIND: Description = Description {
    name: "InternedString",
    role: KindRole::Interned,
    export_name: "interned_string",
    label: "interned string",
    view: None,
    start: None,
    end: None,
    named_by: &[],
    is_place: false,
    is_interned: true,
    has_own_id: false,
    id: FieldDescription::id("InternedString.id", &INTERNED_STRING_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("string", "InternedString.string", FieldType::Text)
            .required(),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static TRACK_KIND: Description = Description {
    name: "Track",
    role: KindRole::Interned,
    export_name: "track",
    label: "track",
    view: None,
    start: None,
    end: None,
    named_by: &["name"],
    is_place: false,
    is_interned: true,
    has_own_id: false,
    id: FieldDescription::id("Track.id", &TRACK_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "Track.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new(
                "process",
                "Track.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .place(),
        FieldDescription::new("thread", "Track.thread", FieldType::Handle(&THREAD_KIND))
            .place(),
        FieldDescription::new("name", "Track.name", FieldType::Text),
        FieldDescription::new("extdata", "Track.extdata", FieldType::Text),
        FieldDescription::new("ppid", "Track.ppid", FieldType::Integer),
        FieldDescription::new("agent", "Track.agent", FieldType::Handle(&AGENT_KIND))
            .place(),
        FieldDescription::new("queue", "Track.queue", FieldType::Handle(&QUEUE_KIND))
            .place(),
        FieldDescription::new("stream", "Track.stream", FieldType::Handle(&STREAM_KIND))
            .place(),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static CATEGORY_KIND: Description = Description {
    name: "Category",
    role: KindRole::Interned,
    export_name: "category",
    label: "category",
    view: None,
    start: None,
    end: None,
    named_by: &["name"],
    is_place: false,
    is_interned: true,
    has_own_id: false,
    id: FieldDescription::id("Category.id", &CATEGORY_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("name", "Category.name", FieldType::Text).required(),
        FieldDescription::new("extdata", "Category.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static ADDRESS_RANGE_KIND: Description = Description {
    name: "AddressRange",
    role: KindRole::Nested,
    export_name: "address_range",
    label: "address range",
    view: None,
    start: None,
    end: None,
    named_by: &[],
    is_place: false,
    is_interned: true,
    has_own_id: false,
    id: FieldDescription::id("AddressRange.id", &ADDRESS_RANGE_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "AddressRange.node", FieldType::Handle(&NODE_KIND))
            .place(),
        FieldDescription::new(
                "process",
                "AddressRange.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .place(),
        FieldDescription::new(
            "address_base",
            "AddressRange.address_base",
            FieldType::Unsigned,
        ),
        FieldDescription::new(
            "address_low",
            "AddressRange.address_low",
            FieldType::Unsigned,
        ),
        FieldDescription::new(
            "address_high",
            "AddressRange.address_high",
            FieldType::Unsigned,
        ),
        FieldDescription::new("extdata", "AddressRange.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static SOURCE_CODE_KIND: Description = Description {
    name: "SourceCode",
    role: KindRole::Nested,
    export_name: "source_code",
    label: "source code",
    view: None,
    start: None,
    end: None,
    named_by: &[],
    is_place: false,
    is_interned: true,
    has_own_id: false,
    id: FieldDescription::id("SourceCode.id", &SOURCE_CODE_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "SourceCode.node", FieldType::Handle(&NODE_KIND))
            .place(),
        FieldDescription::new(
                "process",
                "SourceCode.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .place(),
        FieldDescription::new(
            "address",
            "SourceCode.address",
            FieldType::Nested(&ADDRESS_RANGE_KIND),
        ),
        FieldDescription::new("file", "SourceCode.file", FieldType::Text),
        FieldDescription::new(
            "line_number",
            "SourceCode.line_number",
            FieldType::Integer,
        ),
        FieldDescription::new("lines", "SourceCode.lines", FieldType::Text),
        FieldDescription::new(
            "instructions",
            "SourceCode.instructions",
            FieldType::Text,
        ),
        FieldDescription::new("extdata", "SourceCode.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static PROGRAM_COUNTER_KIND: Description = Description {
    name: "ProgramCounter",
    role: KindRole::Nested,
    export_name: "program_counter",
    label: "program counter",
    view: None,
    start: None,
    end: None,
    named_by: &[],
    is_place: false,
    is_interned: true,
    has_own_id: false,
    id: FieldDescription::id("ProgramCounter.id", &PROGRAM_COUNTER_KIND),
    parent: None,
    fields: &[
        FieldDescription::new(
                "node",
                "ProgramCounter.node",
                FieldType::Handle(&NODE_KIND),
            )
            .place(),
        FieldDescription::new(
                "process",
                "ProgramCounter.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .place(),
        FieldDescription::new("function", "ProgramCounter.function", FieldType::Text)
            .required(),
        FieldDescription::new(
            "address",
            "ProgramCounter.address",
            FieldType::Nested(&ADDRESS_RANGE_KIND),
        ),
        FieldDescription::new("file", "ProgramCounter.file", FieldType::Text),
        FieldDescription::new("line", "ProgramCounter.line", FieldType::Integer),
        FieldDescription::new("extdata", "ProgramCounter.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static ARG_KIND: Description = Description {
    name: "Arg",
    role: KindRole::Child,
    export_name: "arguments",
    label: "arguments",
    view: None,
    start: None,
    end: None,
    named_by: &["name"],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("Arg.id", &ARG_KIND),
    parent: Some(
        FieldDescription::parent("Arg.event_id", &EVENT_KIND).export("event_id"),
    ),
    fields: &[
        FieldDescription::new("position", "Arg.position", FieldType::Integer),
        FieldDescription::new("type", "Arg.type", FieldType::Text).required(),
        FieldDescription::new("name", "Arg.name", FieldType::Text).required(),
        FieldDescription::new("value", "Arg.value", FieldType::Text),
        FieldDescription::new("extdata", "Arg.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[
        FlatColumn::common("event_id", FlatContent::Parent),
        FlatColumn::own("position", FlatContent::Field("position")),
        FlatColumn::own("type", FlatContent::Field("type")),
        FlatColumn::own("name", FlatContent::Field("name")),
        FlatColumn::own("value", FlatContent::Field("value")),
        FlatColumn::own("extdata", FlatContent::Field("extdata")),
    ],
};

pub(crate) static LINE_INFO_KIND: Description = Description {
    name: "LineInfo",
    role: KindRole::Child,
    export_name: "line_info",
    label: "line info",
    view: None,
    start: None,
    end: None,
    named_by: &[],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("LineInfo.id", &LINE_INFO_KIND),
    parent: Some(
        FieldDescription::parent("LineInfo.event_id", &EVENT_KIND).export("event_id"),
    ),
    fields: &[
        FieldDescription::new(
            "source_code",
            "LineInfo.source_code",
            FieldType::Nested(&SOURCE_CODE_KIND),
        ),
        FieldDescription::new(
            "pc",
            "LineInfo.pc",
            FieldType::Nested(&PROGRAM_COUNTER_KIND),
        ),
        FieldDescription::new("extdata", "LineInfo.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[
        FlatColumn::common("event_id", FlatContent::Parent),
        FlatColumn::own("source_code_node_id", FlatContent::Field("source_code.node")),
        FlatColumn::own(
            "source_code_process_id",
            FlatContent::Field("source_code.process"),
        ),
        FlatColumn::own(
            "source_code_address_node_id",
            FlatContent::Field("source_code.address.node"),
        ),
        FlatColumn::own(
            "source_code_address_process_id",
            FlatContent::Field("source_code.address.process"),
        ),
        FlatColumn::own(
            "source_code_address_address_base",
            FlatContent::Field("source_code.address.address_base"),
        ),
        FlatColumn::own(
            "source_code_address_address_low",
            FlatContent::Field("source_code.address.address_low"),
        ),
        FlatColumn::own(
            "source_code_address_address_high",
            FlatContent::Field("source_code.address.address_high"),
        ),
        FlatColumn::own(
            "source_code_address_extdata",
            FlatContent::Field("source_code.address.extdata"),
        ),
        FlatColumn::own("source_code_file", FlatContent::Field("source_code.file")),
        FlatColumn::own(
            "source_code_line_number",
            FlatContent::Field("source_code.line_number"),
        ),
        FlatColumn::own("source_code_lines", FlatContent::Field("source_code.lines")),
        FlatColumn::own(
            "source_code_instructions",
            FlatContent::Field("source_code.instructions"),
        ),
        FlatColumn::own(
            "source_code_extdata",
            FlatContent::Field("source_code.extdata"),
        ),
        FlatColumn::own("pc_node_id", FlatContent::Field("pc.node")),
        FlatColumn::own("pc_process_id", FlatContent::Field("pc.process")),
        FlatColumn::own("pc_function", FlatContent::Field("pc.function")),
        FlatColumn::own("pc_address_node_id", FlatContent::Field("pc.address.node")),
        FlatColumn::own(
            "pc_address_process_id",
            FlatContent::Field("pc.address.process"),
        ),
        FlatColumn::own(
            "pc_address_address_base",
            FlatContent::Field("pc.address.address_base"),
        ),
        FlatColumn::own(
            "pc_address_address_low",
            FlatContent::Field("pc.address.address_low"),
        ),
        FlatColumn::own(
            "pc_address_address_high",
            FlatContent::Field("pc.address.address_high"),
        ),
        FlatColumn::own("pc_address_extdata", FlatContent::Field("pc.address.extdata")),
        FlatColumn::own("pc_file", FlatContent::Field("pc.file")),
        FlatColumn::own("pc_line", FlatContent::Field("pc.line")),
        FlatColumn::own("pc_extdata", FlatContent::Field("pc.extdata")),
        FlatColumn::own("extdata", FlatContent::Field("extdata")),
    ],
};

pub(crate) static FRAME_KIND: Description = Description {
    name: "Frame",
    role: KindRole::Child,
    export_name: "frames",
    label: "frames",
    view: None,
    start: None,
    end: None,
    named_by: &[],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("Frame.id", &FRAME_KIND),
    parent: Some(
        FieldDescription::parent("Frame.event_id", &EVENT_KIND).export("event_id"),
    ),
    fields: &[
        FieldDescription::new(
            "pc",
            "Frame.pc",
            FieldType::Nested(&PROGRAM_COUNTER_KIND),
        ),
        FieldDescription::new("depth", "Frame.depth", FieldType::Integer),
        FieldDescription::new("extdata", "Frame.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[
        FlatColumn::common("event_id", FlatContent::Parent),
        FlatColumn::own("pc_node_id", FlatContent::Field("pc.node")),
        FlatColumn::own("pc_process_id", FlatContent::Field("pc.process")),
        FlatColumn::own("pc_function", FlatContent::Field("pc.function")),
        FlatColumn::own("pc_address_node_id", FlatContent::Field("pc.address.node")),
        FlatColumn::own(
            "pc_address_process_id",
            FlatContent::Field("pc.address.process"),
        ),
        FlatColumn::own(
            "pc_address_address_base",
            FlatContent::Field("pc.address.address_base"),
        ),
        FlatColumn::own(
            "pc_address_address_low",
            FlatContent::Field("pc.address.address_low"),
        ),
        FlatColumn::own(
            "pc_address_address_high",
            FlatContent::Field("pc.address.address_high"),
        ),
        FlatColumn::own("pc_address_extdata", FlatContent::Field("pc.address.extdata")),
        FlatColumn::own("pc_file", FlatContent::Field("pc.file")),
        FlatColumn::own("pc_line", FlatContent::Field("pc.line")),
        FlatColumn::own("pc_extdata", FlatContent::Field("pc.extdata")),
        FlatColumn::own("depth", FlatContent::Field("depth")),
        FlatColumn::own("extdata", FlatContent::Field("extdata")),
    ],
};

pub(crate) static EVENT_KIND: Description = Description {
    name: "Event",
    role: KindRole::Shared,
    export_name: "event",
    label: "event",
    view: None,
    start: None,
    end: None,
    named_by: &[],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("Event.id", &EVENT_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("category", "Event.category", FieldType::Text),
        FieldDescription::new("stack_id", "Event.stack_id", FieldType::Unsigned).link(),
        FieldDescription::new(
                "parent_stack_id",
                "Event.parent_stack_id",
                FieldType::Unsigned,
            )
            .link(),
        FieldDescription::new(
                "correlation_id",
                "Event.correlation_id",
                FieldType::Unsigned,
            )
            .link(),
        FieldDescription::new(
            "call_stack",
            "Event.call_stack",
            FieldType::List(&FRAME_KIND),
        ),
        FieldDescription::new(
            "call_stack_json",
            "Event.call_stack_json",
            FieldType::Text,
        ),
        FieldDescription::new(
            "line_info",
            "Event.line_info",
            FieldType::List(&LINE_INFO_KIND),
        ),
        FieldDescription::new("line_info_json", "Event.line_info_json", FieldType::Text),
        FieldDescription::new("extdata", "Event.extdata", FieldType::Text),
        FieldDescription::new("args", "Event.args", FieldType::List(&ARG_KIND)),
        FieldDescription::new(
            "category_extdata",
            "Event.category_extdata",
            FieldType::Text,
        ),
    ],
    generated: &[],
    columns: &[],
};

pub(crate) static REGION_KIND: Description = Description {
    name: "Region",
    role: KindRole::Record,
    export_name: "regions",
    label: "regions",
    view: Some("regions"),
    start: Some("start"),
    end: Some("end"),
    named_by: &["name"],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("Region.id", &REGION_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "Region.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new(
                "process",
                "Region.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .required()
            .place(),
        FieldDescription::new("thread", "Region.thread", FieldType::Handle(&THREAD_KIND))
            .required()
            .place(),
        FieldDescription::new("start", "Region.start", FieldType::Integer).required(),
        FieldDescription::new("end", "Region.end", FieldType::Integer).required(),
        FieldDescription::new("name", "Region.name", FieldType::Text).required(),
        FieldDescription::new("event", "Region.event", FieldType::Shared(&EVENT_KIND)),
        FieldDescription::new("extdata", "Region.extdata", FieldType::Text),
        FieldDescription::new("track_ppid", "Region.track_ppid", FieldType::Integer),
        FieldDescription::new("agent", "Region.agent", FieldType::Handle(&AGENT_KIND))
            .place(),
        FieldDescription::new("queue", "Region.queue", FieldType::Handle(&QUEUE_KIND))
            .place(),
        FieldDescription::new("stream", "Region.stream", FieldType::Handle(&STREAM_KIND))
            .place(),
        FieldDescription::new("track_name", "Region.track_name", FieldType::Text),
        FieldDescription::new("track_extdata", "Region.track_extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[
        FlatColumn::common("id", FlatContent::RowId),
        FlatColumn::common("name", FlatContent::Name),
        FlatColumn::common("category", FlatContent::Field("event.category")),
        FlatColumn::common("start_ns", FlatContent::Field("start")),
        FlatColumn::common("end_ns", FlatContent::Field("end")),
        FlatColumn::common("duration_ns", FlatContent::Duration),
        FlatColumn::common("pid", FlatContent::Field("process.pid")),
        FlatColumn::common("tid", FlatContent::Field("thread.tid")),
        FlatColumn::common("agent", FlatContent::AgentNumber("agent")),
        FlatColumn::common("queue_id", FlatContent::Field("queue")),
        FlatColumn::common("stream_id", FlatContent::Field("stream")),
        FlatColumn::common("event_id", FlatContent::Field("event")),
        FlatColumn::common("stack_id", FlatContent::Field("event.stack_id")),
        FlatColumn::common(
            "parent_stack_id",
            FlatContent::Field("event.parent_stack_id"),
        ),
        FlatColumn::common("details", FlatContent::Field("event.extdata")),
        FlatColumn::own("extdata", FlatContent::Field("extdata")),
        FlatColumn::own("track_ppid", FlatContent::Field("track_ppid")),
        FlatColumn::own("track_name", FlatContent::Field("track_name")),
        FlatColumn::own("track_extdata", FlatContent::Field("track_extdata")),
    ],
};

pub(crate) static SAMPLE_KIND: Description = Description {
    name: "Sample",
    role: KindRole::Record,
    export_name: "samples",
    label: "samples",
    view: Some("samples"),
    start: Some("timestamp"),
    end: None,
    named_by: &["name"],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("Sample.id", &SAMPLE_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "Sample.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new(
                "process",
                "Sample.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .place(),
        FieldDescription::new("thread", "Sample.thread", FieldType::Handle(&THREAD_KIND))
            .place(),
        FieldDescription::new("name", "Sample.name", FieldType::Text),
        FieldDescription::new("track_extdata", "Sample.track_extdata", FieldType::Text),
        FieldDescription::new("timestamp", "Sample.timestamp", FieldType::Integer)
            .required(),
        FieldDescription::new("event", "Sample.event", FieldType::Shared(&EVENT_KIND)),
        FieldDescription::new("extdata", "Sample.extdata", FieldType::Text),
        FieldDescription::new("track_ppid", "Sample.track_ppid", FieldType::Integer),
        FieldDescription::new("agent", "Sample.agent", FieldType::Handle(&AGENT_KIND))
            .place(),
        FieldDescription::new("queue", "Sample.queue", FieldType::Handle(&QUEUE_KIND))
            .place(),
        FieldDescription::new("stream", "Sample.stream", FieldType::Handle(&STREAM_KIND))
            .place(),
        FieldDescription::new("track_name", "Sample.track_name", FieldType::Text),
    ],
    generated: &[],
    columns: &[
        FlatColumn::common("id", FlatContent::RowId),
        FlatColumn::common("name", FlatContent::Name),
        FlatColumn::common("category", FlatContent::Field("event.category")),
        FlatColumn::common("start_ns", FlatContent::Field("timestamp")),
        FlatColumn::common("end_ns", FlatContent::Field("timestamp")),
        FlatColumn::common("duration_ns", FlatContent::Duration),
        FlatColumn::common("pid", FlatContent::Field("process.pid")),
        FlatColumn::common("tid", FlatContent::Field("thread.tid")),
        FlatColumn::common("agent", FlatContent::AgentNumber("agent")),
        FlatColumn::common("queue_id", FlatContent::Field("queue")),
        FlatColumn::common("stream_id", FlatContent::Field("stream")),
        FlatColumn::common("event_id", FlatContent::Field("event")),
        FlatColumn::common("stack_id", FlatContent::Field("event.stack_id")),
        FlatColumn::common(
            "parent_stack_id",
            FlatContent::Field("event.parent_stack_id"),
        ),
        FlatColumn::common("details", FlatContent::Field("event.extdata")),
        FlatColumn::own("track_extdata", FlatContent::Field("track_extdata")),
        FlatColumn::own("extdata", FlatContent::Field("extdata")),
        FlatColumn::own("track_ppid", FlatContent::Field("track_ppid")),
        FlatColumn::own("track_name", FlatContent::Field("track_name")),
    ],
};

pub(crate) static PMC_EVENT_KIND: Description = Description {
    name: "PmcEvent",
    role: KindRole::Record,
    export_name: "counter_values",
    label: "counter values",
    view: Some("pmc_events"),
    start: None,
    end: None,
    named_by: &["pmc"],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("PmcEvent.id", &PMC_EVENT_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("event", "PmcEvent.event", FieldType::Shared(&EVENT_KIND)),
        FieldDescription::new("pmc", "PmcEvent.pmc", FieldType::Handle(&PMC_KIND))
            .required()
            .export("counter_id"),
        FieldDescription::new("value", "PmcEvent.value", FieldType::Real),
        FieldDescription::new("extdata", "PmcEvent.extdata", FieldType::Text),
        FieldDescription::new(
            "sample",
            "PmcEvent.sample",
            FieldType::Handle(&SAMPLE_KIND),
        ),
        FieldDescription::new("xcc", "PmcEvent.xcc", FieldType::Integer),
        FieldDescription::new(
            "shader_engine",
            "PmcEvent.shader_engine",
            FieldType::Integer,
        ),
        FieldDescription::new("instance", "PmcEvent.instance", FieldType::Integer),
    ],
    generated: &[],
    columns: &[
        FlatColumn::common("id", FlatContent::RowId),
        FlatColumn::common("name", FlatContent::Name),
        FlatColumn::common("category", FlatContent::Field("event.category")),
        FlatColumn::common("pid", FlatContent::Field("pmc.process.pid")),
        FlatColumn::common("agent", FlatContent::AgentNumber("pmc.agent")),
        FlatColumn::common("event_id", FlatContent::Field("event")),
        FlatColumn::common("stack_id", FlatContent::Field("event.stack_id")),
        FlatColumn::common(
            "parent_stack_id",
            FlatContent::Field("event.parent_stack_id"),
        ),
        FlatColumn::common("details", FlatContent::Field("event.extdata")),
        FlatColumn::own("counter_id", FlatContent::Field("pmc")),
        FlatColumn::own("value", FlatContent::Field("value")),
        FlatColumn::own("extdata", FlatContent::Field("extdata")),
        FlatColumn::own("sample_id", FlatContent::Field("sample")),
        FlatColumn::own("xcc", FlatContent::Field("xcc")),
        FlatColumn::own("shader_engine", FlatContent::Field("shader_engine")),
        FlatColumn::own("instance", FlatContent::Field("instance")),
    ],
};

pub(crate) static KERNEL_DISPATCH_KIND: Description = Description {
    name: "KernelDispatch",
    role: KindRole::Record,
    export_name: "kernel_dispatches",
    label: "kernels",
    view: Some("kernels"),
    start: Some("start"),
    end: Some("end"),
    named_by: &["kernel"],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("KernelDispatch.id", &KERNEL_DISPATCH_KIND),
    parent: None,
    fields: &[
        FieldDescription::new(
                "node",
                "KernelDispatch.node",
                FieldType::Handle(&NODE_KIND),
            )
            .required()
            .place(),
        FieldDescription::new(
                "process",
                "KernelDispatch.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .required()
            .place(),
        FieldDescription::new(
                "thread",
                "KernelDispatch.thread",
                FieldType::Handle(&THREAD_KIND),
            )
            .place(),
        FieldDescription::new(
                "agent",
                "KernelDispatch.agent",
                FieldType::Handle(&AGENT_KIND),
            )
            .required()
            .place(),
        FieldDescription::new(
                "kernel",
                "KernelDispatch.kernel",
                FieldType::Handle(&KERNEL_SYMBOL_KIND),
            )
            .required(),
        FieldDescription::new(
                "dispatch_id",
                "KernelDispatch.dispatch_id",
                FieldType::Unsigned,
            )
            .required(),
        FieldDescription::new(
                "queue",
                "KernelDispatch.queue",
                FieldType::Handle(&QUEUE_KIND),
            )
            .required()
            .place(),
        FieldDescription::new(
                "stream",
                "KernelDispatch.stream",
                FieldType::Handle(&STREAM_KIND),
            )
            .required()
            .place(),
        FieldDescription::new("start", "KernelDispatch.start", FieldType::Integer)
            .required(),
        FieldDescription::new("end", "KernelDispatch.end", FieldType::Integer)
            .required(),
        FieldDescription::new(
                "private_segment_size",
                "KernelDispatch.private_segment_size",
                FieldType::Integer,
            )
            .export("scratch_bytes"),
        FieldDescription::new(
                "group_segment_size",
                "KernelDispatch.group_segment_size",
                FieldType::Integer,
            )
            .export("lds_bytes"),
        FieldDescription::new(
                "workgroup_size_x",
                "KernelDispatch.workgroup_size_x",
                FieldType::Integer,
            )
            .required(),
        FieldDescription::new(
                "workgroup_size_y",
                "KernelDispatch.workgroup_size_y",
                FieldType::Integer,
            )
            .required(),
        FieldDescription::new(
                "workgroup_size_z",
                "KernelDispatch.workgroup_size_z",
                FieldType::Integer,
            )
            .required(),
        FieldDescription::new(
                "grid_size_x",
                "KernelDispatch.grid_size_x",
                FieldType::Integer,
            )
            .required(),
        FieldDescription::new(
                "grid_size_y",
                "KernelDispatch.grid_size_y",
                FieldType::Integer,
            )
            .required(),
        FieldDescription::new(
                "grid_size_z",
                "KernelDispatch.grid_size_z",
                FieldType::Integer,
            )
            .required(),
        FieldDescription::new(
            "region_name",
            "KernelDispatch.region_name",
            FieldType::Text,
        ),
        FieldDescription::new(
            "event",
            "KernelDispatch.event",
            FieldType::Shared(&EVENT_KIND),
        ),
        FieldDescription::new("extdata", "KernelDispatch.extdata", FieldType::Text),
        FieldDescription::new(
            "graph_exec_id",
            "KernelDispatch.graph_exec_id",
            FieldType::Unsigned,
        ),
        FieldDescription::new(
            "graph_node_id",
            "KernelDispatch.graph_node_id",
            FieldType::Unsigned,
        ),
        FieldDescription::new(
            "track_ppid",
            "KernelDispatch.track_ppid",
            FieldType::Integer,
        ),
        FieldDescription::new(
            "track_name",
            "KernelDispatch.track_name",
            FieldType::Text,
        ),
        FieldDescription::new(
            "track_extdata",
            "KernelDispatch.track_extdata",
            FieldType::Text,
        ),
    ],
    generated: &[],
    columns: &[
        FlatColumn::common("id", FlatContent::RowId),
        FlatColumn::common("name", FlatContent::Name),
        FlatColumn::common("category", FlatContent::Field("event.category")),
        FlatColumn::common("start_ns", FlatContent::Field("start")),
        FlatColumn::common("end_ns", FlatContent::Field("end")),
        FlatColumn::common("duration_ns", FlatContent::Duration),
        FlatColumn::common("pid", FlatContent::Field("process.pid")),
        FlatColumn::common("tid", FlatContent::Field("thread.tid")),
        FlatColumn::common("agent", FlatContent::AgentNumber("agent")),
        FlatColumn::common("queue_id", FlatContent::Field("queue")),
        FlatColumn::common("stream_id", FlatContent::Field("stream")),
        FlatColumn::common("event_id", FlatContent::Field("event")),
        FlatColumn::common("stack_id", FlatContent::Field("event.stack_id")),
        FlatColumn::common(
            "parent_stack_id",
            FlatContent::Field("event.parent_stack_id"),
        ),
        FlatColumn::common("details", FlatContent::Field("event.extdata")),
        FlatColumn::own("kernel_id", FlatContent::Field("kernel")),
        FlatColumn::own("dispatch_id", FlatContent::Field("dispatch_id")),
        FlatColumn::own("scratch_bytes", FlatContent::Field("private_segment_size")),
        FlatColumn::own("lds_bytes", FlatContent::Field("group_segment_size")),
        FlatColumn::own("workgroup_size_x", FlatContent::Field("workgroup_size_x")),
        FlatColumn::own("workgroup_size_y", FlatContent::Field("workgroup_size_y")),
        FlatColumn::own("workgroup_size_z", FlatContent::Field("workgroup_size_z")),
        FlatColumn::own("grid_size_x", FlatContent::Field("grid_size_x")),
        FlatColumn::own("grid_size_y", FlatContent::Field("grid_size_y")),
        FlatColumn::own("grid_size_z", FlatContent::Field("grid_size_z")),
        FlatColumn::own("region_name", FlatContent::Field("region_name")),
        FlatColumn::own("extdata", FlatContent::Field("extdata")),
        FlatColumn::own("graph_exec_id", FlatContent::Field("graph_exec_id")),
        FlatColumn::own("graph_node_id", FlatContent::Field("graph_node_id")),
        FlatColumn::own("track_ppid", FlatContent::Field("track_ppid")),
        FlatColumn::own("track_name", FlatContent::Field("track_name")),
        FlatColumn::own("track_extdata", FlatContent::Field("track_extdata")),
    ],
};

pub(crate) static MEMORY_COPY_KIND: Description = Description {
    name: "MemoryCopy",
    role: KindRole::Record,
    export_name: "memory_copies",
    label: "copies",
    view: Some("memory_copies"),
    start: Some("start"),
    end: Some("end"),
    named_by: &["name"],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("MemoryCopy.id", &MEMORY_COPY_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "MemoryCopy.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new(
                "process",
                "MemoryCopy.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .required()
            .place(),
        FieldDescription::new(
                "thread",
                "MemoryCopy.thread",
                FieldType::Handle(&THREAD_KIND),
            )
            .place(),
        FieldDescription::new("start", "MemoryCopy.start", FieldType::Integer)
            .required(),
        FieldDescription::new("end", "MemoryCopy.end", FieldType::Integer).required(),
        FieldDescription::new("name", "MemoryCopy.name", FieldType::Text).required(),
        FieldDescription::new(
                "dst_agent",
                "MemoryCopy.dst_agent",
                FieldType::Handle(&AGENT_KIND),
            )
            .label("destination"),
        FieldDescription::new(
            "dst_address",
            "MemoryCopy.dst_address",
            FieldType::Unsigned,
        ),
        FieldDescription::new(
                "src_agent",
                "MemoryCopy.src_agent",
                FieldType::Handle(&AGENT_KIND),
            )
            .label("source"),
        FieldDescription::new(
            "src_address",
            "MemoryCopy.src_address",
            FieldType::Unsigned,
        ),
        FieldDescription::new("size", "MemoryCopy.size", FieldType::Unsigned)
            .required()
            .export("bytes"),
        FieldDescription::new(
                "queue",
                "MemoryCopy.queue",
                FieldType::Handle(&QUEUE_KIND),
            )
            .place(),
        FieldDescription::new(
                "stream",
                "MemoryCopy.stream",
                FieldType::Handle(&STREAM_KIND),
            )
            .place(),
        FieldDescription::new("region_name", "MemoryCopy.region_name", FieldType::Text),
        FieldDescription::new(
            "event",
            "MemoryCopy.event",
            FieldType::Shared(&EVENT_KIND),
        ),
        FieldDescription::new("extdata", "MemoryCopy.extdata", FieldType::Text),
        FieldDescription::new(
            "graph_exec_id",
            "MemoryCopy.graph_exec_id",
            FieldType::Unsigned,
        ),
        FieldDescription::new(
            "graph_node_id",
            "MemoryCopy.graph_node_id",
            FieldType::Unsigned,
        ),
        FieldDescription::new("track_ppid", "MemoryCopy.track_ppid", FieldType::Integer),
        FieldDescription::new(
                "agent",
                "MemoryCopy.agent",
                FieldType::Handle(&AGENT_KIND),
            )
            .place(),
        FieldDescription::new("track_name", "MemoryCopy.track_name", FieldType::Text),
        FieldDescription::new(
            "track_extdata",
            "MemoryCopy.track_extdata",
            FieldType::Text,
        ),
    ],
    generated: &[],
    columns: &[
        FlatColumn::common("id", FlatContent::RowId),
        FlatColumn::common("name", FlatContent::Name),
        FlatColumn::common("category", FlatContent::Field("event.category")),
        FlatColumn::common("start_ns", FlatContent::Field("start")),
        FlatColumn::common("end_ns", FlatContent::Field("end")),
        FlatColumn::common("duration_ns", FlatContent::Duration),
        FlatColumn::common("pid", FlatContent::Field("process.pid")),
        FlatColumn::common("tid", FlatContent::Field("thread.tid")),
        FlatColumn::common("agent", FlatContent::AgentNumber("agent")),
        FlatColumn::common("queue_id", FlatContent::Field("queue")),
        FlatColumn::common("stream_id", FlatContent::Field("stream")),
        FlatColumn::common("event_id", FlatContent::Field("event")),
        FlatColumn::common("stack_id", FlatContent::Field("event.stack_id")),
        FlatColumn::common(
            "parent_stack_id",
            FlatContent::Field("event.parent_stack_id"),
        ),
        FlatColumn::common("details", FlatContent::Field("event.extdata")),
        FlatColumn::own("dst_agent", FlatContent::AgentNumber("dst_agent")),
        FlatColumn::own("dst_address", FlatContent::Field("dst_address")),
        FlatColumn::own("src_agent", FlatContent::AgentNumber("src_agent")),
        FlatColumn::own("src_address", FlatContent::Field("src_address")),
        FlatColumn::own("bytes", FlatContent::Field("size")),
        FlatColumn::own("region_name", FlatContent::Field("region_name")),
        FlatColumn::own("extdata", FlatContent::Field("extdata")),
        FlatColumn::own("graph_exec_id", FlatContent::Field("graph_exec_id")),
        FlatColumn::own("graph_node_id", FlatContent::Field("graph_node_id")),
        FlatColumn::own("track_ppid", FlatContent::Field("track_ppid")),
        FlatColumn::own("track_name", FlatContent::Field("track_name")),
        FlatColumn::own("track_extdata", FlatContent::Field("track_extdata")),
    ],
};

pub(crate) static MEMORY_ALLOCATION_KIND: Description = Description {
    name: "MemoryAllocation",
    role: KindRole::Record,
    export_name: "memory_allocations",
    label: "allocations",
    view: Some("memory_allocations"),
    start: Some("start"),
    end: Some("end"),
    named_by: &["name"],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("MemoryAllocation.id", &MEMORY_ALLOCATION_KIND),
    parent: None,
    fields: &[
        FieldDescription::new(
                "node",
                "MemoryAllocation.node",
                FieldType::Handle(&NODE_KIND),
            )
            .required()
            .place(),
        FieldDescription::new(
                "process",
                "MemoryAllocation.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .required()
            .place(),
        FieldDescription::new(
                "thread",
                "MemoryAllocation.thread",
                FieldType::Handle(&THREAD_KIND),
            )
            .place(),
        FieldDescription::new(
                "agent",
                "MemoryAllocation.agent",
                FieldType::Handle(&AGENT_KIND),
            )
            .place(),
        FieldDescription::new(
            "type",
            "MemoryAllocation.type",
            FieldType::Choice(
                &[
                    Value::Text("ALLOC"),
                    Value::Text("FREE"),
                    Value::Text("REALLOC"),
                    Value::Text("RECLAIM"),
                ],
            ),
        ),
        FieldDescription::new(
            "level",
            "MemoryAllocation.level",
            FieldType::Choice(
                &[Value::Text("REAL"), Value::Text("VIRTUAL"), Value::Text("SCRATCH")],
            ),
        ),
        FieldDescription::new("start", "MemoryAllocation.start", FieldType::Integer)
            .required(),
        FieldDescription::new("end", "MemoryAllocation.end", FieldType::Integer)
            .required(),
        FieldDescription::new(
            "address",
            "MemoryAllocation.address",
            FieldType::Unsigned,
        ),
        FieldDescription::new("size", "MemoryAllocation.size", FieldType::Unsigned)
            .required()
            .export("bytes"),
        FieldDescription::new(
                "queue",
                "MemoryAllocation.queue",
                FieldType::Handle(&QUEUE_KIND),
            )
            .place(),
        FieldDescription::new(
                "stream",
                "MemoryAllocation.stream",
                FieldType::Handle(&STREAM_KIND),
            )
            .place(),
        FieldDescription::new(
            "event",
            "MemoryAllocation.event",
            FieldType::Shared(&EVENT_KIND),
        ),
        FieldDescription::new("extdata", "MemoryAllocation.extdata", FieldType::Text),
        FieldDescription::new(
            "track_ppid",
            "MemoryAllocation.track_ppid",
            FieldType::Integer,
        ),
        FieldDescription::new(
            "track_name",
            "MemoryAllocation.track_name",
            FieldType::Text,
        ),
        FieldDescription::new(
            "track_extdata",
            "MemoryAllocation.track_extdata",
            FieldType::Text,
        ),
        FieldDescription::new("name", "MemoryAllocation.name", FieldType::Text),
        FieldDescription::new(
            "region_name",
            "MemoryAllocation.region_name",
            FieldType::Text,
        ),
    ],
    generated: &[],
    columns: &[
        FlatColumn::common("id", FlatContent::RowId),
        FlatColumn::common("name", FlatContent::Name),
        FlatColumn::common("category", FlatContent::Field("event.category")),
        FlatColumn::common("start_ns", FlatContent::Field("start")),
        FlatColumn::common("end_ns", FlatContent::Field("end")),
        FlatColumn::common("duration_ns", FlatContent::Duration),
        FlatColumn::common("pid", FlatContent::Field("process.pid")),
        FlatColumn::common("tid", FlatContent::Field("thread.tid")),
        FlatColumn::common("agent", FlatContent::AgentNumber("agent")),
        FlatColumn::common("queue_id", FlatContent::Field("queue")),
        FlatColumn::common("stream_id", FlatContent::Field("stream")),
        FlatColumn::common("event_id", FlatContent::Field("event")),
        FlatColumn::common("stack_id", FlatContent::Field("event.stack_id")),
        FlatColumn::common(
            "parent_stack_id",
            FlatContent::Field("event.parent_stack_id"),
        ),
        FlatColumn::common("details", FlatContent::Field("event.extdata")),
        FlatColumn::own("type", FlatContent::Field("type")),
        FlatColumn::own("level", FlatContent::Field("level")),
        FlatColumn::own("address", FlatContent::Field("address")),
        FlatColumn::own("bytes", FlatContent::Field("size")),
        FlatColumn::own("extdata", FlatContent::Field("extdata")),
        FlatColumn::own("track_ppid", FlatContent::Field("track_ppid")),
        FlatColumn::own("track_name", FlatContent::Field("track_name")),
        FlatColumn::own("track_extdata", FlatContent::Field("track_extdata")),
        FlatColumn::own("region_name", FlatContent::Field("region_name")),
    ],
};

pub(crate) static GRAPH_LAUNCH_KIND: Description = Description {
    name: "GraphLaunch",
    role: KindRole::Record,
    export_name: "graph_launches",
    label: "graph launches",
    view: None,
    start: Some("start"),
    end: Some("end"),
    named_by: &[],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("GraphLaunch.id", &GRAPH_LAUNCH_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "GraphLaunch.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new(
                "process",
                "GraphLaunch.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .required()
            .place(),
        FieldDescription::new(
                "thread",
                "GraphLaunch.thread",
                FieldType::Handle(&THREAD_KIND),
            )
            .place(),
        FieldDescription::new(
                "agent",
                "GraphLaunch.agent",
                FieldType::Handle(&AGENT_KIND),
            )
            .place(),
        FieldDescription::new(
                "queue",
                "GraphLaunch.queue",
                FieldType::Handle(&QUEUE_KIND),
            )
            .place(),
        FieldDescription::new("start", "GraphLaunch.start", FieldType::Integer)
            .required(),
        FieldDescription::new("end", "GraphLaunch.end", FieldType::Integer).required(),
        FieldDescription::new(
                "graph_exec_id",
                "GraphLaunch.graph_exec_id",
                FieldType::Unsigned,
            )
            .required(),
        FieldDescription::new(
                "kernel_dispatch_count",
                "GraphLaunch.kernel_dispatch_count",
                FieldType::Integer,
            )
            .label("kernels"),
        FieldDescription::new(
            "event",
            "GraphLaunch.event",
            FieldType::Shared(&EVENT_KIND),
        ),
        FieldDescription::new("extdata", "GraphLaunch.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[
        FlatColumn::common("id", FlatContent::RowId),
        FlatColumn::common("name", FlatContent::Name),
        FlatColumn::common("category", FlatContent::Field("event.category")),
        FlatColumn::common("start_ns", FlatContent::Field("start")),
        FlatColumn::common("end_ns", FlatContent::Field("end")),
        FlatColumn::common("duration_ns", FlatContent::Duration),
        FlatColumn::common("pid", FlatContent::Field("process.pid")),
        FlatColumn::common("tid", FlatContent::Field("thread.tid")),
        FlatColumn::common("agent", FlatContent::AgentNumber("agent")),
        FlatColumn::common("queue_id", FlatContent::Field("queue")),
        FlatColumn::common("stream_id", FlatContent::Empty(FieldType::Integer)),
        FlatColumn::common("event_id", FlatContent::Field("event")),
        FlatColumn::common("stack_id", FlatContent::Field("event.stack_id")),
        FlatColumn::common(
            "parent_stack_id",
            FlatContent::Field("event.parent_stack_id"),
        ),
        FlatColumn::common("details", FlatContent::Field("event.extdata")),
        FlatColumn::own("graph_exec_id", FlatContent::Field("graph_exec_id")),
        FlatColumn::own(
            "kernel_dispatch_count",
            FlatContent::Field("kernel_dispatch_count"),
        ),
        FlatColumn::own("extdata", FlatContent::Field("extdata")),
    ],
};

pub(crate) static HIP_EVENT_KIND: Description = Description {
    name: "HipEvent",
    role: KindRole::Record,
    export_name: "hip_events",
    label: "HIP events",
    view: None,
    start: Some("start"),
    end: Some("end"),
    named_by: &["name"],
    is_place: false,
    is_interned: false,
    has_own_id: false,
    id: FieldDescription::id("HipEvent.id", &HIP_EVENT_KIND),
    parent: None,
    fields: &[
        FieldDescription::new("node", "HipEvent.node", FieldType::Handle(&NODE_KIND))
            .required()
            .place(),
        FieldDescription::new(
                "process",
                "HipEvent.process",
                FieldType::Handle(&PROCESS_KIND),
            )
            .required()
            .place(),
        FieldDescription::new(
                "thread",
                "HipEvent.thread",
                FieldType::Handle(&THREAD_KIND),
            )
            .place(),
        FieldDescription::new("start", "HipEvent.start", FieldType::Integer).required(),
        FieldDescription::new("end", "HipEvent.end", FieldType::Integer).required(),
        FieldDescription::new("name", "HipEvent.name", FieldType::Text).required(),
        FieldDescription::new("agent", "HipEvent.agent", FieldType::Handle(&AGENT_KIND))
            .place(),
        FieldDescription::new("queue", "HipEvent.queue", FieldType::Handle(&QUEUE_KIND))
            .place(),
        FieldDescription::new(
                "stream",
                "HipEvent.stream",
                FieldType::Handle(&STREAM_KIND),
            )
            .place(),
        FieldDescription::new(
                "hip_event_handle",
                "HipEvent.hip_event_handle",
                FieldType::Unsigned,
            )
            .required(),
        FieldDescription::new(
            "source_queue_id",
            "HipEvent.source_queue_id",
            FieldType::Integer,
        ),
        FieldDescription::new("event", "HipEvent.event", FieldType::Shared(&EVENT_KIND)),
        FieldDescription::new("extdata", "HipEvent.extdata", FieldType::Text),
    ],
    generated: &[],
    columns: &[
        FlatColumn::common("id", FlatContent::RowId),
        FlatColumn::common("name", FlatContent::Name),
        FlatColumn::common("category", FlatContent::Field("event.category")),
        FlatColumn::common("start_ns", FlatContent::Field("start")),
        FlatColumn::common("end_ns", FlatContent::Field("end")),
        FlatColumn::common("duration_ns", FlatContent::Duration),
        FlatColumn::common("pid", FlatContent::Field("process.pid")),
        FlatColumn::common("tid", FlatContent::Field("thread.tid")),
        FlatColumn::common("agent", FlatContent::AgentNumber("agent")),
        FlatColumn::common("queue_id", FlatContent::Field("queue")),
        FlatColumn::common("stream_id", FlatContent::Field("stream")),
        FlatColumn::common("event_id", FlatContent::Field("event")),
        FlatColumn::common("stack_id", FlatContent::Field("event.stack_id")),
        FlatColumn::common(
            "parent_stack_id",
            FlatContent::Field("event.parent_stack_id"),
        ),
        FlatColumn::common("details", FlatContent::Field("event.extdata")),
        FlatColumn::own("hip_event_handle", FlatContent::Field("hip_event_handle")),
        FlatColumn::own("source_queue_id", FlatContent::Field("source_queue_id")),
        FlatColumn::own("extdata", FlatContent::Field("extdata")),
    ],
};
