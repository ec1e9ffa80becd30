# Generated from schema/ by `cargo xtask gen-schema`. Do not edit.
"""Records and the things that they refer to, the same for all versions."""

import dataclasses
import typing

import rocpd_rs

@dataclasses.dataclass(kw_only=True, slots=True)
class Node:
    """A machine on which profiled processes ran."""

    hash: int
    """A hash of the machine id."""
    machine_id: str
    """What identifies the installation, such as the contents of `/etc/machine-id`."""
    system_name: str | None = ...
    """The operating system, as `uname -s` prints it."""
    hostname: str | None = ...
    """The machine's name on the network."""
    release: str | None = ...
    """The kernel release, as `uname -r` prints it."""
    version: str | None = ...
    """The kernel build, as `uname -v` prints it."""
    hardware_name: str | None = ...
    """The processor architecture, as `uname -m` prints it."""
    domain_name: str | None = ...
    """The machine's network domain."""
    name: str | None = ...
    """A label for the machine. Only in 4.0.0."""

@dataclasses.dataclass(kw_only=True, slots=True)
class Process:
    """A profiled process."""

    node: rocpd_rs.Handle[Node]
    """The machine."""
    ppid: int | None = ...
    """The operating system's id of the parent process."""
    pid: int
    """The operating system's id of the process. AMD's readers need the row id to equal it."""
    init: int | None = ...
    """When the profiler started, in nanoseconds."""
    fini: int | None = ...
    """When the profiler stopped, in nanoseconds."""
    start: int | None = ...
    """When it began, in nanoseconds."""
    end: int | None = ...
    """When it ended, in nanoseconds."""
    command: str | None = ...
    """The command line."""
    environment: str | None = ...
    """The environment variables, as a JSON object. They can hold secrets."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""
    name: str | None = ...
    """A label for the process. Only in 4.0.0."""

@dataclasses.dataclass(kw_only=True, slots=True)
class Thread:
    """A thread of a profiled process."""

    node: rocpd_rs.Handle[Node]
    """The machine."""
    ppid: int | None = ...
    """The operating system's id of the parent process."""
    process: rocpd_rs.Handle[Process]
    """The process."""
    tid: int
    """The operating system's id of the thread. AMD's readers need the row id to equal it."""
    name: str | None = ...
    """A label for the thread."""
    start: int | None = ...
    """When it began, in nanoseconds."""
    end: int | None = ...
    """When it ended, in nanoseconds."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class Agent:
    """A device that the runtime knows, such as a CPU socket or a GPU."""

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process]
    """The process."""
    type: typing.Literal["CPU", "GPU", "NIC"] | None = ...
    """The kind of device."""
    absolute_index: int | None = ...
    """Its number among all devices of the machine."""
    logical_index: int | None = ...
    """Its number among the devices that the process can see."""
    type_index: int | None = ...
    """Its number among the devices of its kind."""
    uuid: int | None = ...
    """A device id. Several devices can have the same one."""
    name: str | None = ...
    """The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`."""
    model_name: str | None = ...
    """The model, as the driver reports it."""
    vendor_name: str | None = ...
    """The maker."""
    product_name: str | None = ...
    """The name under which it is sold."""
    user_name: str | None = ...
    """A label for the device. Only in 3.0.0, 3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""
    generic_name: str | None = ...
    """The device's family. For a GPU, the instruction set. Only in 4.0.0."""

@dataclasses.dataclass(kw_only=True, slots=True)
class Queue:
    """A hardware queue that feeds work to an agent. By custom, row 0 is the default queue."""

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process]
    """The process."""
    name: str | None = ...
    """A label, such as `Queue 1`."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class Stream:
    """A stream, in which a program orders its GPU work. By custom, row 0 is the default
    stream.
    """

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process]
    """The process."""
    name: str | None = ...
    """A label, such as `Stream 1`."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class Pmc:
    """The description of a performance counter."""

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process]
    """The process."""
    agent: rocpd_rs.Handle[Agent] | None = ...
    """The device."""
    target_arch: typing.Literal["CPU", "GPU", "NIC"] | None = ...
    """The kind of device that has the counter."""
    event_code: int | None = ...
    """The hardware's number for the counter."""
    instance_id: int | None = ...
    """Which of several like counters this is."""
    name: str
    """The name by which users ask for it."""
    symbol: str
    """The name to use in formulas."""
    description: str | None = ...
    """What it counts, in a line."""
    long_description: str | None = ...
    """What it counts, in full."""
    component: str | None = ...
    """The library that reads it, such as `rocm`."""
    units: str | None = ...
    """The unit of its values."""
    value_type: typing.Literal["ABS", "ACCUM", "RELATIVE"] | None = ...
    """Whether a value stands alone, is a running total, or is a change."""
    block: str | None = ...
    """The hardware block that it belongs to."""
    expression: str | None = ...
    """The formula of a derived counter."""
    is_constant: int | None = ...
    """1 if its value never changes."""
    is_derived: int | None = ...
    """1 if it is computed from other counters."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""
    spm_support: int | None = ...
    """1 if the streaming performance monitor can sample it. Only in 3.0.3, 3.0.4, 3.0.5."""
    xcc: int | None = ...
    """The compute die that was measured. Only in 3.0.5."""
    shader_engine: int | None = ...
    """The shader engine that was measured. Only in 3.0.5."""
    shader_array: int | None = ...
    """The shader array that was measured. Only in 3.0.5."""
    wgp: int | None = ...
    """The workgroup processor that was measured. Only in 3.0.5."""
    instance: int | None = ...
    """Which copy of the hardware block was measured. Only in 3.0.5."""
    qualifier: str | None = ...
    """A suffix that narrows what is counted. Only in 4.0.0."""

@dataclasses.dataclass(kw_only=True, slots=True)
class CodeObject:
    """A binary of GPU code that a process loaded."""

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process]
    """The process."""
    agent: rocpd_rs.Handle[Agent] | None = ...
    """The device."""
    uri: str | None = ...
    """Where it was loaded from."""
    load_base: int | None = ...
    """The address at which it was loaded."""
    load_size: int | None = ...
    """How many bytes it occupies."""
    load_delta: int | None = ...
    """The loaded address minus the address in the binary."""
    storage_type: typing.Literal["FILE", "MEMORY"] | None = ...
    """Whether it came from a file or from memory."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class KernelSymbol:
    """A kernel in a code object."""

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process]
    """The process."""
    code_object: rocpd_rs.Handle[CodeObject]
    """The binary that holds it."""
    kernel_name: str | None = ...
    """The symbol as the linker knows it."""
    display_name: str | None = ...
    """The demangled name, which reports show."""
    kernel_object: int | None = ...
    """The address of its kernel descriptor."""
    kernarg_segment_size: int | None = ...
    """The size of its arguments, in bytes."""
    kernarg_segment_alignment: int | None = ...
    """The alignment of its arguments, in bytes."""
    group_segment_size: int | None = ...
    """The local data share that a workgroup always needs, in bytes."""
    private_segment_size: int | None = ...
    """The scratch memory that a work-item always needs, in bytes."""
    sgpr_count: int | None = ...
    """How many scalar registers it uses."""
    arch_vgpr_count: int | None = ...
    """How many vector registers it uses."""
    accum_vgpr_count: int | None = ...
    """How many accumulation registers it uses."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class InternedString:
    """A piece of text that other tables refer to, stored once."""

    string: str
    """The text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class Track:
    """A row of a timeline: the context that the records on it have in common."""

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process] | None = ...
    """The process."""
    thread: rocpd_rs.Handle[Thread] | None = ...
    """The host thread."""
    name: str | None = ...
    """The track's name, which also names the samples on it."""
    extdata: str | None = ...
    """Anything else that the profiler knew of the track, as JSON text."""
    ppid: int | None = ...
    """The operating system's id of the parent process. Only in 4.0.0."""
    agent: rocpd_rs.Handle[Agent] | None = ...
    """The device. Only in 4.0.0."""
    queue: rocpd_rs.Handle[Queue] | None = ...
    """The hardware queue. Only in 4.0.0."""
    stream: rocpd_rs.Handle[Stream] | None = ...
    """The stream. Only in 4.0.0."""

@dataclasses.dataclass(kw_only=True, slots=True)
class Category:
    """A class of events, such as the calls of one API. Names may repeat. It has a table of its
    own only in 4.0.0.
    """

    name: str
    """The category, such as `HIP_RUNTIME_API`."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class AddressRange:
    """A span of addresses in a loaded binary. The checks compare signed numbers, so a span
    cannot cross 2^63. It has a table of its own only in 4.0.0.
    """

    node: rocpd_rs.Handle[Node] | None = ...
    """The machine. Leave it out for that of the enclosing record, or for the only one there
    is.
    """
    process: rocpd_rs.Handle[Process] | None = ...
    """The process. Leave it out for that of the enclosing record, or for the only one there
    is.
    """
    address_base: int | None = ...
    """The address at which the binary was loaded."""
    address_low: int | None = ...
    """The first address, base included."""
    address_high: int | None = ...
    """The last address, base included."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class SourceCode:
    """An excerpt of source code, with the instructions that it compiled to. It has a table of
    its own only in 4.0.0.
    """

    node: rocpd_rs.Handle[Node] | None = ...
    """The machine. Leave it out for that of the enclosing record, or for the only one there
    is.
    """
    process: rocpd_rs.Handle[Process] | None = ...
    """The process. Leave it out for that of the enclosing record, or for the only one there
    is.
    """
    address: AddressRange | None = ...
    """The addresses that it covers."""
    file: str | None = ...
    """The path of the source file."""
    line_number: int | None = ...
    """The number of the excerpt's first line."""
    lines: str | None = ...
    """The source lines, as a JSON array of strings."""
    instructions: str | None = ...
    """The instructions, as a JSON array of strings."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class ProgramCounter:
    """A place in a program: a function and, where known, its file and line. It has a table of
    its own only in 4.0.0.
    """

    node: rocpd_rs.Handle[Node] | None = ...
    """The machine. Leave it out for that of the enclosing record, or for the only one there
    is.
    """
    process: rocpd_rs.Handle[Process] | None = ...
    """The process. Leave it out for that of the enclosing record, or for the only one there
    is.
    """
    function: str
    """The function's name."""
    address: AddressRange | None = ...
    """The addresses that it covers."""
    file: str | None = ...
    """The path of the source file."""
    line: int | None = ...
    """The line in that file."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class Arg:
    """An argument of the call that an event describes."""

    position: int | None = ...
    """Its place in the argument list, from 0. Leave it out for the element's place in its
    list.
    """
    type: str
    """The name of its type."""
    name: str
    """The name of the parameter."""
    value: str | None = ...
    """The value, as text."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class LineInfo:
    """A source location that an event is attributed to. It has a table of its own only in
    4.0.0.
    """

    source_code: SourceCode | None = ...
    """The source text."""
    pc: ProgramCounter | None = ...
    """The place in the program."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class Frame:
    """A frame of an event's call stack. It has a table of its own only in 4.0.0."""

    pc: ProgramCounter | None = ...
    """The place in the program."""
    depth: int | None = ...
    """Its distance from the innermost frame, which is 0. Leave it out for the element's place
    in its list.
    """
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class Event:
    """What every kind of record has in common. Several records can share an event, and the
    data views show only records that have one.
    """

    category: str | None = ...
    """The class of the event, such as `HIP_RUNTIME_API`."""
    stack_id: int | None = ...
    """Links a call to the GPU work that it caused: both have the same value. 0 means none."""
    parent_stack_id: int | None = ...
    """The `stack_id` of the enclosing call. GPU work may repeat its own."""
    correlation_id: int | None = ...
    """An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use
    `stack_id`.
    """
    call_stack: list[Frame] = ...
    """The call stack, innermost frame first."""
    call_stack_json: str | None = ...
    """The stored JSON of `call_stack`, where it says more than that list can. Only in 3.0.0,
    3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    """
    line_info: list[LineInfo] = ...
    """The source locations that the event is attributed to."""
    line_info_json: str | None = ...
    """The stored JSON of `line_info`, where it says more than that list can. Only in 3.0.0,
    3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    """
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""
    args: list[Arg] = ...
    """A list, in which each element is: an argument of the call that an event describes."""
    category_extdata: str | None = ...
    """Of `category`: anything else that the profiler knew, as JSON text. Only in 4.0.0."""

@dataclasses.dataclass(kw_only=True, slots=True)
class Region:
    """A span of time on a host thread, such as an API call or a marked range."""

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process]
    """The process."""
    thread: rocpd_rs.Handle[Thread]
    """The host thread."""
    start: int
    """When it began, in nanoseconds."""
    end: int
    """When it ended, in nanoseconds."""
    name: str
    """The function that was called, or the label of the range."""
    event: Event | rocpd_rs.Handle[Event] | None = ...
    """The event, which holds the category and the correlation ids."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""
    track_ppid: int | None = ...
    """The operating system's id of the parent process. Only in 4.0.0."""
    agent: rocpd_rs.Handle[Agent] | None = ...
    """The device. Only in 4.0.0."""
    queue: rocpd_rs.Handle[Queue] | None = ...
    """The hardware queue. Only in 4.0.0."""
    stream: rocpd_rs.Handle[Stream] | None = ...
    """The stream. Only in 4.0.0."""
    track_name: str | None = ...
    """The track's name. Only in 4.0.0."""
    track_extdata: str | None = ...
    """Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0."""

@dataclasses.dataclass(kw_only=True, slots=True)
class Sample:
    """An instant on a track, such as a marker or the moment at which a counter was read."""

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process] | None = ...
    """The process."""
    thread: rocpd_rs.Handle[Thread] | None = ...
    """The host thread."""
    name: str | None = ...
    """The track's name, which also names the samples on it."""
    track_extdata: str | None = ...
    """Anything else that the profiler knew of the track, as JSON text."""
    timestamp: int
    """When it happened, in nanoseconds."""
    event: Event | rocpd_rs.Handle[Event] | None = ...
    """The event, which holds the category and the correlation ids."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""
    track_ppid: int | None = ...
    """The operating system's id of the parent process. Only in 4.0.0."""
    agent: rocpd_rs.Handle[Agent] | None = ...
    """The device. Only in 4.0.0."""
    queue: rocpd_rs.Handle[Queue] | None = ...
    """The hardware queue. Only in 4.0.0."""
    stream: rocpd_rs.Handle[Stream] | None = ...
    """The stream. Only in 4.0.0."""
    track_name: str | None = ...
    """The track's name. Leave it out where it equals `name`. Only in 4.0.0."""

@dataclasses.dataclass(kw_only=True, slots=True)
class PmcEvent:
    """One value of a counter. It has no time of its own, and takes that of the dispatch or
    sample whose event it shares. A dispatch has one value for each hardware instance: add
    them up.
    """

    event: Event | rocpd_rs.Handle[Event] | None = ...
    """The event of the dispatch or sample that was measured."""
    pmc: rocpd_rs.Handle[Pmc]
    """The counter."""
    value: float | None = ...
    """What the counter read."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""
    sample: rocpd_rs.Handle[Sample] | None = ...
    """The sample that gives the time of a streamed value. Only in 3.0.3, 3.0.4, 3.0.5."""
    xcc: int | None = ...
    """The compute die that was measured. Only in 3.0.3, 3.0.4."""
    shader_engine: int | None = ...
    """The shader engine that was measured. Only in 3.0.3, 3.0.4."""
    instance: int | None = ...
    """Which copy of the hardware block was measured. Only in 3.0.3, 3.0.4."""

@dataclasses.dataclass(kw_only=True, slots=True)
class KernelDispatch:
    """One run of a kernel on a GPU."""

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process]
    """The process."""
    thread: rocpd_rs.Handle[Thread] | None = ...
    """The host thread that launched it."""
    agent: rocpd_rs.Handle[Agent]
    """The device."""
    kernel: rocpd_rs.Handle[KernelSymbol]
    """The kernel that ran."""
    dispatch_id: int
    """The runtime's number for this dispatch."""
    queue: rocpd_rs.Handle[Queue]
    """The hardware queue."""
    stream: rocpd_rs.Handle[Stream]
    """The stream."""
    start: int
    """When it began, in nanoseconds."""
    end: int
    """When it ended, in nanoseconds."""
    private_segment_size: int | None = ...
    """The scratch memory of a work-item in this run, in bytes."""
    group_segment_size: int | None = ...
    """The local data share of a workgroup in this run, in bytes."""
    workgroup_size_x: int
    """The work-items in a workgroup, along x."""
    workgroup_size_y: int
    """The work-items in a workgroup, along y."""
    workgroup_size_z: int
    """The work-items in a workgroup, along z."""
    grid_size_x: int
    """The work-items, not workgroups, in the grid along x."""
    grid_size_y: int
    """The work-items, not workgroups, in the grid along y."""
    grid_size_z: int
    """The work-items, not workgroups, in the grid along z."""
    region_name: str | None = ...
    """The label of the marked range that was open at the launch. The `kernels` view hides a
    row in which this is NULL, so no label is stored as empty text.
    """
    event: Event | rocpd_rs.Handle[Event] | None = ...
    """The event, which holds the category and the correlation ids."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""
    graph_exec_id: int | None = ...
    """The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5."""
    graph_node_id: int | None = ...
    """The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5."""
    track_ppid: int | None = ...
    """The operating system's id of the parent process. Only in 4.0.0."""
    track_name: str | None = ...
    """The track's name. Only in 4.0.0."""
    track_extdata: str | None = ...
    """Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0."""

@dataclasses.dataclass(kw_only=True, slots=True)
class MemoryCopy:
    """A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`."""

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process]
    """The process."""
    thread: rocpd_rs.Handle[Thread] | None = ...
    """The host thread."""
    start: int
    """When it began, in nanoseconds."""
    end: int
    """When it ended, in nanoseconds."""
    name: str
    """The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`."""
    dst_agent: rocpd_rs.Handle[Agent] | None = ...
    """The device that received the bytes."""
    dst_address: int | None = ...
    """Where the bytes went."""
    src_agent: rocpd_rs.Handle[Agent] | None = ...
    """The device that sent the bytes."""
    src_address: int | None = ...
    """Where the bytes came from."""
    size: int
    """The amount of memory, in bytes."""
    queue: rocpd_rs.Handle[Queue] | None = ...
    """The hardware queue."""
    stream: rocpd_rs.Handle[Stream] | None = ...
    """The stream."""
    region_name: str | None = ...
    """The label of the marked range that was open when this was requested."""
    event: Event | rocpd_rs.Handle[Event] | None = ...
    """The event, which holds the category and the correlation ids."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""
    graph_exec_id: int | None = ...
    """The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5."""
    graph_node_id: int | None = ...
    """The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5."""
    track_ppid: int | None = ...
    """The operating system's id of the parent process. Only in 4.0.0."""
    agent: rocpd_rs.Handle[Agent] | None = ...
    """The device. Leave it out where it equals `dst_agent`. Only in 4.0.0."""
    track_name: str | None = ...
    """The track's name. Only in 4.0.0."""
    track_extdata: str | None = ...
    """Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0."""

@dataclasses.dataclass(kw_only=True, slots=True)
class MemoryAllocation:
    """A call that reserved or released memory."""

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process]
    """The process."""
    thread: rocpd_rs.Handle[Thread] | None = ...
    """The host thread."""
    agent: rocpd_rs.Handle[Agent] | None = ...
    """The device."""
    type: typing.Literal["ALLOC", "FREE", "REALLOC", "RECLAIM"] | None = ...
    """What was done. Pair a `FREE` with its allocation by address, since it may have no size."""
    level: typing.Literal["REAL", "VIRTUAL", "SCRATCH"] | None = ...
    """Ordinary memory, a virtual range, or a kernel's scratch space."""
    start: int
    """When it began, in nanoseconds."""
    end: int
    """When it ended, in nanoseconds."""
    address: int | None = ...
    """Where the memory begins."""
    size: int
    """The amount of memory, in bytes."""
    queue: rocpd_rs.Handle[Queue] | None = ...
    """The hardware queue."""
    stream: rocpd_rs.Handle[Stream] | None = ...
    """The stream."""
    event: Event | rocpd_rs.Handle[Event] | None = ...
    """The event, which holds the category and the correlation ids."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""
    track_ppid: int | None = ...
    """The operating system's id of the parent process. Only in 4.0.0."""
    track_name: str | None = ...
    """The track's name. Only in 4.0.0."""
    track_extdata: str | None = ...
    """Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0."""
    name: str | None = ...
    """The operation, such as `MEMORY_ALLOCATION_ALLOCATE`. Only in 4.0.0."""
    region_name: str | None = ...
    """The label of the marked range that was open when this was requested. Only in 4.0.0."""

@dataclasses.dataclass(kw_only=True, slots=True)
class GraphLaunch:
    """One launch of an instantiated HIP graph. It has a table of its own only in 3.0.2, 3.0.3,
    3.0.4, 3.0.5.
    """

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process]
    """The process."""
    thread: rocpd_rs.Handle[Thread] | None = ...
    """The host thread."""
    agent: rocpd_rs.Handle[Agent] | None = ...
    """The device."""
    queue: rocpd_rs.Handle[Queue] | None = ...
    """The hardware queue."""
    start: int
    """When it began, in nanoseconds."""
    end: int
    """When it ended, in nanoseconds."""
    graph_exec_id: int
    """The instantiated graph that was launched."""
    kernel_dispatch_count: int | None = ...
    """How many kernels the launch ran."""
    event: Event | rocpd_rs.Handle[Event] | None = ...
    """The event, which holds the category and the correlation ids."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""

@dataclasses.dataclass(kw_only=True, slots=True)
class HipEvent:
    """An operation on a HIP event, such as recording it or waiting for it. It has a table of
    its own only in 3.0.4, 3.0.5.
    """

    node: rocpd_rs.Handle[Node]
    """The machine."""
    process: rocpd_rs.Handle[Process]
    """The process."""
    thread: rocpd_rs.Handle[Thread] | None = ...
    """The host thread."""
    start: int
    """When it began, in nanoseconds."""
    end: int
    """When it ended, in nanoseconds."""
    name: str
    """The operation."""
    agent: rocpd_rs.Handle[Agent] | None = ...
    """The device."""
    queue: rocpd_rs.Handle[Queue] | None = ...
    """The hardware queue."""
    stream: rocpd_rs.Handle[Stream] | None = ...
    """The stream."""
    hip_event_handle: int
    """The program's handle of the HIP event."""
    source_queue_id: int | None = ...
    """The row id of the queue on which the awaited event was recorded. No key enforces it."""
    event: Event | rocpd_rs.Handle[Event] | None = ...
    """The event, which holds the category and the correlation ids."""
    extdata: str | None = ...
    """Anything else that the profiler knew, as JSON text."""
