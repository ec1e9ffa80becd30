//! Decides which GPU a copy belongs to.

use rocpd_import::CopyEnd;
use rocpd_model::records::{Agent, MemoryCopy};
use rocpd_model::{Field, Handle, Text};

use crate::Result;
use crate::things::Things;

type Device = Option<Handle<Agent>>;
type DeviceField = Field<MemoryCopy, Device>;

/// A copy's destination, source, own device and JSON.
pub(crate) const COPY_PLACE: (
    DeviceField,
    DeviceField,
    DeviceField,
    Field<MemoryCopy, Option<Text>>,
) = (MemoryCopy::DST_AGENT, MemoryCopy::SRC_AGENT, MemoryCopy::AGENT, MemoryCopy::EXTDATA);

/// The GPU that ran a copy, if the profile says. Otherwise it is the end that runs the process's
/// kernels, so that a GPU which only receives data is not taken for an idle one.
pub(crate) fn gpu_of_copy(
    (destination, source, own, details): (Device, Device, Device, Option<Text>),
    with_kernels: &[Device],
    things: &Things<'_>,
) -> Result<Device> {
    let details = details.filter(|json| source != destination && json != "{}");
    match details.and_then(|json| serde_json::from_str(&json).ok()) {
        Some(CopyEnd::Source) => return Ok(source),
        Some(CopyEnd::Destination) => return Ok(destination),
        None => {}
    }
    let devices = [destination, source, own];
    match devices.into_iter().find(|device| device.is_some() && with_kernels.contains(device)) {
        Some(device) => Ok(device),
        None => Ok(things.first_gpu(devices)?),
    }
}
