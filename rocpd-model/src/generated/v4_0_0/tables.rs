// Generated from schema/4.0.0/ by `cargo xtask gen-schema`. Do not edit.

//! The tables of schema 4.0.0.

#[allow(unused_imports)]
use ::rocpd_model::{Choice, ToValue as _, Value, diesel, rows::{Id, Insert}};

/// Stands for `rocpd_metadata` in the types of its ids.
pub enum MetadataTable {}

/// The id of a row of `rocpd_metadata`.
pub type MetadataId = Id<MetadataTable>;

/// A row to insert into `rocpd_metadata`. `None` means the column's default, and in an update
/// no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewMetadataRow {
    /// The row's id.
    pub id: Option<MetadataId>,
    /// The name of the fact.
    pub tag: String,
    /// The fact, as text.
    pub value: String,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewMetadataRow {
    type Id = MetadataId;
    const TABLE: &'static str = "rocpd_metadata";
    const COLUMNS: &'static [&'static str] = &["id", "tag", "value"];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [self.id.value(), self.tag.value(), self.value.value()]
    }
}

::rocpd_model::relation! {
    /// Facts about the partition as tag and value pairs, such as its schema version and its
    /// identifier.
    table rocpd_metadata = "rocpd_metadata" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<MetadataTable>,
        /// The name of the fact.
        tag = "tag" at 0 1: Text,
        /// The fact, as text.
        value = "value" at 0 2: Text,
    }
    primary_key(id: Key<MetadataTable>)
    numbers()
}

/// Facts about the partition as tag and value pairs, such as its schema version and its
/// identifier.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_metadata)]
pub struct MetadataRow {
    /// The row's id.
    pub id: MetadataId,
    /// The name of the fact.
    pub tag: String,
    /// The fact, as text.
    pub value: String,
}

::rocpd_model::writable!(MetadataRow in rocpd_metadata, always, fixed(id), changed(tag, value));

::rocpd_model::writable!(
    NewMetadataRow in rocpd_metadata, if_given, fixed(id), changed(tag, value)
);

/// Stands for `rocpd_string` in the types of its ids.
pub enum StringTable {}

/// The id of a row of `rocpd_string`.
pub type StringId = Id<StringTable>;

/// A row to insert into `rocpd_string`. `None` means the column's default, and in an update no
/// change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewStringRow {
    /// The row's id.
    pub id: Option<StringId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The text.
    pub string: String,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewStringRow {
    type Id = StringId;
    const TABLE: &'static str = "rocpd_string";
    const COLUMNS: &'static [&'static str] = &["id", "guid", "string"];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [self.id.value(), self.guid.value(), self.string.value()]
    }
}

::rocpd_model::relation! {
    /// A piece of text that other tables refer to, stored once.
    table rocpd_string = "rocpd_string" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<StringTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The text.
        string = "string" at 0 2: Text,
    }
    primary_key(id: Key<StringTable>)
    numbers()
}

/// A piece of text that other tables refer to, stored once.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_string)]
pub struct StringRow {
    /// The row's id.
    pub id: StringId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The text.
    pub string: String,
}

::rocpd_model::writable!(StringRow in rocpd_string, always, fixed(id, guid), changed(string));

::rocpd_model::writable!(NewStringRow in rocpd_string, if_given, fixed(id, guid), changed(string));

/// Stands for `rocpd_info_node` in the types of its ids.
pub enum InfoNodeTable {}

/// The id of a row of `rocpd_info_node`.
pub type InfoNodeId = Id<InfoNodeTable>;

/// A row to insert into `rocpd_info_node`. `None` means the column's default, and in an update
/// no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoNodeRow {
    /// The row's id.
    pub id: Option<InfoNodeId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// A hash of the machine id.
    pub hash: i64,
    /// What identifies the installation, such as the contents of `/etc/machine-id`.
    pub machine_id: String,
    /// A label for the machine.
    pub name: Option<String>,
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
impl Insert<crate::V4_0_0> for NewInfoNodeRow {
    type Id = InfoNodeId;
    const TABLE: &'static str = "rocpd_info_node";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "hash",
        "machine_id",
        "name",
        "system_name",
        "hostname",
        "release",
        "version",
        "hardware_name",
        "domain_name",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.hash.value(),
            self.machine_id.value(),
            self.name.value(),
            self.system_name.value(),
            self.hostname.value(),
            self.release.value(),
            self.version.value(),
            self.hardware_name.value(),
            self.domain_name.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// A machine on which profiled processes ran.
    table rocpd_info_node = "rocpd_info_node" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoNodeTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// A hash of the machine id.
        hash = "hash" at 0 2: BigInt,
        /// What identifies the installation, such as the contents of `/etc/machine-id`.
        machine_id = "machine_id" at 0 3: Text,
        /// A label for the machine.
        name = "name" at 0 4: Nullable<Text>,
        /// The operating system, as `uname -s` prints it.
        system_name = "system_name" at 0 5: Nullable<Text>,
        /// The machine's name on the network.
        hostname = "hostname" at 0 6: Nullable<Text>,
        /// The kernel release, as `uname -r` prints it.
        release = "release" at 0 7: Nullable<Text>,
        /// The kernel build, as `uname -v` prints it.
        version = "version" at 1 0: Nullable<Text>,
        /// The processor architecture, as `uname -m` prints it.
        hardware_name = "hardware_name" at 1 1: Nullable<Text>,
        /// The machine's network domain.
        domain_name = "domain_name" at 1 2: Nullable<Text>,
    }
    primary_key(id: Key<InfoNodeTable>)
    numbers(hash)
}

/// A machine on which profiled processes ran.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_node)]
pub struct InfoNodeRow {
    /// The row's id.
    pub id: InfoNodeId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// A hash of the machine id.
    pub hash: i64,
    /// What identifies the installation, such as the contents of `/etc/machine-id`.
    pub machine_id: String,
    /// A label for the machine.
    pub name: Option<String>,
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

::rocpd_model::writable!(
    InfoNodeRow in rocpd_info_node, always, fixed(id, guid), changed(hash, machine_id, name,
    system_name, hostname, release, version, hardware_name, domain_name)
);

::rocpd_model::writable!(
    NewInfoNodeRow in rocpd_info_node, if_given, fixed(id, guid), changed(hash, machine_id, name,
    system_name, hostname, release, version, hardware_name, domain_name)
);

/// Stands for `rocpd_info_process` in the types of its ids.
pub enum InfoProcessTable {}

/// The id of a row of `rocpd_info_process`.
pub type InfoProcessId = Id<InfoProcessTable>;

/// A row to insert into `rocpd_info_process`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoProcessRow {
    /// The row's id.
    pub id: Option<InfoProcessId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the parent process.
    pub ppid: Option<i64>,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// A label for the process.
    pub name: Option<String>,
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
impl Insert<crate::V4_0_0> for NewInfoProcessRow {
    type Id = InfoProcessId;
    const TABLE: &'static str = "rocpd_info_process";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "ppid",
        "pid",
        "name",
        "init",
        "fini",
        "start",
        "end",
        "command",
        "environment",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.ppid.value(),
            self.pid.value(),
            self.name.value(),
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

::rocpd_model::relation! {
    /// A profiled process.
    table rocpd_info_process = "rocpd_info_process" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoProcessTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the parent process.
        ppid = "ppid" at 0 3: Nullable<BigInt>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 4: BigInt,
        /// A label for the process.
        name = "name" at 0 5: Nullable<Text>,
        /// When the profiler started, in nanoseconds.
        init = "init" at 0 6: Nullable<BigInt>,
        /// When the profiler stopped, in nanoseconds.
        fini = "fini" at 0 7: Nullable<BigInt>,
        /// When it began, in nanoseconds.
        start = "start" at 1 0: Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        end = "end" at 1 1: Nullable<BigInt>,
        /// The command line.
        command = "command" at 1 2: Nullable<Text>,
        /// The environment variables, as a JSON object. They can hold secrets.
        environment = "environment" at 1 3: Text,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 4: Text,
    }
    primary_key(id: Key<InfoProcessTable>)
    numbers(ppid, pid, init, fini, start, end)
}

/// A profiled process.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_process)]
pub struct InfoProcessRow {
    /// The row's id.
    pub id: InfoProcessId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the parent process.
    pub ppid: Option<i64>,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// A label for the process.
    pub name: Option<String>,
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

::rocpd_model::writable!(
    InfoProcessRow in rocpd_info_process, always, fixed(id, guid), changed(nid, ppid, pid, name,
    init, fini, start, end, command, environment, extdata)
);

::rocpd_model::writable!(
    NewInfoProcessRow in rocpd_info_process, if_given, fixed(id, guid), changed(nid, ppid, pid,
    name, init, fini, start, end, command, environment, extdata)
);

/// Stands for `rocpd_info_thread` in the types of its ids.
pub enum InfoThreadTable {}

/// The id of a row of `rocpd_info_thread`.
pub type InfoThreadId = Id<InfoThreadTable>;

/// A row to insert into `rocpd_info_thread`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoThreadRow {
    /// The row's id.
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
impl Insert<crate::V4_0_0> for NewInfoThreadRow {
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
    #[inline]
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

::rocpd_model::relation! {
    /// A thread of a profiled process.
    table rocpd_info_thread = "rocpd_info_thread" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoThreadTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the parent process.
        ppid = "ppid" at 0 3: Nullable<BigInt>,
        /// The process.
        pid = "pid" at 0 4: Key<InfoProcessTable>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 5: BigInt,
        /// A label for the thread.
        name = "name" at 0 6: Nullable<Text>,
        /// When it began, in nanoseconds.
        start = "start" at 0 7: Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        end = "end" at 1 0: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 1: Text,
    }
    primary_key(id: Key<InfoThreadTable>)
    numbers(ppid, tid, start, end)
}

/// A thread of a profiled process.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_thread)]
pub struct InfoThreadRow {
    /// The row's id.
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

::rocpd_model::writable!(
    InfoThreadRow in rocpd_info_thread, always, fixed(id, guid), changed(nid, ppid, pid, tid, name,
    start, end, extdata)
);

::rocpd_model::writable!(
    NewInfoThreadRow in rocpd_info_thread, if_given, fixed(id, guid), changed(nid, ppid, pid, tid,
    name, start, end, extdata)
);

/// Stands for `rocpd_info_category` in the types of its ids.
pub enum InfoCategoryTable {}

/// The id of a row of `rocpd_info_category`.
pub type InfoCategoryId = Id<InfoCategoryTable>;

/// A row to insert into `rocpd_info_category`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoCategoryRow {
    /// The row's id.
    pub id: Option<InfoCategoryId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The category, such as `HIP_RUNTIME_API`.
    pub name: String,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewInfoCategoryRow {
    type Id = InfoCategoryId;
    const TABLE: &'static str = "rocpd_info_category";
    const COLUMNS: &'static [&'static str] = &["id", "guid", "name", "extdata"];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [self.id.value(), self.guid.value(), self.name.value(), self.extdata.value()]
    }
}

::rocpd_model::relation! {
    /// A class of events, such as the calls of one API. Names may repeat.
    table rocpd_info_category = "rocpd_info_category" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoCategoryTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The category, such as `HIP_RUNTIME_API`.
        name = "name" at 0 2: Text,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 0 3: Text,
    }
    primary_key(id: Key<InfoCategoryTable>)
    numbers()
}

/// A class of events, such as the calls of one API. Names may repeat.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_category)]
pub struct InfoCategoryRow {
    /// The row's id.
    pub id: InfoCategoryId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The category, such as `HIP_RUNTIME_API`.
    pub name: String,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    InfoCategoryRow in rocpd_info_category, always, fixed(id, guid), changed(name, extdata)
);

::rocpd_model::writable!(
    NewInfoCategoryRow in rocpd_info_category, if_given, fixed(id, guid), changed(name, extdata)
);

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
}

impl Choice for InfoAgentType {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Cpu, Value::Text("CPU")),
        (Self::Gpu, Value::Text("GPU")),
    ];
}

::rocpd_model::diesel_choice!(InfoAgentType, Text);
::rocpd_model::serde_choice!(InfoAgentType);

/// A row to insert into `rocpd_info_agent`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoAgentRow {
    /// The row's id.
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
    /// The name to show for the device.
    pub name: Option<String>,
    /// The device's family. For a GPU, the instruction set.
    pub generic_name: Option<String>,
    /// The model, as the driver reports it.
    pub model_name: Option<String>,
    /// The maker.
    pub vendor_name: Option<String>,
    /// The name under which it is sold.
    pub product_name: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewInfoAgentRow {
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
        "generic_name",
        "model_name",
        "vendor_name",
        "product_name",
        "extdata",
    ];
    #[inline]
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
            self.generic_name.value(),
            self.model_name.value(),
            self.vendor_name.value(),
            self.product_name.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// A device that the runtime knows, such as a CPU socket or a GPU.
    table rocpd_info_agent = "rocpd_info_agent" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoAgentTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// The kind of device.
        r#type = "type" at 0 4: Nullable<Text>,
        /// Its number among all devices of the machine.
        absolute_index = "absolute_index" at 0 5: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        logical_index = "logical_index" at 0 6: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        type_index = "type_index" at 0 7: Nullable<BigInt>,
        /// A device id. Several devices can have the same one.
        uuid = "uuid" at 1 0: Nullable<BigInt>,
        /// The name to show for the device.
        name = "name" at 1 1: Nullable<Text>,
        /// The device's family. For a GPU, the instruction set.
        generic_name = "generic_name" at 1 2: Nullable<Text>,
        /// The model, as the driver reports it.
        model_name = "model_name" at 1 3: Nullable<Text>,
        /// The maker.
        vendor_name = "vendor_name" at 1 4: Nullable<Text>,
        /// The name under which it is sold.
        product_name = "product_name" at 1 5: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 6: Text,
    }
    primary_key(id: Key<InfoAgentTable>)
    numbers(absolute_index, logical_index, type_index, uuid)
}

/// A device that the runtime knows, such as a CPU socket or a GPU.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_agent)]
pub struct InfoAgentRow {
    /// The row's id.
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
    /// The name to show for the device.
    pub name: Option<String>,
    /// The device's family. For a GPU, the instruction set.
    pub generic_name: Option<String>,
    /// The model, as the driver reports it.
    pub model_name: Option<String>,
    /// The maker.
    pub vendor_name: Option<String>,
    /// The name under which it is sold.
    pub product_name: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    InfoAgentRow in rocpd_info_agent, always, fixed(id, guid), changed(nid, pid, r#type,
    absolute_index, logical_index, type_index, uuid, name, generic_name, model_name, vendor_name,
    product_name, extdata)
);

::rocpd_model::writable!(
    NewInfoAgentRow in rocpd_info_agent, if_given, fixed(id, guid), changed(nid, pid, r#type,
    absolute_index, logical_index, type_index, uuid, name, generic_name, model_name, vendor_name,
    product_name, extdata)
);

/// Stands for `rocpd_info_queue` in the types of its ids.
pub enum InfoQueueTable {}

/// The id of a row of `rocpd_info_queue`.
pub type InfoQueueId = Id<InfoQueueTable>;

/// A row to insert into `rocpd_info_queue`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoQueueRow {
    /// The row's id.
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
impl Insert<crate::V4_0_0> for NewInfoQueueRow {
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
    #[inline]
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

::rocpd_model::relation! {
    /// A hardware queue that feeds work to an agent. By custom, row 0 is the default queue.
    table rocpd_info_queue = "rocpd_info_queue" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoQueueTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// A label, such as `Queue 1`.
        name = "name" at 0 4: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 0 5: Text,
    }
    primary_key(id: Key<InfoQueueTable>)
    numbers()
}

/// A hardware queue that feeds work to an agent. By custom, row 0 is the default queue.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_queue)]
pub struct InfoQueueRow {
    /// The row's id.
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

::rocpd_model::writable!(
    InfoQueueRow in rocpd_info_queue, always, fixed(id, guid), changed(nid, pid, name, extdata)
);

::rocpd_model::writable!(
    NewInfoQueueRow in rocpd_info_queue, if_given, fixed(id, guid), changed(nid, pid, name, extdata)
);

/// Stands for `rocpd_info_stream` in the types of its ids.
pub enum InfoStreamTable {}

/// The id of a row of `rocpd_info_stream`.
pub type InfoStreamId = Id<InfoStreamTable>;

/// A row to insert into `rocpd_info_stream`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoStreamRow {
    /// The row's id.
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
impl Insert<crate::V4_0_0> for NewInfoStreamRow {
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
    #[inline]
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

::rocpd_model::relation! {
    /// A stream, in which a program orders its GPU work. By custom, row 0 is the default stream.
    table rocpd_info_stream = "rocpd_info_stream" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoStreamTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// A label, such as `Stream 1`.
        name = "name" at 0 4: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 0 5: Text,
    }
    primary_key(id: Key<InfoStreamTable>)
    numbers()
}

/// A stream, in which a program orders its GPU work. By custom, row 0 is the default stream.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_stream)]
pub struct InfoStreamRow {
    /// The row's id.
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

::rocpd_model::writable!(
    InfoStreamRow in rocpd_info_stream, always, fixed(id, guid), changed(nid, pid, name, extdata)
);

::rocpd_model::writable!(
    NewInfoStreamRow in rocpd_info_stream, if_given, fixed(id, guid), changed(nid, pid, name,
    extdata)
);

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
}

impl Choice for InfoPmcTargetArch {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Cpu, Value::Text("CPU")),
        (Self::Gpu, Value::Text("GPU")),
    ];
}

::rocpd_model::diesel_choice!(InfoPmcTargetArch, Text);
::rocpd_model::serde_choice!(InfoPmcTargetArch);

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
::rocpd_model::serde_choice!(InfoPmcValueType);

/// A row to insert into `rocpd_info_pmc`. `None` means the column's default, and in an update
/// no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoPmcRow {
    /// The row's id.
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
    /// A suffix that narrows what is counted.
    pub qualifier: Option<String>,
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
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewInfoPmcRow {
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
        "qualifier",
        "description",
        "long_description",
        "component",
        "units",
        "value_type",
        "block",
        "expression",
        "is_constant",
        "is_derived",
        "extdata",
    ];
    #[inline]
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
            self.qualifier.value(),
            self.description.value(),
            self.long_description.value(),
            self.component.value(),
            self.units.value(),
            self.value_type.value(),
            self.block.value(),
            self.expression.value(),
            self.is_constant.value(),
            self.is_derived.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// The description of a performance counter.
    table rocpd_info_pmc = "rocpd_info_pmc" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoPmcTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// The device.
        agent_id = "agent_id" at 0 4: Nullable<Key<InfoAgentTable>>,
        /// The kind of device that has the counter.
        target_arch = "target_arch" at 0 5: Nullable<Text>,
        /// The hardware's number for the counter.
        event_code = "event_code" at 0 6: Nullable<BigInt>,
        /// Which of several like counters this is.
        instance_id = "instance_id" at 0 7: Nullable<BigInt>,
        /// The name by which users ask for it.
        name = "name" at 1 0: Text,
        /// The name to use in formulas.
        symbol = "symbol" at 1 1: Text,
        /// A suffix that narrows what is counted.
        qualifier = "qualifier" at 1 2: Nullable<Text>,
        /// What it counts, in a line.
        description = "description" at 1 3: Nullable<Text>,
        /// What it counts, in full.
        long_description = "long_description" at 1 4: Nullable<Text>,
        /// The library that reads it, such as `rocm`.
        component = "component" at 1 5: Nullable<Text>,
        /// The unit of its values.
        units = "units" at 1 6: Nullable<Text>,
        /// Whether a value stands alone, is a running total, or is a change.
        value_type = "value_type" at 1 7: Nullable<Text>,
        /// The hardware block that it belongs to.
        block = "block" at 2 0: Nullable<Text>,
        /// The formula of a derived counter.
        expression = "expression" at 2 1: Nullable<Text>,
        /// 1 if its value never changes.
        is_constant = "is_constant" at 2 2: Nullable<BigInt>,
        /// 1 if it is computed from other counters.
        is_derived = "is_derived" at 2 3: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 2 4: Text,
    }
    primary_key(id: Key<InfoPmcTable>)
    numbers(event_code, instance_id, is_constant, is_derived)
}

/// The description of a performance counter.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_pmc)]
pub struct InfoPmcRow {
    /// The row's id.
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
    /// A suffix that narrows what is counted.
    pub qualifier: Option<String>,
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
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    InfoPmcRow in rocpd_info_pmc, always, fixed(id, guid), changed(nid, pid, agent_id, target_arch,
    event_code, instance_id, name, symbol, qualifier, description, long_description, component,
    units, value_type, block, expression, is_constant, is_derived, extdata)
);

::rocpd_model::writable!(
    NewInfoPmcRow in rocpd_info_pmc, if_given, fixed(id, guid), changed(nid, pid, agent_id,
    target_arch, event_code, instance_id, name, symbol, qualifier, description, long_description,
    component, units, value_type, block, expression, is_constant, is_derived, extdata)
);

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
::rocpd_model::serde_choice!(InfoCodeObjectStorageType);

/// A row to insert into `rocpd_info_code_object`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoCodeObjectRow {
    /// The row's id.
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
impl Insert<crate::V4_0_0> for NewInfoCodeObjectRow {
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
    #[inline]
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

::rocpd_model::relation! {
    /// A binary of GPU code that a process loaded.
    table rocpd_info_code_object = "rocpd_info_code_object" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoCodeObjectTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// The device.
        agent_id = "agent_id" at 0 4: Nullable<Key<InfoAgentTable>>,
        /// Where it was loaded from.
        uri = "uri" at 0 5: Nullable<Text>,
        /// The address at which it was loaded.
        load_base = "load_base" at 0 6: Nullable<BigInt>,
        /// How many bytes it occupies.
        load_size = "load_size" at 0 7: Nullable<BigInt>,
        /// The loaded address minus the address in the binary.
        load_delta = "load_delta" at 1 0: Nullable<BigInt>,
        /// Whether it came from a file or from memory.
        storage_type = "storage_type" at 1 1: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 2: Text,
    }
    primary_key(id: Key<InfoCodeObjectTable>)
    numbers(load_base, load_size, load_delta)
}

/// A binary of GPU code that a process loaded.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_code_object)]
pub struct InfoCodeObjectRow {
    /// The row's id.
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

::rocpd_model::writable!(
    InfoCodeObjectRow in rocpd_info_code_object, always, fixed(id, guid), changed(nid, pid,
    agent_id, uri, load_base, load_size, load_delta, storage_type, extdata)
);

::rocpd_model::writable!(
    NewInfoCodeObjectRow in rocpd_info_code_object, if_given, fixed(id, guid), changed(nid, pid,
    agent_id, uri, load_base, load_size, load_delta, storage_type, extdata)
);

/// Stands for `rocpd_info_kernel_symbol` in the types of its ids.
pub enum InfoKernelSymbolTable {}

/// The id of a row of `rocpd_info_kernel_symbol`.
pub type InfoKernelSymbolId = Id<InfoKernelSymbolTable>;

/// A row to insert into `rocpd_info_kernel_symbol`. `None` means the column's default, and in
/// an update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoKernelSymbolRow {
    /// The row's id.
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
impl Insert<crate::V4_0_0> for NewInfoKernelSymbolRow {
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
    #[inline]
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

::rocpd_model::relation! {
    /// A kernel in a code object.
    table rocpd_info_kernel_symbol = "rocpd_info_kernel_symbol" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoKernelSymbolTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// The binary that holds it.
        code_object_id = "code_object_id" at 0 4: Key<InfoCodeObjectTable>,
        /// The symbol as the linker knows it.
        kernel_name = "kernel_name" at 0 5: Nullable<Text>,
        /// The demangled name, which reports show.
        display_name = "display_name" at 0 6: Nullable<Text>,
        /// The address of its kernel descriptor.
        kernel_object = "kernel_object" at 0 7: Nullable<BigInt>,
        /// The size of its arguments, in bytes.
        kernarg_segment_size = "kernarg_segment_size" at 1 0: Nullable<BigInt>,
        /// The alignment of its arguments, in bytes.
        kernarg_segment_alignment = "kernarg_segment_alignment" at 1 1: Nullable<BigInt>,
        /// The local data share that a workgroup always needs, in bytes.
        group_segment_size = "group_segment_size" at 1 2: Nullable<BigInt>,
        /// The scratch memory that a work-item always needs, in bytes.
        private_segment_size = "private_segment_size" at 1 3: Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count = "sgpr_count" at 1 4: Nullable<BigInt>,
        /// How many vector registers it uses.
        arch_vgpr_count = "arch_vgpr_count" at 1 5: Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count = "accum_vgpr_count" at 1 6: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 7: Text,
    }
    primary_key(id: Key<InfoKernelSymbolTable>)
    numbers(kernel_object, kernarg_segment_size, kernarg_segment_alignment, group_segment_size, private_segment_size, sgpr_count, arch_vgpr_count, accum_vgpr_count)
}

/// A kernel in a code object.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_kernel_symbol)]
pub struct InfoKernelSymbolRow {
    /// The row's id.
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

::rocpd_model::writable!(
    InfoKernelSymbolRow in rocpd_info_kernel_symbol, always, fixed(id, guid), changed(nid, pid,
    code_object_id, kernel_name, display_name, kernel_object, kernarg_segment_size,
    kernarg_segment_alignment, group_segment_size, private_segment_size, sgpr_count,
    arch_vgpr_count, accum_vgpr_count, extdata)
);

::rocpd_model::writable!(
    NewInfoKernelSymbolRow in rocpd_info_kernel_symbol, if_given, fixed(id, guid), changed(nid, pid,
    code_object_id, kernel_name, display_name, kernel_object, kernarg_segment_size,
    kernarg_segment_alignment, group_segment_size, private_segment_size, sgpr_count,
    arch_vgpr_count, accum_vgpr_count, extdata)
);

/// Stands for `rocpd_info_address_range` in the types of its ids.
pub enum InfoAddressRangeTable {}

/// The id of a row of `rocpd_info_address_range`.
pub type InfoAddressRangeId = Id<InfoAddressRangeTable>;

/// A row to insert into `rocpd_info_address_range`. `None` means the column's default, and in
/// an update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoAddressRangeRow {
    /// The row's id.
    pub id: Option<InfoAddressRangeId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The address at which the binary was loaded.
    pub address_base: Option<i64>,
    /// The first address, base included.
    pub address_low: Option<i64>,
    /// The last address, base included.
    pub address_high: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewInfoAddressRangeRow {
    type Id = InfoAddressRangeId;
    const TABLE: &'static str = "rocpd_info_address_range";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "address_base",
        "address_low",
        "address_high",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.address_base.value(),
            self.address_low.value(),
            self.address_high.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// A span of addresses in a loaded binary. The checks compare signed numbers, so a span cannot
    /// cross 2^63.
    table rocpd_info_address_range = "rocpd_info_address_range" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoAddressRangeTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// The address at which the binary was loaded.
        address_base = "address_base" at 0 4: Nullable<BigInt>,
        /// The first address, base included.
        address_low = "address_low" at 0 5: Nullable<BigInt>,
        /// The last address, base included.
        address_high = "address_high" at 0 6: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 0 7: Text,
    }
    primary_key(id: Key<InfoAddressRangeTable>)
    numbers(address_base, address_low, address_high)
}

/// A span of addresses in a loaded binary. The checks compare signed numbers, so a span cannot
/// cross 2^63.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_address_range)]
pub struct InfoAddressRangeRow {
    /// The row's id.
    pub id: InfoAddressRangeId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The address at which the binary was loaded.
    pub address_base: Option<i64>,
    /// The first address, base included.
    pub address_low: Option<i64>,
    /// The last address, base included.
    pub address_high: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    InfoAddressRangeRow in rocpd_info_address_range, always, fixed(id, guid), changed(nid, pid,
    address_base, address_low, address_high, extdata)
);

::rocpd_model::writable!(
    NewInfoAddressRangeRow in rocpd_info_address_range, if_given, fixed(id, guid), changed(nid, pid,
    address_base, address_low, address_high, extdata)
);

/// Stands for `rocpd_info_source_code` in the types of its ids.
pub enum InfoSourceCodeTable {}

/// The id of a row of `rocpd_info_source_code`.
pub type InfoSourceCodeId = Id<InfoSourceCodeTable>;

/// A row to insert into `rocpd_info_source_code`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoSourceCodeRow {
    /// The row's id.
    pub id: Option<InfoSourceCodeId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The addresses that it covers.
    pub address_id: Option<InfoAddressRangeId>,
    /// The path of the source file.
    pub file: Option<String>,
    /// The number of the excerpt's first line.
    pub line_number: Option<i64>,
    /// The source lines, as a JSON array of strings.
    pub lines: Option<String>,
    /// The instructions, as a JSON array of strings.
    pub instructions: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewInfoSourceCodeRow {
    type Id = InfoSourceCodeId;
    const TABLE: &'static str = "rocpd_info_source_code";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "address_id",
        "file",
        "line_number",
        "lines",
        "instructions",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.address_id.value(),
            self.file.value(),
            self.line_number.value(),
            self.lines.value(),
            self.instructions.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// An excerpt of source code, with the instructions that it compiled to.
    table rocpd_info_source_code = "rocpd_info_source_code" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoSourceCodeTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// The addresses that it covers.
        address_id = "address_id" at 0 4: Nullable<Key<InfoAddressRangeTable>>,
        /// The path of the source file.
        file = "file" at 0 5: Nullable<Text>,
        /// The number of the excerpt's first line.
        line_number = "line_number" at 0 6: Nullable<BigInt>,
        /// The source lines, as a JSON array of strings.
        lines = "lines" at 0 7: Text,
        /// The instructions, as a JSON array of strings.
        instructions = "instructions" at 1 0: Text,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 1: Text,
    }
    primary_key(id: Key<InfoSourceCodeTable>)
    numbers(line_number)
}

/// An excerpt of source code, with the instructions that it compiled to.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_source_code)]
pub struct InfoSourceCodeRow {
    /// The row's id.
    pub id: InfoSourceCodeId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The addresses that it covers.
    pub address_id: Option<InfoAddressRangeId>,
    /// The path of the source file.
    pub file: Option<String>,
    /// The number of the excerpt's first line.
    pub line_number: Option<i64>,
    /// The source lines, as a JSON array of strings.
    pub lines: String,
    /// The instructions, as a JSON array of strings.
    pub instructions: String,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    InfoSourceCodeRow in rocpd_info_source_code, always, fixed(id, guid), changed(nid, pid,
    address_id, file, line_number, lines, instructions, extdata)
);

::rocpd_model::writable!(
    NewInfoSourceCodeRow in rocpd_info_source_code, if_given, fixed(id, guid), changed(nid, pid,
    address_id, file, line_number, lines, instructions, extdata)
);

/// Stands for `rocpd_info_pc` in the types of its ids.
pub enum InfoPcTable {}

/// The id of a row of `rocpd_info_pc`.
pub type InfoPcId = Id<InfoPcTable>;

/// A row to insert into `rocpd_info_pc`. `None` means the column's default, and in an update
/// no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoPcRow {
    /// The row's id.
    pub id: Option<InfoPcId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The function's name.
    pub function: String,
    /// The addresses that it covers.
    pub address_id: Option<InfoAddressRangeId>,
    /// The path of the source file.
    pub file: Option<String>,
    /// The line in that file.
    pub line: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewInfoPcRow {
    type Id = InfoPcId;
    const TABLE: &'static str = "rocpd_info_pc";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "function",
        "address_id",
        "file",
        "line",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.function.value(),
            self.address_id.value(),
            self.file.value(),
            self.line.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// A place in a program: a function and, where known, its file and line.
    table rocpd_info_pc = "rocpd_info_pc" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoPcTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// The function's name.
        function = "function" at 0 4: Text,
        /// The addresses that it covers.
        address_id = "address_id" at 0 5: Nullable<Key<InfoAddressRangeTable>>,
        /// The path of the source file.
        file = "file" at 0 6: Nullable<Text>,
        /// The line in that file.
        line = "line" at 0 7: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 0: Text,
    }
    primary_key(id: Key<InfoPcTable>)
    numbers(line)
}

/// A place in a program: a function and, where known, its file and line.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_pc)]
pub struct InfoPcRow {
    /// The row's id.
    pub id: InfoPcId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The function's name.
    pub function: String,
    /// The addresses that it covers.
    pub address_id: Option<InfoAddressRangeId>,
    /// The path of the source file.
    pub file: Option<String>,
    /// The line in that file.
    pub line: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    InfoPcRow in rocpd_info_pc, always, fixed(id, guid), changed(nid, pid, function, address_id,
    file, line, extdata)
);

::rocpd_model::writable!(
    NewInfoPcRow in rocpd_info_pc, if_given, fixed(id, guid), changed(nid, pid, function,
    address_id, file, line, extdata)
);

/// Stands for `rocpd_track` in the types of its ids.
pub enum TrackTable {}

/// The id of a row of `rocpd_track`.
pub type TrackId = Id<TrackTable>;

/// A row to insert into `rocpd_track`. `None` means the column's default, and in an update no
/// change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewTrackRow {
    /// The row's id.
    pub id: Option<TrackId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the parent process.
    pub ppid: Option<i64>,
    /// The process.
    pub pid: Option<InfoProcessId>,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// The track's name.
    pub name_id: Option<StringId>,
    /// Anything else that the profiler knew of the track, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewTrackRow {
    type Id = TrackId;
    const TABLE: &'static str = "rocpd_track";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "ppid",
        "pid",
        "tid",
        "agent_id",
        "queue_id",
        "stream_id",
        "name_id",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.ppid.value(),
            self.pid.value(),
            self.tid.value(),
            self.agent_id.value(),
            self.queue_id.value(),
            self.stream_id.value(),
            self.name_id.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// A row of a timeline: the context that the records on it have in common.
    table rocpd_track = "rocpd_track" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<TrackTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the parent process.
        ppid = "ppid" at 0 3: Nullable<BigInt>,
        /// The process.
        pid = "pid" at 0 4: Nullable<Key<InfoProcessTable>>,
        /// The host thread.
        tid = "tid" at 0 5: Nullable<Key<InfoThreadTable>>,
        /// The device.
        agent_id = "agent_id" at 0 6: Nullable<Key<InfoAgentTable>>,
        /// The hardware queue.
        queue_id = "queue_id" at 0 7: Nullable<Key<InfoQueueTable>>,
        /// The stream.
        stream_id = "stream_id" at 1 0: Nullable<Key<InfoStreamTable>>,
        /// The track's name.
        name_id = "name_id" at 1 1: Nullable<Key<StringTable>>,
        /// Anything else that the profiler knew of the track, as JSON text.
        extdata = "extdata" at 1 2: Text,
    }
    primary_key(id: Key<TrackTable>)
    numbers(ppid)
}

/// A row of a timeline: the context that the records on it have in common.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_track)]
pub struct TrackRow {
    /// The row's id.
    pub id: TrackId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the parent process.
    pub ppid: Option<i64>,
    /// The process.
    pub pid: Option<InfoProcessId>,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// The track's name.
    pub name_id: Option<StringId>,
    /// Anything else that the profiler knew of the track, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    TrackRow in rocpd_track, always, fixed(id, guid), changed(nid, ppid, pid, tid, agent_id,
    queue_id, stream_id, name_id, extdata)
);

::rocpd_model::writable!(
    NewTrackRow in rocpd_track, if_given, fixed(id, guid), changed(nid, ppid, pid, tid, agent_id,
    queue_id, stream_id, name_id, extdata)
);

/// Stands for `rocpd_timestamp` in the types of its ids.
pub enum TimestampTable {}

/// The id of a row of `rocpd_timestamp`.
pub type TimestampId = Id<TimestampTable>;

/// 0 for an instant, 1 for a start and 2 for an end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[derive(diesel::expression::AsExpression, diesel::deserialize::FromSqlRow)]
#[diesel(sql_type = diesel::sql_types::BigInt)]
pub enum TimestampPhase {
    /// Stored as 0.
    Value0,
    /// Stored as 1.
    Value1,
    /// Stored as 2.
    Value2,
}

impl Choice for TimestampPhase {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Value0, Value::Integer(0)),
        (Self::Value1, Value::Integer(1)),
        (Self::Value2, Value::Integer(2)),
    ];
}

::rocpd_model::diesel_choice!(TimestampPhase, BigInt);
::rocpd_model::serde_choice!(TimestampPhase);

/// A row to insert into `rocpd_timestamp`. `None` means the column's default, and in an update
/// no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewTimestampRow {
    /// The row's id.
    pub id: Option<TimestampId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// Nanoseconds, on the profiler's clock.
    pub value: i64,
    /// 0 for an instant, 1 for a start and 2 for an end.
    pub phase: Option<TimestampPhase>,
    /// The track of the record that it belongs to. NULL if several tracks share it.
    pub track_id: Option<TrackId>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewTimestampRow {
    type Id = TimestampId;
    const TABLE: &'static str = "rocpd_timestamp";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "value",
        "phase",
        "track_id",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.value.value(),
            self.phase.value(),
            self.track_id.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// A point in time. Each record adds rows of its own, though sharing them is legal.
    table rocpd_timestamp = "rocpd_timestamp" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<TimestampTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// Nanoseconds, on the profiler's clock.
        value = "value" at 0 2: BigInt,
        /// 0 for an instant, 1 for a start and 2 for an end.
        phase = "phase" at 0 3: Nullable<BigInt>,
        /// The track of the record that it belongs to. NULL if several tracks share it.
        track_id = "track_id" at 0 4: Nullable<Key<TrackTable>>,
    }
    primary_key(id: Key<TimestampTable>)
    numbers(value, phase)
}

/// A point in time. Each record adds rows of its own, though sharing them is legal.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_timestamp)]
pub struct TimestampRow {
    /// The row's id.
    pub id: TimestampId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// Nanoseconds, on the profiler's clock.
    pub value: i64,
    /// 0 for an instant, 1 for a start and 2 for an end.
    pub phase: Option<TimestampPhase>,
    /// The track of the record that it belongs to. NULL if several tracks share it.
    pub track_id: Option<TrackId>,
}

::rocpd_model::writable!(
    TimestampRow in rocpd_timestamp, always, fixed(id, guid), changed(value, phase, track_id)
);

::rocpd_model::writable!(
    NewTimestampRow in rocpd_timestamp, if_given, fixed(id, guid), changed(value, phase, track_id)
);

/// Stands for `rocpd_event` in the types of its ids.
pub enum EventTable {}

/// The id of a row of `rocpd_event`.
pub type EventId = Id<EventTable>;

/// A row to insert into `rocpd_event`. `None` means the column's default, and in an update no
/// change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewEventRow {
    /// The row's id.
    pub id: Option<EventId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The class of the event, such as `HIP_RUNTIME_API`.
    pub category_id: Option<InfoCategoryId>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewEventRow {
    type Id = EventId;
    const TABLE: &'static str = "rocpd_event";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "category_id",
        "stack_id",
        "parent_stack_id",
        "correlation_id",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.category_id.value(),
            self.stack_id.value(),
            self.parent_stack_id.value(),
            self.correlation_id.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// What every kind of record has in common. Several records can share an event, and the data
    /// views show only records that have one.
    table rocpd_event = "rocpd_event" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<EventTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The class of the event, such as `HIP_RUNTIME_API`.
        category_id = "category_id" at 0 2: Nullable<Key<InfoCategoryTable>>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 0 3: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 0 4: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 0 5: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 0 6: Text,
    }
    primary_key(id: Key<EventTable>)
    numbers(stack_id, parent_stack_id, correlation_id)
}

/// What every kind of record has in common. Several records can share an event, and the data
/// views show only records that have one.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_event)]
pub struct EventRow {
    /// The row's id.
    pub id: EventId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The class of the event, such as `HIP_RUNTIME_API`.
    pub category_id: Option<InfoCategoryId>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    EventRow in rocpd_event, always, fixed(id, guid), changed(category_id, stack_id,
    parent_stack_id, correlation_id, extdata)
);

::rocpd_model::writable!(
    NewEventRow in rocpd_event, if_given, fixed(id, guid), changed(category_id, stack_id,
    parent_stack_id, correlation_id, extdata)
);

/// Stands for `rocpd_arg` in the types of its ids.
pub enum ArgTable {}

/// The id of a row of `rocpd_arg`.
pub type ArgId = Id<ArgTable>;

/// A row to insert into `rocpd_arg`. `None` means the column's default, and in an update no
/// change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewArgRow {
    /// The row's id.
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
impl Insert<crate::V4_0_0> for NewArgRow {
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
    #[inline]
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

::rocpd_model::relation! {
    /// An argument of the call that an event describes.
    table rocpd_arg = "rocpd_arg" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<ArgTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The call that took the argument.
        event_id = "event_id" at 0 2: Key<EventTable>,
        /// Its place in the argument list, from 0.
        position = "position" at 0 3: BigInt,
        /// The name of its type.
        r#type = "type" at 0 4: Text,
        /// The name of the parameter.
        name = "name" at 0 5: Text,
        /// The value, as text.
        value = "value" at 0 6: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 0 7: Text,
    }
    primary_key(id: Key<ArgTable>)
    numbers(position)
}

/// An argument of the call that an event describes.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_arg)]
pub struct ArgRow {
    /// The row's id.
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

::rocpd_model::writable!(
    ArgRow in rocpd_arg, always, fixed(id, guid), changed(event_id, position, r#type, name, value,
    extdata)
);

::rocpd_model::writable!(
    NewArgRow in rocpd_arg, if_given, fixed(id, guid), changed(event_id, position, r#type, name,
    value, extdata)
);

/// Stands for `rocpd_line_info` in the types of its ids.
pub enum LineInfoTable {}

/// The id of a row of `rocpd_line_info`.
pub type LineInfoId = Id<LineInfoTable>;

/// A row to insert into `rocpd_line_info`. `None` means the column's default, and in an update
/// no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewLineInfoRow {
    /// The row's id.
    pub id: Option<LineInfoId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The event that is attributed here.
    pub event_id: EventId,
    /// The source text.
    pub source_code_id: Option<InfoSourceCodeId>,
    /// The place in the program.
    pub pc_id: Option<InfoPcId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewLineInfoRow {
    type Id = LineInfoId;
    const TABLE: &'static str = "rocpd_line_info";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "event_id",
        "source_code_id",
        "pc_id",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.event_id.value(),
            self.source_code_id.value(),
            self.pc_id.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// A source location that an event is attributed to.
    table rocpd_line_info = "rocpd_line_info" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<LineInfoTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The event that is attributed here.
        event_id = "event_id" at 0 2: Key<EventTable>,
        /// The source text.
        source_code_id = "source_code_id" at 0 3: Nullable<Key<InfoSourceCodeTable>>,
        /// The place in the program.
        pc_id = "pc_id" at 0 4: Nullable<Key<InfoPcTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 0 5: Text,
    }
    primary_key(id: Key<LineInfoTable>)
    numbers()
}

/// A source location that an event is attributed to.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_line_info)]
pub struct LineInfoRow {
    /// The row's id.
    pub id: LineInfoId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The event that is attributed here.
    pub event_id: EventId,
    /// The source text.
    pub source_code_id: Option<InfoSourceCodeId>,
    /// The place in the program.
    pub pc_id: Option<InfoPcId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    LineInfoRow in rocpd_line_info, always, fixed(id, guid), changed(event_id, source_code_id,
    pc_id, extdata)
);

::rocpd_model::writable!(
    NewLineInfoRow in rocpd_line_info, if_given, fixed(id, guid), changed(event_id, source_code_id,
    pc_id, extdata)
);

/// Stands for `rocpd_call_stack` in the types of its ids.
pub enum CallStackTable {}

/// The id of a row of `rocpd_call_stack`.
pub type CallStackId = Id<CallStackTable>;

/// A row to insert into `rocpd_call_stack`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewCallStackRow {
    /// The row's id.
    pub id: Option<CallStackId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The event whose stack this is.
    pub event_id: EventId,
    /// The place in the program.
    pub pc_id: Option<InfoPcId>,
    /// Its distance from the innermost frame, which is 0.
    pub depth: i64,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewCallStackRow {
    type Id = CallStackId;
    const TABLE: &'static str = "rocpd_call_stack";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "event_id",
        "pc_id",
        "depth",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.event_id.value(),
            self.pc_id.value(),
            self.depth.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// A frame of an event's call stack.
    table rocpd_call_stack = "rocpd_call_stack" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<CallStackTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The event whose stack this is.
        event_id = "event_id" at 0 2: Key<EventTable>,
        /// The place in the program.
        pc_id = "pc_id" at 0 3: Nullable<Key<InfoPcTable>>,
        /// Its distance from the innermost frame, which is 0.
        depth = "depth" at 0 4: BigInt,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 0 5: Text,
    }
    primary_key(id: Key<CallStackTable>)
    numbers(depth)
}

/// A frame of an event's call stack.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_call_stack)]
pub struct CallStackRow {
    /// The row's id.
    pub id: CallStackId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The event whose stack this is.
    pub event_id: EventId,
    /// The place in the program.
    pub pc_id: Option<InfoPcId>,
    /// Its distance from the innermost frame, which is 0.
    pub depth: i64,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    CallStackRow in rocpd_call_stack, always, fixed(id, guid), changed(event_id, pc_id, depth,
    extdata)
);

::rocpd_model::writable!(
    NewCallStackRow in rocpd_call_stack, if_given, fixed(id, guid), changed(event_id, pc_id, depth,
    extdata)
);

/// Stands for `rocpd_pmc_event` in the types of its ids.
pub enum PmcEventTable {}

/// The id of a row of `rocpd_pmc_event`.
pub type PmcEventId = Id<PmcEventTable>;

/// A row to insert into `rocpd_pmc_event`. `None` means the column's default, and in an update
/// no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewPmcEventRow {
    /// The row's id.
    pub id: Option<PmcEventId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The event of the dispatch or sample that was measured.
    pub event_id: Option<EventId>,
    /// The counter.
    pub pmc_id: InfoPmcId,
    /// What the counter read.
    pub value: Option<f64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewPmcEventRow {
    type Id = PmcEventId;
    const TABLE: &'static str = "rocpd_pmc_event";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "event_id",
        "pmc_id",
        "value",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.event_id.value(),
            self.pmc_id.value(),
            self.value.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// One value of a counter. It has no time of its own, and takes that of the dispatch or sample
    /// whose event it shares. A dispatch has one value for each hardware instance: add them up.
    table rocpd_pmc_event = "rocpd_pmc_event" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<PmcEventTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The event of the dispatch or sample that was measured.
        event_id = "event_id" at 0 2: Nullable<Key<EventTable>>,
        /// The counter.
        pmc_id = "pmc_id" at 0 3: Key<InfoPmcTable>,
        /// What the counter read.
        value = "value" at 0 4: Nullable<Double>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 0 5: Nullable<Text>,
    }
    primary_key(id: Key<PmcEventTable>)
    numbers(value)
}

/// One value of a counter. It has no time of its own, and takes that of the dispatch or sample
/// whose event it shares. A dispatch has one value for each hardware instance: add them up.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_pmc_event)]
pub struct PmcEventRow {
    /// The row's id.
    pub id: PmcEventId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The event of the dispatch or sample that was measured.
    pub event_id: Option<EventId>,
    /// The counter.
    pub pmc_id: InfoPmcId,
    /// What the counter read.
    pub value: Option<f64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

::rocpd_model::writable!(
    PmcEventRow in rocpd_pmc_event, always, fixed(id, guid), changed(event_id, pmc_id, value,
    extdata)
);

::rocpd_model::writable!(
    NewPmcEventRow in rocpd_pmc_event, if_given, fixed(id, guid), changed(event_id, pmc_id, value,
    extdata)
);

/// Stands for `rocpd_region` in the types of its ids.
pub enum RegionTable {}

/// The id of a row of `rocpd_region`.
pub type RegionId = Id<RegionTable>;

/// A row to insert into `rocpd_region`. `None` means the column's default, and in an update no
/// change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewRegionRow {
    /// The row's id.
    pub id: Option<RegionId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The context: machine, process, thread and device.
    pub track_id: TrackId,
    /// The function that was called, or the label of the range.
    pub name_id: StringId,
    /// When it began, in nanoseconds.
    pub start_id: TimestampId,
    /// When it ended, in nanoseconds.
    pub end_id: TimestampId,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewRegionRow {
    type Id = RegionId;
    const TABLE: &'static str = "rocpd_region";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "track_id",
        "name_id",
        "start_id",
        "end_id",
        "event_id",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.track_id.value(),
            self.name_id.value(),
            self.start_id.value(),
            self.end_id.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// A span of time on a host thread, such as an API call or a marked range.
    table rocpd_region = "rocpd_region" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<RegionTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The context: machine, process, thread and device.
        track_id = "track_id" at 0 2: Key<TrackTable>,
        /// The function that was called, or the label of the range.
        name_id = "name_id" at 0 3: Key<StringTable>,
        /// When it began, in nanoseconds.
        start_id = "start_id" at 0 4: Key<TimestampTable>,
        /// When it ended, in nanoseconds.
        end_id = "end_id" at 0 5: Key<TimestampTable>,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 0 6: Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 0 7: Text,
    }
    primary_key(id: Key<RegionTable>)
    numbers()
}

/// A span of time on a host thread, such as an API call or a marked range.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_region)]
pub struct RegionRow {
    /// The row's id.
    pub id: RegionId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The context: machine, process, thread and device.
    pub track_id: TrackId,
    /// The function that was called, or the label of the range.
    pub name_id: StringId,
    /// When it began, in nanoseconds.
    pub start_id: TimestampId,
    /// When it ended, in nanoseconds.
    pub end_id: TimestampId,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    RegionRow in rocpd_region, always, fixed(id, guid), changed(track_id, name_id, start_id, end_id,
    event_id, extdata)
);

::rocpd_model::writable!(
    NewRegionRow in rocpd_region, if_given, fixed(id, guid), changed(track_id, name_id, start_id,
    end_id, event_id, extdata)
);

/// Stands for `rocpd_sample` in the types of its ids.
pub enum SampleTable {}

/// The id of a row of `rocpd_sample`.
pub type SampleId = Id<SampleTable>;

/// A row to insert into `rocpd_sample`. `None` means the column's default, and in an update no
/// change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewSampleRow {
    /// The row's id.
    pub id: Option<SampleId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The context. Viewers label a row of samples by its track's name.
    pub track_id: TrackId,
    /// What was sampled.
    pub name_id: StringId,
    /// When it happened, in nanoseconds.
    pub timestamp_id: TimestampId,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewSampleRow {
    type Id = SampleId;
    const TABLE: &'static str = "rocpd_sample";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "track_id",
        "name_id",
        "timestamp_id",
        "event_id",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.track_id.value(),
            self.name_id.value(),
            self.timestamp_id.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// An instant on a track, such as a marker or the moment at which a counter was read.
    table rocpd_sample = "rocpd_sample" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<SampleTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The context. Viewers label a row of samples by its track's name.
        track_id = "track_id" at 0 2: Key<TrackTable>,
        /// What was sampled.
        name_id = "name_id" at 0 3: Key<StringTable>,
        /// When it happened, in nanoseconds.
        timestamp_id = "timestamp_id" at 0 4: Key<TimestampTable>,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 0 5: Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 0 6: Text,
    }
    primary_key(id: Key<SampleTable>)
    numbers()
}

/// An instant on a track, such as a marker or the moment at which a counter was read.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_sample)]
pub struct SampleRow {
    /// The row's id.
    pub id: SampleId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The context. Viewers label a row of samples by its track's name.
    pub track_id: TrackId,
    /// What was sampled.
    pub name_id: StringId,
    /// When it happened, in nanoseconds.
    pub timestamp_id: TimestampId,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    SampleRow in rocpd_sample, always, fixed(id, guid), changed(track_id, name_id, timestamp_id,
    event_id, extdata)
);

::rocpd_model::writable!(
    NewSampleRow in rocpd_sample, if_given, fixed(id, guid), changed(track_id, name_id,
    timestamp_id, event_id, extdata)
);

/// Stands for `rocpd_kernel_dispatch` in the types of its ids.
pub enum KernelDispatchTable {}

/// The id of a row of `rocpd_kernel_dispatch`.
pub type KernelDispatchId = Id<KernelDispatchTable>;

/// A row to insert into `rocpd_kernel_dispatch`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewKernelDispatchRow {
    /// The row's id.
    pub id: Option<KernelDispatchId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The context: machine, process, thread and device.
    pub track_id: TrackId,
    /// The kernel that ran.
    pub kernel_id: InfoKernelSymbolId,
    /// The runtime's number for this dispatch.
    pub dispatch_id: i64,
    /// When it began, in nanoseconds.
    pub start_id: TimestampId,
    /// When it ended, in nanoseconds.
    pub end_id: TimestampId,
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
    /// The label of the marked range that was open at the launch. The `kernels` view hides a row
    /// in which this is NULL, so no label is stored as empty text.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewKernelDispatchRow {
    type Id = KernelDispatchId;
    const TABLE: &'static str = "rocpd_kernel_dispatch";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "track_id",
        "kernel_id",
        "dispatch_id",
        "start_id",
        "end_id",
        "private_segment_size",
        "group_segment_size",
        "workgroup_size_x",
        "workgroup_size_y",
        "workgroup_size_z",
        "grid_size_x",
        "grid_size_y",
        "grid_size_z",
        "region_name_id",
        "event_id",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.track_id.value(),
            self.kernel_id.value(),
            self.dispatch_id.value(),
            self.start_id.value(),
            self.end_id.value(),
            self.private_segment_size.value(),
            self.group_segment_size.value(),
            self.workgroup_size_x.value(),
            self.workgroup_size_y.value(),
            self.workgroup_size_z.value(),
            self.grid_size_x.value(),
            self.grid_size_y.value(),
            self.grid_size_z.value(),
            self.region_name_id.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// One run of a kernel on a GPU.
    table rocpd_kernel_dispatch = "rocpd_kernel_dispatch" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<KernelDispatchTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The context: machine, process, thread and device.
        track_id = "track_id" at 0 2: Key<TrackTable>,
        /// The kernel that ran.
        kernel_id = "kernel_id" at 0 3: Key<InfoKernelSymbolTable>,
        /// The runtime's number for this dispatch.
        dispatch_id = "dispatch_id" at 0 4: BigInt,
        /// When it began, in nanoseconds.
        start_id = "start_id" at 0 5: Key<TimestampTable>,
        /// When it ended, in nanoseconds.
        end_id = "end_id" at 0 6: Key<TimestampTable>,
        /// The scratch memory of a work-item in this run, in bytes.
        private_segment_size = "private_segment_size" at 0 7: Nullable<BigInt>,
        /// The local data share of a workgroup in this run, in bytes.
        group_segment_size = "group_segment_size" at 1 0: Nullable<BigInt>,
        /// The work-items in a workgroup, along x.
        workgroup_size_x = "workgroup_size_x" at 1 1: BigInt,
        /// The work-items in a workgroup, along y.
        workgroup_size_y = "workgroup_size_y" at 1 2: BigInt,
        /// The work-items in a workgroup, along z.
        workgroup_size_z = "workgroup_size_z" at 1 3: BigInt,
        /// The work-items, not workgroups, in the grid along x.
        grid_size_x = "grid_size_x" at 1 4: BigInt,
        /// The work-items, not workgroups, in the grid along y.
        grid_size_y = "grid_size_y" at 1 5: BigInt,
        /// The work-items, not workgroups, in the grid along z.
        grid_size_z = "grid_size_z" at 1 6: BigInt,
        /// The label of the marked range that was open at the launch. The `kernels` view hides a row
        /// in which this is NULL, so no label is stored as empty text.
        region_name_id = "region_name_id" at 1 7: Nullable<Key<StringTable>>,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 2 0: Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 2 1: Text,
    }
    primary_key(id: Key<KernelDispatchTable>)
    numbers(dispatch_id, private_segment_size, group_segment_size, workgroup_size_x, workgroup_size_y, workgroup_size_z, grid_size_x, grid_size_y, grid_size_z)
}

/// One run of a kernel on a GPU.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_kernel_dispatch)]
pub struct KernelDispatchRow {
    /// The row's id.
    pub id: KernelDispatchId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The context: machine, process, thread and device.
    pub track_id: TrackId,
    /// The kernel that ran.
    pub kernel_id: InfoKernelSymbolId,
    /// The runtime's number for this dispatch.
    pub dispatch_id: i64,
    /// When it began, in nanoseconds.
    pub start_id: TimestampId,
    /// When it ended, in nanoseconds.
    pub end_id: TimestampId,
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
    /// The label of the marked range that was open at the launch. The `kernels` view hides a row
    /// in which this is NULL, so no label is stored as empty text.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    KernelDispatchRow in rocpd_kernel_dispatch, always, fixed(id, guid), changed(track_id,
    kernel_id, dispatch_id, start_id, end_id, private_segment_size, group_segment_size,
    workgroup_size_x, workgroup_size_y, workgroup_size_z, grid_size_x, grid_size_y, grid_size_z,
    region_name_id, event_id, extdata)
);

::rocpd_model::writable!(
    NewKernelDispatchRow in rocpd_kernel_dispatch, if_given, fixed(id, guid), changed(track_id,
    kernel_id, dispatch_id, start_id, end_id, private_segment_size, group_segment_size,
    workgroup_size_x, workgroup_size_y, workgroup_size_z, grid_size_x, grid_size_y, grid_size_z,
    region_name_id, event_id, extdata)
);

/// Stands for `rocpd_memory_copy` in the types of its ids.
pub enum MemoryCopyTable {}

/// The id of a row of `rocpd_memory_copy`.
pub type MemoryCopyId = Id<MemoryCopyTable>;

/// A row to insert into `rocpd_memory_copy`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewMemoryCopyRow {
    /// The row's id.
    pub id: Option<MemoryCopyId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The context. Viewers show a copy on its destination's track.
    pub track_id: TrackId,
    /// When it began, in nanoseconds.
    pub start_id: TimestampId,
    /// When it ended, in nanoseconds.
    pub end_id: TimestampId,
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
    /// The label of the marked range that was open when this was requested.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewMemoryCopyRow {
    type Id = MemoryCopyId;
    const TABLE: &'static str = "rocpd_memory_copy";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "track_id",
        "start_id",
        "end_id",
        "name_id",
        "dst_agent_id",
        "dst_address",
        "src_agent_id",
        "src_address",
        "size",
        "region_name_id",
        "event_id",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.track_id.value(),
            self.start_id.value(),
            self.end_id.value(),
            self.name_id.value(),
            self.dst_agent_id.value(),
            self.dst_address.value(),
            self.src_agent_id.value(),
            self.src_address.value(),
            self.size.value(),
            self.region_name_id.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`.
    table rocpd_memory_copy = "rocpd_memory_copy" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<MemoryCopyTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The context. Viewers show a copy on its destination's track.
        track_id = "track_id" at 0 2: Key<TrackTable>,
        /// When it began, in nanoseconds.
        start_id = "start_id" at 0 3: Key<TimestampTable>,
        /// When it ended, in nanoseconds.
        end_id = "end_id" at 0 4: Key<TimestampTable>,
        /// The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`.
        name_id = "name_id" at 0 5: Key<StringTable>,
        /// The device that received the bytes.
        dst_agent_id = "dst_agent_id" at 0 6: Nullable<Key<InfoAgentTable>>,
        /// Where the bytes went.
        dst_address = "dst_address" at 0 7: Nullable<BigInt>,
        /// The device that sent the bytes.
        src_agent_id = "src_agent_id" at 1 0: Nullable<Key<InfoAgentTable>>,
        /// Where the bytes came from.
        src_address = "src_address" at 1 1: Nullable<BigInt>,
        /// The amount of memory, in bytes.
        size = "size" at 1 2: BigInt,
        /// The label of the marked range that was open when this was requested.
        region_name_id = "region_name_id" at 1 3: Nullable<Key<StringTable>>,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 1 4: Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 5: Text,
    }
    primary_key(id: Key<MemoryCopyTable>)
    numbers(dst_address, src_address, size)
}

/// A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_memory_copy)]
pub struct MemoryCopyRow {
    /// The row's id.
    pub id: MemoryCopyId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The context. Viewers show a copy on its destination's track.
    pub track_id: TrackId,
    /// When it began, in nanoseconds.
    pub start_id: TimestampId,
    /// When it ended, in nanoseconds.
    pub end_id: TimestampId,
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
    /// The label of the marked range that was open when this was requested.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    MemoryCopyRow in rocpd_memory_copy, always, fixed(id, guid), changed(track_id, start_id, end_id,
    name_id, dst_agent_id, dst_address, src_agent_id, src_address, size, region_name_id, event_id,
    extdata)
);

::rocpd_model::writable!(
    NewMemoryCopyRow in rocpd_memory_copy, if_given, fixed(id, guid), changed(track_id, start_id,
    end_id, name_id, dst_agent_id, dst_address, src_agent_id, src_address, size, region_name_id,
    event_id, extdata)
);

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
::rocpd_model::serde_choice!(MemoryAllocateType);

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
::rocpd_model::serde_choice!(MemoryAllocateLevel);

/// A row to insert into `rocpd_memory_allocate`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewMemoryAllocateRow {
    /// The row's id.
    pub id: Option<MemoryAllocateId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The context: machine, process, thread and device.
    pub track_id: TrackId,
    /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    pub r#type: Option<MemoryAllocateType>,
    /// Ordinary memory, a virtual range, or a kernel's scratch space.
    pub level: Option<MemoryAllocateLevel>,
    /// When it began, in nanoseconds.
    pub start_id: TimestampId,
    /// When it ended, in nanoseconds.
    pub end_id: TimestampId,
    /// The operation, such as `MEMORY_ALLOCATION_ALLOCATE`.
    pub name_id: StringId,
    /// Where the memory begins.
    pub address: Option<i64>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// The label of the marked range that was open when this was requested.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V4_0_0> for NewMemoryAllocateRow {
    type Id = MemoryAllocateId;
    const TABLE: &'static str = "rocpd_memory_allocate";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "track_id",
        "type",
        "level",
        "start_id",
        "end_id",
        "name_id",
        "address",
        "size",
        "region_name_id",
        "event_id",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.track_id.value(),
            self.r#type.value(),
            self.level.value(),
            self.start_id.value(),
            self.end_id.value(),
            self.name_id.value(),
            self.address.value(),
            self.size.value(),
            self.region_name_id.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// A call that reserved or released memory.
    table rocpd_memory_allocate = "rocpd_memory_allocate" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0 key: Key<MemoryAllocateTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The context: machine, process, thread and device.
        track_id = "track_id" at 0 2: Key<TrackTable>,
        /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
        r#type = "type" at 0 3: Nullable<Text>,
        /// Ordinary memory, a virtual range, or a kernel's scratch space.
        level = "level" at 0 4: Nullable<Text>,
        /// When it began, in nanoseconds.
        start_id = "start_id" at 0 5: Key<TimestampTable>,
        /// When it ended, in nanoseconds.
        end_id = "end_id" at 0 6: Key<TimestampTable>,
        /// The operation, such as `MEMORY_ALLOCATION_ALLOCATE`.
        name_id = "name_id" at 0 7: Key<StringTable>,
        /// Where the memory begins.
        address = "address" at 1 0: Nullable<BigInt>,
        /// The amount of memory, in bytes.
        size = "size" at 1 1: BigInt,
        /// The label of the marked range that was open when this was requested.
        region_name_id = "region_name_id" at 1 2: Nullable<Key<StringTable>>,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 1 3: Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 4: Text,
    }
    primary_key(id: Key<MemoryAllocateTable>)
    numbers(address, size)
}

/// A call that reserved or released memory.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_memory_allocate)]
pub struct MemoryAllocateRow {
    /// The row's id.
    pub id: MemoryAllocateId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The context: machine, process, thread and device.
    pub track_id: TrackId,
    /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    pub r#type: Option<MemoryAllocateType>,
    /// Ordinary memory, a virtual range, or a kernel's scratch space.
    pub level: Option<MemoryAllocateLevel>,
    /// When it began, in nanoseconds.
    pub start_id: TimestampId,
    /// When it ended, in nanoseconds.
    pub end_id: TimestampId,
    /// The operation, such as `MEMORY_ALLOCATION_ALLOCATE`.
    pub name_id: StringId,
    /// Where the memory begins.
    pub address: Option<i64>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// The label of the marked range that was open when this was requested.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    MemoryAllocateRow in rocpd_memory_allocate, always, fixed(id, guid), changed(track_id, r#type,
    level, start_id, end_id, name_id, address, size, region_name_id, event_id, extdata)
);

::rocpd_model::writable!(
    NewMemoryAllocateRow in rocpd_memory_allocate, if_given, fixed(id, guid), changed(track_id,
    r#type, level, start_id, end_id, name_id, address, size, region_name_id, event_id, extdata)
);

::rocpd_model::joinable!(rocpd_info_process(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(InfoProcessRow in rocpd_info_process(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_info_thread(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(InfoThreadRow in rocpd_info_thread(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_info_thread(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(
    InfoThreadRow in rocpd_info_thread(pid: InfoProcessId) -> InfoProcessRow
);
::rocpd_model::joinable!(rocpd_info_agent(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(InfoAgentRow in rocpd_info_agent(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_info_agent(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(InfoAgentRow in rocpd_info_agent(pid: InfoProcessId) -> InfoProcessRow);
::rocpd_model::joinable!(rocpd_info_queue(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(InfoQueueRow in rocpd_info_queue(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_info_queue(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(InfoQueueRow in rocpd_info_queue(pid: InfoProcessId) -> InfoProcessRow);
::rocpd_model::joinable!(rocpd_info_stream(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(InfoStreamRow in rocpd_info_stream(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_info_stream(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(
    InfoStreamRow in rocpd_info_stream(pid: InfoProcessId) -> InfoProcessRow
);
::rocpd_model::joinable!(rocpd_info_pmc(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(InfoPmcRow in rocpd_info_pmc(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_info_pmc(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(InfoPmcRow in rocpd_info_pmc(pid: InfoProcessId) -> InfoProcessRow);
::rocpd_model::joinable!(rocpd_info_pmc(agent_id) -> rocpd_info_agent(id));
::rocpd_model::belongs_to!(InfoPmcRow in rocpd_info_pmc(agent_id: InfoAgentId) -> InfoAgentRow);
::rocpd_model::joinable!(rocpd_info_code_object(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(
    InfoCodeObjectRow in rocpd_info_code_object(nid: InfoNodeId) -> InfoNodeRow
);
::rocpd_model::joinable!(rocpd_info_code_object(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(
    InfoCodeObjectRow in rocpd_info_code_object(pid: InfoProcessId) -> InfoProcessRow
);
::rocpd_model::joinable!(rocpd_info_code_object(agent_id) -> rocpd_info_agent(id));
::rocpd_model::belongs_to!(
    InfoCodeObjectRow in rocpd_info_code_object(agent_id: InfoAgentId) -> InfoAgentRow
);
::rocpd_model::joinable!(rocpd_info_kernel_symbol(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(
    InfoKernelSymbolRow in rocpd_info_kernel_symbol(nid: InfoNodeId) -> InfoNodeRow
);
::rocpd_model::joinable!(rocpd_info_kernel_symbol(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(
    InfoKernelSymbolRow in rocpd_info_kernel_symbol(pid: InfoProcessId) -> InfoProcessRow
);
::rocpd_model::joinable!(rocpd_info_kernel_symbol(code_object_id) -> rocpd_info_code_object(id));
::rocpd_model::belongs_to!(
    InfoKernelSymbolRow in rocpd_info_kernel_symbol(code_object_id: InfoCodeObjectId) ->
    InfoCodeObjectRow
);
::rocpd_model::joinable!(rocpd_info_address_range(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(
    InfoAddressRangeRow in rocpd_info_address_range(nid: InfoNodeId) -> InfoNodeRow
);
::rocpd_model::joinable!(rocpd_info_address_range(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(
    InfoAddressRangeRow in rocpd_info_address_range(pid: InfoProcessId) -> InfoProcessRow
);
::rocpd_model::joinable!(rocpd_info_source_code(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(
    InfoSourceCodeRow in rocpd_info_source_code(nid: InfoNodeId) -> InfoNodeRow
);
::rocpd_model::joinable!(rocpd_info_source_code(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(
    InfoSourceCodeRow in rocpd_info_source_code(pid: InfoProcessId) -> InfoProcessRow
);
::rocpd_model::joinable!(rocpd_info_source_code(address_id) -> rocpd_info_address_range(id));
::rocpd_model::belongs_to!(
    InfoSourceCodeRow in rocpd_info_source_code(address_id: InfoAddressRangeId) ->
    InfoAddressRangeRow
);
::rocpd_model::joinable!(rocpd_info_pc(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(InfoPcRow in rocpd_info_pc(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_info_pc(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(InfoPcRow in rocpd_info_pc(pid: InfoProcessId) -> InfoProcessRow);
::rocpd_model::joinable!(rocpd_info_pc(address_id) -> rocpd_info_address_range(id));
::rocpd_model::belongs_to!(
    InfoPcRow in rocpd_info_pc(address_id: InfoAddressRangeId) -> InfoAddressRangeRow
);
::rocpd_model::joinable!(rocpd_track(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(TrackRow in rocpd_track(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_track(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(TrackRow in rocpd_track(pid: InfoProcessId) -> InfoProcessRow);
::rocpd_model::joinable!(rocpd_track(tid) -> rocpd_info_thread(id));
::rocpd_model::belongs_to!(TrackRow in rocpd_track(tid: InfoThreadId) -> InfoThreadRow);
::rocpd_model::joinable!(rocpd_track(agent_id) -> rocpd_info_agent(id));
::rocpd_model::belongs_to!(TrackRow in rocpd_track(agent_id: InfoAgentId) -> InfoAgentRow);
::rocpd_model::joinable!(rocpd_track(queue_id) -> rocpd_info_queue(id));
::rocpd_model::belongs_to!(TrackRow in rocpd_track(queue_id: InfoQueueId) -> InfoQueueRow);
::rocpd_model::joinable!(rocpd_track(stream_id) -> rocpd_info_stream(id));
::rocpd_model::belongs_to!(TrackRow in rocpd_track(stream_id: InfoStreamId) -> InfoStreamRow);
::rocpd_model::joinable!(rocpd_track(name_id) -> rocpd_string(id));
::rocpd_model::belongs_to!(TrackRow in rocpd_track(name_id: StringId) -> StringRow);
::rocpd_model::joinable!(rocpd_timestamp(track_id) -> rocpd_track(id));
::rocpd_model::belongs_to!(TimestampRow in rocpd_timestamp(track_id: TrackId) -> TrackRow);
::rocpd_model::joinable!(rocpd_event(category_id) -> rocpd_info_category(id));
::rocpd_model::belongs_to!(EventRow in rocpd_event(category_id: InfoCategoryId) -> InfoCategoryRow);
::rocpd_model::joinable!(rocpd_arg(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(ArgRow in rocpd_arg(event_id: EventId) -> EventRow);
::rocpd_model::joinable!(rocpd_line_info(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(LineInfoRow in rocpd_line_info(event_id: EventId) -> EventRow);
::rocpd_model::joinable!(rocpd_line_info(source_code_id) -> rocpd_info_source_code(id));
::rocpd_model::belongs_to!(
    LineInfoRow in rocpd_line_info(source_code_id: InfoSourceCodeId) -> InfoSourceCodeRow
);
::rocpd_model::joinable!(rocpd_line_info(pc_id) -> rocpd_info_pc(id));
::rocpd_model::belongs_to!(LineInfoRow in rocpd_line_info(pc_id: InfoPcId) -> InfoPcRow);
::rocpd_model::joinable!(rocpd_call_stack(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(CallStackRow in rocpd_call_stack(event_id: EventId) -> EventRow);
::rocpd_model::joinable!(rocpd_call_stack(pc_id) -> rocpd_info_pc(id));
::rocpd_model::belongs_to!(CallStackRow in rocpd_call_stack(pc_id: InfoPcId) -> InfoPcRow);
::rocpd_model::joinable!(rocpd_pmc_event(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(PmcEventRow in rocpd_pmc_event(event_id: EventId) -> EventRow);
::rocpd_model::joinable!(rocpd_pmc_event(pmc_id) -> rocpd_info_pmc(id));
::rocpd_model::belongs_to!(PmcEventRow in rocpd_pmc_event(pmc_id: InfoPmcId) -> InfoPmcRow);
::rocpd_model::joinable!(rocpd_region(track_id) -> rocpd_track(id));
::rocpd_model::belongs_to!(RegionRow in rocpd_region(track_id: TrackId) -> TrackRow);
::rocpd_model::joinable!(rocpd_region(name_id) -> rocpd_string(id));
::rocpd_model::belongs_to!(RegionRow in rocpd_region(name_id: StringId) -> StringRow);
::rocpd_model::joinable!(rocpd_region(start_id) -> rocpd_timestamp(id) as StartAlias);
::rocpd_model::joinable!(rocpd_region(end_id) -> rocpd_timestamp(id) as EndAlias);
::rocpd_model::joinable!(rocpd_region(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(RegionRow in rocpd_region(event_id: EventId) -> EventRow);
::rocpd_model::joinable!(rocpd_sample(track_id) -> rocpd_track(id));
::rocpd_model::belongs_to!(SampleRow in rocpd_sample(track_id: TrackId) -> TrackRow);
::rocpd_model::joinable!(rocpd_sample(name_id) -> rocpd_string(id));
::rocpd_model::belongs_to!(SampleRow in rocpd_sample(name_id: StringId) -> StringRow);
::rocpd_model::joinable!(rocpd_sample(timestamp_id) -> rocpd_timestamp(id));
::rocpd_model::belongs_to!(SampleRow in rocpd_sample(timestamp_id: TimestampId) -> TimestampRow);
::rocpd_model::joinable!(rocpd_sample(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(SampleRow in rocpd_sample(event_id: EventId) -> EventRow);
::rocpd_model::joinable!(rocpd_kernel_dispatch(track_id) -> rocpd_track(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(track_id: TrackId) -> TrackRow
);
::rocpd_model::joinable!(rocpd_kernel_dispatch(kernel_id) -> rocpd_info_kernel_symbol(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(kernel_id: InfoKernelSymbolId) -> InfoKernelSymbolRow
);
::rocpd_model::joinable!(rocpd_kernel_dispatch(start_id) -> rocpd_timestamp(id) as StartAlias);
::rocpd_model::joinable!(rocpd_kernel_dispatch(end_id) -> rocpd_timestamp(id) as EndAlias);
::rocpd_model::joinable!(rocpd_kernel_dispatch(region_name_id) -> rocpd_string(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(region_name_id: StringId) -> StringRow
);
::rocpd_model::joinable!(rocpd_kernel_dispatch(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(event_id: EventId) -> EventRow
);
::rocpd_model::joinable!(rocpd_memory_copy(track_id) -> rocpd_track(id));
::rocpd_model::belongs_to!(MemoryCopyRow in rocpd_memory_copy(track_id: TrackId) -> TrackRow);
::rocpd_model::joinable!(rocpd_memory_copy(start_id) -> rocpd_timestamp(id) as StartAlias);
::rocpd_model::joinable!(rocpd_memory_copy(end_id) -> rocpd_timestamp(id) as EndAlias);
::rocpd_model::joinable!(rocpd_memory_copy(name_id) -> rocpd_string(id) as NameAlias);
::rocpd_model::joinable!(rocpd_memory_copy(dst_agent_id) -> rocpd_info_agent(id) as DstAgentAlias);
::rocpd_model::joinable!(rocpd_memory_copy(src_agent_id) -> rocpd_info_agent(id) as SrcAgentAlias);
::rocpd_model::joinable!(rocpd_memory_copy(region_name_id) -> rocpd_string(id) as RegionNameAlias);
::rocpd_model::joinable!(rocpd_memory_copy(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(MemoryCopyRow in rocpd_memory_copy(event_id: EventId) -> EventRow);
::rocpd_model::joinable!(rocpd_memory_allocate(track_id) -> rocpd_track(id));
::rocpd_model::belongs_to!(
    MemoryAllocateRow in rocpd_memory_allocate(track_id: TrackId) -> TrackRow
);
::rocpd_model::joinable!(rocpd_memory_allocate(start_id) -> rocpd_timestamp(id) as StartAlias);
::rocpd_model::joinable!(rocpd_memory_allocate(end_id) -> rocpd_timestamp(id) as EndAlias);
::rocpd_model::joinable!(rocpd_memory_allocate(name_id) -> rocpd_string(id) as NameAlias);
::rocpd_model::joinable!(
    rocpd_memory_allocate(region_name_id) -> rocpd_string(id) as RegionNameAlias
);
::rocpd_model::joinable!(rocpd_memory_allocate(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(
    MemoryAllocateRow in rocpd_memory_allocate(event_id: EventId) -> EventRow
);
::rocpd_model::in_one_query!(
    [] rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_category rocpd_info_agent rocpd_info_queue rocpd_info_stream rocpd_info_pmc
    rocpd_info_code_object rocpd_info_kernel_symbol rocpd_info_address_range rocpd_info_source_code
    rocpd_info_pc rocpd_track rocpd_timestamp rocpd_event rocpd_arg rocpd_line_info rocpd_call_stack
    rocpd_pmc_event rocpd_region rocpd_sample rocpd_kernel_dispatch rocpd_memory_copy
    rocpd_memory_allocate
);

/// Further names for the tables that a row points at more than once, named after the keys.
#[allow(missing_docs)]
pub mod aliases {
    pub mod rocpd_info_agent {
        ::rocpd_model::diesel::alias! {
            pub const DST_AGENT: Alias<DstAgentAlias> =
                super::super::rocpd_info_agent as rocpd_info_agent_as_dst_agent;
            pub const SRC_AGENT: Alias<SrcAgentAlias> =
                super::super::rocpd_info_agent as rocpd_info_agent_as_src_agent;
        }
    }
    pub mod rocpd_string {
        ::rocpd_model::diesel::alias! {
            pub const NAME: Alias<NameAlias> =
                super::super::rocpd_string as rocpd_string_as_name;
            pub const REGION_NAME: Alias<RegionNameAlias> =
                super::super::rocpd_string as rocpd_string_as_region_name;
        }
    }
    pub mod rocpd_timestamp {
        ::rocpd_model::diesel::alias! {
            pub const END: Alias<EndAlias> =
                super::super::rocpd_timestamp as rocpd_timestamp_as_end;
            pub const START: Alias<StartAlias> =
                super::super::rocpd_timestamp as rocpd_timestamp_as_start;
        }
    }
}
