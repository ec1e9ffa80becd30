//! What AMD's `rocpd convert` needs beyond the schema. It throws on a JSON column that lacks a key
//! which it loads.

use rocpd_model::Text;
use rocpd_model::records::AgentType;
use serde_json::{Map, Value, json};

use crate::items::Device;

/// For a process whose command is not known. The Perfetto writer crashes on an empty one.
pub(super) const UNKNOWN_COMMAND: Text = Text::new_static("process");
/// The OTF2 writer tells agents by their handles, among the 16-bit numbers of processes.
const FIRST_HANDLE: u64 = 1 << 16;

/// An agent's whole numbers, by their width in bits.
const NUMBERS: [(u32, &str); 3] = [
    (16, "vendor_id device_id"),
    (
        32,
        "cpu_cores_count simd_count mem_banks_count caches_count io_links_count cpu_core_id_base \
        simd_id_base max_waves_per_simd lds_size_in_kb gds_size_in_kb num_gws wave_front_size num_xcc \
        cu_count array_count num_shader_banks simd_arrays_per_engine cu_per_simd_array simd_per_cu \
        max_slots_scratch_cu gfx_target_version location_id domain drm_render_minor num_sdma_engines \
        num_sdma_xgmi_engines num_sdma_queues_per_engine num_cp_queues max_engine_clk_ccompute \
        max_engine_clk_fcompute cu_per_engine max_waves_per_cu family_id workgroup_max_size grid_max_size",
    ),
    (64, "size local_mem_size hive_id gpu_id"),
];
/// Its objects of numbers.
const OBJECTS: [(&str, &str); 7] = [
    ("id", "handle"),
    ("sdma_fw_version", "uCodeSDMA uCodeRes"),
    ("fw_version", "uCode Major Minor Stepping"),
    ("workgroup_max_dim", "x y z"),
    ("grid_max_dim", "x y z"),
    ("runtime_visibility", "hsa hip rccl rocdecode"),
    (
        "capability",
        "HotPluggable HSAMMUPresent SharedWithGraphics QueueSizePowerOfTwo QueueSize32bit \
        QueueIdleEvent VALimit WatchPointsSupported WatchPointsTotalBits DoorbellType AQLQueueDoubleMap \
        DebugTrapSupported WaveLaunchTrapOverrideSupported WaveLaunchModeSupported \
        PreciseMemoryOperationsSupported DEPRECATED_SRAM_EDCSupport Mem_EDCSupport RASEventNotify \
        ASICRevision SRAM_EDCSupport SVMAPISupported CoherentHostAccess DebugSupportedFirmware \
        PreciseALUOperationsSupported PerQueueResetSupported",
    ),
];

#[derive(Default)]
struct Properties {
    all: Map<String, Value>,
    /// The source's values that were replaced, and the keys that were filled in with zeros.
    given: Map<String, Value>,
    unknown: Vec<&'static str>,
}

impl Properties {
    /// Says whether the source's own value stays.
    fn require(&mut self, key: &str, fits: impl Fn(&Value) -> bool, otherwise: Value) -> bool {
        if self.all.get(key).is_some_and(fits) {
            return true;
        }
        if let Some(own) = self.all.insert(key.to_owned(), otherwise) {
            self.given.insert(key.to_owned(), own);
        }
        false
    }
}

/// A device's properties with all keys, even if it has none: the OTF2 writer takes its name from
/// here. What is not a JSON object is left for the writer to judge.
pub(super) fn of_agent(device: &Device) -> Text {
    let details = device.details.as_deref().unwrap_or("{}");
    let Ok(all) = serde_json::from_str(details) else { return details.into() };
    let mut properties = Properties { all, ..Properties::default() };
    for (bits, keys) in NUMBERS {
        for key in keys.split_whitespace() {
            let fits = |value: &Value| {
                value.as_u64().is_some_and(|number| number <= u64::MAX >> (64 - bits))
            };
            if !properties.require(key, fits, json!(0)) {
                properties.unknown.push(key);
            }
        }
    }
    for (key, members) in OBJECTS {
        let zeros = members.split_whitespace().map(|member| (member, 0)).collect();
        if !properties.require(key, Value::is_object, zeros) {
            properties.unknown.push(key);
        }
        for member in members.split_whitespace() {
            if !properties.all[key][member].is_u64() {
                properties.all[key][member] = json!(0);
            }
        }
    }
    if properties.unknown.contains(&"id") {
        properties.all["id"]["handle"] = json!(device.id.saturating_add(FIRST_HANDLE));
    }
    for key in ["mem_banks", "caches", "io_links"] {
        properties.require(key, Value::is_array, json!([]));
    }
    let texts = [
        ("name", &device.name),
        ("vendor_name", &device.vendor),
        ("product_name", &device.product),
        ("model_name", &device.model),
    ];
    for (key, text) in texts {
        properties.require(key, Value::is_string, json!(text.as_deref().unwrap_or_default()));
    }
    // The SDK's numbers: 1 is a CPU and 2 a GPU, and a CPU has no index among the GPUs.
    let (index, type_index) = (i64::from(device.id as u16), device.type_index.unwrap_or(0));
    let (r#type, gpu_index) = match device.r#type {
        Some(AgentType::Cpu) => (1, -1),
        Some(AgentType::Gpu) => (2, type_index),
        _ => (0, -1),
    };
    let numbers = [
        ("type", r#type),
        ("node_id", index),
        ("logical_node_id", device.logical_index.unwrap_or(index)),
        ("logical_node_type_id", type_index),
        ("gpu_index", gpu_index),
    ];
    for (key, number) in numbers {
        properties.require(
            key,
            |value| value.as_i64().is_some_and(|number| i32::try_from(number).is_ok()),
            json!(number),
        );
    }
    let Properties { mut all, given, unknown } = properties;
    all.extend((!given.is_empty()).then(|| ("given".to_owned(), given.into())));
    all.extend((!unknown.is_empty()).then(|| ("unknown".to_owned(), unknown.into())));
    Value::from(all).to_string().into()
}

/// The details of a region or a sample, with a `message`. An empty one stands for none.
pub(super) fn with_message(details: &Option<Text>) -> Option<Text> {
    let json = details.as_ref()?;
    let members = json.strip_prefix('{').filter(|rest| !rest.trim_ascii_start().starts_with('}'));
    let Some(members) = members.filter(|rest| !rest.starts_with("\"message\":\"")) else {
        return details.clone();
    };
    if !members.contains("\"message\"") {
        return Some(["{\"message\":\"\",", members].concat().into());
    }
    let Ok(all) = serde_json::from_str(json) else { return details.clone() };
    let mut properties = Properties { all, ..Properties::default() };
    properties.require("message", Value::is_string, json!(""));
    let Properties { mut all, given, .. } = properties;
    all.extend((!given.is_empty()).then(|| ("given".to_owned(), given.into())));
    Some(Value::from(all).to_string().into())
}
