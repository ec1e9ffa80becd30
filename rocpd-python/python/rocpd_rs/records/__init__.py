# Generated from schema/ by `cargo xtask gen-schema`. Do not edit.
"""Records and the things that they refer to, the same for all versions."""

from __future__ import annotations

import dataclasses
import typing

import rocpd_rs


@dataclasses.dataclass(kw_only=True, slots=True)
class Node:
    """A machine on which profiled processes ran.

    Attributes:
        hash: A hash of the machine id.
        machine_id: What identifies the installation, such as the contents of
            `/etc/machine-id`.
        system_name: The operating system, as `uname -s` prints it.
        hostname: The machine's name on the network.
        release: The kernel release, as `uname -r` prints it.
        version: The kernel build, as `uname -v` prints it.
        hardware_name: The processor architecture, as `uname -m` prints it.
        domain_name: The machine's network domain.
        name: A label for the machine. Only in 4.0.0.
    """

    hash: int
    machine_id: str
    system_name: str | None = None
    hostname: str | None = None
    release: str | None = None
    version: str | None = None
    hardware_name: str | None = None
    domain_name: str | None = None
    name: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class Process:
    """A profiled process.

    Attributes:
        node: The machine.
        ppid: The operating system's id of the parent process.
        pid: The operating system's id of the process. AMD's readers need the row id to
            equal it.
        init: When the profiler started, in nanoseconds.
        fini: When the profiler stopped, in nanoseconds.
        start: When it began, in nanoseconds.
        end: When it ended, in nanoseconds.
        command: The command line.
        environment: The environment variables, as a JSON object. They can hold secrets.
        extdata: Anything else that the profiler knew, as JSON text.
        name: A label for the process. Only in 4.0.0.
    """

    node: rocpd_rs.Handle[Node]
    ppid: int | None = None
    pid: int
    init: int | None = None
    fini: int | None = None
    start: int | None = None
    end: int | None = None
    command: str | None = None
    environment: str | None = None
    extdata: str | None = None
    name: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class Thread:
    """A thread of a profiled process.

    Attributes:
        node: The machine.
        ppid: The operating system's id of the parent process.
        process: The process.
        tid: The operating system's id of the thread. AMD's readers need the row id to equal
            it.
        name: A label for the thread.
        start: When it began, in nanoseconds.
        end: When it ended, in nanoseconds.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    node: rocpd_rs.Handle[Node]
    ppid: int | None = None
    process: rocpd_rs.Handle[Process]
    tid: int
    name: str | None = None
    start: int | None = None
    end: int | None = None
    extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class Agent:
    """A device that the runtime knows, such as a CPU socket or a GPU.

    Attributes:
        node: The machine.
        process: The process.
        type: The kind of device.
        absolute_index: Its number among all devices of the machine.
        logical_index: Its number among the devices that the process can see.
        type_index: Its number among the devices of its kind.
        uuid: A device id. Several devices can have the same one.
        name: The device's name. For a GPU, rocprofv3 gives the instruction set, such as
            `gfx942`.
        model_name: The model, as the driver reports it.
        vendor_name: The maker.
        product_name: The name under which it is sold.
        user_name: A label for the device. Only in 3.0.0, 3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5.
        extdata: Anything else that the profiler knew, as JSON text.
        generic_name: The device's family. For a GPU, the instruction set. Only in 4.0.0.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process]
    type: typing.Literal["CPU", "GPU", "NIC"] | None = None
    absolute_index: int | None = None
    logical_index: int | None = None
    type_index: int | None = None
    uuid: int | None = None
    name: str | None = None
    model_name: str | None = None
    vendor_name: str | None = None
    product_name: str | None = None
    user_name: str | None = None
    extdata: str | None = None
    generic_name: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class Queue:
    """A hardware queue that feeds work to an agent. By custom, row 0 is the default queue.

    Attributes:
        node: The machine.
        process: The process.
        name: A label, such as `Queue 1`.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process]
    name: str | None = None
    extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class Stream:
    """A stream, in which a program orders its GPU work. By custom, row 0 is the default
    stream.

    Attributes:
        node: The machine.
        process: The process.
        name: A label, such as `Stream 1`.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process]
    name: str | None = None
    extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class Pmc:
    """The description of a performance counter.

    Attributes:
        node: The machine.
        process: The process.
        agent: The device.
        target_arch: The kind of device that has the counter.
        event_code: The hardware's number for the counter.
        instance_id: Which of several like counters this is.
        name: The name by which users ask for it.
        symbol: The name to use in formulas.
        description: What it counts, in a line.
        long_description: What it counts, in full.
        component: The library that reads it, such as `rocm`.
        units: The unit of its values.
        value_type: Whether a value stands alone, is a running total, or is a change.
        block: The hardware block that it belongs to.
        expression: The formula of a derived counter.
        is_constant: 1 if its value never changes.
        is_derived: 1 if it is computed from other counters.
        extdata: Anything else that the profiler knew, as JSON text.
        spm_support: 1 if the streaming performance monitor can sample it. Only in 3.0.3,
            3.0.4, 3.0.5.
        xcc: The compute die that was measured. Only in 3.0.5.
        shader_engine: The shader engine that was measured. Only in 3.0.5.
        shader_array: The shader array that was measured. Only in 3.0.5.
        wgp: The workgroup processor that was measured. Only in 3.0.5.
        instance: Which copy of the hardware block was measured. Only in 3.0.5.
        qualifier: A suffix that narrows what is counted. Only in 4.0.0.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process]
    agent: rocpd_rs.Handle[Agent] | None = None
    target_arch: typing.Literal["CPU", "GPU", "NIC"] | None = None
    event_code: int | None = None
    instance_id: int | None = None
    name: str
    symbol: str
    description: str | None = None
    long_description: str | None = None
    component: str | None = None
    units: str | None = None
    value_type: typing.Literal["ABS", "ACCUM", "RELATIVE"] | None = None
    block: str | None = None
    expression: str | None = None
    is_constant: int | None = None
    is_derived: int | None = None
    extdata: str | None = None
    spm_support: int | None = None
    xcc: int | None = None
    shader_engine: int | None = None
    shader_array: int | None = None
    wgp: int | None = None
    instance: int | None = None
    qualifier: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class CodeObject:
    """A binary of GPU code that a process loaded.

    Attributes:
        node: The machine.
        process: The process.
        agent: The device.
        uri: Where it was loaded from.
        load_base: The address at which it was loaded.
        load_size: How many bytes it occupies.
        load_delta: The loaded address minus the address in the binary.
        storage_type: Whether it came from a file or from memory.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process]
    agent: rocpd_rs.Handle[Agent] | None = None
    uri: str | None = None
    load_base: int | None = None
    load_size: int | None = None
    load_delta: int | None = None
    storage_type: typing.Literal["FILE", "MEMORY"] | None = None
    extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class KernelSymbol:
    """A kernel in a code object.

    Attributes:
        node: The machine.
        process: The process.
        code_object: The binary that holds it.
        kernel_name: The symbol as the linker knows it.
        display_name: The demangled name, which reports show.
        kernel_object: The address of its kernel descriptor.
        kernarg_segment_size: The size of its arguments, in bytes.
        kernarg_segment_alignment: The alignment of its arguments, in bytes.
        group_segment_size: The local data share that a workgroup always needs, in bytes.
        private_segment_size: The scratch memory that a work-item always needs, in bytes.
        sgpr_count: How many scalar registers it uses.
        arch_vgpr_count: How many vector registers it uses.
        accum_vgpr_count: How many accumulation registers it uses.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process]
    code_object: rocpd_rs.Handle[CodeObject]
    kernel_name: str | None = None
    display_name: str | None = None
    kernel_object: int | None = None
    kernarg_segment_size: int | None = None
    kernarg_segment_alignment: int | None = None
    group_segment_size: int | None = None
    private_segment_size: int | None = None
    sgpr_count: int | None = None
    arch_vgpr_count: int | None = None
    accum_vgpr_count: int | None = None
    extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class InternedString:
    """A piece of text that other tables refer to, stored once.

    Attributes:
        string: The text.
    """

    string: str


@dataclasses.dataclass(kw_only=True, slots=True)
class Track:
    """A row of a timeline: the context that the records on it have in common.

    Attributes:
        node: The machine.
        process: The process.
        thread: The host thread.
        name: The track's name, which also names the samples on it.
        extdata: Anything else that the profiler knew of the track, as JSON text.
        ppid: The operating system's id of the parent process. Only in 4.0.0.
        agent: The device. Only in 4.0.0.
        queue: The hardware queue. Only in 4.0.0.
        stream: The stream. Only in 4.0.0.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process] | None = None
    thread: rocpd_rs.Handle[Thread] | None = None
    name: str | None = None
    extdata: str | None = None
    ppid: int | None = None
    agent: rocpd_rs.Handle[Agent] | None = None
    queue: rocpd_rs.Handle[Queue] | None = None
    stream: rocpd_rs.Handle[Stream] | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class Category:
    """A class of events, such as the calls of one API. Names may repeat. It has a table of its
    own only in 4.0.0.

    Attributes:
        name: The category, such as `HIP_RUNTIME_API`.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    name: str
    extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class AddressRange:
    """A span of addresses in a loaded binary. The checks compare signed numbers, so a span
    cannot cross 2^63. It has a table of its own only in 4.0.0.

    Attributes:
        node: The machine. Leave it out for that of the enclosing record, or for the only
            one there is.
        process: The process. Leave it out for that of the enclosing record, or for the only
            one there is.
        address_base: The address at which the binary was loaded.
        address_low: The first address, base included.
        address_high: The last address, base included.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    node: rocpd_rs.Handle[Node] | None = None
    process: rocpd_rs.Handle[Process] | None = None
    address_base: int | None = None
    address_low: int | None = None
    address_high: int | None = None
    extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class SourceCode:
    """An excerpt of source code, with the instructions that it compiled to. It has a table of
    its own only in 4.0.0.

    Attributes:
        node: The machine. Leave it out for that of the enclosing record, or for the only
            one there is.
        process: The process. Leave it out for that of the enclosing record, or for the only
            one there is.
        address: The addresses that it covers.
        file: The path of the source file.
        line_number: The number of the excerpt's first line.
        lines: The source lines, as a JSON array of strings.
        instructions: The instructions, as a JSON array of strings.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    node: rocpd_rs.Handle[Node] | None = None
    process: rocpd_rs.Handle[Process] | None = None
    address: AddressRange | None = None
    file: str | None = None
    line_number: int | None = None
    lines: str | None = None
    instructions: str | None = None
    extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class ProgramCounter:
    """A place in a program: a function and, where known, its file and line. It has a table of
    its own only in 4.0.0.

    Attributes:
        node: The machine. Leave it out for that of the enclosing record, or for the only
            one there is.
        process: The process. Leave it out for that of the enclosing record, or for the only
            one there is.
        function: The function's name.
        address: The addresses that it covers.
        file: The path of the source file.
        line: The line in that file.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    node: rocpd_rs.Handle[Node] | None = None
    process: rocpd_rs.Handle[Process] | None = None
    function: str
    address: AddressRange | None = None
    file: str | None = None
    line: int | None = None
    extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class Arg:
    """An argument of the call that an event describes.

    Attributes:
        position: Its place in the argument list, from 0. Leave it out for the element's
            place in its list.
        type: The name of its type.
        name: The name of the parameter.
        value: The value, as text.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    position: int | None = None
    type: str
    name: str
    value: str | None = None
    extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class LineInfo:
    """A source location that an event is attributed to. It has a table of its own only in
    4.0.0.

    Attributes:
        source_code: The source text.
        pc: The place in the program.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    source_code: SourceCode | None = None
    pc: ProgramCounter | None = None
    extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class Frame:
    """A frame of an event's call stack. It has a table of its own only in 4.0.0.

    Attributes:
        pc: The place in the program.
        depth: Its distance from the innermost frame, which is 0. Leave it out for the
            element's place in its list.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    pc: ProgramCounter | None = None
    depth: int | None = None
    extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class Event:
    """What every kind of record has in common. Several records can share an event, and the
    data views show only records that have one.

    Attributes:
        category: The class of the event, such as `HIP_RUNTIME_API`.
        stack_id: Links a call to the GPU work that it caused: both have the same value. 0
            means none.
        parent_stack_id: The `stack_id` of the enclosing call. GPU work may repeat its own.
        correlation_id: An id chosen by the profiling tool, usually 0. To link a launch to
            its kernel, use `stack_id`.
        call_stack: The call stack, innermost frame first.
        call_stack_json: The stored JSON of `call_stack`, where it says more than that list
            can. Only in 3.0.0, 3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5.
        line_info: The source locations that the event is attributed to.
        line_info_json: The stored JSON of `line_info`, where it says more than that list
            can. Only in 3.0.0, 3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5.
        extdata: Anything else that the profiler knew, as JSON text.
        args: A list, in which each element is: an argument of the call that an event
            describes.
        category_extdata: Of `category`: anything else that the profiler knew, as JSON text.
            Only in 4.0.0.
    """

    category: str | None = None
    stack_id: int | None = None
    parent_stack_id: int | None = None
    correlation_id: int | None = None
    call_stack: list[Frame] = dataclasses.field(default_factory=list)
    call_stack_json: str | None = None
    line_info: list[LineInfo] = dataclasses.field(default_factory=list)
    line_info_json: str | None = None
    extdata: str | None = None
    args: list[Arg] = dataclasses.field(default_factory=list)
    category_extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class Region:
    """A span of time on a host thread, such as an API call or a marked range.

    Attributes:
        node: The machine.
        process: The process.
        thread: The host thread.
        start: When it began, in nanoseconds.
        end: When it ended, in nanoseconds.
        name: The function that was called, or the label of the range.
        event: The event, which holds the category and the correlation ids.
        extdata: Anything else that the profiler knew, as JSON text.
        track_ppid: The operating system's id of the parent process. Only in 4.0.0.
        agent: The device. Only in 4.0.0.
        queue: The hardware queue. Only in 4.0.0.
        stream: The stream. Only in 4.0.0.
        track_name: The track's name. Only in 4.0.0.
        track_extdata: Anything else that the profiler knew of the track, as JSON text. Only
            in 4.0.0.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process]
    thread: rocpd_rs.Handle[Thread]
    start: int
    end: int
    name: str
    event: Event | rocpd_rs.Handle[Event] | None = None
    extdata: str | None = None
    track_ppid: int | None = None
    agent: rocpd_rs.Handle[Agent] | None = None
    queue: rocpd_rs.Handle[Queue] | None = None
    stream: rocpd_rs.Handle[Stream] | None = None
    track_name: str | None = None
    track_extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class Sample:
    """An instant on a track, such as a marker or the moment at which a counter was read.

    Attributes:
        node: The machine.
        process: The process.
        thread: The host thread.
        name: The track's name, which also names the samples on it.
        track_extdata: Anything else that the profiler knew of the track, as JSON text.
        timestamp: When it happened, in nanoseconds.
        event: The event, which holds the category and the correlation ids.
        extdata: Anything else that the profiler knew, as JSON text.
        track_ppid: The operating system's id of the parent process. Only in 4.0.0.
        agent: The device. Only in 4.0.0.
        queue: The hardware queue. Only in 4.0.0.
        stream: The stream. Only in 4.0.0.
        track_name: The track's name. Leave it out where it equals `name`. Only in 4.0.0.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process] | None = None
    thread: rocpd_rs.Handle[Thread] | None = None
    name: str | None = None
    track_extdata: str | None = None
    timestamp: int
    event: Event | rocpd_rs.Handle[Event] | None = None
    extdata: str | None = None
    track_ppid: int | None = None
    agent: rocpd_rs.Handle[Agent] | None = None
    queue: rocpd_rs.Handle[Queue] | None = None
    stream: rocpd_rs.Handle[Stream] | None = None
    track_name: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class PmcEvent:
    """One value of a counter. It has no time of its own, and takes that of the dispatch or
    sample whose event it shares. A dispatch has one value for each hardware instance: add
    them up.

    Attributes:
        event: The event of the dispatch or sample that was measured.
        pmc: The counter.
        value: What the counter read.
        extdata: Anything else that the profiler knew, as JSON text.
        sample: The sample that gives the time of a streamed value. Only in 3.0.3, 3.0.4,
            3.0.5.
        xcc: The compute die that was measured. Only in 3.0.3, 3.0.4.
        shader_engine: The shader engine that was measured. Only in 3.0.3, 3.0.4.
        instance: Which copy of the hardware block was measured. Only in 3.0.3, 3.0.4.
    """

    event: Event | rocpd_rs.Handle[Event] | None = None
    pmc: rocpd_rs.Handle[Pmc]
    value: float | None = None
    extdata: str | None = None
    sample: rocpd_rs.Handle[Sample] | None = None
    xcc: int | None = None
    shader_engine: int | None = None
    instance: int | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class KernelDispatch:
    """One run of a kernel on a GPU.

    Attributes:
        node: The machine.
        process: The process.
        thread: The host thread that launched it.
        agent: The device.
        kernel: The kernel that ran.
        dispatch_id: The runtime's number for this dispatch.
        queue: The hardware queue.
        stream: The stream.
        start: When it began, in nanoseconds.
        end: When it ended, in nanoseconds.
        private_segment_size: The scratch memory of a work-item in this run, in bytes.
        group_segment_size: The local data share of a workgroup in this run, in bytes.
        workgroup_size_x: The work-items in a workgroup, along x.
        workgroup_size_y: The work-items in a workgroup, along y.
        workgroup_size_z: The work-items in a workgroup, along z.
        grid_size_x: The work-items, not workgroups, in the grid along x.
        grid_size_y: The work-items, not workgroups, in the grid along y.
        grid_size_z: The work-items, not workgroups, in the grid along z.
        region_name: The label of the marked range that was open at the launch. The
            `kernels` view hides a row in which this is NULL, so no label is stored as empty
            text.
        event: The event, which holds the category and the correlation ids.
        extdata: Anything else that the profiler knew, as JSON text.
        graph_exec_id: The instantiated graph that this came from. Only in 3.0.2, 3.0.3,
            3.0.4, 3.0.5.
        graph_node_id: The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
        track_ppid: The operating system's id of the parent process. Only in 4.0.0.
        track_name: The track's name. Only in 4.0.0.
        track_extdata: Anything else that the profiler knew of the track, as JSON text. Only
            in 4.0.0.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process]
    thread: rocpd_rs.Handle[Thread] | None = None
    agent: rocpd_rs.Handle[Agent]
    kernel: rocpd_rs.Handle[KernelSymbol]
    dispatch_id: int
    queue: rocpd_rs.Handle[Queue]
    stream: rocpd_rs.Handle[Stream]
    start: int
    end: int
    private_segment_size: int | None = None
    group_segment_size: int | None = None
    workgroup_size_x: int
    workgroup_size_y: int
    workgroup_size_z: int
    grid_size_x: int
    grid_size_y: int
    grid_size_z: int
    region_name: str | None = None
    event: Event | rocpd_rs.Handle[Event] | None = None
    extdata: str | None = None
    graph_exec_id: int | None = None
    graph_node_id: int | None = None
    track_ppid: int | None = None
    track_name: str | None = None
    track_extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class MemoryCopy:
    """A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`.

    Attributes:
        node: The machine.
        process: The process.
        thread: The host thread.
        start: When it began, in nanoseconds.
        end: When it ended, in nanoseconds.
        name: The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`.
        dst_agent: The device that received the bytes.
        dst_address: Where the bytes went.
        src_agent: The device that sent the bytes.
        src_address: Where the bytes came from.
        size: The amount of memory, in bytes.
        queue: The hardware queue.
        stream: The stream.
        region_name: The label of the marked range that was open when this was requested.
        event: The event, which holds the category and the correlation ids.
        extdata: Anything else that the profiler knew, as JSON text.
        graph_exec_id: The instantiated graph that this came from. Only in 3.0.2, 3.0.3,
            3.0.4, 3.0.5.
        graph_node_id: The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
        track_ppid: The operating system's id of the parent process. Only in 4.0.0.
        agent: The device. Leave it out where it equals `dst_agent`. Only in 4.0.0.
        track_name: The track's name. Only in 4.0.0.
        track_extdata: Anything else that the profiler knew of the track, as JSON text. Only
            in 4.0.0.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process]
    thread: rocpd_rs.Handle[Thread] | None = None
    start: int
    end: int
    name: str
    dst_agent: rocpd_rs.Handle[Agent] | None = None
    dst_address: int | None = None
    src_agent: rocpd_rs.Handle[Agent] | None = None
    src_address: int | None = None
    size: int
    queue: rocpd_rs.Handle[Queue] | None = None
    stream: rocpd_rs.Handle[Stream] | None = None
    region_name: str | None = None
    event: Event | rocpd_rs.Handle[Event] | None = None
    extdata: str | None = None
    graph_exec_id: int | None = None
    graph_node_id: int | None = None
    track_ppid: int | None = None
    agent: rocpd_rs.Handle[Agent] | None = None
    track_name: str | None = None
    track_extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class MemoryAllocation:
    """A call that reserved or released memory.

    Attributes:
        node: The machine.
        process: The process.
        thread: The host thread.
        agent: The device.
        type: What was done. Pair a `FREE` with its allocation by address, since it may have
            no size.
        level: Ordinary memory, a virtual range, or a kernel's scratch space.
        start: When it began, in nanoseconds.
        end: When it ended, in nanoseconds.
        address: Where the memory begins.
        size: The amount of memory, in bytes.
        queue: The hardware queue.
        stream: The stream.
        event: The event, which holds the category and the correlation ids.
        extdata: Anything else that the profiler knew, as JSON text.
        track_ppid: The operating system's id of the parent process. Only in 4.0.0.
        track_name: The track's name. Only in 4.0.0.
        track_extdata: Anything else that the profiler knew of the track, as JSON text. Only
            in 4.0.0.
        name: The operation, such as `MEMORY_ALLOCATION_ALLOCATE`. Only in 4.0.0.
        region_name: The label of the marked range that was open when this was requested.
            Only in 4.0.0.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process]
    thread: rocpd_rs.Handle[Thread] | None = None
    agent: rocpd_rs.Handle[Agent] | None = None
    type: typing.Literal["ALLOC", "FREE", "REALLOC", "RECLAIM"] | None = None
    level: typing.Literal["REAL", "VIRTUAL", "SCRATCH"] | None = None
    start: int
    end: int
    address: int | None = None
    size: int
    queue: rocpd_rs.Handle[Queue] | None = None
    stream: rocpd_rs.Handle[Stream] | None = None
    event: Event | rocpd_rs.Handle[Event] | None = None
    extdata: str | None = None
    track_ppid: int | None = None
    track_name: str | None = None
    track_extdata: str | None = None
    name: str | None = None
    region_name: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class GraphLaunch:
    """One launch of an instantiated HIP graph. It has a table of its own only in 3.0.2, 3.0.3,
    3.0.4, 3.0.5.

    Attributes:
        node: The machine.
        process: The process.
        thread: The host thread.
        agent: The device.
        queue: The hardware queue.
        start: When it began, in nanoseconds.
        end: When it ended, in nanoseconds.
        graph_exec_id: The instantiated graph that was launched.
        kernel_dispatch_count: How many kernels the launch ran.
        event: The event, which holds the category and the correlation ids.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process]
    thread: rocpd_rs.Handle[Thread] | None = None
    agent: rocpd_rs.Handle[Agent] | None = None
    queue: rocpd_rs.Handle[Queue] | None = None
    start: int
    end: int
    graph_exec_id: int
    kernel_dispatch_count: int | None = None
    event: Event | rocpd_rs.Handle[Event] | None = None
    extdata: str | None = None


@dataclasses.dataclass(kw_only=True, slots=True)
class HipEvent:
    """An operation on a HIP event, such as recording it or waiting for it. It has a table of
    its own only in 3.0.4, 3.0.5.

    Attributes:
        node: The machine.
        process: The process.
        thread: The host thread.
        start: When it began, in nanoseconds.
        end: When it ended, in nanoseconds.
        name: The operation.
        agent: The device.
        queue: The hardware queue.
        stream: The stream.
        hip_event_handle: The program's handle of the HIP event.
        source_queue_id: The row id of the queue on which the awaited event was recorded. No
            key enforces it.
        event: The event, which holds the category and the correlation ids.
        extdata: Anything else that the profiler knew, as JSON text.
    """

    node: rocpd_rs.Handle[Node]
    process: rocpd_rs.Handle[Process]
    thread: rocpd_rs.Handle[Thread] | None = None
    start: int
    end: int
    name: str
    agent: rocpd_rs.Handle[Agent] | None = None
    queue: rocpd_rs.Handle[Queue] | None = None
    stream: rocpd_rs.Handle[Stream] | None = None
    hip_event_handle: int
    source_queue_id: int | None = None
    event: Event | rocpd_rs.Handle[Event] | None = None
    extdata: str | None = None
