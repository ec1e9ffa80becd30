//! Decides which environment variables keep their values.

use serde_json::{Map, Value};

use super::secrets::{is_secret_variable, looks_random};
use super::{Secrets, is_field};
use crate::FieldDescription;
use crate::records::Process;

/// The variables that affect performance. A final `*` stands for any ending.
#[rustfmt::skip]
const PERFORMANCE_VARIABLES: &[&str] = &[
    // GPU runtimes and their libraries
    "AMD_*", "GPU_*", "HIP_*", "HIPBLASLT_*", "HSA_*", "MIOPEN_*", "ROCBLAS_*", "ROCM_*", "ROCR_*",
    "CUBLAS_*", "CUDA_*", "CUDNN_*", "OCL_*", "POCL_*",
    "PYTORCH_*", "TORCH_BLAS_*", "XLA_FLAGS", "XLA_PYTHON_CLIENT_*",
    // Collective libraries and their transports
    "NCCL_*", "RCCL_*", "TORCH_NCCL_*", "FI_*", "UCX_*", "I_MPI_*", "MPICH_*", "MV2_*",
    "OMPI_MCA_btl*", "OMPI_MCA_coll*", "OMPI_MCA_osc*", "OMPI_MCA_pml*",
    // OpenMP
    "OMP_*", "GOMP_*", "KMP_*", "LIBOMPTARGET_*", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS",
    // The job's ranks
    "RANK", "LOCAL_RANK", "GROUP_RANK", "NODE_RANK", "WORLD_SIZE", "LOCAL_WORLD_SIZE",
    "OMPI_COMM_WORLD_*", "PMI_RANK", "PMI_SIZE", "PMIX_RANK", "PALS_RANKID", "PALS_LOCAL_RANKID",
    "FLUX_TASK_RANK", "FLUX_TASK_LOCAL_ID", "FLUX_JOB_SIZE",
    "SLURM_PROCID", "SLURM_LOCALID", "SLURM_NODEID", "SLURM_NTASKS", "SLURM_NNODES",
    "SLURM_CPUS_PER_TASK",
];

fn matches(pattern: &str, name: &str) -> bool {
    pattern.strip_suffix('*').map_or(pattern == name, |prefix| name.starts_with(prefix))
}

/// Whether a user's list of variables asks for this one. A name that ends in `*` asks for all that
/// begin so, except those that look like secrets. Only its exact name asks for a secret.
pub fn is_requested(requested: &[String], name: &str, value: &str) -> bool {
    requested.iter().any(|pattern| {
        pattern == name || (matches(pattern, name) && !is_secret_variable(name, value))
    })
}

pub(crate) fn is_environment(field: &FieldDescription) -> bool {
    is_field(field, Process::ENVIRONMENT)
}

/// The variables that have a text value in a stored environment.
pub(crate) fn variables(environment: &str) -> impl Iterator<Item = (String, String)> + use<> {
    let all: Map<String, Value> = serde_json::from_str(environment).unwrap_or_default();
    all.into_iter().filter_map(|(name, value)| Some((name, value.as_str()?.to_owned())))
}

/// The names of the variables in a stored environment that look like secrets.
pub fn secret_variables(environment: &str) -> Vec<String> {
    let secret = variables(environment).filter(|(name, value)| is_secret_variable(name, value));
    secret.map(|(name, _)| name).collect()
}

/// Removes values from the stored environments of one partition, and counts them.
pub(crate) struct EnvironmentFilter<'a> {
    requested: &'a [String],
    secrets: &'a Secrets,
    /// Whether only the requested variables stay, and not even the names of the others.
    only_requested: bool,
    pub removed_values: u64,
}

impl<'a> EnvironmentFilter<'a> {
    pub fn new(requested: &'a [String], secrets: &'a Secrets, only_requested: bool) -> Self {
        Self { requested, secrets, only_requested, removed_values: 0 }
    }

    /// The environment with `null` for each value that is not kept, or `None` if all are kept.
    pub fn apply(&mut self, environment: &str) -> Option<String> {
        let Ok(all) = serde_json::from_str::<Map<String, Value>>(environment) else {
            // Without names, there is no telling what is safe to keep.
            self.removed_values += 1;
            return Some("{}".to_owned());
        };
        let mut filtered = Map::new();
        for (name, value) in &all {
            if self.keeps(name, value) {
                filtered.insert(name.clone(), value.clone());
            } else if !self.only_requested {
                self.removed_values += u64::from(!value.is_null());
                let name = self.secrets.hide(name, false).unwrap_or_else(|| name.clone());
                filtered.insert(name, Value::Null);
            }
        }
        (filtered != all).then(|| Value::Object(filtered).to_string())
    }

    fn keeps(&self, name: &str, value: &Value) -> bool {
        if self.requested.iter().any(|requested| requested == name) {
            return true;
        }
        let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        if self.secrets.hide(&format!("{name}={value}"), false).is_some() {
            return false;
        }
        is_requested(self.requested, name, &value)
            || (!self.only_requested
                && PERFORMANCE_VARIABLES.iter().any(|pattern| matches(pattern, name))
                && !is_secret_variable(name, &value)
                && !looks_random(&value))
    }
}
