//! An event has no category, so the names of its process and thread say what it is.

use foldhash::HashMap;
use rocpd_model::Text;

use crate::stage::Place;

pub(super) const HOST: &str = "/host:CPU";
pub(super) const GPU: &str = "/device:GPU:";

#[derive(Clone, Copy, PartialEq)]
enum Device {
    Host,
    Gpu(u32),
    Other,
}

pub(super) enum Track {
    Thread,
    Stream(Place),
    /// A line such as `XLA Ops`, on which a viewer draws the streams' work again.
    Derived,
    Unknown,
}

#[derive(Default)]
pub(super) struct Tracks {
    devices: HashMap<i64, Device>,
    names: HashMap<(i64, i64), Text>,
    pub has_tpu: bool,
}

/// The number that follows `prefix` in a name such as `Stream #13(Compute)`.
fn number_after<T: std::str::FromStr>(name: &str, prefix: &str) -> Option<T> {
    let (_, rest) = name.split_once(prefix)?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

impl Tracks {
    /// Returns whether the name is new.
    pub fn name_process(&mut self, pid: i64, name: &str) -> bool {
        self.has_tpu |= name.contains("/device:TPU:");
        let device = match number_after(name, GPU) {
            Some(gpu) => Device::Gpu(gpu),
            None if name.contains(HOST) => Device::Host,
            None => Device::Other,
        };
        self.devices.insert(pid, device).is_none()
    }

    /// Returns whether the name is new.
    pub fn name_thread(&mut self, pid: i64, tid: i64, name: &str) -> bool {
        self.names.insert((pid, tid), name.into()).is_none()
    }

    /// An event that `is_work` by its own arguments is on a stream, whatever its line is called.
    pub fn get(&self, pid: i64, tid: i64, is_work: bool) -> Track {
        let gpu = match self.devices.get(&pid) {
            Some(Device::Host) => return Track::Thread,
            Some(Device::Gpu(gpu)) => *gpu,
            Some(Device::Other) | None => return Track::Unknown,
        };
        let stream = match self.names.get(&(pid, tid)) {
            Some(name) if !is_work && !name.starts_with("Stream") => return Track::Derived,
            Some(name) => number_after(name, "#").unwrap_or(tid.cast_unsigned()),
            None => tid.cast_unsigned(),
        };
        Track::Stream(Place { gpu, queue: stream, stream })
    }

    pub fn thread_names(&self) -> Vec<(i64, Text)> {
        let on_host =
            self.names.iter().filter(|((pid, _), _)| self.devices.get(pid) == Some(&Device::Host));
        on_host.map(|((_, tid), name)| (*tid, name.clone())).collect()
    }
}
