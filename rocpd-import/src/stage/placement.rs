//! Finds the GPU of a copy for which the trace names none, from the kernels of its process.

use foldhash::HashMap;

/// A kernel's thread and correlation, which put it in the order of its thread's launches.
pub(super) type LaunchKey = (Option<i64>, u64);

#[derive(Default)]
pub(super) struct KernelPlaces {
    launches: Vec<(LaunchKey, u32)>,
    /// `None` for a stream that was seen on several GPUs.
    streams: HashMap<u64, Option<u32>>,
}

impl KernelPlaces {
    pub fn add(&mut self, launch: LaunchKey, gpu: u32, stream: u64) {
        self.launches.push((launch, gpu));
        let known = self.streams.entry(stream).or_insert(Some(gpu));
        if *known != Some(gpu) {
            *known = None;
        }
    }

    /// Must be called before [`Self::gpu_of_thread`].
    pub fn sort(&mut self) {
        self.launches.sort_unstable();
        self.launches.dedup_by_key(|((thread, _), gpu)| (*thread, *gpu));
        self.launches.shrink_to_fit();
    }

    /// The one GPU that a stream's kernels ran on. Every GPU has a stream 0.
    pub fn gpu_of_stream(&self, stream: u64) -> Option<u32> {
        if stream == 0 { None } else { *self.streams.get(&stream)? }
    }

    /// The GPU of the last kernel that the thread had launched, or else of its first.
    pub fn gpu_of_thread(&self, launch: LaunchKey) -> Option<u32> {
        let next = self.launches.partition_point(|(other, _)| *other <= launch);
        let mut neighbours = self.launches[next.saturating_sub(1)..].iter().take(2);
        neighbours.find(|((thread, _), _)| *thread == launch.0).map(|(_, gpu)| *gpu)
    }
}
