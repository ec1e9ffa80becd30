//! Tells a GPU's operations and calls apart by the names that its runtime gives them.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Direction {
    HostToHost,
    HostToDevice,
    DeviceToHost,
    DeviceToDevice,
    /// A memset.
    Set,
    Unknown,
}

impl Direction {
    /// The direction in the name of a copy.
    pub fn of(name: &str) -> Self {
        let says = |codes: &[&str]| codes.iter().any(|code| name.contains(code));
        if says(&["HtoH", "H2H", "HostToHost", "HOST_TO_HOST"]) {
            Self::HostToHost
        } else if says(&["Hto", "H2D", "HostToDevice", "HOST_TO_DEVICE"]) {
            Self::HostToDevice
        } else if says(&["toH", "D2H", "DeviceToHost", "DEVICE_TO_HOST"]) {
            Self::DeviceToHost
        } else if says(&["Dto", "Ato", "PtoP", "D2D", "P2P", "DeviceToDevice", "DEVICE_TO_DEVICE"])
        {
            Self::DeviceToDevice
        } else {
            Self::Unknown
        }
    }

    /// As rocprofiler-sdk names it.
    pub(super) fn name(self) -> Option<&'static str> {
        match self {
            Self::HostToHost => Some("MEMORY_COPY_HOST_TO_HOST"),
            Self::HostToDevice => Some("MEMORY_COPY_HOST_TO_DEVICE"),
            Self::DeviceToHost => Some("MEMORY_COPY_DEVICE_TO_HOST"),
            Self::DeviceToDevice => Some("MEMORY_COPY_DEVICE_TO_DEVICE"),
            Self::Set => Some("MEMORY_SET"),
            Self::Unknown => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Operation {
    Kernel,
    Copy(Direction),
    /// A packet that only orders others.
    Barrier,
}

impl Operation {
    /// Only the runtime's own names count, so that a kernel called `CopyRows` stays a kernel.
    pub fn of(name: &str) -> Self {
        const ROUTES: [&str; 4] = ["HostToHost", "HostToDevice", "DeviceToHost", "DeviceToDevice"];
        let route = name
            .strip_prefix("Copy")
            .map(|rest| rest.trim_end_matches("2D").trim_end_matches("3D"));
        if route.is_some_and(|route| ROUTES.contains(&route)) || name.starts_with("MEMORY_COPY_") {
            return Self::Copy(Direction::of(name));
        }
        match name {
            "FillBuffer" | "FillImage" | "Memset" => Self::Copy(Direction::Set),
            "CopyImage" | "CopyBufferToImage" | "CopyImageToBuffer" | "Memcpy" => {
                Self::Copy(Direction::Unknown)
            }
            "Marker" | "InternalMarker" | "Barrier" | "StreamWait" | "StreamWrite" => Self::Barrier,
            // rocprof writes this name with quotation marks around it.
            "<barrier packet>" | "\"<barrier packet>\"" => Self::Barrier,
            _ => Self::Kernel,
        }
    }
}

/// The category of a function of HIP or CUDA, such as `hipMalloc` or `cuLaunchKernel`.
pub(crate) fn runtime_category(function: &str) -> Option<&'static str> {
    let has_prefix = |prefix: &str| {
        let rest = function.trim_start_matches('_').strip_prefix(prefix);
        rest.is_some_and(|rest| rest.starts_with(char::is_uppercase))
    };
    if has_prefix("hip") {
        Some("HIP_RUNTIME_API")
    } else if has_prefix("cuda") || has_prefix("cu") {
        Some("cuda_runtime")
    } else {
        None
    }
}
