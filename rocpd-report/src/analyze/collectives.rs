//! Reads one recording's collectives: their process groups, operations and sizes.

use foldhash::{HashMap, HashSet};
use rocpd_model::records::{Event, KernelDispatch};
use rocpd_model::{Field, Text};
use serde_json::Value;

use crate::Result;
use crate::recording::execution::Execution;
use crate::recording::{Class, Recording};

/// These have one partner, and so cannot be matched over a group.
const POINT_TO_POINT: [&str; 4] = ["send", "recv", "isend", "irecv"];
/// The bytes of PyTorch's types.
const TYPE_SIZES: [(u64, &[&str]); 5] = [
    (1, &["Byte", "Char", "Bool"]),
    (2, &["Half", "BFloat16", "Short", "UInt16"]),
    (4, &["Float", "Int", "UInt32"]),
    (8, &["Double", "Long", "UInt64", "ComplexFloat"]),
    (16, &["ComplexDouble"]),
];

/// What is alike in many collectives.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Collective {
    /// The process group's name and its list of ranks. Both are empty if they were not recorded.
    pub group: (Text, Text),
    /// Such as `allreduce`, if that was recorded.
    pub operation: Option<Text>,
    pub kernel: Text,
    pub bytes: Option<u64>,
}

#[derive(Clone, Copy)]
pub(super) struct Call {
    pub start: i64,
    pub duration: u64,
    /// A position in a list of [`Collective`]s.
    pub collective: usize,
}

/// A recording's distinct collectives, and the calls of each GPU.
#[derive(Default)]
pub(crate) struct Collectives {
    pub(super) distinct: Vec<Collective>,
    pub(super) calls: Vec<(i64, Vec<Call>)>,
}

/// What PyTorch says of a collective, on its kernel or on the operator that launched it.
fn described(details: &Text) -> Option<Collective> {
    let details: Value = serde_json::from_str(details).ok()?;
    let text = |key: &str| match &details[key] {
        Value::Null => None,
        Value::String(text) => Some(Text::from(text)),
        other => Some(other.to_string().into()),
    };
    let (operation, r#type) = (text("Collective name")?, text("dtype").unwrap_or_default());
    let size =
        TYPE_SIZES.iter().find(|(_, names)| names.contains(&r#type.as_str())).map(|entry| entry.0);
    let size = size.or(r#type.starts_with("Float8").then_some(1));
    let elements = details["In msg nelems"].as_u64().max(details["Out msg nelems"].as_u64());
    let name = text("Process Group Name").or_else(|| text("Process Group ID")).unwrap_or_default();
    Some(Collective {
        group: (name, text("Process Group Ranks").unwrap_or_default()),
        operation: Some(operation),
        kernel: Text::default(),
        bytes: elements.zip(size).map(|(elements, size)| elements.saturating_mul(size)),
    })
}

impl Collectives {
    pub fn of(execution: &Execution, recording: &Recording<'_>) -> Result<Self> {
        let kernels = || execution.work.iter().filter(|work| work.class == Class::Communication);
        let (ids, mut own): (HashSet<i64>, _) =
            (kernels().map(|work| work.id).collect(), Self::default());
        if ids.is_empty() {
            return Ok(own);
        }
        let mut of_kernels = HashMap::default();
        let fields =
            (Field::<KernelDispatch, _>::handle(), KernelDispatch::EVENT.then(Event::EXTDATA));
        for row in recording.partition.scan(fields)? {
            if let (handle, Some(details)) = row?
                && ids.contains(&handle.id())
                && let Some(collective) = described(&details)
            {
                of_kernels.insert(handle.id(), collective);
            }
        }
        let undescribed = kernels().filter(|work| !of_kernels.contains_key(&work.id));
        let ops = undescribed.filter_map(|work| execution.launch_of(work)?.op).collect();
        let of_ops = execution.details(recording, &ops, described)?;

        let mut positions = HashMap::default();
        for (gpu, work) in execution.by_gpu() {
            let mut calls = Vec::new();
            for work in work.iter().filter(|work| work.class == Class::Communication) {
                let of_op = || of_ops.get(&execution.launch_of(work)?.op?).cloned();
                let mut collective = of_kernels.remove(&work.id).or_else(of_op).unwrap_or_default();
                if collective
                    .operation
                    .as_deref()
                    .is_some_and(|name| POINT_TO_POINT.contains(&name))
                {
                    continue;
                }
                collective.kernel = execution.name(work.name).clone();
                let collective =
                    *positions.entry(collective).or_insert_with_key(|new: &Collective| {
                        own.distinct.push(new.clone());
                        own.distinct.len() - 1
                    });
                calls.push(Call { start: work.start, duration: work.duration(), collective });
            }
            own.calls.push((gpu.number, calls));
        }
        Ok(own)
    }
}
