-- @for rocpd_gpu_pc_sample @record PcSample
-- Where a wave was at one moment.

-- @for rocpd_gpu_pc_sample.code_object_offset @unsigned
