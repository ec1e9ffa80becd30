// Generated from schema/ by `cargo xtask gen-schema`. Do not edit.

//! Records and the things that they refer to, the same for all versions.

use crate::{Choice, Field, Handle, Shared, Text, Value};

/// A machine on which profiled processes ran.
///
/// Make one with [`NewNode`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Node {
    /// A hash of the machine id.
    pub hash: u64,
    /// What identifies the installation, such as the contents of `/etc/machine-id`.
    pub machine_id: Text,
    /// The operating system, as `uname -s` prints it.
    pub system_name: Option<Text>,
    /// The machine's name on the network.
    pub hostname: Option<Text>,
    /// The kernel release, as `uname -r` prints it.
    pub release: Option<Text>,
    /// The kernel build, as `uname -v` prints it.
    pub version: Option<Text>,
    /// The processor architecture, as `uname -m` prints it.
    pub hardware_name: Option<Text>,
    /// The machine's network domain.
    pub domain_name: Option<Text>,
    /// A label for the machine. Only in 4.0.0.
    pub name: Option<Text>,
}

/// The fields that every [`Node`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewNode {
    /// A hash of the machine id.
    pub hash: u64,
    /// What identifies the installation, such as the contents of `/etc/machine-id`.
    pub machine_id: Text,
}

impl NewNode {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> Node {
        Node {
            hash: self.hash,
            machine_id: self.machine_id,
            system_name: None,
            hostname: None,
            release: None,
            version: None,
            hardware_name: None,
            domain_name: None,
            name: None,
        }
    }
}

impl Node {
    /// Names `hash` in a scan or a filter.
    pub const HASH: Field<Self, u64> = Field::new("hash");
    /// Names `machine_id` in a scan or a filter.
    pub const MACHINE_ID: Field<Self, Text> = Field::new("machine_id");
    /// Names `system_name` in a scan or a filter.
    pub const SYSTEM_NAME: Field<Self, Option<Text>> = Field::new("system_name");
    /// Names `hostname` in a scan or a filter.
    pub const HOSTNAME: Field<Self, Option<Text>> = Field::new("hostname");
    /// Names `release` in a scan or a filter.
    pub const RELEASE: Field<Self, Option<Text>> = Field::new("release");
    /// Names `version` in a scan or a filter.
    pub const VERSION: Field<Self, Option<Text>> = Field::new("version");
    /// Names `hardware_name` in a scan or a filter.
    pub const HARDWARE_NAME: Field<Self, Option<Text>> = Field::new("hardware_name");
    /// Names `domain_name` in a scan or a filter.
    pub const DOMAIN_NAME: Field<Self, Option<Text>> = Field::new("domain_name");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Option<Text>> = Field::new("name");
    /// Sets `system_name`.
    #[must_use]
    pub fn with_system_name(mut self, value: impl Into<Text>) -> Self {
        self.system_name = Some(value.into());
        self
    }
    /// Sets `hostname`.
    #[must_use]
    pub fn with_hostname(mut self, value: impl Into<Text>) -> Self {
        self.hostname = Some(value.into());
        self
    }
    /// Sets `release`.
    #[must_use]
    pub fn with_release(mut self, value: impl Into<Text>) -> Self {
        self.release = Some(value.into());
        self
    }
    /// Sets `version`.
    #[must_use]
    pub fn with_version(mut self, value: impl Into<Text>) -> Self {
        self.version = Some(value.into());
        self
    }
    /// Sets `hardware_name`.
    #[must_use]
    pub fn with_hardware_name(mut self, value: impl Into<Text>) -> Self {
        self.hardware_name = Some(value.into());
        self
    }
    /// Sets `domain_name`.
    #[must_use]
    pub fn with_domain_name(mut self, value: impl Into<Text>) -> Self {
        self.domain_name = Some(value.into());
        self
    }
    /// Sets `name`.
    #[must_use]
    pub fn with_name(mut self, value: impl Into<Text>) -> Self {
        self.name = Some(value.into());
        self
    }
}

/// A profiled process.
///
/// Make one with [`NewProcess`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Process {
    /// The machine.
    pub node: Option<Handle<Node>>,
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
    pub command: Option<Text>,
    /// The environment variables, as a JSON object. They can hold secrets.
    pub environment: Option<Text>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
    /// A label for the process. Only in 4.0.0.
    pub name: Option<Text>,
}

/// The fields that every [`Process`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewProcess {
    /// The machine.
    pub node: Handle<Node>,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
}

impl NewProcess {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> Process {
        Process {
            node: Some(self.node),
            ppid: None,
            pid: self.pid,
            init: None,
            fini: None,
            start: None,
            end: None,
            command: None,
            environment: None,
            extdata: None,
            name: None,
        }
    }
}

impl Process {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `ppid` in a scan or a filter.
    pub const PPID: Field<Self, Option<i64>> = Field::new("ppid");
    /// Names `pid` in a scan or a filter.
    pub const PID: Field<Self, i64> = Field::new("pid");
    /// Names `init` in a scan or a filter.
    pub const INIT: Field<Self, Option<i64>> = Field::new("init");
    /// Names `fini` in a scan or a filter.
    pub const FINI: Field<Self, Option<i64>> = Field::new("fini");
    /// Names `start` in a scan or a filter.
    pub const START: Field<Self, Option<i64>> = Field::new("start");
    /// Names `end` in a scan or a filter.
    pub const END: Field<Self, Option<i64>> = Field::new("end");
    /// Names `command` in a scan or a filter.
    pub const COMMAND: Field<Self, Option<Text>> = Field::new("command");
    /// Names `environment` in a scan or a filter.
    pub const ENVIRONMENT: Field<Self, Option<Text>> = Field::new("environment");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Option<Text>> = Field::new("name");
    /// Sets `ppid`.
    #[must_use]
    pub fn with_ppid(mut self, value: i64) -> Self {
        self.ppid = Some(value);
        self
    }
    /// Sets `init`.
    #[must_use]
    pub fn with_init(mut self, value: i64) -> Self {
        self.init = Some(value);
        self
    }
    /// Sets `fini`.
    #[must_use]
    pub fn with_fini(mut self, value: i64) -> Self {
        self.fini = Some(value);
        self
    }
    /// Sets `start`.
    #[must_use]
    pub fn with_start(mut self, value: i64) -> Self {
        self.start = Some(value);
        self
    }
    /// Sets `end`.
    #[must_use]
    pub fn with_end(mut self, value: i64) -> Self {
        self.end = Some(value);
        self
    }
    /// Sets `command`.
    #[must_use]
    pub fn with_command(mut self, value: impl Into<Text>) -> Self {
        self.command = Some(value.into());
        self
    }
    /// Sets `environment`.
    #[must_use]
    pub fn with_environment(mut self, value: impl Into<Text>) -> Self {
        self.environment = Some(value.into());
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
    /// Sets `name`.
    #[must_use]
    pub fn with_name(mut self, value: impl Into<Text>) -> Self {
        self.name = Some(value.into());
        self
    }
}

/// A thread of a profiled process.
///
/// Make one with [`NewThread`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Thread {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The operating system's id of the parent process.
    pub ppid: Option<i64>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// A label for the thread.
    pub name: Option<Text>,
    /// When it began, in nanoseconds.
    pub start: Option<i64>,
    /// When it ended, in nanoseconds.
    pub end: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
}

/// The fields that every [`Thread`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewThread {
    /// The machine.
    pub node: Handle<Node>,
    /// The process.
    pub process: Handle<Process>,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
}

impl NewThread {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> Thread {
        Thread {
            node: Some(self.node),
            ppid: None,
            process: Some(self.process),
            tid: self.tid,
            name: None,
            start: None,
            end: None,
            extdata: None,
        }
    }
}

impl Thread {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `ppid` in a scan or a filter.
    pub const PPID: Field<Self, Option<i64>> = Field::new("ppid");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `tid` in a scan or a filter.
    pub const TID: Field<Self, i64> = Field::new("tid");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Option<Text>> = Field::new("name");
    /// Names `start` in a scan or a filter.
    pub const START: Field<Self, Option<i64>> = Field::new("start");
    /// Names `end` in a scan or a filter.
    pub const END: Field<Self, Option<i64>> = Field::new("end");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `ppid`.
    #[must_use]
    pub fn with_ppid(mut self, value: i64) -> Self {
        self.ppid = Some(value);
        self
    }
    /// Sets `name`.
    #[must_use]
    pub fn with_name(mut self, value: impl Into<Text>) -> Self {
        self.name = Some(value.into());
        self
    }
    /// Sets `start`.
    #[must_use]
    pub fn with_start(mut self, value: i64) -> Self {
        self.start = Some(value);
        self
    }
    /// Sets `end`.
    #[must_use]
    pub fn with_end(mut self, value: i64) -> Self {
        self.end = Some(value);
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// A device that the runtime knows, such as a CPU socket or a GPU.
///
/// Make one with [`NewAgent`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Agent {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// The kind of device.
    pub r#type: Option<AgentType>,
    /// Its number among all devices of the machine.
    pub absolute_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub logical_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub type_index: Option<i64>,
    /// A device id. Several devices can have the same one.
    pub uuid: Option<u64>,
    /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    pub name: Option<Text>,
    /// The model, as the driver reports it.
    pub model_name: Option<Text>,
    /// The maker.
    pub vendor_name: Option<Text>,
    /// The name under which it is sold.
    pub product_name: Option<Text>,
    /// A label for the device. Only in 3.0.0, 3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    pub user_name: Option<Text>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
    /// The device's family. For a GPU, the instruction set. Only in 4.0.0.
    pub generic_name: Option<Text>,
}

/// The fields that every [`Agent`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewAgent {
    /// The machine.
    pub node: Handle<Node>,
    /// The process.
    pub process: Handle<Process>,
}

impl NewAgent {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> Agent {
        Agent {
            node: Some(self.node),
            process: Some(self.process),
            r#type: None,
            absolute_index: None,
            logical_index: None,
            type_index: None,
            uuid: None,
            name: None,
            model_name: None,
            vendor_name: None,
            product_name: None,
            user_name: None,
            extdata: None,
            generic_name: None,
        }
    }
}

impl Agent {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `type` in a scan or a filter.
    pub const TYPE: Field<Self, Option<AgentType>> = Field::new("type");
    /// Names `absolute_index` in a scan or a filter.
    pub const ABSOLUTE_INDEX: Field<Self, Option<i64>> = Field::new("absolute_index");
    /// Names `logical_index` in a scan or a filter.
    pub const LOGICAL_INDEX: Field<Self, Option<i64>> = Field::new("logical_index");
    /// Names `type_index` in a scan or a filter.
    pub const TYPE_INDEX: Field<Self, Option<i64>> = Field::new("type_index");
    /// Names `uuid` in a scan or a filter.
    pub const UUID: Field<Self, Option<u64>> = Field::new("uuid");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Option<Text>> = Field::new("name");
    /// Names `model_name` in a scan or a filter.
    pub const MODEL_NAME: Field<Self, Option<Text>> = Field::new("model_name");
    /// Names `vendor_name` in a scan or a filter.
    pub const VENDOR_NAME: Field<Self, Option<Text>> = Field::new("vendor_name");
    /// Names `product_name` in a scan or a filter.
    pub const PRODUCT_NAME: Field<Self, Option<Text>> = Field::new("product_name");
    /// Names `user_name` in a scan or a filter.
    pub const USER_NAME: Field<Self, Option<Text>> = Field::new("user_name");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Names `generic_name` in a scan or a filter.
    pub const GENERIC_NAME: Field<Self, Option<Text>> = Field::new("generic_name");
    /// Sets `type`.
    #[must_use]
    pub fn with_type(mut self, value: AgentType) -> Self {
        self.r#type = Some(value);
        self
    }
    /// Sets `absolute_index`.
    #[must_use]
    pub fn with_absolute_index(mut self, value: i64) -> Self {
        self.absolute_index = Some(value);
        self
    }
    /// Sets `logical_index`.
    #[must_use]
    pub fn with_logical_index(mut self, value: i64) -> Self {
        self.logical_index = Some(value);
        self
    }
    /// Sets `type_index`.
    #[must_use]
    pub fn with_type_index(mut self, value: i64) -> Self {
        self.type_index = Some(value);
        self
    }
    /// Sets `uuid`.
    #[must_use]
    pub fn with_uuid(mut self, value: u64) -> Self {
        self.uuid = Some(value);
        self
    }
    /// Sets `name`.
    #[must_use]
    pub fn with_name(mut self, value: impl Into<Text>) -> Self {
        self.name = Some(value.into());
        self
    }
    /// Sets `model_name`.
    #[must_use]
    pub fn with_model_name(mut self, value: impl Into<Text>) -> Self {
        self.model_name = Some(value.into());
        self
    }
    /// Sets `vendor_name`.
    #[must_use]
    pub fn with_vendor_name(mut self, value: impl Into<Text>) -> Self {
        self.vendor_name = Some(value.into());
        self
    }
    /// Sets `product_name`.
    #[must_use]
    pub fn with_product_name(mut self, value: impl Into<Text>) -> Self {
        self.product_name = Some(value.into());
        self
    }
    /// Sets `user_name`.
    #[must_use]
    pub fn with_user_name(mut self, value: impl Into<Text>) -> Self {
        self.user_name = Some(value.into());
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
    /// Sets `generic_name`.
    #[must_use]
    pub fn with_generic_name(mut self, value: impl Into<Text>) -> Self {
        self.generic_name = Some(value.into());
        self
    }
}

/// The kind of device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AgentType {
    /// Stored as 'CPU'.
    Cpu,
    /// Stored as 'GPU'.
    Gpu,
    /// Stored as 'NIC'.
    Nic,
}

impl Choice for AgentType {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Cpu, Value::Text("CPU")),
        (Self::Gpu, Value::Text("GPU")),
        (Self::Nic, Value::Text("NIC")),
    ];
}

#[cfg(feature = "serde")]
crate::serde_choice!(AgentType);

/// A hardware queue that feeds work to an agent. By custom, row 0 is the default queue.
///
/// Make one with [`NewQueue`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Queue {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// A label, such as `Queue 1`.
    pub name: Option<Text>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
}

/// The fields that every [`Queue`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewQueue {
    /// The machine.
    pub node: Handle<Node>,
    /// The process.
    pub process: Handle<Process>,
}

impl NewQueue {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> Queue {
        Queue {
            node: Some(self.node),
            process: Some(self.process),
            name: None,
            extdata: None,
        }
    }
}

impl Queue {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Option<Text>> = Field::new("name");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `name`.
    #[must_use]
    pub fn with_name(mut self, value: impl Into<Text>) -> Self {
        self.name = Some(value.into());
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// A stream, in which a program orders its GPU work. By custom, row 0 is the default stream.
///
/// Make one with [`NewStream`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Stream {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// A label, such as `Stream 1`.
    pub name: Option<Text>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
}

/// The fields that every [`Stream`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewStream {
    /// The machine.
    pub node: Handle<Node>,
    /// The process.
    pub process: Handle<Process>,
}

impl NewStream {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> Stream {
        Stream {
            node: Some(self.node),
            process: Some(self.process),
            name: None,
            extdata: None,
        }
    }
}

impl Stream {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Option<Text>> = Field::new("name");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `name`.
    #[must_use]
    pub fn with_name(mut self, value: impl Into<Text>) -> Self {
        self.name = Some(value.into());
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// The description of a performance counter.
///
/// Make one with [`NewPmc`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Pmc {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// The device.
    pub agent: Option<Handle<Agent>>,
    /// The kind of device that has the counter.
    pub target_arch: Option<PmcTargetArch>,
    /// The hardware's number for the counter.
    pub event_code: Option<u64>,
    /// Which of several like counters this is.
    pub instance_id: Option<u64>,
    /// The name by which users ask for it.
    pub name: Text,
    /// The name to use in formulas.
    pub symbol: Text,
    /// What it counts, in a line.
    pub description: Option<Text>,
    /// What it counts, in full.
    pub long_description: Option<Text>,
    /// The library that reads it, such as `rocm`.
    pub component: Option<Text>,
    /// The unit of its values.
    pub units: Option<Text>,
    /// Whether a value stands alone, is a running total, or is a change.
    pub value_type: Option<PmcValueType>,
    /// The hardware block that it belongs to.
    pub block: Option<Text>,
    /// The formula of a derived counter.
    pub expression: Option<Text>,
    /// 1 if its value never changes.
    pub is_constant: Option<i64>,
    /// 1 if it is computed from other counters.
    pub is_derived: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
    /// 1 if the streaming performance monitor can sample it. Only in 3.0.3, 3.0.4, 3.0.5.
    pub spm_support: Option<i64>,
    /// The compute die that was measured. Only in 3.0.5.
    pub xcc: Option<i64>,
    /// The shader engine that was measured. Only in 3.0.5.
    pub shader_engine: Option<i64>,
    /// The shader array that was measured. Only in 3.0.5.
    pub shader_array: Option<i64>,
    /// The workgroup processor that was measured. Only in 3.0.5.
    pub wgp: Option<i64>,
    /// Which copy of the hardware block was measured. Only in 3.0.5.
    pub instance: Option<i64>,
    /// A suffix that narrows what is counted. Only in 4.0.0.
    pub qualifier: Option<Text>,
}

/// The fields that every [`Pmc`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewPmc {
    /// The machine.
    pub node: Handle<Node>,
    /// The process.
    pub process: Handle<Process>,
    /// The name by which users ask for it.
    pub name: Text,
    /// The name to use in formulas.
    pub symbol: Text,
}

impl NewPmc {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> Pmc {
        Pmc {
            node: Some(self.node),
            process: Some(self.process),
            agent: None,
            target_arch: None,
            event_code: None,
            instance_id: None,
            name: self.name,
            symbol: self.symbol,
            description: None,
            long_description: None,
            component: None,
            units: None,
            value_type: None,
            block: None,
            expression: None,
            is_constant: None,
            is_derived: None,
            extdata: None,
            spm_support: None,
            xcc: None,
            shader_engine: None,
            shader_array: None,
            wgp: None,
            instance: None,
            qualifier: None,
        }
    }
}

impl Pmc {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `agent` in a scan or a filter.
    pub const AGENT: Field<Self, Option<Handle<Agent>>> = Field::new("agent");
    /// Names `target_arch` in a scan or a filter.
    pub const TARGET_ARCH: Field<Self, Option<PmcTargetArch>> = Field::new(
        "target_arch",
    );
    /// Names `event_code` in a scan or a filter.
    pub const EVENT_CODE: Field<Self, Option<u64>> = Field::new("event_code");
    /// Names `instance_id` in a scan or a filter.
    pub const INSTANCE_ID: Field<Self, Option<u64>> = Field::new("instance_id");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Text> = Field::new("name");
    /// Names `symbol` in a scan or a filter.
    pub const SYMBOL: Field<Self, Text> = Field::new("symbol");
    /// Names `description` in a scan or a filter.
    pub const DESCRIPTION: Field<Self, Option<Text>> = Field::new("description");
    /// Names `long_description` in a scan or a filter.
    pub const LONG_DESCRIPTION: Field<Self, Option<Text>> = Field::new(
        "long_description",
    );
    /// Names `component` in a scan or a filter.
    pub const COMPONENT: Field<Self, Option<Text>> = Field::new("component");
    /// Names `units` in a scan or a filter.
    pub const UNITS: Field<Self, Option<Text>> = Field::new("units");
    /// Names `value_type` in a scan or a filter.
    pub const VALUE_TYPE: Field<Self, Option<PmcValueType>> = Field::new("value_type");
    /// Names `block` in a scan or a filter.
    pub const BLOCK: Field<Self, Option<Text>> = Field::new("block");
    /// Names `expression` in a scan or a filter.
    pub const EXPRESSION: Field<Self, Option<Text>> = Field::new("expression");
    /// Names `is_constant` in a scan or a filter.
    pub const IS_CONSTANT: Field<Self, Option<i64>> = Field::new("is_constant");
    /// Names `is_derived` in a scan or a filter.
    pub const IS_DERIVED: Field<Self, Option<i64>> = Field::new("is_derived");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Names `spm_support` in a scan or a filter.
    pub const SPM_SUPPORT: Field<Self, Option<i64>> = Field::new("spm_support");
    /// Names `xcc` in a scan or a filter.
    pub const XCC: Field<Self, Option<i64>> = Field::new("xcc");
    /// Names `shader_engine` in a scan or a filter.
    pub const SHADER_ENGINE: Field<Self, Option<i64>> = Field::new("shader_engine");
    /// Names `shader_array` in a scan or a filter.
    pub const SHADER_ARRAY: Field<Self, Option<i64>> = Field::new("shader_array");
    /// Names `wgp` in a scan or a filter.
    pub const WGP: Field<Self, Option<i64>> = Field::new("wgp");
    /// Names `instance` in a scan or a filter.
    pub const INSTANCE: Field<Self, Option<i64>> = Field::new("instance");
    /// Names `qualifier` in a scan or a filter.
    pub const QUALIFIER: Field<Self, Option<Text>> = Field::new("qualifier");
    /// Sets `agent`.
    #[must_use]
    pub fn with_agent(mut self, value: Handle<Agent>) -> Self {
        self.agent = Some(value);
        self
    }
    /// Sets `target_arch`.
    #[must_use]
    pub fn with_target_arch(mut self, value: PmcTargetArch) -> Self {
        self.target_arch = Some(value);
        self
    }
    /// Sets `event_code`.
    #[must_use]
    pub fn with_event_code(mut self, value: u64) -> Self {
        self.event_code = Some(value);
        self
    }
    /// Sets `instance_id`.
    #[must_use]
    pub fn with_instance_id(mut self, value: u64) -> Self {
        self.instance_id = Some(value);
        self
    }
    /// Sets `description`.
    #[must_use]
    pub fn with_description(mut self, value: impl Into<Text>) -> Self {
        self.description = Some(value.into());
        self
    }
    /// Sets `long_description`.
    #[must_use]
    pub fn with_long_description(mut self, value: impl Into<Text>) -> Self {
        self.long_description = Some(value.into());
        self
    }
    /// Sets `component`.
    #[must_use]
    pub fn with_component(mut self, value: impl Into<Text>) -> Self {
        self.component = Some(value.into());
        self
    }
    /// Sets `units`.
    #[must_use]
    pub fn with_units(mut self, value: impl Into<Text>) -> Self {
        self.units = Some(value.into());
        self
    }
    /// Sets `value_type`.
    #[must_use]
    pub fn with_value_type(mut self, value: PmcValueType) -> Self {
        self.value_type = Some(value);
        self
    }
    /// Sets `block`.
    #[must_use]
    pub fn with_block(mut self, value: impl Into<Text>) -> Self {
        self.block = Some(value.into());
        self
    }
    /// Sets `expression`.
    #[must_use]
    pub fn with_expression(mut self, value: impl Into<Text>) -> Self {
        self.expression = Some(value.into());
        self
    }
    /// Sets `is_constant`.
    #[must_use]
    pub fn with_is_constant(mut self, value: i64) -> Self {
        self.is_constant = Some(value);
        self
    }
    /// Sets `is_derived`.
    #[must_use]
    pub fn with_is_derived(mut self, value: i64) -> Self {
        self.is_derived = Some(value);
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
    /// Sets `spm_support`.
    #[must_use]
    pub fn with_spm_support(mut self, value: i64) -> Self {
        self.spm_support = Some(value);
        self
    }
    /// Sets `xcc`.
    #[must_use]
    pub fn with_xcc(mut self, value: i64) -> Self {
        self.xcc = Some(value);
        self
    }
    /// Sets `shader_engine`.
    #[must_use]
    pub fn with_shader_engine(mut self, value: i64) -> Self {
        self.shader_engine = Some(value);
        self
    }
    /// Sets `shader_array`.
    #[must_use]
    pub fn with_shader_array(mut self, value: i64) -> Self {
        self.shader_array = Some(value);
        self
    }
    /// Sets `wgp`.
    #[must_use]
    pub fn with_wgp(mut self, value: i64) -> Self {
        self.wgp = Some(value);
        self
    }
    /// Sets `instance`.
    #[must_use]
    pub fn with_instance(mut self, value: i64) -> Self {
        self.instance = Some(value);
        self
    }
    /// Sets `qualifier`.
    #[must_use]
    pub fn with_qualifier(mut self, value: impl Into<Text>) -> Self {
        self.qualifier = Some(value.into());
        self
    }
}

/// The kind of device that has the counter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PmcTargetArch {
    /// Stored as 'CPU'.
    Cpu,
    /// Stored as 'GPU'.
    Gpu,
    /// Stored as 'NIC'.
    Nic,
}

impl Choice for PmcTargetArch {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Cpu, Value::Text("CPU")),
        (Self::Gpu, Value::Text("GPU")),
        (Self::Nic, Value::Text("NIC")),
    ];
}

#[cfg(feature = "serde")]
crate::serde_choice!(PmcTargetArch);

/// Whether a value stands alone, is a running total, or is a change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PmcValueType {
    /// Stored as 'ABS'.
    Abs,
    /// Stored as 'ACCUM'.
    Accum,
    /// Stored as 'RELATIVE'.
    Relative,
}

impl Choice for PmcValueType {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Abs, Value::Text("ABS")),
        (Self::Accum, Value::Text("ACCUM")),
        (Self::Relative, Value::Text("RELATIVE")),
    ];
}

#[cfg(feature = "serde")]
crate::serde_choice!(PmcValueType);

/// A binary of GPU code that a process loaded.
///
/// Make one with [`NewCodeObject`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct CodeObject {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// The device.
    pub agent: Option<Handle<Agent>>,
    /// Where it was loaded from.
    pub uri: Option<Text>,
    /// The address at which it was loaded.
    pub load_base: Option<u64>,
    /// How many bytes it occupies.
    pub load_size: Option<u64>,
    /// The loaded address minus the address in the binary.
    pub load_delta: Option<i64>,
    /// Whether it came from a file or from memory.
    pub storage_type: Option<CodeObjectStorageType>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
}

/// The fields that every [`CodeObject`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewCodeObject {
    /// The machine.
    pub node: Handle<Node>,
    /// The process.
    pub process: Handle<Process>,
}

impl NewCodeObject {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> CodeObject {
        CodeObject {
            node: Some(self.node),
            process: Some(self.process),
            agent: None,
            uri: None,
            load_base: None,
            load_size: None,
            load_delta: None,
            storage_type: None,
            extdata: None,
        }
    }
}

impl CodeObject {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `agent` in a scan or a filter.
    pub const AGENT: Field<Self, Option<Handle<Agent>>> = Field::new("agent");
    /// Names `uri` in a scan or a filter.
    pub const URI: Field<Self, Option<Text>> = Field::new("uri");
    /// Names `load_base` in a scan or a filter.
    pub const LOAD_BASE: Field<Self, Option<u64>> = Field::new("load_base");
    /// Names `load_size` in a scan or a filter.
    pub const LOAD_SIZE: Field<Self, Option<u64>> = Field::new("load_size");
    /// Names `load_delta` in a scan or a filter.
    pub const LOAD_DELTA: Field<Self, Option<i64>> = Field::new("load_delta");
    /// Names `storage_type` in a scan or a filter.
    pub const STORAGE_TYPE: Field<Self, Option<CodeObjectStorageType>> = Field::new(
        "storage_type",
    );
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `agent`.
    #[must_use]
    pub fn with_agent(mut self, value: Handle<Agent>) -> Self {
        self.agent = Some(value);
        self
    }
    /// Sets `uri`.
    #[must_use]
    pub fn with_uri(mut self, value: impl Into<Text>) -> Self {
        self.uri = Some(value.into());
        self
    }
    /// Sets `load_base`.
    #[must_use]
    pub fn with_load_base(mut self, value: u64) -> Self {
        self.load_base = Some(value);
        self
    }
    /// Sets `load_size`.
    #[must_use]
    pub fn with_load_size(mut self, value: u64) -> Self {
        self.load_size = Some(value);
        self
    }
    /// Sets `load_delta`.
    #[must_use]
    pub fn with_load_delta(mut self, value: i64) -> Self {
        self.load_delta = Some(value);
        self
    }
    /// Sets `storage_type`.
    #[must_use]
    pub fn with_storage_type(mut self, value: CodeObjectStorageType) -> Self {
        self.storage_type = Some(value);
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// Whether it came from a file or from memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CodeObjectStorageType {
    /// Stored as 'FILE'.
    File,
    /// Stored as 'MEMORY'.
    Memory,
}

impl Choice for CodeObjectStorageType {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::File, Value::Text("FILE")),
        (Self::Memory, Value::Text("MEMORY")),
    ];
}

#[cfg(feature = "serde")]
crate::serde_choice!(CodeObjectStorageType);

/// A kernel in a code object.
///
/// Make one with [`NewKernelSymbol`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct KernelSymbol {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// The binary that holds it.
    pub code_object: Option<Handle<CodeObject>>,
    /// The symbol as the linker knows it.
    pub kernel_name: Option<Text>,
    /// The demangled name, which reports show.
    pub display_name: Option<Text>,
    /// The address of its kernel descriptor.
    pub kernel_object: Option<u64>,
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
    pub extdata: Option<Text>,
}

/// The fields that every [`KernelSymbol`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewKernelSymbol {
    /// The machine.
    pub node: Handle<Node>,
    /// The process.
    pub process: Handle<Process>,
    /// The binary that holds it.
    pub code_object: Handle<CodeObject>,
}

impl NewKernelSymbol {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> KernelSymbol {
        KernelSymbol {
            node: Some(self.node),
            process: Some(self.process),
            code_object: Some(self.code_object),
            kernel_name: None,
            display_name: None,
            kernel_object: None,
            kernarg_segment_size: None,
            kernarg_segment_alignment: None,
            group_segment_size: None,
            private_segment_size: None,
            sgpr_count: None,
            arch_vgpr_count: None,
            accum_vgpr_count: None,
            extdata: None,
        }
    }
}

impl KernelSymbol {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `code_object` in a scan or a filter.
    pub const CODE_OBJECT: Field<Self, Option<Handle<CodeObject>>> = Field::new(
        "code_object",
    );
    /// Names `kernel_name` in a scan or a filter.
    pub const KERNEL_NAME: Field<Self, Option<Text>> = Field::new("kernel_name");
    /// Names `display_name` in a scan or a filter.
    pub const DISPLAY_NAME: Field<Self, Option<Text>> = Field::new("display_name");
    /// Names `kernel_object` in a scan or a filter.
    pub const KERNEL_OBJECT: Field<Self, Option<u64>> = Field::new("kernel_object");
    /// Names `kernarg_segment_size` in a scan or a filter.
    pub const KERNARG_SEGMENT_SIZE: Field<Self, Option<i64>> = Field::new(
        "kernarg_segment_size",
    );
    /// Names `kernarg_segment_alignment` in a scan or a filter.
    pub const KERNARG_SEGMENT_ALIGNMENT: Field<Self, Option<i64>> = Field::new(
        "kernarg_segment_alignment",
    );
    /// Names `group_segment_size` in a scan or a filter.
    pub const GROUP_SEGMENT_SIZE: Field<Self, Option<i64>> = Field::new(
        "group_segment_size",
    );
    /// Names `private_segment_size` in a scan or a filter.
    pub const PRIVATE_SEGMENT_SIZE: Field<Self, Option<i64>> = Field::new(
        "private_segment_size",
    );
    /// Names `sgpr_count` in a scan or a filter.
    pub const SGPR_COUNT: Field<Self, Option<i64>> = Field::new("sgpr_count");
    /// Names `arch_vgpr_count` in a scan or a filter.
    pub const ARCH_VGPR_COUNT: Field<Self, Option<i64>> = Field::new("arch_vgpr_count");
    /// Names `accum_vgpr_count` in a scan or a filter.
    pub const ACCUM_VGPR_COUNT: Field<Self, Option<i64>> = Field::new(
        "accum_vgpr_count",
    );
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `kernel_name`.
    #[must_use]
    pub fn with_kernel_name(mut self, value: impl Into<Text>) -> Self {
        self.kernel_name = Some(value.into());
        self
    }
    /// Sets `display_name`.
    #[must_use]
    pub fn with_display_name(mut self, value: impl Into<Text>) -> Self {
        self.display_name = Some(value.into());
        self
    }
    /// Sets `kernel_object`.
    #[must_use]
    pub fn with_kernel_object(mut self, value: u64) -> Self {
        self.kernel_object = Some(value);
        self
    }
    /// Sets `kernarg_segment_size`.
    #[must_use]
    pub fn with_kernarg_segment_size(mut self, value: i64) -> Self {
        self.kernarg_segment_size = Some(value);
        self
    }
    /// Sets `kernarg_segment_alignment`.
    #[must_use]
    pub fn with_kernarg_segment_alignment(mut self, value: i64) -> Self {
        self.kernarg_segment_alignment = Some(value);
        self
    }
    /// Sets `group_segment_size`.
    #[must_use]
    pub fn with_group_segment_size(mut self, value: i64) -> Self {
        self.group_segment_size = Some(value);
        self
    }
    /// Sets `private_segment_size`.
    #[must_use]
    pub fn with_private_segment_size(mut self, value: i64) -> Self {
        self.private_segment_size = Some(value);
        self
    }
    /// Sets `sgpr_count`.
    #[must_use]
    pub fn with_sgpr_count(mut self, value: i64) -> Self {
        self.sgpr_count = Some(value);
        self
    }
    /// Sets `arch_vgpr_count`.
    #[must_use]
    pub fn with_arch_vgpr_count(mut self, value: i64) -> Self {
        self.arch_vgpr_count = Some(value);
        self
    }
    /// Sets `accum_vgpr_count`.
    #[must_use]
    pub fn with_accum_vgpr_count(mut self, value: i64) -> Self {
        self.accum_vgpr_count = Some(value);
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// A piece of text that other tables refer to, stored once.
///
/// Make one with [`NewInternedString`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct InternedString {
    /// The text.
    pub string: Text,
}

/// The fields that every [`InternedString`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewInternedString {
    /// The text.
    pub string: Text,
}

impl NewInternedString {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> InternedString {
        InternedString {
            string: self.string,
        }
    }
}

impl InternedString {
    /// Names `string` in a scan or a filter.
    pub const STRING: Field<Self, Text> = Field::new("string");
}

/// A row of a timeline: the context that the records on it have in common.
///
/// Make one with [`NewTrack`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Track {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// The host thread.
    pub thread: Option<Handle<Thread>>,
    /// The track's name, which also names the samples on it.
    pub name: Option<Text>,
    /// Anything else that the profiler knew of the track, as JSON text.
    pub extdata: Option<Text>,
    /// The operating system's id of the parent process. Only in 4.0.0.
    pub ppid: Option<i64>,
    /// The device. Only in 4.0.0.
    pub agent: Option<Handle<Agent>>,
    /// The hardware queue. Only in 4.0.0.
    pub queue: Option<Handle<Queue>>,
    /// The stream. Only in 4.0.0.
    pub stream: Option<Handle<Stream>>,
}

/// The fields that every [`Track`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewTrack {
    /// The machine.
    pub node: Handle<Node>,
}

impl NewTrack {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> Track {
        Track {
            node: Some(self.node),
            process: None,
            thread: None,
            name: None,
            extdata: None,
            ppid: None,
            agent: None,
            queue: None,
            stream: None,
        }
    }
}

impl Track {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `thread` in a scan or a filter.
    pub const THREAD: Field<Self, Option<Handle<Thread>>> = Field::new("thread");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Option<Text>> = Field::new("name");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Names `ppid` in a scan or a filter.
    pub const PPID: Field<Self, Option<i64>> = Field::new("ppid");
    /// Names `agent` in a scan or a filter.
    pub const AGENT: Field<Self, Option<Handle<Agent>>> = Field::new("agent");
    /// Names `queue` in a scan or a filter.
    pub const QUEUE: Field<Self, Option<Handle<Queue>>> = Field::new("queue");
    /// Names `stream` in a scan or a filter.
    pub const STREAM: Field<Self, Option<Handle<Stream>>> = Field::new("stream");
    /// Sets `process`.
    #[must_use]
    pub fn with_process(mut self, value: Handle<Process>) -> Self {
        self.process = Some(value);
        self
    }
    /// Sets `thread`.
    #[must_use]
    pub fn with_thread(mut self, value: Handle<Thread>) -> Self {
        self.thread = Some(value);
        self
    }
    /// Sets `name`.
    #[must_use]
    pub fn with_name(mut self, value: impl Into<Text>) -> Self {
        self.name = Some(value.into());
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
    /// Sets `ppid`.
    #[must_use]
    pub fn with_ppid(mut self, value: i64) -> Self {
        self.ppid = Some(value);
        self
    }
    /// Sets `agent`.
    #[must_use]
    pub fn with_agent(mut self, value: Handle<Agent>) -> Self {
        self.agent = Some(value);
        self
    }
    /// Sets `queue`.
    #[must_use]
    pub fn with_queue(mut self, value: Handle<Queue>) -> Self {
        self.queue = Some(value);
        self
    }
    /// Sets `stream`.
    #[must_use]
    pub fn with_stream(mut self, value: Handle<Stream>) -> Self {
        self.stream = Some(value);
        self
    }
}

/// A class of events, such as the calls of one API. Names may repeat. It has a table of its
/// own only in 4.0.0.
///
/// Make one with [`NewCategory`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Category {
    /// The category, such as `HIP_RUNTIME_API`.
    pub name: Text,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
}

/// The fields that every [`Category`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewCategory {
    /// The category, such as `HIP_RUNTIME_API`.
    pub name: Text,
}

impl NewCategory {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> Category {
        Category {
            name: self.name,
            extdata: None,
        }
    }
}

impl Category {
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Text> = Field::new("name");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// A span of addresses in a loaded binary. The checks compare signed numbers, so a span cannot
/// cross 2^63. It has a table of its own only in 4.0.0.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct AddressRange {
    /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
    pub node: Option<Handle<Node>>,
    /// The process. Leave it out for that of the enclosing record, or for the only one there is.
    pub process: Option<Handle<Process>>,
    /// The address at which the binary was loaded.
    pub address_base: Option<u64>,
    /// The first address, base included.
    pub address_low: Option<u64>,
    /// The last address, base included.
    pub address_high: Option<u64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
}

#[allow(clippy::derivable_impls)]
impl Default for AddressRange {
    fn default() -> Self {
        Self {
            node: None,
            process: None,
            address_base: None,
            address_low: None,
            address_high: None,
            extdata: None,
        }
    }
}

impl AddressRange {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `address_base` in a scan or a filter.
    pub const ADDRESS_BASE: Field<Self, Option<u64>> = Field::new("address_base");
    /// Names `address_low` in a scan or a filter.
    pub const ADDRESS_LOW: Field<Self, Option<u64>> = Field::new("address_low");
    /// Names `address_high` in a scan or a filter.
    pub const ADDRESS_HIGH: Field<Self, Option<u64>> = Field::new("address_high");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `node`.
    #[must_use]
    pub fn with_node(mut self, value: Handle<Node>) -> Self {
        self.node = Some(value);
        self
    }
    /// Sets `process`.
    #[must_use]
    pub fn with_process(mut self, value: Handle<Process>) -> Self {
        self.process = Some(value);
        self
    }
    /// Sets `address_base`.
    #[must_use]
    pub fn with_address_base(mut self, value: u64) -> Self {
        self.address_base = Some(value);
        self
    }
    /// Sets `address_low`.
    #[must_use]
    pub fn with_address_low(mut self, value: u64) -> Self {
        self.address_low = Some(value);
        self
    }
    /// Sets `address_high`.
    #[must_use]
    pub fn with_address_high(mut self, value: u64) -> Self {
        self.address_high = Some(value);
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// An excerpt of source code, with the instructions that it compiled to. It has a table of its
/// own only in 4.0.0.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct SourceCode {
    /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
    pub node: Option<Handle<Node>>,
    /// The process. Leave it out for that of the enclosing record, or for the only one there is.
    pub process: Option<Handle<Process>>,
    /// The addresses that it covers.
    pub address: Option<AddressRange>,
    /// The path of the source file.
    pub file: Option<Text>,
    /// The number of the excerpt's first line.
    pub line_number: Option<i64>,
    /// The source lines, as a JSON array of strings.
    pub lines: Option<Text>,
    /// The instructions, as a JSON array of strings.
    pub instructions: Option<Text>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
}

#[allow(clippy::derivable_impls)]
impl Default for SourceCode {
    fn default() -> Self {
        Self {
            node: None,
            process: None,
            address: None,
            file: None,
            line_number: None,
            lines: None,
            instructions: None,
            extdata: None,
        }
    }
}

impl SourceCode {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `address` in a scan or a filter.
    pub const ADDRESS: Field<Self, Option<Handle<AddressRange>>> = Field::new("address");
    /// Names `file` in a scan or a filter.
    pub const FILE: Field<Self, Option<Text>> = Field::new("file");
    /// Names `line_number` in a scan or a filter.
    pub const LINE_NUMBER: Field<Self, Option<i64>> = Field::new("line_number");
    /// Names `lines` in a scan or a filter.
    pub const LINES: Field<Self, Option<Text>> = Field::new("lines");
    /// Names `instructions` in a scan or a filter.
    pub const INSTRUCTIONS: Field<Self, Option<Text>> = Field::new("instructions");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `node`.
    #[must_use]
    pub fn with_node(mut self, value: Handle<Node>) -> Self {
        self.node = Some(value);
        self
    }
    /// Sets `process`.
    #[must_use]
    pub fn with_process(mut self, value: Handle<Process>) -> Self {
        self.process = Some(value);
        self
    }
    /// Sets `address`.
    #[must_use]
    pub fn with_address(mut self, value: AddressRange) -> Self {
        self.address = Some(value);
        self
    }
    /// Sets `file`.
    #[must_use]
    pub fn with_file(mut self, value: impl Into<Text>) -> Self {
        self.file = Some(value.into());
        self
    }
    /// Sets `line_number`.
    #[must_use]
    pub fn with_line_number(mut self, value: i64) -> Self {
        self.line_number = Some(value);
        self
    }
    /// Sets `lines`.
    #[must_use]
    pub fn with_lines(mut self, value: impl Into<Text>) -> Self {
        self.lines = Some(value.into());
        self
    }
    /// Sets `instructions`.
    #[must_use]
    pub fn with_instructions(mut self, value: impl Into<Text>) -> Self {
        self.instructions = Some(value.into());
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// A place in a program: a function and, where known, its file and line. It has a table of its
/// own only in 4.0.0.
///
/// Make one with [`NewProgramCounter`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ProgramCounter {
    /// The machine. Leave it out for that of the enclosing record, or for the only one there is.
    pub node: Option<Handle<Node>>,
    /// The process. Leave it out for that of the enclosing record, or for the only one there is.
    pub process: Option<Handle<Process>>,
    /// The function's name.
    pub function: Text,
    /// The addresses that it covers.
    pub address: Option<AddressRange>,
    /// The path of the source file.
    pub file: Option<Text>,
    /// The line in that file.
    pub line: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
}

/// The fields that every [`ProgramCounter`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewProgramCounter {
    /// The function's name.
    pub function: Text,
}

impl NewProgramCounter {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> ProgramCounter {
        ProgramCounter {
            node: None,
            process: None,
            function: self.function,
            address: None,
            file: None,
            line: None,
            extdata: None,
        }
    }
}

impl ProgramCounter {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `function` in a scan or a filter.
    pub const FUNCTION: Field<Self, Text> = Field::new("function");
    /// Names `address` in a scan or a filter.
    pub const ADDRESS: Field<Self, Option<Handle<AddressRange>>> = Field::new("address");
    /// Names `file` in a scan or a filter.
    pub const FILE: Field<Self, Option<Text>> = Field::new("file");
    /// Names `line` in a scan or a filter.
    pub const LINE: Field<Self, Option<i64>> = Field::new("line");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `node`.
    #[must_use]
    pub fn with_node(mut self, value: Handle<Node>) -> Self {
        self.node = Some(value);
        self
    }
    /// Sets `process`.
    #[must_use]
    pub fn with_process(mut self, value: Handle<Process>) -> Self {
        self.process = Some(value);
        self
    }
    /// Sets `address`.
    #[must_use]
    pub fn with_address(mut self, value: AddressRange) -> Self {
        self.address = Some(value);
        self
    }
    /// Sets `file`.
    #[must_use]
    pub fn with_file(mut self, value: impl Into<Text>) -> Self {
        self.file = Some(value.into());
        self
    }
    /// Sets `line`.
    #[must_use]
    pub fn with_line(mut self, value: i64) -> Self {
        self.line = Some(value);
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// An argument of the call that an event describes.
///
/// Make one with [`NewArg`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Arg {
    /// Its place in the argument list, from 0. Leave it out for the element's place in its list.
    pub position: Option<i64>,
    /// The name of its type.
    pub r#type: Text,
    /// The name of the parameter.
    pub name: Text,
    /// The value, as text.
    pub value: Option<Text>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
}

/// The fields that every [`Arg`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewArg {
    /// The name of its type.
    pub r#type: Text,
    /// The name of the parameter.
    pub name: Text,
}

impl NewArg {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> Arg {
        Arg {
            position: None,
            r#type: self.r#type,
            name: self.name,
            value: None,
            extdata: None,
        }
    }
}

impl Arg {
    /// Names `position` in a scan or a filter.
    pub const POSITION: Field<Self, Option<i64>> = Field::new("position");
    /// Names `type` in a scan or a filter.
    pub const TYPE: Field<Self, Text> = Field::new("type");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Text> = Field::new("name");
    /// Names `value` in a scan or a filter.
    pub const VALUE: Field<Self, Option<Text>> = Field::new("value");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `position`.
    #[must_use]
    pub fn with_position(mut self, value: i64) -> Self {
        self.position = Some(value);
        self
    }
    /// Sets `value`.
    #[must_use]
    pub fn with_value(mut self, value: impl Into<Text>) -> Self {
        self.value = Some(value.into());
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// A source location that an event is attributed to. It has a table of its own only in 4.0.0.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct LineInfo {
    /// The source text.
    pub source_code: Option<SourceCode>,
    /// The place in the program.
    pub pc: Option<ProgramCounter>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
}

#[allow(clippy::derivable_impls)]
impl Default for LineInfo {
    fn default() -> Self {
        Self {
            source_code: None,
            pc: None,
            extdata: None,
        }
    }
}

impl LineInfo {
    /// Names `source_code` in a scan or a filter.
    pub const SOURCE_CODE: Field<Self, Option<Handle<SourceCode>>> = Field::new(
        "source_code",
    );
    /// Names `pc` in a scan or a filter.
    pub const PC: Field<Self, Option<Handle<ProgramCounter>>> = Field::new("pc");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `source_code`.
    #[must_use]
    pub fn with_source_code(mut self, value: SourceCode) -> Self {
        self.source_code = Some(value);
        self
    }
    /// Sets `pc`.
    #[must_use]
    pub fn with_pc(mut self, value: ProgramCounter) -> Self {
        self.pc = Some(value);
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// A frame of an event's call stack. It has a table of its own only in 4.0.0.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Frame {
    /// The place in the program.
    pub pc: Option<ProgramCounter>,
    /// Its distance from the innermost frame, which is 0. Leave it out for the element's place in
    /// its list.
    pub depth: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
}

#[allow(clippy::derivable_impls)]
impl Default for Frame {
    fn default() -> Self {
        Self {
            pc: None,
            depth: None,
            extdata: None,
        }
    }
}

impl Frame {
    /// Names `pc` in a scan or a filter.
    pub const PC: Field<Self, Option<Handle<ProgramCounter>>> = Field::new("pc");
    /// Names `depth` in a scan or a filter.
    pub const DEPTH: Field<Self, Option<i64>> = Field::new("depth");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `pc`.
    #[must_use]
    pub fn with_pc(mut self, value: ProgramCounter) -> Self {
        self.pc = Some(value);
        self
    }
    /// Sets `depth`.
    #[must_use]
    pub fn with_depth(mut self, value: i64) -> Self {
        self.depth = Some(value);
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// What every kind of record has in common. Several records can share an event, and the data
/// views show only records that have one.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Event {
    /// The class of the event, such as `HIP_RUNTIME_API`.
    pub category: Option<Text>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<u64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<u64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<u64>,
    /// The call stack, innermost frame first.
    #[cfg_attr(feature = "serde", serde(default))]
    pub call_stack: Vec<Frame>,
    /// The stored JSON of `call_stack`, where it says more than that list can. Only in 3.0.0, 3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    pub call_stack_json: Option<Text>,
    /// The source locations that the event is attributed to.
    #[cfg_attr(feature = "serde", serde(default))]
    pub line_info: Vec<LineInfo>,
    /// The stored JSON of `line_info`, where it says more than that list can. Only in 3.0.0, 3.0.1, 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    pub line_info_json: Option<Text>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
    /// A list, in which each element is: an argument of the call that an event describes.
    #[cfg_attr(feature = "serde", serde(default))]
    pub args: Vec<Arg>,
    /// Of `category`: anything else that the profiler knew, as JSON text. Only in 4.0.0.
    pub category_extdata: Option<Text>,
}

#[allow(clippy::derivable_impls)]
impl Default for Event {
    fn default() -> Self {
        Self {
            category: None,
            stack_id: None,
            parent_stack_id: None,
            correlation_id: None,
            call_stack: Vec::new(),
            call_stack_json: None,
            line_info: Vec::new(),
            line_info_json: None,
            extdata: None,
            args: Vec::new(),
            category_extdata: None,
        }
    }
}

impl Event {
    /// Names `category` in a scan or a filter.
    pub const CATEGORY: Field<Self, Option<Text>> = Field::new("category");
    /// Names `stack_id` in a scan or a filter.
    pub const STACK_ID: Field<Self, Option<u64>> = Field::new("stack_id");
    /// Names `parent_stack_id` in a scan or a filter.
    pub const PARENT_STACK_ID: Field<Self, Option<u64>> = Field::new("parent_stack_id");
    /// Names `correlation_id` in a scan or a filter.
    pub const CORRELATION_ID: Field<Self, Option<u64>> = Field::new("correlation_id");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Names `category_extdata` in a scan or a filter.
    pub const CATEGORY_EXTDATA: Field<Self, Option<Text>> = Field::new(
        "category_extdata",
    );
    /// Sets `category`.
    #[must_use]
    pub fn with_category(mut self, value: impl Into<Text>) -> Self {
        self.category = Some(value.into());
        self
    }
    /// Sets `stack_id`.
    #[must_use]
    pub fn with_stack_id(mut self, value: u64) -> Self {
        self.stack_id = Some(value);
        self
    }
    /// Sets `parent_stack_id`.
    #[must_use]
    pub fn with_parent_stack_id(mut self, value: u64) -> Self {
        self.parent_stack_id = Some(value);
        self
    }
    /// Sets `correlation_id`.
    #[must_use]
    pub fn with_correlation_id(mut self, value: u64) -> Self {
        self.correlation_id = Some(value);
        self
    }
    /// Sets `call_stack`.
    #[must_use]
    pub fn with_call_stack(mut self, value: impl IntoIterator<Item = Frame>) -> Self {
        self.call_stack = value.into_iter().collect();
        self
    }
    /// Sets `call_stack_json`.
    #[must_use]
    pub fn with_call_stack_json(mut self, value: impl Into<Text>) -> Self {
        self.call_stack_json = Some(value.into());
        self
    }
    /// Sets `line_info`.
    #[must_use]
    pub fn with_line_info(mut self, value: impl IntoIterator<Item = LineInfo>) -> Self {
        self.line_info = value.into_iter().collect();
        self
    }
    /// Sets `line_info_json`.
    #[must_use]
    pub fn with_line_info_json(mut self, value: impl Into<Text>) -> Self {
        self.line_info_json = Some(value.into());
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
    /// Sets `args`.
    #[must_use]
    pub fn with_args(mut self, value: impl IntoIterator<Item = Arg>) -> Self {
        self.args = value.into_iter().collect();
        self
    }
    /// Sets `category_extdata`.
    #[must_use]
    pub fn with_category_extdata(mut self, value: impl Into<Text>) -> Self {
        self.category_extdata = Some(value.into());
        self
    }
}

impl Event {
    #[inline]
    fn owns_no_memory(&self) -> bool {
        self.category.is_none() && self.call_stack.capacity() == 0
            && self.call_stack_json.is_none() && self.line_info.capacity() == 0
            && self.line_info_json.is_none() && self.extdata.is_none()
            && self.args.capacity() == 0 && self.category_extdata.is_none()
    }
}

/// A span of time on a host thread, such as an API call or a marked range.
///
/// Make one with [`NewRegion`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Region {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// The host thread.
    pub thread: Option<Handle<Thread>>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The function that was called, or the label of the range.
    pub name: Text,
    /// The event, which holds the category and the correlation ids.
    pub event: Option<Shared<Event>>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
    /// The operating system's id of the parent process. Only in 4.0.0.
    pub track_ppid: Option<i64>,
    /// The device. Only in 4.0.0.
    pub agent: Option<Handle<Agent>>,
    /// The hardware queue. Only in 4.0.0.
    pub queue: Option<Handle<Queue>>,
    /// The stream. Only in 4.0.0.
    pub stream: Option<Handle<Stream>>,
    /// The track's name. Only in 4.0.0.
    pub track_name: Option<Text>,
    /// Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
    pub track_extdata: Option<Text>,
}

/// The fields that every [`Region`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewRegion {
    /// The machine.
    pub node: Handle<Node>,
    /// The process.
    pub process: Handle<Process>,
    /// The host thread.
    pub thread: Handle<Thread>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The function that was called, or the label of the range.
    pub name: Text,
}

impl NewRegion {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> Region {
        Region {
            node: Some(self.node),
            process: Some(self.process),
            thread: Some(self.thread),
            start: self.start,
            end: self.end,
            name: self.name,
            event: Some(crate::Shared::New(Default::default())),
            extdata: None,
            track_ppid: None,
            agent: None,
            queue: None,
            stream: None,
            track_name: None,
            track_extdata: None,
        }
    }
}

impl Region {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `thread` in a scan or a filter.
    pub const THREAD: Field<Self, Option<Handle<Thread>>> = Field::new("thread");
    /// Names `start` in a scan or a filter.
    pub const START: Field<Self, i64> = Field::new("start");
    /// Names `end` in a scan or a filter.
    pub const END: Field<Self, i64> = Field::new("end");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Text> = Field::new("name");
    /// Names `event` in a scan or a filter.
    pub const EVENT: Field<Self, Option<Handle<Event>>> = Field::new("event");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Names `track_ppid` in a scan or a filter.
    pub const TRACK_PPID: Field<Self, Option<i64>> = Field::new("track_ppid");
    /// Names `agent` in a scan or a filter.
    pub const AGENT: Field<Self, Option<Handle<Agent>>> = Field::new("agent");
    /// Names `queue` in a scan or a filter.
    pub const QUEUE: Field<Self, Option<Handle<Queue>>> = Field::new("queue");
    /// Names `stream` in a scan or a filter.
    pub const STREAM: Field<Self, Option<Handle<Stream>>> = Field::new("stream");
    /// Names `track_name` in a scan or a filter.
    pub const TRACK_NAME: Field<Self, Option<Text>> = Field::new("track_name");
    /// Names `track_extdata` in a scan or a filter.
    pub const TRACK_EXTDATA: Field<Self, Option<Text>> = Field::new("track_extdata");
    /// Sets `event`.
    #[must_use]
    pub fn with_event(mut self, value: impl Into<Shared<Event>>) -> Self {
        let old = self.event.replace(value.into());
        if matches!(& old, Some(Shared::New(old)) if old.owns_no_memory()) {
            #[allow(clippy::forget_non_drop)] std::mem::forget(old);
        }
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
    /// Sets `track_ppid`.
    #[must_use]
    pub fn with_track_ppid(mut self, value: i64) -> Self {
        self.track_ppid = Some(value);
        self
    }
    /// Sets `agent`.
    #[must_use]
    pub fn with_agent(mut self, value: Handle<Agent>) -> Self {
        self.agent = Some(value);
        self
    }
    /// Sets `queue`.
    #[must_use]
    pub fn with_queue(mut self, value: Handle<Queue>) -> Self {
        self.queue = Some(value);
        self
    }
    /// Sets `stream`.
    #[must_use]
    pub fn with_stream(mut self, value: Handle<Stream>) -> Self {
        self.stream = Some(value);
        self
    }
    /// Sets `track_name`.
    #[must_use]
    pub fn with_track_name(mut self, value: impl Into<Text>) -> Self {
        self.track_name = Some(value.into());
        self
    }
    /// Sets `track_extdata`.
    #[must_use]
    pub fn with_track_extdata(mut self, value: impl Into<Text>) -> Self {
        self.track_extdata = Some(value.into());
        self
    }
}

/// Refers to a [`Region`] that has been written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RegionRef {
    /// The record itself.
    pub handle: Handle<Region>,
    /// Its `event`, for further records to share.
    pub event: Option<Handle<Event>>,
}

/// An instant on a track, such as a marker or the moment at which a counter was read.
///
/// Make one with [`NewSample`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Sample {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// The host thread.
    pub thread: Option<Handle<Thread>>,
    /// The track's name, which also names the samples on it.
    pub name: Option<Text>,
    /// Anything else that the profiler knew of the track, as JSON text.
    pub track_extdata: Option<Text>,
    /// When it happened, in nanoseconds.
    pub timestamp: i64,
    /// The event, which holds the category and the correlation ids.
    pub event: Option<Shared<Event>>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
    /// The operating system's id of the parent process. Only in 4.0.0.
    pub track_ppid: Option<i64>,
    /// The device. Only in 4.0.0.
    pub agent: Option<Handle<Agent>>,
    /// The hardware queue. Only in 4.0.0.
    pub queue: Option<Handle<Queue>>,
    /// The stream. Only in 4.0.0.
    pub stream: Option<Handle<Stream>>,
    /// The track's name. Leave it out where it equals `name`. Only in 4.0.0.
    pub track_name: Option<Text>,
}

/// The fields that every [`Sample`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewSample {
    /// The machine.
    pub node: Handle<Node>,
    /// When it happened, in nanoseconds.
    pub timestamp: i64,
}

impl NewSample {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> Sample {
        Sample {
            node: Some(self.node),
            process: None,
            thread: None,
            name: None,
            track_extdata: None,
            timestamp: self.timestamp,
            event: Some(crate::Shared::New(Default::default())),
            extdata: None,
            track_ppid: None,
            agent: None,
            queue: None,
            stream: None,
            track_name: None,
        }
    }
}

impl Sample {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `thread` in a scan or a filter.
    pub const THREAD: Field<Self, Option<Handle<Thread>>> = Field::new("thread");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Option<Text>> = Field::new("name");
    /// Names `track_extdata` in a scan or a filter.
    pub const TRACK_EXTDATA: Field<Self, Option<Text>> = Field::new("track_extdata");
    /// Names `timestamp` in a scan or a filter.
    pub const TIMESTAMP: Field<Self, i64> = Field::new("timestamp");
    /// Names `event` in a scan or a filter.
    pub const EVENT: Field<Self, Option<Handle<Event>>> = Field::new("event");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Names `track_ppid` in a scan or a filter.
    pub const TRACK_PPID: Field<Self, Option<i64>> = Field::new("track_ppid");
    /// Names `agent` in a scan or a filter.
    pub const AGENT: Field<Self, Option<Handle<Agent>>> = Field::new("agent");
    /// Names `queue` in a scan or a filter.
    pub const QUEUE: Field<Self, Option<Handle<Queue>>> = Field::new("queue");
    /// Names `stream` in a scan or a filter.
    pub const STREAM: Field<Self, Option<Handle<Stream>>> = Field::new("stream");
    /// Names `track_name` in a scan or a filter.
    pub const TRACK_NAME: Field<Self, Option<Text>> = Field::new("track_name");
    /// Sets `process`.
    #[must_use]
    pub fn with_process(mut self, value: Handle<Process>) -> Self {
        self.process = Some(value);
        self
    }
    /// Sets `thread`.
    #[must_use]
    pub fn with_thread(mut self, value: Handle<Thread>) -> Self {
        self.thread = Some(value);
        self
    }
    /// Sets `name`.
    #[must_use]
    pub fn with_name(mut self, value: impl Into<Text>) -> Self {
        self.name = Some(value.into());
        self
    }
    /// Sets `track_extdata`.
    #[must_use]
    pub fn with_track_extdata(mut self, value: impl Into<Text>) -> Self {
        self.track_extdata = Some(value.into());
        self
    }
    /// Sets `event`.
    #[must_use]
    pub fn with_event(mut self, value: impl Into<Shared<Event>>) -> Self {
        let old = self.event.replace(value.into());
        if matches!(& old, Some(Shared::New(old)) if old.owns_no_memory()) {
            #[allow(clippy::forget_non_drop)] std::mem::forget(old);
        }
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
    /// Sets `track_ppid`.
    #[must_use]
    pub fn with_track_ppid(mut self, value: i64) -> Self {
        self.track_ppid = Some(value);
        self
    }
    /// Sets `agent`.
    #[must_use]
    pub fn with_agent(mut self, value: Handle<Agent>) -> Self {
        self.agent = Some(value);
        self
    }
    /// Sets `queue`.
    #[must_use]
    pub fn with_queue(mut self, value: Handle<Queue>) -> Self {
        self.queue = Some(value);
        self
    }
    /// Sets `stream`.
    #[must_use]
    pub fn with_stream(mut self, value: Handle<Stream>) -> Self {
        self.stream = Some(value);
        self
    }
    /// Sets `track_name`.
    #[must_use]
    pub fn with_track_name(mut self, value: impl Into<Text>) -> Self {
        self.track_name = Some(value.into());
        self
    }
}

/// Refers to a [`Sample`] that has been written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SampleRef {
    /// The record itself.
    pub handle: Handle<Sample>,
    /// Its `event`, for further records to share.
    pub event: Option<Handle<Event>>,
}

/// One value of a counter. It has no time of its own, and takes that of the dispatch or sample
/// whose event it shares. A dispatch has one value for each hardware instance: add them up.
///
/// Make one with [`NewPmcEvent`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct PmcEvent {
    /// The event of the dispatch or sample that was measured.
    pub event: Option<Shared<Event>>,
    /// The counter.
    pub pmc: Option<Handle<Pmc>>,
    /// What the counter read.
    pub value: Option<f64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
    /// The sample that gives the time of a streamed value. Only in 3.0.3, 3.0.4, 3.0.5.
    pub sample: Option<Handle<Sample>>,
    /// The compute die that was measured. Only in 3.0.3, 3.0.4.
    pub xcc: Option<i64>,
    /// The shader engine that was measured. Only in 3.0.3, 3.0.4.
    pub shader_engine: Option<i64>,
    /// Which copy of the hardware block was measured. Only in 3.0.3, 3.0.4.
    pub instance: Option<i64>,
}

/// The fields that every [`PmcEvent`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewPmcEvent {
    /// The counter.
    pub pmc: Handle<Pmc>,
}

impl NewPmcEvent {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> PmcEvent {
        PmcEvent {
            event: Some(crate::Shared::New(Default::default())),
            pmc: Some(self.pmc),
            value: None,
            extdata: None,
            sample: None,
            xcc: None,
            shader_engine: None,
            instance: None,
        }
    }
}

impl PmcEvent {
    /// Names `event` in a scan or a filter.
    pub const EVENT: Field<Self, Option<Handle<Event>>> = Field::new("event");
    /// Names `pmc` in a scan or a filter.
    pub const PMC: Field<Self, Option<Handle<Pmc>>> = Field::new("pmc");
    /// Names `value` in a scan or a filter.
    pub const VALUE: Field<Self, Option<f64>> = Field::new("value");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Names `sample` in a scan or a filter.
    pub const SAMPLE: Field<Self, Option<Handle<Sample>>> = Field::new("sample");
    /// Names `xcc` in a scan or a filter.
    pub const XCC: Field<Self, Option<i64>> = Field::new("xcc");
    /// Names `shader_engine` in a scan or a filter.
    pub const SHADER_ENGINE: Field<Self, Option<i64>> = Field::new("shader_engine");
    /// Names `instance` in a scan or a filter.
    pub const INSTANCE: Field<Self, Option<i64>> = Field::new("instance");
    /// Sets `event`.
    #[must_use]
    pub fn with_event(mut self, value: impl Into<Shared<Event>>) -> Self {
        let old = self.event.replace(value.into());
        if matches!(& old, Some(Shared::New(old)) if old.owns_no_memory()) {
            #[allow(clippy::forget_non_drop)] std::mem::forget(old);
        }
        self
    }
    /// Sets `value`.
    #[must_use]
    pub fn with_value(mut self, value: f64) -> Self {
        self.value = Some(value);
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
    /// Sets `sample`.
    #[must_use]
    pub fn with_sample(mut self, value: Handle<Sample>) -> Self {
        self.sample = Some(value);
        self
    }
    /// Sets `xcc`.
    #[must_use]
    pub fn with_xcc(mut self, value: i64) -> Self {
        self.xcc = Some(value);
        self
    }
    /// Sets `shader_engine`.
    #[must_use]
    pub fn with_shader_engine(mut self, value: i64) -> Self {
        self.shader_engine = Some(value);
        self
    }
    /// Sets `instance`.
    #[must_use]
    pub fn with_instance(mut self, value: i64) -> Self {
        self.instance = Some(value);
        self
    }
}

/// Refers to a [`PmcEvent`] that has been written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PmcEventRef {
    /// The record itself.
    pub handle: Handle<PmcEvent>,
    /// Its `event`, for further records to share.
    pub event: Option<Handle<Event>>,
}

/// One run of a kernel on a GPU.
///
/// Make one with [`NewKernelDispatch`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct KernelDispatch {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// The host thread that launched it.
    pub thread: Option<Handle<Thread>>,
    /// The device.
    pub agent: Option<Handle<Agent>>,
    /// The kernel that ran.
    pub kernel: Option<Handle<KernelSymbol>>,
    /// The runtime's number for this dispatch.
    pub dispatch_id: u64,
    /// The hardware queue.
    pub queue: Option<Handle<Queue>>,
    /// The stream.
    pub stream: Option<Handle<Stream>>,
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
    /// The label of the marked range that was open at the launch. The `kernels` view hides a row
    /// in which this is NULL, so no label is stored as empty text.
    pub region_name: Option<Text>,
    /// The event, which holds the category and the correlation ids.
    pub event: Option<Shared<Event>>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
    /// The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    pub graph_exec_id: Option<u64>,
    /// The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    pub graph_node_id: Option<u64>,
    /// The operating system's id of the parent process. Only in 4.0.0.
    pub track_ppid: Option<i64>,
    /// The track's name. Only in 4.0.0.
    pub track_name: Option<Text>,
    /// Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
    pub track_extdata: Option<Text>,
}

/// The fields that every [`KernelDispatch`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewKernelDispatch {
    /// The machine.
    pub node: Handle<Node>,
    /// The process.
    pub process: Handle<Process>,
    /// The device.
    pub agent: Handle<Agent>,
    /// The kernel that ran.
    pub kernel: Handle<KernelSymbol>,
    /// The runtime's number for this dispatch.
    pub dispatch_id: u64,
    /// The hardware queue.
    pub queue: Handle<Queue>,
    /// The stream.
    pub stream: Handle<Stream>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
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
}

impl NewKernelDispatch {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> KernelDispatch {
        KernelDispatch {
            node: Some(self.node),
            process: Some(self.process),
            thread: None,
            agent: Some(self.agent),
            kernel: Some(self.kernel),
            dispatch_id: self.dispatch_id,
            queue: Some(self.queue),
            stream: Some(self.stream),
            start: self.start,
            end: self.end,
            private_segment_size: None,
            group_segment_size: None,
            workgroup_size_x: self.workgroup_size_x,
            workgroup_size_y: self.workgroup_size_y,
            workgroup_size_z: self.workgroup_size_z,
            grid_size_x: self.grid_size_x,
            grid_size_y: self.grid_size_y,
            grid_size_z: self.grid_size_z,
            region_name: None,
            event: Some(crate::Shared::New(Default::default())),
            extdata: None,
            graph_exec_id: None,
            graph_node_id: None,
            track_ppid: None,
            track_name: None,
            track_extdata: None,
        }
    }
}

impl KernelDispatch {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `thread` in a scan or a filter.
    pub const THREAD: Field<Self, Option<Handle<Thread>>> = Field::new("thread");
    /// Names `agent` in a scan or a filter.
    pub const AGENT: Field<Self, Option<Handle<Agent>>> = Field::new("agent");
    /// Names `kernel` in a scan or a filter.
    pub const KERNEL: Field<Self, Option<Handle<KernelSymbol>>> = Field::new("kernel");
    /// Names `dispatch_id` in a scan or a filter.
    pub const DISPATCH_ID: Field<Self, u64> = Field::new("dispatch_id");
    /// Names `queue` in a scan or a filter.
    pub const QUEUE: Field<Self, Option<Handle<Queue>>> = Field::new("queue");
    /// Names `stream` in a scan or a filter.
    pub const STREAM: Field<Self, Option<Handle<Stream>>> = Field::new("stream");
    /// Names `start` in a scan or a filter.
    pub const START: Field<Self, i64> = Field::new("start");
    /// Names `end` in a scan or a filter.
    pub const END: Field<Self, i64> = Field::new("end");
    /// Names `private_segment_size` in a scan or a filter.
    pub const PRIVATE_SEGMENT_SIZE: Field<Self, Option<i64>> = Field::new(
        "private_segment_size",
    );
    /// Names `group_segment_size` in a scan or a filter.
    pub const GROUP_SEGMENT_SIZE: Field<Self, Option<i64>> = Field::new(
        "group_segment_size",
    );
    /// Names `workgroup_size_x` in a scan or a filter.
    pub const WORKGROUP_SIZE_X: Field<Self, i64> = Field::new("workgroup_size_x");
    /// Names `workgroup_size_y` in a scan or a filter.
    pub const WORKGROUP_SIZE_Y: Field<Self, i64> = Field::new("workgroup_size_y");
    /// Names `workgroup_size_z` in a scan or a filter.
    pub const WORKGROUP_SIZE_Z: Field<Self, i64> = Field::new("workgroup_size_z");
    /// Names `grid_size_x` in a scan or a filter.
    pub const GRID_SIZE_X: Field<Self, i64> = Field::new("grid_size_x");
    /// Names `grid_size_y` in a scan or a filter.
    pub const GRID_SIZE_Y: Field<Self, i64> = Field::new("grid_size_y");
    /// Names `grid_size_z` in a scan or a filter.
    pub const GRID_SIZE_Z: Field<Self, i64> = Field::new("grid_size_z");
    /// Names `region_name` in a scan or a filter.
    pub const REGION_NAME: Field<Self, Option<Text>> = Field::new("region_name");
    /// Names `event` in a scan or a filter.
    pub const EVENT: Field<Self, Option<Handle<Event>>> = Field::new("event");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Names `graph_exec_id` in a scan or a filter.
    pub const GRAPH_EXEC_ID: Field<Self, Option<u64>> = Field::new("graph_exec_id");
    /// Names `graph_node_id` in a scan or a filter.
    pub const GRAPH_NODE_ID: Field<Self, Option<u64>> = Field::new("graph_node_id");
    /// Names `track_ppid` in a scan or a filter.
    pub const TRACK_PPID: Field<Self, Option<i64>> = Field::new("track_ppid");
    /// Names `track_name` in a scan or a filter.
    pub const TRACK_NAME: Field<Self, Option<Text>> = Field::new("track_name");
    /// Names `track_extdata` in a scan or a filter.
    pub const TRACK_EXTDATA: Field<Self, Option<Text>> = Field::new("track_extdata");
    /// Sets `thread`.
    #[must_use]
    pub fn with_thread(mut self, value: Handle<Thread>) -> Self {
        self.thread = Some(value);
        self
    }
    /// Sets `private_segment_size`.
    #[must_use]
    pub fn with_private_segment_size(mut self, value: i64) -> Self {
        self.private_segment_size = Some(value);
        self
    }
    /// Sets `group_segment_size`.
    #[must_use]
    pub fn with_group_segment_size(mut self, value: i64) -> Self {
        self.group_segment_size = Some(value);
        self
    }
    /// Sets `region_name`.
    #[must_use]
    pub fn with_region_name(mut self, value: impl Into<Text>) -> Self {
        self.region_name = Some(value.into());
        self
    }
    /// Sets `event`.
    #[must_use]
    pub fn with_event(mut self, value: impl Into<Shared<Event>>) -> Self {
        let old = self.event.replace(value.into());
        if matches!(& old, Some(Shared::New(old)) if old.owns_no_memory()) {
            #[allow(clippy::forget_non_drop)] std::mem::forget(old);
        }
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
    /// Sets `graph_exec_id`.
    #[must_use]
    pub fn with_graph_exec_id(mut self, value: u64) -> Self {
        self.graph_exec_id = Some(value);
        self
    }
    /// Sets `graph_node_id`.
    #[must_use]
    pub fn with_graph_node_id(mut self, value: u64) -> Self {
        self.graph_node_id = Some(value);
        self
    }
    /// Sets `track_ppid`.
    #[must_use]
    pub fn with_track_ppid(mut self, value: i64) -> Self {
        self.track_ppid = Some(value);
        self
    }
    /// Sets `track_name`.
    #[must_use]
    pub fn with_track_name(mut self, value: impl Into<Text>) -> Self {
        self.track_name = Some(value.into());
        self
    }
    /// Sets `track_extdata`.
    #[must_use]
    pub fn with_track_extdata(mut self, value: impl Into<Text>) -> Self {
        self.track_extdata = Some(value.into());
        self
    }
}

/// Refers to a [`KernelDispatch`] that has been written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct KernelDispatchRef {
    /// The record itself.
    pub handle: Handle<KernelDispatch>,
    /// Its `event`, for further records to share.
    pub event: Option<Handle<Event>>,
}

/// A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`.
///
/// Make one with [`NewMemoryCopy`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MemoryCopy {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// The host thread.
    pub thread: Option<Handle<Thread>>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`.
    pub name: Text,
    /// The device that received the bytes.
    pub dst_agent: Option<Handle<Agent>>,
    /// Where the bytes went.
    pub dst_address: Option<u64>,
    /// The device that sent the bytes.
    pub src_agent: Option<Handle<Agent>>,
    /// Where the bytes came from.
    pub src_address: Option<u64>,
    /// The amount of memory, in bytes.
    pub size: u64,
    /// The hardware queue.
    pub queue: Option<Handle<Queue>>,
    /// The stream.
    pub stream: Option<Handle<Stream>>,
    /// The label of the marked range that was open when this was requested.
    pub region_name: Option<Text>,
    /// The event, which holds the category and the correlation ids.
    pub event: Option<Shared<Event>>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
    /// The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    pub graph_exec_id: Option<u64>,
    /// The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    pub graph_node_id: Option<u64>,
    /// The operating system's id of the parent process. Only in 4.0.0.
    pub track_ppid: Option<i64>,
    /// The device. Leave it out where it equals `dst_agent`. Only in 4.0.0.
    pub agent: Option<Handle<Agent>>,
    /// The track's name. Only in 4.0.0.
    pub track_name: Option<Text>,
    /// Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
    pub track_extdata: Option<Text>,
}

/// The fields that every [`MemoryCopy`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewMemoryCopy {
    /// The machine.
    pub node: Handle<Node>,
    /// The process.
    pub process: Handle<Process>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`.
    pub name: Text,
    /// The amount of memory, in bytes.
    pub size: u64,
}

impl NewMemoryCopy {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> MemoryCopy {
        MemoryCopy {
            node: Some(self.node),
            process: Some(self.process),
            thread: None,
            start: self.start,
            end: self.end,
            name: self.name,
            dst_agent: None,
            dst_address: None,
            src_agent: None,
            src_address: None,
            size: self.size,
            queue: None,
            stream: None,
            region_name: None,
            event: Some(crate::Shared::New(Default::default())),
            extdata: None,
            graph_exec_id: None,
            graph_node_id: None,
            track_ppid: None,
            agent: None,
            track_name: None,
            track_extdata: None,
        }
    }
}

impl MemoryCopy {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `thread` in a scan or a filter.
    pub const THREAD: Field<Self, Option<Handle<Thread>>> = Field::new("thread");
    /// Names `start` in a scan or a filter.
    pub const START: Field<Self, i64> = Field::new("start");
    /// Names `end` in a scan or a filter.
    pub const END: Field<Self, i64> = Field::new("end");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Text> = Field::new("name");
    /// Names `dst_agent` in a scan or a filter.
    pub const DST_AGENT: Field<Self, Option<Handle<Agent>>> = Field::new("dst_agent");
    /// Names `dst_address` in a scan or a filter.
    pub const DST_ADDRESS: Field<Self, Option<u64>> = Field::new("dst_address");
    /// Names `src_agent` in a scan or a filter.
    pub const SRC_AGENT: Field<Self, Option<Handle<Agent>>> = Field::new("src_agent");
    /// Names `src_address` in a scan or a filter.
    pub const SRC_ADDRESS: Field<Self, Option<u64>> = Field::new("src_address");
    /// Names `size` in a scan or a filter.
    pub const SIZE: Field<Self, u64> = Field::new("size");
    /// Names `queue` in a scan or a filter.
    pub const QUEUE: Field<Self, Option<Handle<Queue>>> = Field::new("queue");
    /// Names `stream` in a scan or a filter.
    pub const STREAM: Field<Self, Option<Handle<Stream>>> = Field::new("stream");
    /// Names `region_name` in a scan or a filter.
    pub const REGION_NAME: Field<Self, Option<Text>> = Field::new("region_name");
    /// Names `event` in a scan or a filter.
    pub const EVENT: Field<Self, Option<Handle<Event>>> = Field::new("event");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Names `graph_exec_id` in a scan or a filter.
    pub const GRAPH_EXEC_ID: Field<Self, Option<u64>> = Field::new("graph_exec_id");
    /// Names `graph_node_id` in a scan or a filter.
    pub const GRAPH_NODE_ID: Field<Self, Option<u64>> = Field::new("graph_node_id");
    /// Names `track_ppid` in a scan or a filter.
    pub const TRACK_PPID: Field<Self, Option<i64>> = Field::new("track_ppid");
    /// Names `agent` in a scan or a filter.
    pub const AGENT: Field<Self, Option<Handle<Agent>>> = Field::new("agent");
    /// Names `track_name` in a scan or a filter.
    pub const TRACK_NAME: Field<Self, Option<Text>> = Field::new("track_name");
    /// Names `track_extdata` in a scan or a filter.
    pub const TRACK_EXTDATA: Field<Self, Option<Text>> = Field::new("track_extdata");
    /// Sets `thread`.
    #[must_use]
    pub fn with_thread(mut self, value: Handle<Thread>) -> Self {
        self.thread = Some(value);
        self
    }
    /// Sets `dst_agent`.
    #[must_use]
    pub fn with_dst_agent(mut self, value: Handle<Agent>) -> Self {
        self.dst_agent = Some(value);
        self
    }
    /// Sets `dst_address`.
    #[must_use]
    pub fn with_dst_address(mut self, value: u64) -> Self {
        self.dst_address = Some(value);
        self
    }
    /// Sets `src_agent`.
    #[must_use]
    pub fn with_src_agent(mut self, value: Handle<Agent>) -> Self {
        self.src_agent = Some(value);
        self
    }
    /// Sets `src_address`.
    #[must_use]
    pub fn with_src_address(mut self, value: u64) -> Self {
        self.src_address = Some(value);
        self
    }
    /// Sets `queue`.
    #[must_use]
    pub fn with_queue(mut self, value: Handle<Queue>) -> Self {
        self.queue = Some(value);
        self
    }
    /// Sets `stream`.
    #[must_use]
    pub fn with_stream(mut self, value: Handle<Stream>) -> Self {
        self.stream = Some(value);
        self
    }
    /// Sets `region_name`.
    #[must_use]
    pub fn with_region_name(mut self, value: impl Into<Text>) -> Self {
        self.region_name = Some(value.into());
        self
    }
    /// Sets `event`.
    #[must_use]
    pub fn with_event(mut self, value: impl Into<Shared<Event>>) -> Self {
        let old = self.event.replace(value.into());
        if matches!(& old, Some(Shared::New(old)) if old.owns_no_memory()) {
            #[allow(clippy::forget_non_drop)] std::mem::forget(old);
        }
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
    /// Sets `graph_exec_id`.
    #[must_use]
    pub fn with_graph_exec_id(mut self, value: u64) -> Self {
        self.graph_exec_id = Some(value);
        self
    }
    /// Sets `graph_node_id`.
    #[must_use]
    pub fn with_graph_node_id(mut self, value: u64) -> Self {
        self.graph_node_id = Some(value);
        self
    }
    /// Sets `track_ppid`.
    #[must_use]
    pub fn with_track_ppid(mut self, value: i64) -> Self {
        self.track_ppid = Some(value);
        self
    }
    /// Sets `agent`.
    #[must_use]
    pub fn with_agent(mut self, value: Handle<Agent>) -> Self {
        self.agent = Some(value);
        self
    }
    /// Sets `track_name`.
    #[must_use]
    pub fn with_track_name(mut self, value: impl Into<Text>) -> Self {
        self.track_name = Some(value.into());
        self
    }
    /// Sets `track_extdata`.
    #[must_use]
    pub fn with_track_extdata(mut self, value: impl Into<Text>) -> Self {
        self.track_extdata = Some(value.into());
        self
    }
}

/// Refers to a [`MemoryCopy`] that has been written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MemoryCopyRef {
    /// The record itself.
    pub handle: Handle<MemoryCopy>,
    /// Its `event`, for further records to share.
    pub event: Option<Handle<Event>>,
}

/// A call that reserved or released memory.
///
/// Make one with [`NewMemoryAllocation`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MemoryAllocation {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// The host thread.
    pub thread: Option<Handle<Thread>>,
    /// The device.
    pub agent: Option<Handle<Agent>>,
    /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    pub r#type: Option<MemoryAllocationType>,
    /// Ordinary memory, a virtual range, or a kernel's scratch space.
    pub level: Option<MemoryAllocationLevel>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// Where the memory begins.
    pub address: Option<u64>,
    /// The amount of memory, in bytes.
    pub size: u64,
    /// The hardware queue.
    pub queue: Option<Handle<Queue>>,
    /// The stream.
    pub stream: Option<Handle<Stream>>,
    /// The event, which holds the category and the correlation ids.
    pub event: Option<Shared<Event>>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
    /// The operating system's id of the parent process. Only in 4.0.0.
    pub track_ppid: Option<i64>,
    /// The track's name. Only in 4.0.0.
    pub track_name: Option<Text>,
    /// Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
    pub track_extdata: Option<Text>,
    /// The operation, such as `MEMORY_ALLOCATION_ALLOCATE`. Only in 4.0.0.
    pub name: Option<Text>,
    /// The label of the marked range that was open when this was requested. Only in 4.0.0.
    pub region_name: Option<Text>,
}

/// The fields that every [`MemoryAllocation`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewMemoryAllocation {
    /// The machine.
    pub node: Handle<Node>,
    /// The process.
    pub process: Handle<Process>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The amount of memory, in bytes.
    pub size: u64,
}

impl NewMemoryAllocation {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> MemoryAllocation {
        MemoryAllocation {
            node: Some(self.node),
            process: Some(self.process),
            thread: None,
            agent: None,
            r#type: None,
            level: None,
            start: self.start,
            end: self.end,
            address: None,
            size: self.size,
            queue: None,
            stream: None,
            event: Some(crate::Shared::New(Default::default())),
            extdata: None,
            track_ppid: None,
            track_name: None,
            track_extdata: None,
            name: None,
            region_name: None,
        }
    }
}

impl MemoryAllocation {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `thread` in a scan or a filter.
    pub const THREAD: Field<Self, Option<Handle<Thread>>> = Field::new("thread");
    /// Names `agent` in a scan or a filter.
    pub const AGENT: Field<Self, Option<Handle<Agent>>> = Field::new("agent");
    /// Names `type` in a scan or a filter.
    pub const TYPE: Field<Self, Option<MemoryAllocationType>> = Field::new("type");
    /// Names `level` in a scan or a filter.
    pub const LEVEL: Field<Self, Option<MemoryAllocationLevel>> = Field::new("level");
    /// Names `start` in a scan or a filter.
    pub const START: Field<Self, i64> = Field::new("start");
    /// Names `end` in a scan or a filter.
    pub const END: Field<Self, i64> = Field::new("end");
    /// Names `address` in a scan or a filter.
    pub const ADDRESS: Field<Self, Option<u64>> = Field::new("address");
    /// Names `size` in a scan or a filter.
    pub const SIZE: Field<Self, u64> = Field::new("size");
    /// Names `queue` in a scan or a filter.
    pub const QUEUE: Field<Self, Option<Handle<Queue>>> = Field::new("queue");
    /// Names `stream` in a scan or a filter.
    pub const STREAM: Field<Self, Option<Handle<Stream>>> = Field::new("stream");
    /// Names `event` in a scan or a filter.
    pub const EVENT: Field<Self, Option<Handle<Event>>> = Field::new("event");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Names `track_ppid` in a scan or a filter.
    pub const TRACK_PPID: Field<Self, Option<i64>> = Field::new("track_ppid");
    /// Names `track_name` in a scan or a filter.
    pub const TRACK_NAME: Field<Self, Option<Text>> = Field::new("track_name");
    /// Names `track_extdata` in a scan or a filter.
    pub const TRACK_EXTDATA: Field<Self, Option<Text>> = Field::new("track_extdata");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Option<Text>> = Field::new("name");
    /// Names `region_name` in a scan or a filter.
    pub const REGION_NAME: Field<Self, Option<Text>> = Field::new("region_name");
    /// Sets `thread`.
    #[must_use]
    pub fn with_thread(mut self, value: Handle<Thread>) -> Self {
        self.thread = Some(value);
        self
    }
    /// Sets `agent`.
    #[must_use]
    pub fn with_agent(mut self, value: Handle<Agent>) -> Self {
        self.agent = Some(value);
        self
    }
    /// Sets `type`.
    #[must_use]
    pub fn with_type(mut self, value: MemoryAllocationType) -> Self {
        self.r#type = Some(value);
        self
    }
    /// Sets `level`.
    #[must_use]
    pub fn with_level(mut self, value: MemoryAllocationLevel) -> Self {
        self.level = Some(value);
        self
    }
    /// Sets `address`.
    #[must_use]
    pub fn with_address(mut self, value: u64) -> Self {
        self.address = Some(value);
        self
    }
    /// Sets `queue`.
    #[must_use]
    pub fn with_queue(mut self, value: Handle<Queue>) -> Self {
        self.queue = Some(value);
        self
    }
    /// Sets `stream`.
    #[must_use]
    pub fn with_stream(mut self, value: Handle<Stream>) -> Self {
        self.stream = Some(value);
        self
    }
    /// Sets `event`.
    #[must_use]
    pub fn with_event(mut self, value: impl Into<Shared<Event>>) -> Self {
        let old = self.event.replace(value.into());
        if matches!(& old, Some(Shared::New(old)) if old.owns_no_memory()) {
            #[allow(clippy::forget_non_drop)] std::mem::forget(old);
        }
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
    /// Sets `track_ppid`.
    #[must_use]
    pub fn with_track_ppid(mut self, value: i64) -> Self {
        self.track_ppid = Some(value);
        self
    }
    /// Sets `track_name`.
    #[must_use]
    pub fn with_track_name(mut self, value: impl Into<Text>) -> Self {
        self.track_name = Some(value.into());
        self
    }
    /// Sets `track_extdata`.
    #[must_use]
    pub fn with_track_extdata(mut self, value: impl Into<Text>) -> Self {
        self.track_extdata = Some(value.into());
        self
    }
    /// Sets `name`.
    #[must_use]
    pub fn with_name(mut self, value: impl Into<Text>) -> Self {
        self.name = Some(value.into());
        self
    }
    /// Sets `region_name`.
    #[must_use]
    pub fn with_region_name(mut self, value: impl Into<Text>) -> Self {
        self.region_name = Some(value.into());
        self
    }
}

/// Refers to a [`MemoryAllocation`] that has been written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MemoryAllocationRef {
    /// The record itself.
    pub handle: Handle<MemoryAllocation>,
    /// Its `event`, for further records to share.
    pub event: Option<Handle<Event>>,
}

/// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MemoryAllocationType {
    /// Stored as 'ALLOC'.
    Alloc,
    /// Stored as 'FREE'.
    Free,
    /// Stored as 'REALLOC'.
    Realloc,
    /// Stored as 'RECLAIM'.
    Reclaim,
}

impl Choice for MemoryAllocationType {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Alloc, Value::Text("ALLOC")),
        (Self::Free, Value::Text("FREE")),
        (Self::Realloc, Value::Text("REALLOC")),
        (Self::Reclaim, Value::Text("RECLAIM")),
    ];
}

#[cfg(feature = "serde")]
crate::serde_choice!(MemoryAllocationType);

/// Ordinary memory, a virtual range, or a kernel's scratch space.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MemoryAllocationLevel {
    /// Stored as 'REAL'.
    Real,
    /// Stored as 'VIRTUAL'.
    Virtual,
    /// Stored as 'SCRATCH'.
    Scratch,
}

impl Choice for MemoryAllocationLevel {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Real, Value::Text("REAL")),
        (Self::Virtual, Value::Text("VIRTUAL")),
        (Self::Scratch, Value::Text("SCRATCH")),
    ];
}

#[cfg(feature = "serde")]
crate::serde_choice!(MemoryAllocationLevel);

/// One launch of an instantiated HIP graph. It has a table of its own only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
///
/// Make one with [`NewGraphLaunch`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct GraphLaunch {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// The host thread.
    pub thread: Option<Handle<Thread>>,
    /// The device.
    pub agent: Option<Handle<Agent>>,
    /// The hardware queue.
    pub queue: Option<Handle<Queue>>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The instantiated graph that was launched.
    pub graph_exec_id: u64,
    /// How many kernels the launch ran.
    pub kernel_dispatch_count: Option<i64>,
    /// The event, which holds the category and the correlation ids.
    pub event: Option<Shared<Event>>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
}

/// The fields that every [`GraphLaunch`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewGraphLaunch {
    /// The machine.
    pub node: Handle<Node>,
    /// The process.
    pub process: Handle<Process>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The instantiated graph that was launched.
    pub graph_exec_id: u64,
}

impl NewGraphLaunch {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> GraphLaunch {
        GraphLaunch {
            node: Some(self.node),
            process: Some(self.process),
            thread: None,
            agent: None,
            queue: None,
            start: self.start,
            end: self.end,
            graph_exec_id: self.graph_exec_id,
            kernel_dispatch_count: None,
            event: Some(crate::Shared::New(Default::default())),
            extdata: None,
        }
    }
}

impl GraphLaunch {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `thread` in a scan or a filter.
    pub const THREAD: Field<Self, Option<Handle<Thread>>> = Field::new("thread");
    /// Names `agent` in a scan or a filter.
    pub const AGENT: Field<Self, Option<Handle<Agent>>> = Field::new("agent");
    /// Names `queue` in a scan or a filter.
    pub const QUEUE: Field<Self, Option<Handle<Queue>>> = Field::new("queue");
    /// Names `start` in a scan or a filter.
    pub const START: Field<Self, i64> = Field::new("start");
    /// Names `end` in a scan or a filter.
    pub const END: Field<Self, i64> = Field::new("end");
    /// Names `graph_exec_id` in a scan or a filter.
    pub const GRAPH_EXEC_ID: Field<Self, u64> = Field::new("graph_exec_id");
    /// Names `kernel_dispatch_count` in a scan or a filter.
    pub const KERNEL_DISPATCH_COUNT: Field<Self, Option<i64>> = Field::new(
        "kernel_dispatch_count",
    );
    /// Names `event` in a scan or a filter.
    pub const EVENT: Field<Self, Option<Handle<Event>>> = Field::new("event");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `thread`.
    #[must_use]
    pub fn with_thread(mut self, value: Handle<Thread>) -> Self {
        self.thread = Some(value);
        self
    }
    /// Sets `agent`.
    #[must_use]
    pub fn with_agent(mut self, value: Handle<Agent>) -> Self {
        self.agent = Some(value);
        self
    }
    /// Sets `queue`.
    #[must_use]
    pub fn with_queue(mut self, value: Handle<Queue>) -> Self {
        self.queue = Some(value);
        self
    }
    /// Sets `kernel_dispatch_count`.
    #[must_use]
    pub fn with_kernel_dispatch_count(mut self, value: i64) -> Self {
        self.kernel_dispatch_count = Some(value);
        self
    }
    /// Sets `event`.
    #[must_use]
    pub fn with_event(mut self, value: impl Into<Shared<Event>>) -> Self {
        let old = self.event.replace(value.into());
        if matches!(& old, Some(Shared::New(old)) if old.owns_no_memory()) {
            #[allow(clippy::forget_non_drop)] std::mem::forget(old);
        }
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// Refers to a [`GraphLaunch`] that has been written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GraphLaunchRef {
    /// The record itself.
    pub handle: Handle<GraphLaunch>,
    /// Its `event`, for further records to share.
    pub event: Option<Handle<Event>>,
}

/// An operation on a HIP event, such as recording it or waiting for it. It has a table of its
/// own only in 3.0.4, 3.0.5.
///
/// Make one with [`NewHipEvent`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct HipEvent {
    /// The machine.
    pub node: Option<Handle<Node>>,
    /// The process.
    pub process: Option<Handle<Process>>,
    /// The host thread.
    pub thread: Option<Handle<Thread>>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The operation.
    pub name: Text,
    /// The device.
    pub agent: Option<Handle<Agent>>,
    /// The hardware queue.
    pub queue: Option<Handle<Queue>>,
    /// The stream.
    pub stream: Option<Handle<Stream>>,
    /// The program's handle of the HIP event.
    pub hip_event_handle: u64,
    /// The row id of the queue on which the awaited event was recorded. No key enforces it.
    pub source_queue_id: Option<i64>,
    /// The event, which holds the category and the correlation ids.
    pub event: Option<Shared<Event>>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<Text>,
}

/// The fields that every [`HipEvent`] needs. No later version adds to them.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NewHipEvent {
    /// The machine.
    pub node: Handle<Node>,
    /// The process.
    pub process: Handle<Process>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The operation.
    pub name: Text,
    /// The program's handle of the HIP event.
    pub hip_event_handle: u64,
}

impl NewHipEvent {
    /// The whole struct, whose `with_` methods set its other fields.
    pub fn build(self) -> HipEvent {
        HipEvent {
            node: Some(self.node),
            process: Some(self.process),
            thread: None,
            start: self.start,
            end: self.end,
            name: self.name,
            agent: None,
            queue: None,
            stream: None,
            hip_event_handle: self.hip_event_handle,
            source_queue_id: None,
            event: Some(crate::Shared::New(Default::default())),
            extdata: None,
        }
    }
}

impl HipEvent {
    /// Names `node` in a scan or a filter.
    pub const NODE: Field<Self, Option<Handle<Node>>> = Field::new("node");
    /// Names `process` in a scan or a filter.
    pub const PROCESS: Field<Self, Option<Handle<Process>>> = Field::new("process");
    /// Names `thread` in a scan or a filter.
    pub const THREAD: Field<Self, Option<Handle<Thread>>> = Field::new("thread");
    /// Names `start` in a scan or a filter.
    pub const START: Field<Self, i64> = Field::new("start");
    /// Names `end` in a scan or a filter.
    pub const END: Field<Self, i64> = Field::new("end");
    /// Names `name` in a scan or a filter.
    pub const NAME: Field<Self, Text> = Field::new("name");
    /// Names `agent` in a scan or a filter.
    pub const AGENT: Field<Self, Option<Handle<Agent>>> = Field::new("agent");
    /// Names `queue` in a scan or a filter.
    pub const QUEUE: Field<Self, Option<Handle<Queue>>> = Field::new("queue");
    /// Names `stream` in a scan or a filter.
    pub const STREAM: Field<Self, Option<Handle<Stream>>> = Field::new("stream");
    /// Names `hip_event_handle` in a scan or a filter.
    pub const HIP_EVENT_HANDLE: Field<Self, u64> = Field::new("hip_event_handle");
    /// Names `source_queue_id` in a scan or a filter.
    pub const SOURCE_QUEUE_ID: Field<Self, Option<i64>> = Field::new("source_queue_id");
    /// Names `event` in a scan or a filter.
    pub const EVENT: Field<Self, Option<Handle<Event>>> = Field::new("event");
    /// Names `extdata` in a scan or a filter.
    pub const EXTDATA: Field<Self, Option<Text>> = Field::new("extdata");
    /// Sets `thread`.
    #[must_use]
    pub fn with_thread(mut self, value: Handle<Thread>) -> Self {
        self.thread = Some(value);
        self
    }
    /// Sets `agent`.
    #[must_use]
    pub fn with_agent(mut self, value: Handle<Agent>) -> Self {
        self.agent = Some(value);
        self
    }
    /// Sets `queue`.
    #[must_use]
    pub fn with_queue(mut self, value: Handle<Queue>) -> Self {
        self.queue = Some(value);
        self
    }
    /// Sets `stream`.
    #[must_use]
    pub fn with_stream(mut self, value: Handle<Stream>) -> Self {
        self.stream = Some(value);
        self
    }
    /// Sets `source_queue_id`.
    #[must_use]
    pub fn with_source_queue_id(mut self, value: i64) -> Self {
        self.source_queue_id = Some(value);
        self
    }
    /// Sets `event`.
    #[must_use]
    pub fn with_event(mut self, value: impl Into<Shared<Event>>) -> Self {
        let old = self.event.replace(value.into());
        if matches!(& old, Some(Shared::New(old)) if old.owns_no_memory()) {
            #[allow(clippy::forget_non_drop)] std::mem::forget(old);
        }
        self
    }
    /// Sets `extdata`.
    #[must_use]
    pub fn with_extdata(mut self, value: impl Into<Text>) -> Self {
        self.extdata = Some(value.into());
        self
    }
}

/// Refers to a [`HipEvent`] that has been written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HipEventRef {
    /// The record itself.
    pub handle: Handle<HipEvent>,
    /// Its `event`, for further records to share.
    pub event: Option<Handle<Event>>,
}

/// A record of any kind.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(clippy::large_enum_variant)]
pub enum Record {
    /// A span of time on a host thread, such as an API call or a marked range.
    Region(Region),
    /// An instant on a track, such as a marker or the moment at which a counter was read.
    Sample(Sample),
    /// One value of a counter. It has no time of its own, and takes that of the dispatch or sample
    /// whose event it shares. A dispatch has one value for each hardware instance: add them up.
    PmcEvent(PmcEvent),
    /// One run of a kernel on a GPU.
    KernelDispatch(KernelDispatch),
    /// A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`.
    MemoryCopy(MemoryCopy),
    /// A call that reserved or released memory.
    MemoryAllocation(MemoryAllocation),
    /// One launch of an instantiated HIP graph. It has a table of its own only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    GraphLaunch(GraphLaunch),
    /// An operation on a HIP event, such as recording it or waiting for it. It has a table of its
    /// own only in 3.0.4, 3.0.5.
    HipEvent(HipEvent),
}
