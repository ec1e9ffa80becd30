// Generated from schema/3.0.3/ by `cargo xtask gen-schema`. Do not edit.

//! The tables of schema 3.0.3.

#[allow(unused_imports)]
use ::rocpd_model::{Choice, ToValue as _, Value, rows::{Id, Insert}};

/// Stands for `rocpd_metadata` in the types of its ids.
pub enum MetadataTable {}

/// The id of a row of `rocpd_metadata`.
pub type MetadataId = Id<MetadataTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::MetadataTable;

    /// Facts about the partition as tag and value pairs, such as its schema version and its
    /// identifier.
    rocpd_metadata (id) {
        /// The row's id, unique within its partition.
        id -> Key<MetadataTable>,
        /// The name of the fact.
        tag -> Text,
        /// The fact, as text.
        value -> Text,
    }
}

/// Facts about the partition as tag and value pairs, such as its schema version and its
/// identifier.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_metadata)]
pub struct MetadataRow {
    /// The row's id, unique within its partition.
    pub id: MetadataId,
    /// The name of the fact.
    pub tag: String,
    /// The fact, as text.
    pub value: String,
}

/// A row to insert into `rocpd_metadata`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewMetadataRow {
    /// The row's id, unique within its partition.
    pub id: Option<MetadataId>,
    /// The name of the fact.
    pub tag: String,
    /// The fact, as text.
    pub value: String,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewMetadataRow {
    type Id = MetadataId;
    const TABLE: &'static str = "rocpd_metadata";
    const COLUMNS: &'static [&'static str] = &["id", "tag", "value"];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [self.id.value(), self.tag.value(), self.value.value()]
    }
}

/// Stands for `rocpd_string` in the types of its ids.
pub enum StringTable {}

/// The id of a row of `rocpd_string`.
pub type StringId = Id<StringTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::StringTable;

    /// A piece of text that other tables refer to, stored once.
    rocpd_string (id) {
        /// The row's id, unique within its partition.
        id -> Key<StringTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The text.
        string -> Text,
    }
}

/// A piece of text that other tables refer to, stored once.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_string)]
pub struct StringRow {
    /// The row's id, unique within its partition.
    pub id: StringId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The text.
    pub string: String,
}

/// A row to insert into `rocpd_string`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewStringRow {
    /// The row's id, unique within its partition.
    pub id: Option<StringId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The text.
    pub string: String,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewStringRow {
    type Id = StringId;
    const TABLE: &'static str = "rocpd_string";
    const COLUMNS: &'static [&'static str] = &["id", "guid", "string"];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [self.id.value(), self.guid.value(), self.string.value()]
    }
}

/// Stands for `rocpd_info_node` in the types of its ids.
pub enum InfoNodeTable {}

/// The id of a row of `rocpd_info_node`.
pub type InfoNodeId = Id<InfoNodeTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoNodeTable;

    /// A machine on which profiled processes ran.
    rocpd_info_node (id) {
        /// The row's id, unique within its partition.
        id -> Key<InfoNodeTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// A hash of the machine id.
        hash -> BigInt,
        /// What identifies the installation, such as the contents of `/etc/machine-id`.
        machine_id -> Text,
        /// The operating system, as `uname -s` prints it.
        system_name -> Nullable<Text>,
        /// The machine's name on the network.
        hostname -> Nullable<Text>,
        /// The kernel release, as `uname -r` prints it.
        release -> Nullable<Text>,
        /// The kernel build, as `uname -v` prints it.
        version -> Nullable<Text>,
        /// The processor architecture, as `uname -m` prints it.
        hardware_name -> Nullable<Text>,
        /// The machine's network domain.
        domain_name -> Nullable<Text>,
    }
}

/// A machine on which profiled processes ran.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_info_node)]
pub struct InfoNodeRow {
    /// The row's id, unique within its partition.
    pub id: InfoNodeId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// A hash of the machine id.
    pub hash: i64,
    /// What identifies the installation, such as the contents of `/etc/machine-id`.
    pub machine_id: String,
    /// The operating system, as `uname -s` prints it.
    pub system_name: Option<String>,
    /// The machine's name on the network.
    pub hostname: Option<String>,
    /// The kernel release, as `uname -r` prints it.
    pub release: Option<String>,
    /// The kernel build, as `uname -v` prints it.
    pub version: Option<String>,
    /// The processor architecture, as `uname -m` prints it.
    pub hardware_name: Option<String>,
    /// The machine's network domain.
    pub domain_name: Option<String>,
}

/// A row to insert into `rocpd_info_node`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoNodeRow {
    /// The row's id, unique within its partition.
    pub id: Option<InfoNodeId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// A hash of the machine id.
    pub hash: i64,
    /// What identifies the installation, such as the contents of `/etc/machine-id`.
    pub machine_id: String,
    /// The operating system, as `uname -s` prints it.
    pub system_name: Option<String>,
    /// The machine's name on the network.
    pub hostname: Option<String>,
    /// The kernel release, as `uname -r` prints it.
    pub release: Option<String>,
    /// The kernel build, as `uname -v` prints it.
    pub version: Option<String>,
    /// The processor architecture, as `uname -m` prints it.
    pub hardware_name: Option<String>,
    /// The machine's network domain.
    pub domain_name: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewInfoNodeRow {
    type Id = InfoNodeId;
    const TABLE: &'static str = "rocpd_info_node";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "hash",
        "machine_id",
        "system_name",
        "hostname",
        "release",
        "version",
        "hardware_name",
        "domain_name",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.hash.value(),
            self.machine_id.value(),
            self.system_name.value(),
            self.hostname.value(),
            self.release.value(),
            self.version.value(),
            self.hardware_name.value(),
            self.domain_name.value(),
        ]
    }
}

/// Stands for `rocpd_info_process` in the types of its ids.
pub enum InfoProcessTable {}

/// The id of a row of `rocpd_info_process`.
pub type InfoProcessId = Id<InfoProcessTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoNodeTable;
    use super::InfoProcessTable;

    /// A profiled process.
    rocpd_info_process (id) {
        /// The row's id, unique within its partition.
        id -> Key<InfoProcessTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the parent process.
        ppid -> Nullable<BigInt>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// When the profiler started, in nanoseconds.
        init -> Nullable<BigInt>,
        /// When the profiler stopped, in nanoseconds.
        fini -> Nullable<BigInt>,
        /// When it began, in nanoseconds.
        start -> Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        end -> Nullable<BigInt>,
        /// The command line.
        command -> Nullable<Text>,
        /// The environment variables, as a JSON object. They can hold secrets.
        environment -> Text,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// A profiled process.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_info_process)]
pub struct InfoProcessRow {
    /// The row's id, unique within its partition.
    pub id: InfoProcessId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the parent process.
    pub ppid: Option<i64>,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// When the profiler started, in nanoseconds.
    pub init: Option<i64>,
    /// When the profiler stopped, in nanoseconds.
    pub fini: Option<i64>,
    /// When it began, in nanoseconds.
    pub start: Option<i64>,
    /// When it ended, in nanoseconds.
    pub end: Option<i64>,
    /// The command line.
    pub command: Option<String>,
    /// The environment variables, as a JSON object. They can hold secrets.
    pub environment: String,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_info_process`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoProcessRow {
    /// The row's id, unique within its partition.
    pub id: Option<InfoProcessId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the parent process.
    pub ppid: Option<i64>,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// When the profiler started, in nanoseconds.
    pub init: Option<i64>,
    /// When the profiler stopped, in nanoseconds.
    pub fini: Option<i64>,
    /// When it began, in nanoseconds.
    pub start: Option<i64>,
    /// When it ended, in nanoseconds.
    pub end: Option<i64>,
    /// The command line.
    pub command: Option<String>,
    /// The environment variables, as a JSON object. They can hold secrets.
    pub environment: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewInfoProcessRow {
    type Id = InfoProcessId;
    const TABLE: &'static str = "rocpd_info_process";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "ppid",
        "pid",
        "init",
        "fini",
        "start",
        "end",
        "command",
        "environment",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.ppid.value(),
            self.pid.value(),
            self.init.value(),
            self.fini.value(),
            self.start.value(),
            self.end.value(),
            self.command.value(),
            self.environment.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_info_thread` in the types of its ids.
pub enum InfoThreadTable {}

/// The id of a row of `rocpd_info_thread`.
pub type InfoThreadId = Id<InfoThreadTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoNodeTable;
    use super::InfoProcessTable;
    use super::InfoThreadTable;

    /// A thread of a profiled process.
    rocpd_info_thread (id) {
        /// The row's id, unique within its partition.
        id -> Key<InfoThreadTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the parent process.
        ppid -> Nullable<BigInt>,
        /// The process.
        pid -> Key<InfoProcessTable>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> BigInt,
        /// A label for the thread.
        name -> Nullable<Text>,
        /// When it began, in nanoseconds.
        start -> Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        end -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// A thread of a profiled process.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_info_thread)]
pub struct InfoThreadRow {
    /// The row's id, unique within its partition.
    pub id: InfoThreadId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the parent process.
    pub ppid: Option<i64>,
    /// The process.
    pub pid: InfoProcessId,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// A label for the thread.
    pub name: Option<String>,
    /// When it began, in nanoseconds.
    pub start: Option<i64>,
    /// When it ended, in nanoseconds.
    pub end: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_info_thread`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoThreadRow {
    /// The row's id, unique within its partition.
    pub id: Option<InfoThreadId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the parent process.
    pub ppid: Option<i64>,
    /// The process.
    pub pid: InfoProcessId,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// A label for the thread.
    pub name: Option<String>,
    /// When it began, in nanoseconds.
    pub start: Option<i64>,
    /// When it ended, in nanoseconds.
    pub end: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewInfoThreadRow {
    type Id = InfoThreadId;
    const TABLE: &'static str = "rocpd_info_thread";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "ppid",
        "pid",
        "tid",
        "name",
        "start",
        "end",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.ppid.value(),
            self.pid.value(),
            self.tid.value(),
            self.name.value(),
            self.start.value(),
            self.end.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_info_agent` in the types of its ids.
pub enum InfoAgentTable {}

/// The id of a row of `rocpd_info_agent`.
pub type InfoAgentId = Id<InfoAgentTable>;

/// The kind of device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[derive(diesel::expression::AsExpression, diesel::deserialize::FromSqlRow)]
#[diesel(sql_type = diesel::sql_types::Text)]
pub enum InfoAgentType {
    /// Stored as 'CPU'.
    Cpu,
    /// Stored as 'GPU'.
    Gpu,
    /// Stored as 'NIC'.
    Nic,
}

impl Choice for InfoAgentType {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Cpu, Value::Text("CPU")),
        (Self::Gpu, Value::Text("GPU")),
        (Self::Nic, Value::Text("NIC")),
    ];
}

::rocpd_model::diesel_choice!(InfoAgentType, Text);

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoAgentTable;
    use super::InfoNodeTable;
    use super::InfoProcessTable;

    /// A device that the runtime knows, such as a CPU socket or a GPU.
    rocpd_info_agent (id) {
        /// The row's id, unique within its partition.
        id -> Key<InfoAgentTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The process.
        pid -> Key<InfoProcessTable>,
        /// The kind of device.
        #[sql_name = "type"]
        r#type -> Nullable<Text>,
        /// Its number among all devices of the machine.
        absolute_index -> Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        logical_index -> Nullable<BigInt>,
        /// Its number among the devices of its kind.
        type_index -> Nullable<BigInt>,
        /// A device id. Several devices can have the same one.
        uuid -> Nullable<BigInt>,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        name -> Nullable<Text>,
        /// The model, as the driver reports it.
        model_name -> Nullable<Text>,
        /// The maker.
        vendor_name -> Nullable<Text>,
        /// The name under which it is sold.
        product_name -> Nullable<Text>,
        /// A label for the device.
        user_name -> Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// A device that the runtime knows, such as a CPU socket or a GPU.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_info_agent)]
pub struct InfoAgentRow {
    /// The row's id, unique within its partition.
    pub id: InfoAgentId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The kind of device.
    pub r#type: Option<InfoAgentType>,
    /// Its number among all devices of the machine.
    pub absolute_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub logical_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub type_index: Option<i64>,
    /// A device id. Several devices can have the same one.
    pub uuid: Option<i64>,
    /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    pub name: Option<String>,
    /// The model, as the driver reports it.
    pub model_name: Option<String>,
    /// The maker.
    pub vendor_name: Option<String>,
    /// The name under which it is sold.
    pub product_name: Option<String>,
    /// A label for the device.
    pub user_name: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_info_agent`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoAgentRow {
    /// The row's id, unique within its partition.
    pub id: Option<InfoAgentId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The kind of device.
    pub r#type: Option<InfoAgentType>,
    /// Its number among all devices of the machine.
    pub absolute_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub logical_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub type_index: Option<i64>,
    /// A device id. Several devices can have the same one.
    pub uuid: Option<i64>,
    /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    pub name: Option<String>,
    /// The model, as the driver reports it.
    pub model_name: Option<String>,
    /// The maker.
    pub vendor_name: Option<String>,
    /// The name under which it is sold.
    pub product_name: Option<String>,
    /// A label for the device.
    pub user_name: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewInfoAgentRow {
    type Id = InfoAgentId;
    const TABLE: &'static str = "rocpd_info_agent";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "type",
        "absolute_index",
        "logical_index",
        "type_index",
        "uuid",
        "name",
        "model_name",
        "vendor_name",
        "product_name",
        "user_name",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.r#type.value(),
            self.absolute_index.value(),
            self.logical_index.value(),
            self.type_index.value(),
            self.uuid.value(),
            self.name.value(),
            self.model_name.value(),
            self.vendor_name.value(),
            self.product_name.value(),
            self.user_name.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_info_queue` in the types of its ids.
pub enum InfoQueueTable {}

/// The id of a row of `rocpd_info_queue`.
pub type InfoQueueId = Id<InfoQueueTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoNodeTable;
    use super::InfoProcessTable;
    use super::InfoQueueTable;

    /// A hardware queue that feeds work to an agent. By custom, row 0 is the default queue.
    rocpd_info_queue (id) {
        /// The row's id, unique within its partition.
        id -> Key<InfoQueueTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The process.
        pid -> Key<InfoProcessTable>,
        /// A label, such as `Queue 1`.
        name -> Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// A hardware queue that feeds work to an agent. By custom, row 0 is the default queue.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_info_queue)]
pub struct InfoQueueRow {
    /// The row's id, unique within its partition.
    pub id: InfoQueueId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// A label, such as `Queue 1`.
    pub name: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_info_queue`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoQueueRow {
    /// The row's id, unique within its partition.
    pub id: Option<InfoQueueId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// A label, such as `Queue 1`.
    pub name: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewInfoQueueRow {
    type Id = InfoQueueId;
    const TABLE: &'static str = "rocpd_info_queue";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "name",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.name.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_info_stream` in the types of its ids.
pub enum InfoStreamTable {}

/// The id of a row of `rocpd_info_stream`.
pub type InfoStreamId = Id<InfoStreamTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoNodeTable;
    use super::InfoProcessTable;
    use super::InfoStreamTable;

    /// A stream, in which a program orders its GPU work. By custom, row 0 is the default stream.
    rocpd_info_stream (id) {
        /// The row's id, unique within its partition.
        id -> Key<InfoStreamTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The process.
        pid -> Key<InfoProcessTable>,
        /// A label, such as `Stream 1`.
        name -> Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// A stream, in which a program orders its GPU work. By custom, row 0 is the default stream.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_info_stream)]
pub struct InfoStreamRow {
    /// The row's id, unique within its partition.
    pub id: InfoStreamId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// A label, such as `Stream 1`.
    pub name: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_info_stream`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoStreamRow {
    /// The row's id, unique within its partition.
    pub id: Option<InfoStreamId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// A label, such as `Stream 1`.
    pub name: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewInfoStreamRow {
    type Id = InfoStreamId;
    const TABLE: &'static str = "rocpd_info_stream";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "name",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.name.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_info_pmc` in the types of its ids.
pub enum InfoPmcTable {}

/// The id of a row of `rocpd_info_pmc`.
pub type InfoPmcId = Id<InfoPmcTable>;

/// The kind of device that has the counter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[derive(diesel::expression::AsExpression, diesel::deserialize::FromSqlRow)]
#[diesel(sql_type = diesel::sql_types::Text)]
pub enum InfoPmcTargetArch {
    /// Stored as 'CPU'.
    Cpu,
    /// Stored as 'GPU'.
    Gpu,
    /// Stored as 'NIC'.
    Nic,
}

impl Choice for InfoPmcTargetArch {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Cpu, Value::Text("CPU")),
        (Self::Gpu, Value::Text("GPU")),
        (Self::Nic, Value::Text("NIC")),
    ];
}

::rocpd_model::diesel_choice!(InfoPmcTargetArch, Text);

/// Whether a value stands alone, is a running total, or is a change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[derive(diesel::expression::AsExpression, diesel::deserialize::FromSqlRow)]
#[diesel(sql_type = diesel::sql_types::Text)]
pub enum InfoPmcValueType {
    /// Stored as 'ABS'.
    Abs,
    /// Stored as 'ACCUM'.
    Accum,
    /// Stored as 'RELATIVE'.
    Relative,
}

impl Choice for InfoPmcValueType {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Abs, Value::Text("ABS")),
        (Self::Accum, Value::Text("ACCUM")),
        (Self::Relative, Value::Text("RELATIVE")),
    ];
}

::rocpd_model::diesel_choice!(InfoPmcValueType, Text);

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoAgentTable;
    use super::InfoNodeTable;
    use super::InfoPmcTable;
    use super::InfoProcessTable;

    /// The description of a performance counter.
    rocpd_info_pmc (id) {
        /// The row's id, unique within its partition.
        id -> Key<InfoPmcTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The process.
        pid -> Key<InfoProcessTable>,
        /// The device.
        agent_id -> Nullable<Key<InfoAgentTable>>,
        /// The kind of device that has the counter.
        target_arch -> Nullable<Text>,
        /// The hardware's number for the counter.
        event_code -> Nullable<BigInt>,
        /// Which of several like counters this is.
        instance_id -> Nullable<BigInt>,
        /// The name by which users ask for it.
        name -> Text,
        /// The name to use in formulas.
        symbol -> Text,
        /// What it counts, in a line.
        description -> Nullable<Text>,
        /// What it counts, in full.
        long_description -> Nullable<Text>,
        /// The library that reads it, such as `rocm`.
        component -> Nullable<Text>,
        /// The unit of its values.
        units -> Nullable<Text>,
        /// Whether a value stands alone, is a running total, or is a change.
        value_type -> Nullable<Text>,
        /// The hardware block that it belongs to.
        block -> Nullable<Text>,
        /// The formula of a derived counter.
        expression -> Nullable<Text>,
        /// 1 if its value never changes.
        is_constant -> Nullable<BigInt>,
        /// 1 if it is computed from other counters.
        is_derived -> Nullable<BigInt>,
        /// 1 if the streaming performance monitor can sample it.
        spm_support -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// The description of a performance counter.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_info_pmc)]
pub struct InfoPmcRow {
    /// The row's id, unique within its partition.
    pub id: InfoPmcId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The kind of device that has the counter.
    pub target_arch: Option<InfoPmcTargetArch>,
    /// The hardware's number for the counter.
    pub event_code: Option<i64>,
    /// Which of several like counters this is.
    pub instance_id: Option<i64>,
    /// The name by which users ask for it.
    pub name: String,
    /// The name to use in formulas.
    pub symbol: String,
    /// What it counts, in a line.
    pub description: Option<String>,
    /// What it counts, in full.
    pub long_description: Option<String>,
    /// The library that reads it, such as `rocm`.
    pub component: Option<String>,
    /// The unit of its values.
    pub units: Option<String>,
    /// Whether a value stands alone, is a running total, or is a change.
    pub value_type: Option<InfoPmcValueType>,
    /// The hardware block that it belongs to.
    pub block: Option<String>,
    /// The formula of a derived counter.
    pub expression: Option<String>,
    /// 1 if its value never changes.
    pub is_constant: Option<i64>,
    /// 1 if it is computed from other counters.
    pub is_derived: Option<i64>,
    /// 1 if the streaming performance monitor can sample it.
    pub spm_support: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_info_pmc`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoPmcRow {
    /// The row's id, unique within its partition.
    pub id: Option<InfoPmcId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The kind of device that has the counter.
    pub target_arch: Option<InfoPmcTargetArch>,
    /// The hardware's number for the counter.
    pub event_code: Option<i64>,
    /// Which of several like counters this is.
    pub instance_id: Option<i64>,
    /// The name by which users ask for it.
    pub name: String,
    /// The name to use in formulas.
    pub symbol: String,
    /// What it counts, in a line.
    pub description: Option<String>,
    /// What it counts, in full.
    pub long_description: Option<String>,
    /// The library that reads it, such as `rocm`.
    pub component: Option<String>,
    /// The unit of its values.
    pub units: Option<String>,
    /// Whether a value stands alone, is a running total, or is a change.
    pub value_type: Option<InfoPmcValueType>,
    /// The hardware block that it belongs to.
    pub block: Option<String>,
    /// The formula of a derived counter.
    pub expression: Option<String>,
    /// 1 if its value never changes.
    pub is_constant: Option<i64>,
    /// 1 if it is computed from other counters.
    pub is_derived: Option<i64>,
    /// 1 if the streaming performance monitor can sample it.
    pub spm_support: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewInfoPmcRow {
    type Id = InfoPmcId;
    const TABLE: &'static str = "rocpd_info_pmc";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "agent_id",
        "target_arch",
        "event_code",
        "instance_id",
        "name",
        "symbol",
        "description",
        "long_description",
        "component",
        "units",
        "value_type",
        "block",
        "expression",
        "is_constant",
        "is_derived",
        "spm_support",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.agent_id.value(),
            self.target_arch.value(),
            self.event_code.value(),
            self.instance_id.value(),
            self.name.value(),
            self.symbol.value(),
            self.description.value(),
            self.long_description.value(),
            self.component.value(),
            self.units.value(),
            self.value_type.value(),
            self.block.value(),
            self.expression.value(),
            self.is_constant.value(),
            self.is_derived.value(),
            self.spm_support.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_info_code_object` in the types of its ids.
pub enum InfoCodeObjectTable {}

/// The id of a row of `rocpd_info_code_object`.
pub type InfoCodeObjectId = Id<InfoCodeObjectTable>;

/// Whether it came from a file or from memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[derive(diesel::expression::AsExpression, diesel::deserialize::FromSqlRow)]
#[diesel(sql_type = diesel::sql_types::Text)]
pub enum InfoCodeObjectStorageType {
    /// Stored as 'FILE'.
    File,
    /// Stored as 'MEMORY'.
    Memory,
}

impl Choice for InfoCodeObjectStorageType {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::File, Value::Text("FILE")),
        (Self::Memory, Value::Text("MEMORY")),
    ];
}

::rocpd_model::diesel_choice!(InfoCodeObjectStorageType, Text);

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoAgentTable;
    use super::InfoCodeObjectTable;
    use super::InfoNodeTable;
    use super::InfoProcessTable;

    /// A binary of GPU code that a process loaded.
    rocpd_info_code_object (id) {
        /// The row's id, unique within its partition.
        id -> Key<InfoCodeObjectTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The process.
        pid -> Key<InfoProcessTable>,
        /// The device.
        agent_id -> Nullable<Key<InfoAgentTable>>,
        /// Where it was loaded from.
        uri -> Nullable<Text>,
        /// The address at which it was loaded.
        load_base -> Nullable<BigInt>,
        /// How many bytes it occupies.
        load_size -> Nullable<BigInt>,
        /// The loaded address minus the address in the binary.
        load_delta -> Nullable<BigInt>,
        /// Whether it came from a file or from memory.
        storage_type -> Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// A binary of GPU code that a process loaded.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_info_code_object)]
pub struct InfoCodeObjectRow {
    /// The row's id, unique within its partition.
    pub id: InfoCodeObjectId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// Where it was loaded from.
    pub uri: Option<String>,
    /// The address at which it was loaded.
    pub load_base: Option<i64>,
    /// How many bytes it occupies.
    pub load_size: Option<i64>,
    /// The loaded address minus the address in the binary.
    pub load_delta: Option<i64>,
    /// Whether it came from a file or from memory.
    pub storage_type: Option<InfoCodeObjectStorageType>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_info_code_object`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoCodeObjectRow {
    /// The row's id, unique within its partition.
    pub id: Option<InfoCodeObjectId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// Where it was loaded from.
    pub uri: Option<String>,
    /// The address at which it was loaded.
    pub load_base: Option<i64>,
    /// How many bytes it occupies.
    pub load_size: Option<i64>,
    /// The loaded address minus the address in the binary.
    pub load_delta: Option<i64>,
    /// Whether it came from a file or from memory.
    pub storage_type: Option<InfoCodeObjectStorageType>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewInfoCodeObjectRow {
    type Id = InfoCodeObjectId;
    const TABLE: &'static str = "rocpd_info_code_object";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "agent_id",
        "uri",
        "load_base",
        "load_size",
        "load_delta",
        "storage_type",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.agent_id.value(),
            self.uri.value(),
            self.load_base.value(),
            self.load_size.value(),
            self.load_delta.value(),
            self.storage_type.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_info_kernel_symbol` in the types of its ids.
pub enum InfoKernelSymbolTable {}

/// The id of a row of `rocpd_info_kernel_symbol`.
pub type InfoKernelSymbolId = Id<InfoKernelSymbolTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoCodeObjectTable;
    use super::InfoKernelSymbolTable;
    use super::InfoNodeTable;
    use super::InfoProcessTable;

    /// A kernel in a code object.
    rocpd_info_kernel_symbol (id) {
        /// The row's id, unique within its partition.
        id -> Key<InfoKernelSymbolTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The process.
        pid -> Key<InfoProcessTable>,
        /// The binary that holds it.
        code_object_id -> Key<InfoCodeObjectTable>,
        /// The symbol as the linker knows it.
        kernel_name -> Nullable<Text>,
        /// The demangled name, which reports show.
        display_name -> Nullable<Text>,
        /// The address of its kernel descriptor.
        kernel_object -> Nullable<BigInt>,
        /// The size of its arguments, in bytes.
        kernarg_segment_size -> Nullable<BigInt>,
        /// The alignment of its arguments, in bytes.
        kernarg_segment_alignment -> Nullable<BigInt>,
        /// The local data share that a workgroup always needs, in bytes.
        group_segment_size -> Nullable<BigInt>,
        /// The scratch memory that a work-item always needs, in bytes.
        private_segment_size -> Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count -> Nullable<BigInt>,
        /// How many vector registers it uses.
        arch_vgpr_count -> Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// A kernel in a code object.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_info_kernel_symbol)]
pub struct InfoKernelSymbolRow {
    /// The row's id, unique within its partition.
    pub id: InfoKernelSymbolId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The binary that holds it.
    pub code_object_id: InfoCodeObjectId,
    /// The symbol as the linker knows it.
    pub kernel_name: Option<String>,
    /// The demangled name, which reports show.
    pub display_name: Option<String>,
    /// The address of its kernel descriptor.
    pub kernel_object: Option<i64>,
    /// The size of its arguments, in bytes.
    pub kernarg_segment_size: Option<i64>,
    /// The alignment of its arguments, in bytes.
    pub kernarg_segment_alignment: Option<i64>,
    /// The local data share that a workgroup always needs, in bytes.
    pub group_segment_size: Option<i64>,
    /// The scratch memory that a work-item always needs, in bytes.
    pub private_segment_size: Option<i64>,
    /// How many scalar registers it uses.
    pub sgpr_count: Option<i64>,
    /// How many vector registers it uses.
    pub arch_vgpr_count: Option<i64>,
    /// How many accumulation registers it uses.
    pub accum_vgpr_count: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_info_kernel_symbol`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoKernelSymbolRow {
    /// The row's id, unique within its partition.
    pub id: Option<InfoKernelSymbolId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The binary that holds it.
    pub code_object_id: InfoCodeObjectId,
    /// The symbol as the linker knows it.
    pub kernel_name: Option<String>,
    /// The demangled name, which reports show.
    pub display_name: Option<String>,
    /// The address of its kernel descriptor.
    pub kernel_object: Option<i64>,
    /// The size of its arguments, in bytes.
    pub kernarg_segment_size: Option<i64>,
    /// The alignment of its arguments, in bytes.
    pub kernarg_segment_alignment: Option<i64>,
    /// The local data share that a workgroup always needs, in bytes.
    pub group_segment_size: Option<i64>,
    /// The scratch memory that a work-item always needs, in bytes.
    pub private_segment_size: Option<i64>,
    /// How many scalar registers it uses.
    pub sgpr_count: Option<i64>,
    /// How many vector registers it uses.
    pub arch_vgpr_count: Option<i64>,
    /// How many accumulation registers it uses.
    pub accum_vgpr_count: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewInfoKernelSymbolRow {
    type Id = InfoKernelSymbolId;
    const TABLE: &'static str = "rocpd_info_kernel_symbol";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "code_object_id",
        "kernel_name",
        "display_name",
        "kernel_object",
        "kernarg_segment_size",
        "kernarg_segment_alignment",
        "group_segment_size",
        "private_segment_size",
        "sgpr_count",
        "arch_vgpr_count",
        "accum_vgpr_count",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.code_object_id.value(),
            self.kernel_name.value(),
            self.display_name.value(),
            self.kernel_object.value(),
            self.kernarg_segment_size.value(),
            self.kernarg_segment_alignment.value(),
            self.group_segment_size.value(),
            self.private_segment_size.value(),
            self.sgpr_count.value(),
            self.arch_vgpr_count.value(),
            self.accum_vgpr_count.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_track` in the types of its ids.
pub enum TrackTable {}

/// The id of a row of `rocpd_track`.
pub type TrackId = Id<TrackTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoNodeTable;
    use super::InfoProcessTable;
    use super::InfoThreadTable;
    use super::StringTable;
    use super::TrackTable;

    /// A row of a timeline: the context that the records on it have in common.
    rocpd_track (id) {
        /// The row's id, unique within its partition.
        id -> Key<TrackTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The process.
        pid -> Nullable<Key<InfoProcessTable>>,
        /// The host thread.
        tid -> Nullable<Key<InfoThreadTable>>,
        /// The track's name, which also names the samples on it.
        name_id -> Nullable<Key<StringTable>>,
        /// Anything else that the profiler knew of the track, as JSON text.
        extdata -> Text,
    }
}

/// A row of a timeline: the context that the records on it have in common.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_track)]
pub struct TrackRow {
    /// The row's id, unique within its partition.
    pub id: TrackId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: Option<InfoProcessId>,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// The track's name, which also names the samples on it.
    pub name_id: Option<StringId>,
    /// Anything else that the profiler knew of the track, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_track`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewTrackRow {
    /// The row's id, unique within its partition.
    pub id: Option<TrackId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: Option<InfoProcessId>,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// The track's name, which also names the samples on it.
    pub name_id: Option<StringId>,
    /// Anything else that the profiler knew of the track, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewTrackRow {
    type Id = TrackId;
    const TABLE: &'static str = "rocpd_track";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "tid",
        "name_id",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.tid.value(),
            self.name_id.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_event` in the types of its ids.
pub enum EventTable {}

/// The id of a row of `rocpd_event`.
pub type EventId = Id<EventTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::StringTable;

    /// What every kind of record has in common. Several records can share an event, and the data
    /// views show only records that have one.
    rocpd_event (id) {
        /// The row's id, unique within its partition.
        id -> Key<EventTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The class of the event, such as `HIP_RUNTIME_API`.
        category_id -> Nullable<Key<StringTable>>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id -> Nullable<BigInt>,
        /// The call stack, innermost frame first.
        call_stack -> Text,
        /// The source locations that the event is attributed to.
        line_info -> Text,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// What every kind of record has in common. Several records can share an event, and the data
/// views show only records that have one.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_event)]
pub struct EventRow {
    /// The row's id, unique within its partition.
    pub id: EventId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The class of the event, such as `HIP_RUNTIME_API`.
    pub category_id: Option<StringId>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// The call stack, innermost frame first.
    pub call_stack: String,
    /// The source locations that the event is attributed to.
    pub line_info: String,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_event`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewEventRow {
    /// The row's id, unique within its partition.
    pub id: Option<EventId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The class of the event, such as `HIP_RUNTIME_API`.
    pub category_id: Option<StringId>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// The call stack, innermost frame first.
    pub call_stack: Option<String>,
    /// The source locations that the event is attributed to.
    pub line_info: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewEventRow {
    type Id = EventId;
    const TABLE: &'static str = "rocpd_event";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "category_id",
        "stack_id",
        "parent_stack_id",
        "correlation_id",
        "call_stack",
        "line_info",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.category_id.value(),
            self.stack_id.value(),
            self.parent_stack_id.value(),
            self.correlation_id.value(),
            self.call_stack.value(),
            self.line_info.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_arg` in the types of its ids.
pub enum ArgTable {}

/// The id of a row of `rocpd_arg`.
pub type ArgId = Id<ArgTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::ArgTable;
    use super::EventTable;

    /// An argument of the call that an event describes.
    rocpd_arg (id) {
        /// The row's id, unique within its partition.
        id -> Key<ArgTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The call that took the argument.
        event_id -> Key<EventTable>,
        /// Its place in the argument list, from 0.
        position -> BigInt,
        /// The name of its type.
        #[sql_name = "type"]
        r#type -> Text,
        /// The name of the parameter.
        name -> Text,
        /// The value, as text.
        value -> Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// An argument of the call that an event describes.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_arg)]
pub struct ArgRow {
    /// The row's id, unique within its partition.
    pub id: ArgId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The call that took the argument.
    pub event_id: EventId,
    /// Its place in the argument list, from 0.
    pub position: i64,
    /// The name of its type.
    pub r#type: String,
    /// The name of the parameter.
    pub name: String,
    /// The value, as text.
    pub value: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_arg`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewArgRow {
    /// The row's id, unique within its partition.
    pub id: Option<ArgId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The call that took the argument.
    pub event_id: EventId,
    /// Its place in the argument list, from 0.
    pub position: i64,
    /// The name of its type.
    pub r#type: String,
    /// The name of the parameter.
    pub name: String,
    /// The value, as text.
    pub value: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewArgRow {
    type Id = ArgId;
    const TABLE: &'static str = "rocpd_arg";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "event_id",
        "position",
        "type",
        "name",
        "value",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.event_id.value(),
            self.position.value(),
            self.r#type.value(),
            self.name.value(),
            self.value.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_pmc_event` in the types of its ids.
pub enum PmcEventTable {}

/// The id of a row of `rocpd_pmc_event`.
pub type PmcEventId = Id<PmcEventTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoPmcTable;
    use super::PmcEventTable;
    use super::SampleTable;

    /// One value of a counter. It has no time of its own, and takes that of the dispatch or sample
    /// whose event it shares. A dispatch has one value for each hardware instance: add them up.
    rocpd_pmc_event (id) {
        /// The row's id, unique within its partition.
        id -> Key<PmcEventTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The event of the dispatch or sample that was measured.
        event_id -> Nullable<Key<EventTable>>,
        /// The sample that gives the time of a streamed value.
        sample_id -> Nullable<Key<SampleTable>>,
        /// The counter.
        pmc_id -> Key<InfoPmcTable>,
        /// What the counter read.
        value -> Nullable<Double>,
        /// The compute die that was measured.
        xcc -> Nullable<BigInt>,
        /// The shader engine that was measured.
        shader_engine -> Nullable<BigInt>,
        /// Which copy of the hardware block was measured.
        instance -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Nullable<Text>,
    }
}

/// One value of a counter. It has no time of its own, and takes that of the dispatch or sample
/// whose event it shares. A dispatch has one value for each hardware instance: add them up.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_pmc_event)]
pub struct PmcEventRow {
    /// The row's id, unique within its partition.
    pub id: PmcEventId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The event of the dispatch or sample that was measured.
    pub event_id: Option<EventId>,
    /// The sample that gives the time of a streamed value.
    pub sample_id: Option<SampleId>,
    /// The counter.
    pub pmc_id: InfoPmcId,
    /// What the counter read.
    pub value: Option<f64>,
    /// The compute die that was measured.
    pub xcc: Option<i64>,
    /// The shader engine that was measured.
    pub shader_engine: Option<i64>,
    /// Which copy of the hardware block was measured.
    pub instance: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

/// A row to insert into `rocpd_pmc_event`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewPmcEventRow {
    /// The row's id, unique within its partition.
    pub id: Option<PmcEventId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The event of the dispatch or sample that was measured.
    pub event_id: Option<EventId>,
    /// The sample that gives the time of a streamed value.
    pub sample_id: Option<SampleId>,
    /// The counter.
    pub pmc_id: InfoPmcId,
    /// What the counter read.
    pub value: Option<f64>,
    /// The compute die that was measured.
    pub xcc: Option<i64>,
    /// The shader engine that was measured.
    pub shader_engine: Option<i64>,
    /// Which copy of the hardware block was measured.
    pub instance: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewPmcEventRow {
    type Id = PmcEventId;
    const TABLE: &'static str = "rocpd_pmc_event";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "event_id",
        "sample_id",
        "pmc_id",
        "value",
        "xcc",
        "shader_engine",
        "instance",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.event_id.value(),
            self.sample_id.value(),
            self.pmc_id.value(),
            self.value.value(),
            self.xcc.value(),
            self.shader_engine.value(),
            self.instance.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_region` in the types of its ids.
pub enum RegionTable {}

/// The id of a row of `rocpd_region`.
pub type RegionId = Id<RegionTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoNodeTable;
    use super::InfoProcessTable;
    use super::InfoThreadTable;
    use super::RegionTable;
    use super::StringTable;

    /// A span of time on a host thread, such as an API call or a marked range.
    rocpd_region (id) {
        /// The row's id, unique within its partition.
        id -> Key<RegionTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The process.
        pid -> Key<InfoProcessTable>,
        /// The host thread.
        tid -> Key<InfoThreadTable>,
        /// When it began, in nanoseconds.
        start -> BigInt,
        /// When it ended, in nanoseconds.
        end -> BigInt,
        /// The function that was called, or the label of the range.
        name_id -> Key<StringTable>,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// A span of time on a host thread, such as an API call or a marked range.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_region)]
pub struct RegionRow {
    /// The row's id, unique within its partition.
    pub id: RegionId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread.
    pub tid: InfoThreadId,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The function that was called, or the label of the range.
    pub name_id: StringId,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_region`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewRegionRow {
    /// The row's id, unique within its partition.
    pub id: Option<RegionId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread.
    pub tid: InfoThreadId,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The function that was called, or the label of the range.
    pub name_id: StringId,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewRegionRow {
    type Id = RegionId;
    const TABLE: &'static str = "rocpd_region";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "tid",
        "start",
        "end",
        "name_id",
        "event_id",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.tid.value(),
            self.start.value(),
            self.end.value(),
            self.name_id.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_sample` in the types of its ids.
pub enum SampleTable {}

/// The id of a row of `rocpd_sample`.
pub type SampleId = Id<SampleTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::SampleTable;
    use super::TrackTable;

    /// An instant on a track, such as a marker or the moment at which a counter was read.
    rocpd_sample (id) {
        /// The row's id, unique within its partition.
        id -> Key<SampleTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The context: machine, process, thread and device.
        track_id -> Key<TrackTable>,
        /// When it happened, in nanoseconds.
        timestamp -> BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// An instant on a track, such as a marker or the moment at which a counter was read.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_sample)]
pub struct SampleRow {
    /// The row's id, unique within its partition.
    pub id: SampleId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The context: machine, process, thread and device.
    pub track_id: TrackId,
    /// When it happened, in nanoseconds.
    pub timestamp: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_sample`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewSampleRow {
    /// The row's id, unique within its partition.
    pub id: Option<SampleId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The context: machine, process, thread and device.
    pub track_id: TrackId,
    /// When it happened, in nanoseconds.
    pub timestamp: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewSampleRow {
    type Id = SampleId;
    const TABLE: &'static str = "rocpd_sample";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "track_id",
        "timestamp",
        "event_id",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.track_id.value(),
            self.timestamp.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_kernel_dispatch` in the types of its ids.
pub enum KernelDispatchTable {}

/// The id of a row of `rocpd_kernel_dispatch`.
pub type KernelDispatchId = Id<KernelDispatchTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoAgentTable;
    use super::InfoKernelSymbolTable;
    use super::InfoNodeTable;
    use super::InfoProcessTable;
    use super::InfoQueueTable;
    use super::InfoStreamTable;
    use super::InfoThreadTable;
    use super::KernelDispatchTable;
    use super::StringTable;

    /// One run of a kernel on a GPU.
    rocpd_kernel_dispatch (id) {
        /// The row's id, unique within its partition.
        id -> Key<KernelDispatchTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The process.
        pid -> Key<InfoProcessTable>,
        /// The host thread that launched it.
        tid -> Nullable<Key<InfoThreadTable>>,
        /// The device.
        agent_id -> Key<InfoAgentTable>,
        /// The kernel that ran.
        kernel_id -> Key<InfoKernelSymbolTable>,
        /// The runtime's number for this dispatch.
        dispatch_id -> BigInt,
        /// The hardware queue.
        queue_id -> Key<InfoQueueTable>,
        /// The stream.
        stream_id -> Key<InfoStreamTable>,
        /// When it began, in nanoseconds.
        start -> BigInt,
        /// When it ended, in nanoseconds.
        end -> BigInt,
        /// The scratch memory of a work-item in this run, in bytes.
        private_segment_size -> Nullable<BigInt>,
        /// The local data share of a workgroup in this run, in bytes.
        group_segment_size -> Nullable<BigInt>,
        /// The work-items in a workgroup, along x.
        workgroup_size_x -> BigInt,
        /// The work-items in a workgroup, along y.
        workgroup_size_y -> BigInt,
        /// The work-items in a workgroup, along z.
        workgroup_size_z -> BigInt,
        /// The work-items, not workgroups, in the grid along x.
        grid_size_x -> BigInt,
        /// The work-items, not workgroups, in the grid along y.
        grid_size_y -> BigInt,
        /// The work-items, not workgroups, in the grid along z.
        grid_size_z -> BigInt,
        /// The instantiated graph that this came from.
        graph_exec_id -> BigInt,
        /// The node of that graph.
        graph_node_id -> BigInt,
        /// The label of the marked range that was open at the launch. The `kernels` view hides a row
        /// in which this is NULL, so no label is stored as empty text.
        region_name_id -> Nullable<Key<StringTable>>,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// One run of a kernel on a GPU.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_kernel_dispatch)]
pub struct KernelDispatchRow {
    /// The row's id, unique within its partition.
    pub id: KernelDispatchId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread that launched it.
    pub tid: Option<InfoThreadId>,
    /// The device.
    pub agent_id: InfoAgentId,
    /// The kernel that ran.
    pub kernel_id: InfoKernelSymbolId,
    /// The runtime's number for this dispatch.
    pub dispatch_id: i64,
    /// The hardware queue.
    pub queue_id: InfoQueueId,
    /// The stream.
    pub stream_id: InfoStreamId,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The scratch memory of a work-item in this run, in bytes.
    pub private_segment_size: Option<i64>,
    /// The local data share of a workgroup in this run, in bytes.
    pub group_segment_size: Option<i64>,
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
    /// The instantiated graph that this came from.
    pub graph_exec_id: i64,
    /// The node of that graph.
    pub graph_node_id: i64,
    /// The label of the marked range that was open at the launch. The `kernels` view hides a row
    /// in which this is NULL, so no label is stored as empty text.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_kernel_dispatch`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewKernelDispatchRow {
    /// The row's id, unique within its partition.
    pub id: Option<KernelDispatchId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread that launched it.
    pub tid: Option<InfoThreadId>,
    /// The device.
    pub agent_id: InfoAgentId,
    /// The kernel that ran.
    pub kernel_id: InfoKernelSymbolId,
    /// The runtime's number for this dispatch.
    pub dispatch_id: i64,
    /// The hardware queue.
    pub queue_id: InfoQueueId,
    /// The stream.
    pub stream_id: InfoStreamId,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The scratch memory of a work-item in this run, in bytes.
    pub private_segment_size: Option<i64>,
    /// The local data share of a workgroup in this run, in bytes.
    pub group_segment_size: Option<i64>,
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
    /// The instantiated graph that this came from.
    pub graph_exec_id: Option<i64>,
    /// The node of that graph.
    pub graph_node_id: Option<i64>,
    /// The label of the marked range that was open at the launch. The `kernels` view hides a row
    /// in which this is NULL, so no label is stored as empty text.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewKernelDispatchRow {
    type Id = KernelDispatchId;
    const TABLE: &'static str = "rocpd_kernel_dispatch";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "tid",
        "agent_id",
        "kernel_id",
        "dispatch_id",
        "queue_id",
        "stream_id",
        "start",
        "end",
        "private_segment_size",
        "group_segment_size",
        "workgroup_size_x",
        "workgroup_size_y",
        "workgroup_size_z",
        "grid_size_x",
        "grid_size_y",
        "grid_size_z",
        "graph_exec_id",
        "graph_node_id",
        "region_name_id",
        "event_id",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.tid.value(),
            self.agent_id.value(),
            self.kernel_id.value(),
            self.dispatch_id.value(),
            self.queue_id.value(),
            self.stream_id.value(),
            self.start.value(),
            self.end.value(),
            self.private_segment_size.value(),
            self.group_segment_size.value(),
            self.workgroup_size_x.value(),
            self.workgroup_size_y.value(),
            self.workgroup_size_z.value(),
            self.grid_size_x.value(),
            self.grid_size_y.value(),
            self.grid_size_z.value(),
            self.graph_exec_id.value(),
            self.graph_node_id.value(),
            self.region_name_id.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_memory_copy` in the types of its ids.
pub enum MemoryCopyTable {}

/// The id of a row of `rocpd_memory_copy`.
pub type MemoryCopyId = Id<MemoryCopyTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoAgentTable;
    use super::InfoNodeTable;
    use super::InfoProcessTable;
    use super::InfoQueueTable;
    use super::InfoStreamTable;
    use super::InfoThreadTable;
    use super::MemoryCopyTable;
    use super::StringTable;

    /// A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`.
    rocpd_memory_copy (id) {
        /// The row's id, unique within its partition.
        id -> Key<MemoryCopyTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The process.
        pid -> Key<InfoProcessTable>,
        /// The host thread.
        tid -> Nullable<Key<InfoThreadTable>>,
        /// When it began, in nanoseconds.
        start -> BigInt,
        /// When it ended, in nanoseconds.
        end -> BigInt,
        /// The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`.
        name_id -> Key<StringTable>,
        /// The device that received the bytes.
        dst_agent_id -> Nullable<Key<InfoAgentTable>>,
        /// Where the bytes went.
        dst_address -> Nullable<BigInt>,
        /// The device that sent the bytes.
        src_agent_id -> Nullable<Key<InfoAgentTable>>,
        /// Where the bytes came from.
        src_address -> Nullable<BigInt>,
        /// The amount of memory, in bytes.
        size -> BigInt,
        /// The hardware queue.
        queue_id -> Nullable<Key<InfoQueueTable>>,
        /// The stream.
        stream_id -> Nullable<Key<InfoStreamTable>>,
        /// The instantiated graph that this came from.
        graph_exec_id -> BigInt,
        /// The node of that graph.
        graph_node_id -> BigInt,
        /// The label of the marked range that was open when this was requested.
        region_name_id -> Nullable<Key<StringTable>>,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_memory_copy)]
pub struct MemoryCopyRow {
    /// The row's id, unique within its partition.
    pub id: MemoryCopyId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`.
    pub name_id: StringId,
    /// The device that received the bytes.
    pub dst_agent_id: Option<InfoAgentId>,
    /// Where the bytes went.
    pub dst_address: Option<i64>,
    /// The device that sent the bytes.
    pub src_agent_id: Option<InfoAgentId>,
    /// Where the bytes came from.
    pub src_address: Option<i64>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// The instantiated graph that this came from.
    pub graph_exec_id: i64,
    /// The node of that graph.
    pub graph_node_id: i64,
    /// The label of the marked range that was open when this was requested.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_memory_copy`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewMemoryCopyRow {
    /// The row's id, unique within its partition.
    pub id: Option<MemoryCopyId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`.
    pub name_id: StringId,
    /// The device that received the bytes.
    pub dst_agent_id: Option<InfoAgentId>,
    /// Where the bytes went.
    pub dst_address: Option<i64>,
    /// The device that sent the bytes.
    pub src_agent_id: Option<InfoAgentId>,
    /// Where the bytes came from.
    pub src_address: Option<i64>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// The instantiated graph that this came from.
    pub graph_exec_id: Option<i64>,
    /// The node of that graph.
    pub graph_node_id: Option<i64>,
    /// The label of the marked range that was open when this was requested.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewMemoryCopyRow {
    type Id = MemoryCopyId;
    const TABLE: &'static str = "rocpd_memory_copy";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "tid",
        "start",
        "end",
        "name_id",
        "dst_agent_id",
        "dst_address",
        "src_agent_id",
        "src_address",
        "size",
        "queue_id",
        "stream_id",
        "graph_exec_id",
        "graph_node_id",
        "region_name_id",
        "event_id",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.tid.value(),
            self.start.value(),
            self.end.value(),
            self.name_id.value(),
            self.dst_agent_id.value(),
            self.dst_address.value(),
            self.src_agent_id.value(),
            self.src_address.value(),
            self.size.value(),
            self.queue_id.value(),
            self.stream_id.value(),
            self.graph_exec_id.value(),
            self.graph_node_id.value(),
            self.region_name_id.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_memory_allocate` in the types of its ids.
pub enum MemoryAllocateTable {}

/// The id of a row of `rocpd_memory_allocate`.
pub type MemoryAllocateId = Id<MemoryAllocateTable>;

/// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[derive(diesel::expression::AsExpression, diesel::deserialize::FromSqlRow)]
#[diesel(sql_type = diesel::sql_types::Text)]
pub enum MemoryAllocateType {
    /// Stored as 'ALLOC'.
    Alloc,
    /// Stored as 'FREE'.
    Free,
    /// Stored as 'REALLOC'.
    Realloc,
    /// Stored as 'RECLAIM'.
    Reclaim,
}

impl Choice for MemoryAllocateType {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Alloc, Value::Text("ALLOC")),
        (Self::Free, Value::Text("FREE")),
        (Self::Realloc, Value::Text("REALLOC")),
        (Self::Reclaim, Value::Text("RECLAIM")),
    ];
}

::rocpd_model::diesel_choice!(MemoryAllocateType, Text);

/// Ordinary memory, a virtual range, or a kernel's scratch space.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[derive(diesel::expression::AsExpression, diesel::deserialize::FromSqlRow)]
#[diesel(sql_type = diesel::sql_types::Text)]
pub enum MemoryAllocateLevel {
    /// Stored as 'REAL'.
    Real,
    /// Stored as 'VIRTUAL'.
    Virtual,
    /// Stored as 'SCRATCH'.
    Scratch,
}

impl Choice for MemoryAllocateLevel {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Real, Value::Text("REAL")),
        (Self::Virtual, Value::Text("VIRTUAL")),
        (Self::Scratch, Value::Text("SCRATCH")),
    ];
}

::rocpd_model::diesel_choice!(MemoryAllocateLevel, Text);

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoAgentTable;
    use super::InfoNodeTable;
    use super::InfoProcessTable;
    use super::InfoQueueTable;
    use super::InfoStreamTable;
    use super::InfoThreadTable;
    use super::MemoryAllocateTable;

    /// A call that reserved or released memory.
    rocpd_memory_allocate (id) {
        /// The row's id, unique within its partition.
        id -> Key<MemoryAllocateTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The process.
        pid -> Key<InfoProcessTable>,
        /// The host thread.
        tid -> Nullable<Key<InfoThreadTable>>,
        /// The device.
        agent_id -> Nullable<Key<InfoAgentTable>>,
        /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
        #[sql_name = "type"]
        r#type -> Nullable<Text>,
        /// Ordinary memory, a virtual range, or a kernel's scratch space.
        level -> Nullable<Text>,
        /// When it began, in nanoseconds.
        start -> BigInt,
        /// When it ended, in nanoseconds.
        end -> BigInt,
        /// Where the memory begins.
        address -> Nullable<BigInt>,
        /// The amount of memory, in bytes.
        size -> BigInt,
        /// The hardware queue.
        queue_id -> Nullable<Key<InfoQueueTable>>,
        /// The stream.
        stream_id -> Nullable<Key<InfoStreamTable>>,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// A call that reserved or released memory.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_memory_allocate)]
pub struct MemoryAllocateRow {
    /// The row's id, unique within its partition.
    pub id: MemoryAllocateId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    pub r#type: Option<MemoryAllocateType>,
    /// Ordinary memory, a virtual range, or a kernel's scratch space.
    pub level: Option<MemoryAllocateLevel>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// Where the memory begins.
    pub address: Option<i64>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_memory_allocate`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewMemoryAllocateRow {
    /// The row's id, unique within its partition.
    pub id: Option<MemoryAllocateId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    pub r#type: Option<MemoryAllocateType>,
    /// Ordinary memory, a virtual range, or a kernel's scratch space.
    pub level: Option<MemoryAllocateLevel>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// Where the memory begins.
    pub address: Option<i64>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewMemoryAllocateRow {
    type Id = MemoryAllocateId;
    const TABLE: &'static str = "rocpd_memory_allocate";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "tid",
        "agent_id",
        "type",
        "level",
        "start",
        "end",
        "address",
        "size",
        "queue_id",
        "stream_id",
        "event_id",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.tid.value(),
            self.agent_id.value(),
            self.r#type.value(),
            self.level.value(),
            self.start.value(),
            self.end.value(),
            self.address.value(),
            self.size.value(),
            self.queue_id.value(),
            self.stream_id.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

/// Stands for `rocpd_graph_launch` in the types of its ids.
pub enum GraphLaunchTable {}

/// The id of a row of `rocpd_graph_launch`.
pub type GraphLaunchId = Id<GraphLaunchTable>;

diesel::table! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::GraphLaunchTable;
    use super::InfoAgentTable;
    use super::InfoNodeTable;
    use super::InfoProcessTable;
    use super::InfoQueueTable;
    use super::InfoThreadTable;

    /// One launch of an instantiated HIP graph.
    rocpd_graph_launch (id) {
        /// The row's id, unique within its partition.
        id -> Key<GraphLaunchTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The process.
        pid -> Key<InfoProcessTable>,
        /// The host thread.
        tid -> Nullable<Key<InfoThreadTable>>,
        /// The device.
        agent_id -> Nullable<Key<InfoAgentTable>>,
        /// The hardware queue.
        queue_id -> Nullable<Key<InfoQueueTable>>,
        /// When it began, in nanoseconds.
        start -> BigInt,
        /// When it ended, in nanoseconds.
        end -> BigInt,
        /// The instantiated graph that was launched.
        graph_exec_id -> BigInt,
        /// How many kernels the launch ran.
        kernel_dispatch_count -> BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// One launch of an instantiated HIP graph.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = rocpd_graph_launch)]
pub struct GraphLaunchRow {
    /// The row's id, unique within its partition.
    pub id: GraphLaunchId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The instantiated graph that was launched.
    pub graph_exec_id: i64,
    /// How many kernels the launch ran.
    pub kernel_dispatch_count: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

/// A row to insert into `rocpd_graph_launch`. `None` means the column's default.
#[derive(Debug, Clone, PartialEq)]
pub struct NewGraphLaunchRow {
    /// The row's id, unique within its partition.
    pub id: Option<GraphLaunchId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The instantiated graph that was launched.
    pub graph_exec_id: i64,
    /// How many kernels the launch ran.
    pub kernel_dispatch_count: Option<i64>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewGraphLaunchRow {
    type Id = GraphLaunchId;
    const TABLE: &'static str = "rocpd_graph_launch";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "tid",
        "agent_id",
        "queue_id",
        "start",
        "end",
        "graph_exec_id",
        "kernel_dispatch_count",
        "event_id",
        "extdata",
    ];
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.tid.value(),
            self.agent_id.value(),
            self.queue_id.value(),
            self.start.value(),
            self.end.value(),
            self.graph_exec_id.value(),
            self.kernel_dispatch_count.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

diesel::joinable!(rocpd_info_process -> rocpd_info_node (nid));
diesel::joinable!(rocpd_info_thread -> rocpd_info_node (nid));
diesel::joinable!(rocpd_info_thread -> rocpd_info_process (pid));
diesel::joinable!(rocpd_info_agent -> rocpd_info_node (nid));
diesel::joinable!(rocpd_info_agent -> rocpd_info_process (pid));
diesel::joinable!(rocpd_info_queue -> rocpd_info_node (nid));
diesel::joinable!(rocpd_info_queue -> rocpd_info_process (pid));
diesel::joinable!(rocpd_info_stream -> rocpd_info_node (nid));
diesel::joinable!(rocpd_info_stream -> rocpd_info_process (pid));
diesel::joinable!(rocpd_info_pmc -> rocpd_info_node (nid));
diesel::joinable!(rocpd_info_pmc -> rocpd_info_process (pid));
diesel::joinable!(rocpd_info_pmc -> rocpd_info_agent (agent_id));
diesel::joinable!(rocpd_info_code_object -> rocpd_info_node (nid));
diesel::joinable!(rocpd_info_code_object -> rocpd_info_process (pid));
diesel::joinable!(rocpd_info_code_object -> rocpd_info_agent (agent_id));
diesel::joinable!(rocpd_info_kernel_symbol -> rocpd_info_node (nid));
diesel::joinable!(rocpd_info_kernel_symbol -> rocpd_info_process (pid));
diesel::joinable!(rocpd_info_kernel_symbol -> rocpd_info_code_object (code_object_id));
diesel::joinable!(rocpd_track -> rocpd_info_node (nid));
diesel::joinable!(rocpd_track -> rocpd_info_process (pid));
diesel::joinable!(rocpd_track -> rocpd_info_thread (tid));
diesel::joinable!(rocpd_track -> rocpd_string (name_id));
diesel::joinable!(rocpd_event -> rocpd_string (category_id));
diesel::joinable!(rocpd_arg -> rocpd_event (event_id));
diesel::joinable!(rocpd_pmc_event -> rocpd_event (event_id));
diesel::joinable!(rocpd_pmc_event -> rocpd_sample (sample_id));
diesel::joinable!(rocpd_pmc_event -> rocpd_info_pmc (pmc_id));
diesel::joinable!(rocpd_region -> rocpd_info_node (nid));
diesel::joinable!(rocpd_region -> rocpd_info_process (pid));
diesel::joinable!(rocpd_region -> rocpd_info_thread (tid));
diesel::joinable!(rocpd_region -> rocpd_string (name_id));
diesel::joinable!(rocpd_region -> rocpd_event (event_id));
diesel::joinable!(rocpd_sample -> rocpd_track (track_id));
diesel::joinable!(rocpd_sample -> rocpd_event (event_id));
diesel::joinable!(rocpd_kernel_dispatch -> rocpd_info_node (nid));
diesel::joinable!(rocpd_kernel_dispatch -> rocpd_info_process (pid));
diesel::joinable!(rocpd_kernel_dispatch -> rocpd_info_thread (tid));
diesel::joinable!(rocpd_kernel_dispatch -> rocpd_info_agent (agent_id));
diesel::joinable!(rocpd_kernel_dispatch -> rocpd_info_kernel_symbol (kernel_id));
diesel::joinable!(rocpd_kernel_dispatch -> rocpd_info_queue (queue_id));
diesel::joinable!(rocpd_kernel_dispatch -> rocpd_info_stream (stream_id));
diesel::joinable!(rocpd_kernel_dispatch -> rocpd_string (region_name_id));
diesel::joinable!(rocpd_kernel_dispatch -> rocpd_event (event_id));
diesel::joinable!(rocpd_memory_copy -> rocpd_info_node (nid));
diesel::joinable!(rocpd_memory_copy -> rocpd_info_process (pid));
diesel::joinable!(rocpd_memory_copy -> rocpd_info_thread (tid));
diesel::joinable!(rocpd_memory_copy -> rocpd_info_queue (queue_id));
diesel::joinable!(rocpd_memory_copy -> rocpd_info_stream (stream_id));
diesel::joinable!(rocpd_memory_copy -> rocpd_event (event_id));
diesel::joinable!(rocpd_memory_allocate -> rocpd_info_node (nid));
diesel::joinable!(rocpd_memory_allocate -> rocpd_info_process (pid));
diesel::joinable!(rocpd_memory_allocate -> rocpd_info_thread (tid));
diesel::joinable!(rocpd_memory_allocate -> rocpd_info_agent (agent_id));
diesel::joinable!(rocpd_memory_allocate -> rocpd_info_queue (queue_id));
diesel::joinable!(rocpd_memory_allocate -> rocpd_info_stream (stream_id));
diesel::joinable!(rocpd_memory_allocate -> rocpd_event (event_id));
diesel::joinable!(rocpd_graph_launch -> rocpd_info_node (nid));
diesel::joinable!(rocpd_graph_launch -> rocpd_info_process (pid));
diesel::joinable!(rocpd_graph_launch -> rocpd_info_thread (tid));
diesel::joinable!(rocpd_graph_launch -> rocpd_info_agent (agent_id));
diesel::joinable!(rocpd_graph_launch -> rocpd_info_queue (queue_id));
diesel::joinable!(rocpd_graph_launch -> rocpd_event (event_id));

diesel::allow_tables_to_appear_in_same_query!(
    rocpd_metadata,
    rocpd_string,
    rocpd_info_node,
    rocpd_info_process,
    rocpd_info_thread,
    rocpd_info_agent,
    rocpd_info_queue,
    rocpd_info_stream,
    rocpd_info_pmc,
    rocpd_info_code_object,
    rocpd_info_kernel_symbol,
    rocpd_track,
    rocpd_event,
    rocpd_arg,
    rocpd_pmc_event,
    rocpd_region,
    rocpd_sample,
    rocpd_kernel_dispatch,
    rocpd_memory_copy,
    rocpd_memory_allocate,
    rocpd_graph_launch,
);

/// Further names for the tables that a row points at more than once, named after the keys.
#[allow(missing_docs)]
pub mod aliases {
    pub mod rocpd_info_agent {
        diesel::alias! {
            pub const DST_AGENT: Alias<DstAgentAlias> =
                super::super::rocpd_info_agent as rocpd_info_agent_as_dst_agent;
            pub const SRC_AGENT: Alias<SrcAgentAlias> =
                super::super::rocpd_info_agent as rocpd_info_agent_as_src_agent;
        }
    }
    pub mod rocpd_string {
        diesel::alias! {
            pub const NAME: Alias<NameAlias> =
                super::super::rocpd_string as rocpd_string_as_name;
            pub const REGION_NAME: Alias<RegionNameAlias> =
                super::super::rocpd_string as rocpd_string_as_region_name;
        }
    }
}
