// Generated from schema/ by `cargo xtask gen-schema`. Do not edit.

//! The tables that are the same in every version, for a [`Profile`](crate::Profile).

#[allow(unused_imports)]
use ::rocpd_model::{diesel, records, rows::Id};

/// An argument of the call that an event describes.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct ArgumentsRow {
    /// The partition that the row belongs to.
    pub guid: String,
    /// The process's rank in its job, if that was recorded.
    pub rank: Option<i64>,
    /// The name of the process's machine.
    pub host: Option<String>,
    /// The row whose list it is in.
    pub event_id: Id<records::Event>,
    /// Its place in the argument list, from 0. Leave it out for the element's place in its list.
    pub position: Option<i64>,
    /// The name of its type.
    pub r#type: String,
    /// The name of the parameter.
    pub name: String,
    /// The value, as text.
    pub value: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

::rocpd_model::queryable!(
    ArgumentsRow in arguments: (guid: String, rank: Option<i64>, host: Option<String>, event_id:
    Id<records::Event>, position: Option<i64>, r#type: String, name: String, value: Option<String>,
    extdata: Option<String>)
);

::rocpd_model::relation! {
    /// An argument of the call that an event describes.
    view arguments = "arguments" in crate::Profile {
        /// The partition that the row belongs to.
        guid = "guid" at 0 0: Text,
        /// The process's rank in its job, if that was recorded.
        rank = "rank" at 0 1: Nullable<BigInt>,
        /// The name of the process's machine.
        host = "host" at 0 2: Nullable<Text>,
        /// The row whose list it is in.
        event_id = "event_id" at 0 3: Key<records::Event>,
        /// Its place in the argument list, from 0. Leave it out for the element's place in its list.
        position = "position" at 0 4: Nullable<BigInt>,
        /// The name of its type.
        r#type = "type" at 0 5: Text,
        /// The name of the parameter.
        name = "name" at 0 6: Text,
        /// The value, as text.
        value = "value" at 0 7: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 0: Nullable<Text>,
    }
    primary_key()
    numbers(rank, position)
}

/// A source location that an event is attributed to. It has a table of its own only in 4.0.0.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct LineInfoRow {
    /// The partition that the row belongs to.
    pub guid: String,
    /// The process's rank in its job, if that was recorded.
    pub rank: Option<i64>,
    /// The name of the process's machine.
    pub host: Option<String>,
    /// The row whose list it is in.
    pub event_id: Id<records::Event>,
    /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
    pub source_code_node_id: Option<Id<records::Node>>,
    /// The process. Leave it out for that of the enclosing record, or for the only one there is.
    pub source_code_process_id: Option<Id<records::Process>>,
    /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
    pub source_code_address_node_id: Option<Id<records::Node>>,
    /// The process. Leave it out for that of the enclosing record, or for the only one there is.
    pub source_code_address_process_id: Option<Id<records::Process>>,
    /// The address at which the binary was loaded.
    pub source_code_address_address_base: Option<i64>,
    /// The first address, base included.
    pub source_code_address_address_low: Option<i64>,
    /// The last address, base included.
    pub source_code_address_address_high: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub source_code_address_extdata: Option<String>,
    /// The path of the source file.
    pub source_code_file: Option<String>,
    /// The number of the excerpt's first line.
    pub source_code_line_number: Option<i64>,
    /// The source lines, as a JSON array of strings.
    pub source_code_lines: Option<String>,
    /// The instructions, as a JSON array of strings.
    pub source_code_instructions: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub source_code_extdata: Option<String>,
    /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
    pub pc_node_id: Option<Id<records::Node>>,
    /// The process. Leave it out for that of the enclosing record, or for the only one there is.
    pub pc_process_id: Option<Id<records::Process>>,
    /// The function's name.
    pub pc_function: Option<String>,
    /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
    pub pc_address_node_id: Option<Id<records::Node>>,
    /// The process. Leave it out for that of the enclosing record, or for the only one there is.
    pub pc_address_process_id: Option<Id<records::Process>>,
    /// The address at which the binary was loaded.
    pub pc_address_address_base: Option<i64>,
    /// The first address, base included.
    pub pc_address_address_low: Option<i64>,
    /// The last address, base included.
    pub pc_address_address_high: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub pc_address_extdata: Option<String>,
    /// The path of the source file.
    pub pc_file: Option<String>,
    /// The line in that file.
    pub pc_line: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub pc_extdata: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

::rocpd_model::queryable!(
    LineInfoRow in line_info: (guid: String, rank: Option<i64>, host: Option<String>, event_id:
    Id<records::Event>, source_code_node_id: Option<Id<records::Node>>, source_code_process_id:
    Option<Id<records::Process>>, source_code_address_node_id: Option<Id<records::Node>>,
    source_code_address_process_id: Option<Id<records::Process>>, source_code_address_address_base:
    Option<i64>, source_code_address_address_low: Option<i64>, source_code_address_address_high:
    Option<i64>, source_code_address_extdata: Option<String>, source_code_file: Option<String>,
    source_code_line_number: Option<i64>, source_code_lines: Option<String>,
    source_code_instructions: Option<String>, source_code_extdata: Option<String>, pc_node_id:
    Option<Id<records::Node>>, pc_process_id: Option<Id<records::Process>>, pc_function:
    Option<String>, pc_address_node_id: Option<Id<records::Node>>, pc_address_process_id:
    Option<Id<records::Process>>, pc_address_address_base: Option<i64>, pc_address_address_low:
    Option<i64>, pc_address_address_high: Option<i64>, pc_address_extdata: Option<String>, pc_file:
    Option<String>, pc_line: Option<i64>, pc_extdata: Option<String>, extdata: Option<String>)
);

::rocpd_model::relation! {
    /// A source location that an event is attributed to. It has a table of its own only in 4.0.0.
    view line_info = "line_info" in crate::Profile {
        /// The partition that the row belongs to.
        guid = "guid" at 0 0: Text,
        /// The process's rank in its job, if that was recorded.
        rank = "rank" at 0 1: Nullable<BigInt>,
        /// The name of the process's machine.
        host = "host" at 0 2: Nullable<Text>,
        /// The row whose list it is in.
        event_id = "event_id" at 0 3: Key<records::Event>,
        /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
        source_code_node_id = "source_code_node_id" at 0 4: Nullable<Key<records::Node>>,
        /// The process. Leave it out for that of the enclosing record, or for the only one there is.
        source_code_process_id = "source_code_process_id" at 0 5: Nullable<Key<records::Process>>,
        /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
        source_code_address_node_id = "source_code_address_node_id" at 0 6: Nullable<Key<records::Node>>,
        /// The process. Leave it out for that of the enclosing record, or for the only one there is.
        source_code_address_process_id = "source_code_address_process_id" at 0 7: Nullable<Key<records::Process>>,
        /// The address at which the binary was loaded.
        source_code_address_address_base = "source_code_address_address_base" at 1 0: Nullable<BigInt>,
        /// The first address, base included.
        source_code_address_address_low = "source_code_address_address_low" at 1 1: Nullable<BigInt>,
        /// The last address, base included.
        source_code_address_address_high = "source_code_address_address_high" at 1 2: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        source_code_address_extdata = "source_code_address_extdata" at 1 3: Nullable<Text>,
        /// The path of the source file.
        source_code_file = "source_code_file" at 1 4: Nullable<Text>,
        /// The number of the excerpt's first line.
        source_code_line_number = "source_code_line_number" at 1 5: Nullable<BigInt>,
        /// The source lines, as a JSON array of strings.
        source_code_lines = "source_code_lines" at 1 6: Nullable<Text>,
        /// The instructions, as a JSON array of strings.
        source_code_instructions = "source_code_instructions" at 1 7: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        source_code_extdata = "source_code_extdata" at 2 0: Nullable<Text>,
        /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
        pc_node_id = "pc_node_id" at 2 1: Nullable<Key<records::Node>>,
        /// The process. Leave it out for that of the enclosing record, or for the only one there is.
        pc_process_id = "pc_process_id" at 2 2: Nullable<Key<records::Process>>,
        /// The function's name.
        pc_function = "pc_function" at 2 3: Nullable<Text>,
        /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
        pc_address_node_id = "pc_address_node_id" at 2 4: Nullable<Key<records::Node>>,
        /// The process. Leave it out for that of the enclosing record, or for the only one there is.
        pc_address_process_id = "pc_address_process_id" at 2 5: Nullable<Key<records::Process>>,
        /// The address at which the binary was loaded.
        pc_address_address_base = "pc_address_address_base" at 2 6: Nullable<BigInt>,
        /// The first address, base included.
        pc_address_address_low = "pc_address_address_low" at 2 7: Nullable<BigInt>,
        /// The last address, base included.
        pc_address_address_high = "pc_address_address_high" at 3 0: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        pc_address_extdata = "pc_address_extdata" at 3 1: Nullable<Text>,
        /// The path of the source file.
        pc_file = "pc_file" at 3 2: Nullable<Text>,
        /// The line in that file.
        pc_line = "pc_line" at 3 3: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        pc_extdata = "pc_extdata" at 3 4: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 3 5: Nullable<Text>,
    }
    primary_key()
    numbers(rank, source_code_address_address_base, source_code_address_address_low, source_code_address_address_high, source_code_line_number, pc_address_address_base, pc_address_address_low, pc_address_address_high, pc_line)
}

/// A frame of an event's call stack. It has a table of its own only in 4.0.0.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct FramesRow {
    /// The partition that the row belongs to.
    pub guid: String,
    /// The process's rank in its job, if that was recorded.
    pub rank: Option<i64>,
    /// The name of the process's machine.
    pub host: Option<String>,
    /// The row whose list it is in.
    pub event_id: Id<records::Event>,
    /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
    pub pc_node_id: Option<Id<records::Node>>,
    /// The process. Leave it out for that of the enclosing record, or for the only one there is.
    pub pc_process_id: Option<Id<records::Process>>,
    /// The function's name.
    pub pc_function: Option<String>,
    /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
    pub pc_address_node_id: Option<Id<records::Node>>,
    /// The process. Leave it out for that of the enclosing record, or for the only one there is.
    pub pc_address_process_id: Option<Id<records::Process>>,
    /// The address at which the binary was loaded.
    pub pc_address_address_base: Option<i64>,
    /// The first address, base included.
    pub pc_address_address_low: Option<i64>,
    /// The last address, base included.
    pub pc_address_address_high: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub pc_address_extdata: Option<String>,
    /// The path of the source file.
    pub pc_file: Option<String>,
    /// The line in that file.
    pub pc_line: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub pc_extdata: Option<String>,
    /// Its distance from the innermost frame, which is 0. Leave it out for the element's place in
    /// its list.
    pub depth: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

::rocpd_model::queryable!(
    FramesRow in frames: (guid: String, rank: Option<i64>, host: Option<String>, event_id:
    Id<records::Event>, pc_node_id: Option<Id<records::Node>>, pc_process_id:
    Option<Id<records::Process>>, pc_function: Option<String>, pc_address_node_id:
    Option<Id<records::Node>>, pc_address_process_id: Option<Id<records::Process>>,
    pc_address_address_base: Option<i64>, pc_address_address_low: Option<i64>,
    pc_address_address_high: Option<i64>, pc_address_extdata: Option<String>, pc_file:
    Option<String>, pc_line: Option<i64>, pc_extdata: Option<String>, depth: Option<i64>, extdata:
    Option<String>)
);

::rocpd_model::relation! {
    /// A frame of an event's call stack. It has a table of its own only in 4.0.0.
    view frames = "frames" in crate::Profile {
        /// The partition that the row belongs to.
        guid = "guid" at 0 0: Text,
        /// The process's rank in its job, if that was recorded.
        rank = "rank" at 0 1: Nullable<BigInt>,
        /// The name of the process's machine.
        host = "host" at 0 2: Nullable<Text>,
        /// The row whose list it is in.
        event_id = "event_id" at 0 3: Key<records::Event>,
        /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
        pc_node_id = "pc_node_id" at 0 4: Nullable<Key<records::Node>>,
        /// The process. Leave it out for that of the enclosing record, or for the only one there is.
        pc_process_id = "pc_process_id" at 0 5: Nullable<Key<records::Process>>,
        /// The function's name.
        pc_function = "pc_function" at 0 6: Nullable<Text>,
        /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
        pc_address_node_id = "pc_address_node_id" at 0 7: Nullable<Key<records::Node>>,
        /// The process. Leave it out for that of the enclosing record, or for the only one there is.
        pc_address_process_id = "pc_address_process_id" at 1 0: Nullable<Key<records::Process>>,
        /// The address at which the binary was loaded.
        pc_address_address_base = "pc_address_address_base" at 1 1: Nullable<BigInt>,
        /// The first address, base included.
        pc_address_address_low = "pc_address_address_low" at 1 2: Nullable<BigInt>,
        /// The last address, base included.
        pc_address_address_high = "pc_address_address_high" at 1 3: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        pc_address_extdata = "pc_address_extdata" at 1 4: Nullable<Text>,
        /// The path of the source file.
        pc_file = "pc_file" at 1 5: Nullable<Text>,
        /// The line in that file.
        pc_line = "pc_line" at 1 6: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        pc_extdata = "pc_extdata" at 1 7: Nullable<Text>,
        /// Its distance from the innermost frame, which is 0. Leave it out for the element's place in
        /// its list.
        depth = "depth" at 2 0: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 2 1: Nullable<Text>,
    }
    primary_key()
    numbers(rank, pc_address_address_base, pc_address_address_low, pc_address_address_high, pc_line, depth)
}

/// A span of time on a host thread, such as an API call or a marked range.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct RegionsRow {
    /// The partition that the row belongs to.
    pub guid: String,
    /// The process's rank in its job, if that was recorded.
    pub rank: Option<i64>,
    /// The name of the process's machine.
    pub host: Option<String>,
    /// The row's id.
    pub id: Id<records::Region>,
    /// What it is called. A marker has the user's text.
    pub name: String,
    /// Its event's class.
    pub category: Option<String>,
    /// When it began.
    pub start_ns: i64,
    /// When it ended.
    pub end_ns: i64,
    /// How long it took.
    pub duration_ns: i64,
    /// The operating system's id of its process.
    pub pid: Option<i64>,
    /// The operating system's id of its thread.
    pub tid: Option<i64>,
    /// The number of its GPU or other device.
    pub agent: Option<i64>,
    /// Its queue.
    pub queue_id: Option<Id<records::Queue>>,
    /// Its stream.
    pub stream_id: Option<Id<records::Stream>>,
    /// Its event.
    pub event_id: Option<Id<records::Event>>,
    /// What a call and its work share.
    pub stack_id: Option<i64>,
    /// That of the outer call.
    pub parent_stack_id: Option<i64>,
    /// Its event's JSON.
    pub details: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
    /// The operating system's id of the parent process. Only in 4.0.0.
    pub track_ppid: Option<i64>,
    /// The track's name. Only in 4.0.0.
    pub track_name: Option<String>,
    /// Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
    pub track_extdata: Option<String>,
}

::rocpd_model::queryable!(
    RegionsRow in regions: (guid: String, rank: Option<i64>, host: Option<String>, id:
    Id<records::Region>, name: String, category: Option<String>, start_ns: i64, end_ns: i64,
    duration_ns: i64, pid: Option<i64>, tid: Option<i64>, agent: Option<i64>, queue_id:
    Option<Id<records::Queue>>, stream_id: Option<Id<records::Stream>>, event_id:
    Option<Id<records::Event>>, stack_id: Option<i64>, parent_stack_id: Option<i64>, details:
    Option<String>, extdata: Option<String>, track_ppid: Option<i64>, track_name: Option<String>,
    track_extdata: Option<String>)
);

::rocpd_model::relation! {
    /// A span of time on a host thread, such as an API call or a marked range.
    view regions = "regions" in crate::Profile {
        /// The partition that the row belongs to.
        guid = "guid" at 0 0: Text,
        /// The process's rank in its job, if that was recorded.
        rank = "rank" at 0 1: Nullable<BigInt>,
        /// The name of the process's machine.
        host = "host" at 0 2: Nullable<Text>,
        /// The row's id.
        id = "id" at 0 3 key: Key<records::Region>,
        /// What it is called. A marker has the user's text.
        name = "name" at 0 4: Text,
        /// Its event's class.
        category = "category" at 0 5: Nullable<Text>,
        /// When it began.
        start_ns = "start_ns" at 0 6: BigInt,
        /// When it ended.
        end_ns = "end_ns" at 0 7: BigInt,
        /// How long it took.
        duration_ns = "duration_ns" at 1 0: BigInt,
        /// The operating system's id of its process.
        pid = "pid" at 1 1: Nullable<BigInt>,
        /// The operating system's id of its thread.
        tid = "tid" at 1 2: Nullable<BigInt>,
        /// The number of its GPU or other device.
        agent = "agent" at 1 3: Nullable<BigInt>,
        /// Its queue.
        queue_id = "queue_id" at 1 4: Nullable<Key<records::Queue>>,
        /// Its stream.
        stream_id = "stream_id" at 1 5: Nullable<Key<records::Stream>>,
        /// Its event.
        event_id = "event_id" at 1 6: Nullable<Key<records::Event>>,
        /// What a call and its work share.
        stack_id = "stack_id" at 1 7: Nullable<BigInt>,
        /// That of the outer call.
        parent_stack_id = "parent_stack_id" at 2 0: Nullable<BigInt>,
        /// Its event's JSON.
        details = "details" at 2 1: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 2 2: Nullable<Text>,
        /// The operating system's id of the parent process. Only in 4.0.0.
        track_ppid = "track_ppid" at 2 3: Nullable<BigInt>,
        /// The track's name. Only in 4.0.0.
        track_name = "track_name" at 2 4: Nullable<Text>,
        /// Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
        track_extdata = "track_extdata" at 2 5: Nullable<Text>,
    }
    primary_key()
    numbers(rank, start_ns, end_ns, duration_ns, pid, tid, agent, stack_id, parent_stack_id, track_ppid)
}

/// An instant on a track, such as a marker or the moment at which a counter was read.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct SamplesRow {
    /// The partition that the row belongs to.
    pub guid: String,
    /// The process's rank in its job, if that was recorded.
    pub rank: Option<i64>,
    /// The name of the process's machine.
    pub host: Option<String>,
    /// The row's id.
    pub id: Id<records::Sample>,
    /// What it is called. A marker has the user's text.
    pub name: String,
    /// Its event's class.
    pub category: Option<String>,
    /// When it began.
    pub start_ns: i64,
    /// When it ended.
    pub end_ns: i64,
    /// How long it took.
    pub duration_ns: i64,
    /// The operating system's id of its process.
    pub pid: Option<i64>,
    /// The operating system's id of its thread.
    pub tid: Option<i64>,
    /// The number of its GPU or other device.
    pub agent: Option<i64>,
    /// Its queue.
    pub queue_id: Option<Id<records::Queue>>,
    /// Its stream.
    pub stream_id: Option<Id<records::Stream>>,
    /// Its event.
    pub event_id: Option<Id<records::Event>>,
    /// What a call and its work share.
    pub stack_id: Option<i64>,
    /// That of the outer call.
    pub parent_stack_id: Option<i64>,
    /// Its event's JSON.
    pub details: Option<String>,
    /// Anything else that the profiler knew of the track, as JSON text.
    pub track_extdata: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
    /// The operating system's id of the parent process. Only in 4.0.0.
    pub track_ppid: Option<i64>,
    /// The track's name. Leave it out where it equals `name`. Only in 4.0.0.
    pub track_name: Option<String>,
}

::rocpd_model::queryable!(
    SamplesRow in samples: (guid: String, rank: Option<i64>, host: Option<String>, id:
    Id<records::Sample>, name: String, category: Option<String>, start_ns: i64, end_ns: i64,
    duration_ns: i64, pid: Option<i64>, tid: Option<i64>, agent: Option<i64>, queue_id:
    Option<Id<records::Queue>>, stream_id: Option<Id<records::Stream>>, event_id:
    Option<Id<records::Event>>, stack_id: Option<i64>, parent_stack_id: Option<i64>, details:
    Option<String>, track_extdata: Option<String>, extdata: Option<String>, track_ppid: Option<i64>,
    track_name: Option<String>)
);

::rocpd_model::relation! {
    /// An instant on a track, such as a marker or the moment at which a counter was read.
    view samples = "samples" in crate::Profile {
        /// The partition that the row belongs to.
        guid = "guid" at 0 0: Text,
        /// The process's rank in its job, if that was recorded.
        rank = "rank" at 0 1: Nullable<BigInt>,
        /// The name of the process's machine.
        host = "host" at 0 2: Nullable<Text>,
        /// The row's id.
        id = "id" at 0 3 key: Key<records::Sample>,
        /// What it is called. A marker has the user's text.
        name = "name" at 0 4: Text,
        /// Its event's class.
        category = "category" at 0 5: Nullable<Text>,
        /// When it began.
        start_ns = "start_ns" at 0 6: BigInt,
        /// When it ended.
        end_ns = "end_ns" at 0 7: BigInt,
        /// How long it took.
        duration_ns = "duration_ns" at 1 0: BigInt,
        /// The operating system's id of its process.
        pid = "pid" at 1 1: Nullable<BigInt>,
        /// The operating system's id of its thread.
        tid = "tid" at 1 2: Nullable<BigInt>,
        /// The number of its GPU or other device.
        agent = "agent" at 1 3: Nullable<BigInt>,
        /// Its queue.
        queue_id = "queue_id" at 1 4: Nullable<Key<records::Queue>>,
        /// Its stream.
        stream_id = "stream_id" at 1 5: Nullable<Key<records::Stream>>,
        /// Its event.
        event_id = "event_id" at 1 6: Nullable<Key<records::Event>>,
        /// What a call and its work share.
        stack_id = "stack_id" at 1 7: Nullable<BigInt>,
        /// That of the outer call.
        parent_stack_id = "parent_stack_id" at 2 0: Nullable<BigInt>,
        /// Its event's JSON.
        details = "details" at 2 1: Nullable<Text>,
        /// Anything else that the profiler knew of the track, as JSON text.
        track_extdata = "track_extdata" at 2 2: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 2 3: Nullable<Text>,
        /// The operating system's id of the parent process. Only in 4.0.0.
        track_ppid = "track_ppid" at 2 4: Nullable<BigInt>,
        /// The track's name. Leave it out where it equals `name`. Only in 4.0.0.
        track_name = "track_name" at 2 5: Nullable<Text>,
    }
    primary_key()
    numbers(rank, start_ns, end_ns, duration_ns, pid, tid, agent, stack_id, parent_stack_id, track_ppid)
}

/// One value of a counter. It has no time of its own, and takes that of the dispatch or sample
/// whose event it shares. A dispatch has one value for each hardware instance: add them up.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct CounterValuesRow {
    /// The partition that the row belongs to.
    pub guid: String,
    /// The process's rank in its job, if that was recorded.
    pub rank: Option<i64>,
    /// The name of the process's machine.
    pub host: Option<String>,
    /// The row's id.
    pub id: Id<records::PmcEvent>,
    /// What it is called. A marker has the user's text.
    pub name: String,
    /// Its event's class.
    pub category: Option<String>,
    /// The operating system's id of its process.
    pub pid: Option<i64>,
    /// The number of its GPU or other device.
    pub agent: Option<i64>,
    /// Its event.
    pub event_id: Option<Id<records::Event>>,
    /// What a call and its work share.
    pub stack_id: Option<i64>,
    /// That of the outer call.
    pub parent_stack_id: Option<i64>,
    /// Its event's JSON.
    pub details: Option<String>,
    /// The counter.
    pub counter_id: Option<Id<records::Pmc>>,
    /// What the counter read.
    pub value: Option<f64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
    /// The sample that gives the time of a streamed value. Only in 3.0.3, 3.0.4, 3.0.5.
    pub sample_id: Option<Id<records::Sample>>,
    /// The compute die that was measured. Only in 3.0.3, 3.0.4.
    pub xcc: Option<i64>,
    /// The shader engine that was measured. Only in 3.0.3, 3.0.4.
    pub shader_engine: Option<i64>,
    /// Which copy of the hardware block was measured. Only in 3.0.3, 3.0.4.
    pub instance: Option<i64>,
}

::rocpd_model::queryable!(
    CounterValuesRow in counter_values: (guid: String, rank: Option<i64>, host: Option<String>, id:
    Id<records::PmcEvent>, name: String, category: Option<String>, pid: Option<i64>, agent:
    Option<i64>, event_id: Option<Id<records::Event>>, stack_id: Option<i64>, parent_stack_id:
    Option<i64>, details: Option<String>, counter_id: Option<Id<records::Pmc>>, value: Option<f64>,
    extdata: Option<String>, sample_id: Option<Id<records::Sample>>, xcc: Option<i64>,
    shader_engine: Option<i64>, instance: Option<i64>)
);

::rocpd_model::relation! {
    /// One value of a counter. It has no time of its own, and takes that of the dispatch or sample
    /// whose event it shares. A dispatch has one value for each hardware instance: add them up.
    view counter_values = "counter_values" in crate::Profile {
        /// The partition that the row belongs to.
        guid = "guid" at 0 0: Text,
        /// The process's rank in its job, if that was recorded.
        rank = "rank" at 0 1: Nullable<BigInt>,
        /// The name of the process's machine.
        host = "host" at 0 2: Nullable<Text>,
        /// The row's id.
        id = "id" at 0 3 key: Key<records::PmcEvent>,
        /// What it is called. A marker has the user's text.
        name = "name" at 0 4: Text,
        /// Its event's class.
        category = "category" at 0 5: Nullable<Text>,
        /// The operating system's id of its process.
        pid = "pid" at 0 6: Nullable<BigInt>,
        /// The number of its GPU or other device.
        agent = "agent" at 0 7: Nullable<BigInt>,
        /// Its event.
        event_id = "event_id" at 1 0: Nullable<Key<records::Event>>,
        /// What a call and its work share.
        stack_id = "stack_id" at 1 1: Nullable<BigInt>,
        /// That of the outer call.
        parent_stack_id = "parent_stack_id" at 1 2: Nullable<BigInt>,
        /// Its event's JSON.
        details = "details" at 1 3: Nullable<Text>,
        /// The counter.
        counter_id = "counter_id" at 1 4: Nullable<Key<records::Pmc>>,
        /// What the counter read.
        value = "value" at 1 5: Nullable<Double>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 6: Nullable<Text>,
        /// The sample that gives the time of a streamed value. Only in 3.0.3, 3.0.4, 3.0.5.
        sample_id = "sample_id" at 1 7: Nullable<Key<records::Sample>>,
        /// The compute die that was measured. Only in 3.0.3, 3.0.4.
        xcc = "xcc" at 2 0: Nullable<BigInt>,
        /// The shader engine that was measured. Only in 3.0.3, 3.0.4.
        shader_engine = "shader_engine" at 2 1: Nullable<BigInt>,
        /// Which copy of the hardware block was measured. Only in 3.0.3, 3.0.4.
        instance = "instance" at 2 2: Nullable<BigInt>,
    }
    primary_key()
    numbers(rank, pid, agent, stack_id, parent_stack_id, value, xcc, shader_engine, instance)
}

/// One run of a kernel on a GPU.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct KernelDispatchesRow {
    /// The partition that the row belongs to.
    pub guid: String,
    /// The process's rank in its job, if that was recorded.
    pub rank: Option<i64>,
    /// The name of the process's machine.
    pub host: Option<String>,
    /// The row's id.
    pub id: Id<records::KernelDispatch>,
    /// What it is called. A marker has the user's text.
    pub name: String,
    /// Its event's class.
    pub category: Option<String>,
    /// When it began.
    pub start_ns: i64,
    /// When it ended.
    pub end_ns: i64,
    /// How long it took.
    pub duration_ns: i64,
    /// The operating system's id of its process.
    pub pid: Option<i64>,
    /// The operating system's id of its thread.
    pub tid: Option<i64>,
    /// The number of its GPU or other device.
    pub agent: Option<i64>,
    /// Its queue.
    pub queue_id: Option<Id<records::Queue>>,
    /// Its stream.
    pub stream_id: Option<Id<records::Stream>>,
    /// Its event.
    pub event_id: Option<Id<records::Event>>,
    /// What a call and its work share.
    pub stack_id: Option<i64>,
    /// That of the outer call.
    pub parent_stack_id: Option<i64>,
    /// Its event's JSON.
    pub details: Option<String>,
    /// The kernel that ran.
    pub kernel_id: Option<Id<records::KernelSymbol>>,
    /// The runtime's number for this dispatch.
    pub dispatch_id: i64,
    /// The scratch memory of a work-item in this run, in bytes.
    pub scratch_bytes: Option<i64>,
    /// The local data share of a workgroup in this run, in bytes.
    pub lds_bytes: Option<i64>,
    /// The work-items in a workgroup, along x.
    pub workgroup_size_x: i64,
    /// The work-items in a workgroup, along y.
    pub workgroup_size_y: i64,
    /// The work-items in a workgroup, along z.
    pub workgroup_size_z: i64,
    /// The work-items, not workgroups, in the grid along x.
    pub grid_size_x: i64,
    /// The work-items, not workgroups, in the grid along y.
    pub grid_size_y: i64,
    /// The work-items, not workgroups, in the grid along z.
    pub grid_size_z: i64,
    /// The label of the marked range that was open at the launch. The `kernels` view hides a row
    /// in which this is NULL, so no label is stored as empty text.
    pub region_name: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
    /// The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    pub graph_exec_id: Option<i64>,
    /// The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    pub graph_node_id: Option<i64>,
    /// The operating system's id of the parent process. Only in 4.0.0.
    pub track_ppid: Option<i64>,
    /// The track's name. Only in 4.0.0.
    pub track_name: Option<String>,
    /// Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
    pub track_extdata: Option<String>,
}

::rocpd_model::queryable!(
    KernelDispatchesRow in kernel_dispatches: (guid: String, rank: Option<i64>, host:
    Option<String>, id: Id<records::KernelDispatch>, name: String, category: Option<String>,
    start_ns: i64, end_ns: i64, duration_ns: i64, pid: Option<i64>, tid: Option<i64>, agent:
    Option<i64>, queue_id: Option<Id<records::Queue>>, stream_id: Option<Id<records::Stream>>,
    event_id: Option<Id<records::Event>>, stack_id: Option<i64>, parent_stack_id: Option<i64>,
    details: Option<String>, kernel_id: Option<Id<records::KernelSymbol>>, dispatch_id: i64,
    scratch_bytes: Option<i64>, lds_bytes: Option<i64>, workgroup_size_x: i64, workgroup_size_y:
    i64, workgroup_size_z: i64, grid_size_x: i64, grid_size_y: i64, grid_size_z: i64, region_name:
    Option<String>, extdata: Option<String>, graph_exec_id: Option<i64>, graph_node_id:
    Option<i64>), (track_ppid: Option<i64>, track_name: Option<String>, track_extdata:
    Option<String>)
);

::rocpd_model::relation! {
    /// One run of a kernel on a GPU.
    view kernel_dispatches = "kernel_dispatches" in crate::Profile {
        /// The partition that the row belongs to.
        guid = "guid" at 0 0: Text,
        /// The process's rank in its job, if that was recorded.
        rank = "rank" at 0 1: Nullable<BigInt>,
        /// The name of the process's machine.
        host = "host" at 0 2: Nullable<Text>,
        /// The row's id.
        id = "id" at 0 3 key: Key<records::KernelDispatch>,
        /// What it is called. A marker has the user's text.
        name = "name" at 0 4: Text,
        /// Its event's class.
        category = "category" at 0 5: Nullable<Text>,
        /// When it began.
        start_ns = "start_ns" at 0 6: BigInt,
        /// When it ended.
        end_ns = "end_ns" at 0 7: BigInt,
        /// How long it took.
        duration_ns = "duration_ns" at 1 0: BigInt,
        /// The operating system's id of its process.
        pid = "pid" at 1 1: Nullable<BigInt>,
        /// The operating system's id of its thread.
        tid = "tid" at 1 2: Nullable<BigInt>,
        /// The number of its GPU or other device.
        agent = "agent" at 1 3: Nullable<BigInt>,
        /// Its queue.
        queue_id = "queue_id" at 1 4: Nullable<Key<records::Queue>>,
        /// Its stream.
        stream_id = "stream_id" at 1 5: Nullable<Key<records::Stream>>,
        /// Its event.
        event_id = "event_id" at 1 6: Nullable<Key<records::Event>>,
        /// What a call and its work share.
        stack_id = "stack_id" at 1 7: Nullable<BigInt>,
        /// That of the outer call.
        parent_stack_id = "parent_stack_id" at 2 0: Nullable<BigInt>,
        /// Its event's JSON.
        details = "details" at 2 1: Nullable<Text>,
        /// The kernel that ran.
        kernel_id = "kernel_id" at 2 2: Nullable<Key<records::KernelSymbol>>,
        /// The runtime's number for this dispatch.
        dispatch_id = "dispatch_id" at 2 3: BigInt,
        /// The scratch memory of a work-item in this run, in bytes.
        scratch_bytes = "scratch_bytes" at 2 4: Nullable<BigInt>,
        /// The local data share of a workgroup in this run, in bytes.
        lds_bytes = "lds_bytes" at 2 5: Nullable<BigInt>,
        /// The work-items in a workgroup, along x.
        workgroup_size_x = "workgroup_size_x" at 2 6: BigInt,
        /// The work-items in a workgroup, along y.
        workgroup_size_y = "workgroup_size_y" at 2 7: BigInt,
        /// The work-items in a workgroup, along z.
        workgroup_size_z = "workgroup_size_z" at 3 0: BigInt,
        /// The work-items, not workgroups, in the grid along x.
        grid_size_x = "grid_size_x" at 3 1: BigInt,
        /// The work-items, not workgroups, in the grid along y.
        grid_size_y = "grid_size_y" at 3 2: BigInt,
        /// The work-items, not workgroups, in the grid along z.
        grid_size_z = "grid_size_z" at 3 3: BigInt,
        /// The label of the marked range that was open at the launch. The `kernels` view hides a row
        /// in which this is NULL, so no label is stored as empty text.
        region_name = "region_name" at 3 4: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 3 5: Nullable<Text>,
        /// The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
        graph_exec_id = "graph_exec_id" at 3 6: Nullable<BigInt>,
        /// The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
        graph_node_id = "graph_node_id" at 3 7: Nullable<BigInt>,
    } {
        /// The operating system's id of the parent process. Only in 4.0.0.
        track_ppid = "track_ppid" at 4 0: Nullable<BigInt>,
        /// The track's name. Only in 4.0.0.
        track_name = "track_name" at 4 1: Nullable<Text>,
        /// Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
        track_extdata = "track_extdata" at 4 2: Nullable<Text>,
    }
    primary_key()
    numbers(rank, start_ns, end_ns, duration_ns, pid, tid, agent, stack_id, parent_stack_id, dispatch_id, scratch_bytes, lds_bytes, workgroup_size_x, workgroup_size_y, workgroup_size_z, grid_size_x, grid_size_y, grid_size_z, graph_exec_id, graph_node_id, track_ppid)
}

/// A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct MemoryCopiesRow {
    /// The partition that the row belongs to.
    pub guid: String,
    /// The process's rank in its job, if that was recorded.
    pub rank: Option<i64>,
    /// The name of the process's machine.
    pub host: Option<String>,
    /// The row's id.
    pub id: Id<records::MemoryCopy>,
    /// What it is called. A marker has the user's text.
    pub name: String,
    /// Its event's class.
    pub category: Option<String>,
    /// When it began.
    pub start_ns: i64,
    /// When it ended.
    pub end_ns: i64,
    /// How long it took.
    pub duration_ns: i64,
    /// The operating system's id of its process.
    pub pid: Option<i64>,
    /// The operating system's id of its thread.
    pub tid: Option<i64>,
    /// The number of its GPU or other device.
    pub agent: Option<i64>,
    /// Its queue.
    pub queue_id: Option<Id<records::Queue>>,
    /// Its stream.
    pub stream_id: Option<Id<records::Stream>>,
    /// Its event.
    pub event_id: Option<Id<records::Event>>,
    /// What a call and its work share.
    pub stack_id: Option<i64>,
    /// That of the outer call.
    pub parent_stack_id: Option<i64>,
    /// Its event's JSON.
    pub details: Option<String>,
    /// The device that received the bytes.
    pub dst_agent: Option<i64>,
    /// Where the bytes went.
    pub dst_address: Option<i64>,
    /// The device that sent the bytes.
    pub src_agent: Option<i64>,
    /// Where the bytes came from.
    pub src_address: Option<i64>,
    /// The amount of memory, in bytes.
    pub bytes: i64,
    /// The label of the marked range that was open when this was requested.
    pub region_name: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
    /// The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    pub graph_exec_id: Option<i64>,
    /// The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    pub graph_node_id: Option<i64>,
    /// The operating system's id of the parent process. Only in 4.0.0.
    pub track_ppid: Option<i64>,
    /// The track's name. Only in 4.0.0.
    pub track_name: Option<String>,
    /// Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
    pub track_extdata: Option<String>,
}

::rocpd_model::queryable!(
    MemoryCopiesRow in memory_copies: (guid: String, rank: Option<i64>, host: Option<String>, id:
    Id<records::MemoryCopy>, name: String, category: Option<String>, start_ns: i64, end_ns: i64,
    duration_ns: i64, pid: Option<i64>, tid: Option<i64>, agent: Option<i64>, queue_id:
    Option<Id<records::Queue>>, stream_id: Option<Id<records::Stream>>, event_id:
    Option<Id<records::Event>>, stack_id: Option<i64>, parent_stack_id: Option<i64>, details:
    Option<String>, dst_agent: Option<i64>, dst_address: Option<i64>, src_agent: Option<i64>,
    src_address: Option<i64>, bytes: i64, region_name: Option<String>, extdata: Option<String>,
    graph_exec_id: Option<i64>, graph_node_id: Option<i64>, track_ppid: Option<i64>, track_name:
    Option<String>, track_extdata: Option<String>)
);

::rocpd_model::relation! {
    /// A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`.
    view memory_copies = "memory_copies" in crate::Profile {
        /// The partition that the row belongs to.
        guid = "guid" at 0 0: Text,
        /// The process's rank in its job, if that was recorded.
        rank = "rank" at 0 1: Nullable<BigInt>,
        /// The name of the process's machine.
        host = "host" at 0 2: Nullable<Text>,
        /// The row's id.
        id = "id" at 0 3 key: Key<records::MemoryCopy>,
        /// What it is called. A marker has the user's text.
        name = "name" at 0 4: Text,
        /// Its event's class.
        category = "category" at 0 5: Nullable<Text>,
        /// When it began.
        start_ns = "start_ns" at 0 6: BigInt,
        /// When it ended.
        end_ns = "end_ns" at 0 7: BigInt,
        /// How long it took.
        duration_ns = "duration_ns" at 1 0: BigInt,
        /// The operating system's id of its process.
        pid = "pid" at 1 1: Nullable<BigInt>,
        /// The operating system's id of its thread.
        tid = "tid" at 1 2: Nullable<BigInt>,
        /// The number of its GPU or other device.
        agent = "agent" at 1 3: Nullable<BigInt>,
        /// Its queue.
        queue_id = "queue_id" at 1 4: Nullable<Key<records::Queue>>,
        /// Its stream.
        stream_id = "stream_id" at 1 5: Nullable<Key<records::Stream>>,
        /// Its event.
        event_id = "event_id" at 1 6: Nullable<Key<records::Event>>,
        /// What a call and its work share.
        stack_id = "stack_id" at 1 7: Nullable<BigInt>,
        /// That of the outer call.
        parent_stack_id = "parent_stack_id" at 2 0: Nullable<BigInt>,
        /// Its event's JSON.
        details = "details" at 2 1: Nullable<Text>,
        /// The device that received the bytes.
        dst_agent = "dst_agent" at 2 2: Nullable<BigInt>,
        /// Where the bytes went.
        dst_address = "dst_address" at 2 3: Nullable<BigInt>,
        /// The device that sent the bytes.
        src_agent = "src_agent" at 2 4: Nullable<BigInt>,
        /// Where the bytes came from.
        src_address = "src_address" at 2 5: Nullable<BigInt>,
        /// The amount of memory, in bytes.
        bytes = "bytes" at 2 6: BigInt,
        /// The label of the marked range that was open when this was requested.
        region_name = "region_name" at 2 7: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 3 0: Nullable<Text>,
        /// The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
        graph_exec_id = "graph_exec_id" at 3 1: Nullable<BigInt>,
        /// The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
        graph_node_id = "graph_node_id" at 3 2: Nullable<BigInt>,
        /// The operating system's id of the parent process. Only in 4.0.0.
        track_ppid = "track_ppid" at 3 3: Nullable<BigInt>,
        /// The track's name. Only in 4.0.0.
        track_name = "track_name" at 3 4: Nullable<Text>,
        /// Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
        track_extdata = "track_extdata" at 3 5: Nullable<Text>,
    }
    primary_key()
    numbers(rank, start_ns, end_ns, duration_ns, pid, tid, agent, stack_id, parent_stack_id, dst_agent, dst_address, src_agent, src_address, bytes, graph_exec_id, graph_node_id, track_ppid)
}

/// A call that reserved or released memory.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct MemoryAllocationsRow {
    /// The partition that the row belongs to.
    pub guid: String,
    /// The process's rank in its job, if that was recorded.
    pub rank: Option<i64>,
    /// The name of the process's machine.
    pub host: Option<String>,
    /// The row's id.
    pub id: Id<records::MemoryAllocation>,
    /// What it is called. A marker has the user's text.
    pub name: String,
    /// Its event's class.
    pub category: Option<String>,
    /// When it began.
    pub start_ns: i64,
    /// When it ended.
    pub end_ns: i64,
    /// How long it took.
    pub duration_ns: i64,
    /// The operating system's id of its process.
    pub pid: Option<i64>,
    /// The operating system's id of its thread.
    pub tid: Option<i64>,
    /// The number of its GPU or other device.
    pub agent: Option<i64>,
    /// Its queue.
    pub queue_id: Option<Id<records::Queue>>,
    /// Its stream.
    pub stream_id: Option<Id<records::Stream>>,
    /// Its event.
    pub event_id: Option<Id<records::Event>>,
    /// What a call and its work share.
    pub stack_id: Option<i64>,
    /// That of the outer call.
    pub parent_stack_id: Option<i64>,
    /// Its event's JSON.
    pub details: Option<String>,
    /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    pub r#type: Option<String>,
    /// Ordinary memory, a virtual range, or a kernel's scratch space.
    pub level: Option<String>,
    /// Where the memory begins.
    pub address: Option<i64>,
    /// The amount of memory, in bytes.
    pub bytes: i64,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
    /// The operating system's id of the parent process. Only in 4.0.0.
    pub track_ppid: Option<i64>,
    /// The track's name. Only in 4.0.0.
    pub track_name: Option<String>,
    /// Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
    pub track_extdata: Option<String>,
    /// The label of the marked range that was open when this was requested. Only in 4.0.0.
    pub region_name: Option<String>,
}

::rocpd_model::queryable!(
    MemoryAllocationsRow in memory_allocations: (guid: String, rank: Option<i64>, host:
    Option<String>, id: Id<records::MemoryAllocation>, name: String, category: Option<String>,
    start_ns: i64, end_ns: i64, duration_ns: i64, pid: Option<i64>, tid: Option<i64>, agent:
    Option<i64>, queue_id: Option<Id<records::Queue>>, stream_id: Option<Id<records::Stream>>,
    event_id: Option<Id<records::Event>>, stack_id: Option<i64>, parent_stack_id: Option<i64>,
    details: Option<String>, r#type: Option<String>, level: Option<String>, address: Option<i64>,
    bytes: i64, extdata: Option<String>, track_ppid: Option<i64>, track_name: Option<String>,
    track_extdata: Option<String>, region_name: Option<String>)
);

::rocpd_model::relation! {
    /// A call that reserved or released memory.
    view memory_allocations = "memory_allocations" in crate::Profile {
        /// The partition that the row belongs to.
        guid = "guid" at 0 0: Text,
        /// The process's rank in its job, if that was recorded.
        rank = "rank" at 0 1: Nullable<BigInt>,
        /// The name of the process's machine.
        host = "host" at 0 2: Nullable<Text>,
        /// The row's id.
        id = "id" at 0 3 key: Key<records::MemoryAllocation>,
        /// What it is called. A marker has the user's text.
        name = "name" at 0 4: Text,
        /// Its event's class.
        category = "category" at 0 5: Nullable<Text>,
        /// When it began.
        start_ns = "start_ns" at 0 6: BigInt,
        /// When it ended.
        end_ns = "end_ns" at 0 7: BigInt,
        /// How long it took.
        duration_ns = "duration_ns" at 1 0: BigInt,
        /// The operating system's id of its process.
        pid = "pid" at 1 1: Nullable<BigInt>,
        /// The operating system's id of its thread.
        tid = "tid" at 1 2: Nullable<BigInt>,
        /// The number of its GPU or other device.
        agent = "agent" at 1 3: Nullable<BigInt>,
        /// Its queue.
        queue_id = "queue_id" at 1 4: Nullable<Key<records::Queue>>,
        /// Its stream.
        stream_id = "stream_id" at 1 5: Nullable<Key<records::Stream>>,
        /// Its event.
        event_id = "event_id" at 1 6: Nullable<Key<records::Event>>,
        /// What a call and its work share.
        stack_id = "stack_id" at 1 7: Nullable<BigInt>,
        /// That of the outer call.
        parent_stack_id = "parent_stack_id" at 2 0: Nullable<BigInt>,
        /// Its event's JSON.
        details = "details" at 2 1: Nullable<Text>,
        /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
        r#type = "type" at 2 2: Nullable<Text>,
        /// Ordinary memory, a virtual range, or a kernel's scratch space.
        level = "level" at 2 3: Nullable<Text>,
        /// Where the memory begins.
        address = "address" at 2 4: Nullable<BigInt>,
        /// The amount of memory, in bytes.
        bytes = "bytes" at 2 5: BigInt,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 2 6: Nullable<Text>,
        /// The operating system's id of the parent process. Only in 4.0.0.
        track_ppid = "track_ppid" at 2 7: Nullable<BigInt>,
        /// The track's name. Only in 4.0.0.
        track_name = "track_name" at 3 0: Nullable<Text>,
        /// Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
        track_extdata = "track_extdata" at 3 1: Nullable<Text>,
        /// The label of the marked range that was open when this was requested. Only in 4.0.0.
        region_name = "region_name" at 3 2: Nullable<Text>,
    }
    primary_key()
    numbers(rank, start_ns, end_ns, duration_ns, pid, tid, agent, stack_id, parent_stack_id, address, bytes, track_ppid)
}

/// One launch of an instantiated HIP graph. It has a table of its own only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct GraphLaunchesRow {
    /// The partition that the row belongs to.
    pub guid: String,
    /// The process's rank in its job, if that was recorded.
    pub rank: Option<i64>,
    /// The name of the process's machine.
    pub host: Option<String>,
    /// The row's id.
    pub id: Id<records::GraphLaunch>,
    /// What it is called. A marker has the user's text.
    pub name: String,
    /// Its event's class.
    pub category: Option<String>,
    /// When it began.
    pub start_ns: i64,
    /// When it ended.
    pub end_ns: i64,
    /// How long it took.
    pub duration_ns: i64,
    /// The operating system's id of its process.
    pub pid: Option<i64>,
    /// The operating system's id of its thread.
    pub tid: Option<i64>,
    /// The number of its GPU or other device.
    pub agent: Option<i64>,
    /// Its queue.
    pub queue_id: Option<Id<records::Queue>>,
    /// Its stream.
    pub stream_id: Option<Id<records::Stream>>,
    /// Its event.
    pub event_id: Option<Id<records::Event>>,
    /// What a call and its work share.
    pub stack_id: Option<i64>,
    /// That of the outer call.
    pub parent_stack_id: Option<i64>,
    /// Its event's JSON.
    pub details: Option<String>,
    /// The instantiated graph that was launched.
    pub graph_exec_id: i64,
    /// How many kernels the launch ran.
    pub kernel_dispatch_count: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

::rocpd_model::queryable!(
    GraphLaunchesRow in graph_launches: (guid: String, rank: Option<i64>, host: Option<String>, id:
    Id<records::GraphLaunch>, name: String, category: Option<String>, start_ns: i64, end_ns: i64,
    duration_ns: i64, pid: Option<i64>, tid: Option<i64>, agent: Option<i64>, queue_id:
    Option<Id<records::Queue>>, stream_id: Option<Id<records::Stream>>, event_id:
    Option<Id<records::Event>>, stack_id: Option<i64>, parent_stack_id: Option<i64>, details:
    Option<String>, graph_exec_id: i64, kernel_dispatch_count: Option<i64>, extdata: Option<String>)
);

::rocpd_model::relation! {
    /// One launch of an instantiated HIP graph. It has a table of its own only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    view graph_launches = "graph_launches" in crate::Profile {
        /// The partition that the row belongs to.
        guid = "guid" at 0 0: Text,
        /// The process's rank in its job, if that was recorded.
        rank = "rank" at 0 1: Nullable<BigInt>,
        /// The name of the process's machine.
        host = "host" at 0 2: Nullable<Text>,
        /// The row's id.
        id = "id" at 0 3 key: Key<records::GraphLaunch>,
        /// What it is called. A marker has the user's text.
        name = "name" at 0 4: Text,
        /// Its event's class.
        category = "category" at 0 5: Nullable<Text>,
        /// When it began.
        start_ns = "start_ns" at 0 6: BigInt,
        /// When it ended.
        end_ns = "end_ns" at 0 7: BigInt,
        /// How long it took.
        duration_ns = "duration_ns" at 1 0: BigInt,
        /// The operating system's id of its process.
        pid = "pid" at 1 1: Nullable<BigInt>,
        /// The operating system's id of its thread.
        tid = "tid" at 1 2: Nullable<BigInt>,
        /// The number of its GPU or other device.
        agent = "agent" at 1 3: Nullable<BigInt>,
        /// Its queue.
        queue_id = "queue_id" at 1 4: Nullable<Key<records::Queue>>,
        /// Its stream.
        stream_id = "stream_id" at 1 5: Nullable<Key<records::Stream>>,
        /// Its event.
        event_id = "event_id" at 1 6: Nullable<Key<records::Event>>,
        /// What a call and its work share.
        stack_id = "stack_id" at 1 7: Nullable<BigInt>,
        /// That of the outer call.
        parent_stack_id = "parent_stack_id" at 2 0: Nullable<BigInt>,
        /// Its event's JSON.
        details = "details" at 2 1: Nullable<Text>,
        /// The instantiated graph that was launched.
        graph_exec_id = "graph_exec_id" at 2 2: BigInt,
        /// How many kernels the launch ran.
        kernel_dispatch_count = "kernel_dispatch_count" at 2 3: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 2 4: Nullable<Text>,
    }
    primary_key()
    numbers(rank, start_ns, end_ns, duration_ns, pid, tid, agent, stack_id, parent_stack_id, graph_exec_id, kernel_dispatch_count)
}

/// An operation on a HIP event, such as recording it or waiting for it. It has a table of its
/// own only in 3.0.4, 3.0.5.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct HipEventsRow {
    /// The partition that the row belongs to.
    pub guid: String,
    /// The process's rank in its job, if that was recorded.
    pub rank: Option<i64>,
    /// The name of the process's machine.
    pub host: Option<String>,
    /// The row's id.
    pub id: Id<records::HipEvent>,
    /// What it is called. A marker has the user's text.
    pub name: String,
    /// Its event's class.
    pub category: Option<String>,
    /// When it began.
    pub start_ns: i64,
    /// When it ended.
    pub end_ns: i64,
    /// How long it took.
    pub duration_ns: i64,
    /// The operating system's id of its process.
    pub pid: Option<i64>,
    /// The operating system's id of its thread.
    pub tid: Option<i64>,
    /// The number of its GPU or other device.
    pub agent: Option<i64>,
    /// Its queue.
    pub queue_id: Option<Id<records::Queue>>,
    /// Its stream.
    pub stream_id: Option<Id<records::Stream>>,
    /// Its event.
    pub event_id: Option<Id<records::Event>>,
    /// What a call and its work share.
    pub stack_id: Option<i64>,
    /// That of the outer call.
    pub parent_stack_id: Option<i64>,
    /// Its event's JSON.
    pub details: Option<String>,
    /// The program's handle of the HIP event.
    pub hip_event_handle: i64,
    /// The row id of the queue on which the awaited event was recorded. No key enforces it.
    pub source_queue_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

::rocpd_model::queryable!(
    HipEventsRow in hip_events: (guid: String, rank: Option<i64>, host: Option<String>, id:
    Id<records::HipEvent>, name: String, category: Option<String>, start_ns: i64, end_ns: i64,
    duration_ns: i64, pid: Option<i64>, tid: Option<i64>, agent: Option<i64>, queue_id:
    Option<Id<records::Queue>>, stream_id: Option<Id<records::Stream>>, event_id:
    Option<Id<records::Event>>, stack_id: Option<i64>, parent_stack_id: Option<i64>, details:
    Option<String>, hip_event_handle: i64, source_queue_id: Option<i64>, extdata: Option<String>)
);

::rocpd_model::relation! {
    /// An operation on a HIP event, such as recording it or waiting for it. It has a table of its
    /// own only in 3.0.4, 3.0.5.
    view hip_events = "hip_events" in crate::Profile {
        /// The partition that the row belongs to.
        guid = "guid" at 0 0: Text,
        /// The process's rank in its job, if that was recorded.
        rank = "rank" at 0 1: Nullable<BigInt>,
        /// The name of the process's machine.
        host = "host" at 0 2: Nullable<Text>,
        /// The row's id.
        id = "id" at 0 3 key: Key<records::HipEvent>,
        /// What it is called. A marker has the user's text.
        name = "name" at 0 4: Text,
        /// Its event's class.
        category = "category" at 0 5: Nullable<Text>,
        /// When it began.
        start_ns = "start_ns" at 0 6: BigInt,
        /// When it ended.
        end_ns = "end_ns" at 0 7: BigInt,
        /// How long it took.
        duration_ns = "duration_ns" at 1 0: BigInt,
        /// The operating system's id of its process.
        pid = "pid" at 1 1: Nullable<BigInt>,
        /// The operating system's id of its thread.
        tid = "tid" at 1 2: Nullable<BigInt>,
        /// The number of its GPU or other device.
        agent = "agent" at 1 3: Nullable<BigInt>,
        /// Its queue.
        queue_id = "queue_id" at 1 4: Nullable<Key<records::Queue>>,
        /// Its stream.
        stream_id = "stream_id" at 1 5: Nullable<Key<records::Stream>>,
        /// Its event.
        event_id = "event_id" at 1 6: Nullable<Key<records::Event>>,
        /// What a call and its work share.
        stack_id = "stack_id" at 1 7: Nullable<BigInt>,
        /// That of the outer call.
        parent_stack_id = "parent_stack_id" at 2 0: Nullable<BigInt>,
        /// Its event's JSON.
        details = "details" at 2 1: Nullable<Text>,
        /// The program's handle of the HIP event.
        hip_event_handle = "hip_event_handle" at 2 2: BigInt,
        /// The row id of the queue on which the awaited event was recorded. No key enforces it.
        source_queue_id = "source_queue_id" at 2 3: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 2 4: Nullable<Text>,
    }
    primary_key()
    numbers(rank, start_ns, end_ns, duration_ns, pid, tid, agent, stack_id, parent_stack_id, hip_event_handle, source_queue_id)
}

::rocpd_model::in_one_query!(
    [] arguments line_info frames regions samples counter_values kernel_dispatches memory_copies
    memory_allocations graph_launches hip_events
);
