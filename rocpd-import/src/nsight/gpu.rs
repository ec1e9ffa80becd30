//! What the GPUs did.

use super::{Importer, text_of};
use crate::Result;
use crate::database::Cells;
use crate::stage::{Direction, Kernel, MemoryCopy, Place, RecordKind, Sizes};

/// The columns with which each query begins.
const WORK: &str = "start end globalPid correlationId deviceId streamId";

fn place(row: &Cells<'_>) -> Place {
    let stream = row.number(5).unwrap_or(0);
    Place { gpu: row.number(4).unwrap_or(0), queue: stream, stream }
}

fn kernel_without_sizes(row: &Cells<'_>) -> RecordKind<'static> {
    RecordKind::Kernel(Kernel { place: place(row), ..Kernel::default() })
}

impl Importer<'_> {
    pub(super) fn kernels(&mut self, table: &str) -> Result<()> {
        let columns = "blockX blockY blockZ gridX gridY gridZ staticSharedMemory dynamicSharedMemory \
            localMemoryPerThread demangledName shortName";
        let table = self.database.table(table, &format!("{WORK} {columns}"));
        let (long, short) = (text_of("demangledName"), text_of("shortName"));
        let sql = format!("SELECT t.*, IFNULL({long}, {short}) FROM {table} AS t");
        self.database.each(&sql, |row| {
            let sizes = row.axes(6).zip(row.axes(9));
            let dynamic_lds = row.number(13).unwrap_or(0);
            let kernel = Kernel {
                place: place(&row),
                sizes: sizes.map(|(workgroup, grid)| Sizes {
                    workgroup,
                    grid,
                    is_in_work_items: false,
                }),
                lds: row.number::<u32>(12).map(|fixed| fixed.saturating_add(dynamic_lds)),
                scratch: row.number(14),
                counters: Vec::new(),
            };
            self.push(&row, &row.text(17), RecordKind::Kernel(kernel))
        })
    }

    pub(super) fn graphs(&mut self, table: &str) -> Result<()> {
        let table = self.database.table(table, &format!("{WORK} graphId"));
        self.database.each(&format!("SELECT * FROM {table}"), |row| {
            let name = format!("CUDA graph {}", row.text(6));
            self.push(&row, name.trim_end(), kernel_without_sizes(&row))
        })
    }

    pub(super) fn graphics(&mut self, table: &str) -> Result<()> {
        let table = self.database.table(table, "start end globalTid gpu nameId");
        // Their correlation ids are not CUDA's.
        let name = text_of("nameId");
        let sql = format!("SELECT start, t.end, globalTid, 0, gpu, 0, {name} FROM {table} AS t");
        self.database.each(&sql, |row| self.push(&row, &row.text(6), kernel_without_sizes(&row)))
    }

    pub(super) fn copies(&mut self, table: &str) -> Result<()> {
        let table =
            self.database.table(table, &format!("{WORK} bytes copyKind srcDeviceId dstDeviceId"));
        self.database.each(&format!("SELECT * FROM {table}"), |row| {
            // CUPTI's kinds of copy. It tells arrays and managed memory from other memory on a device.
            let direction = match row.number::<u8>(7) {
                Some(1 | 3 | 11) => Direction::HostToDevice,
                Some(2 | 4 | 12) => Direction::DeviceToHost,
                Some(5..=8 | 10 | 13) => Direction::DeviceToDevice,
                Some(9) => Direction::HostToHost,
                _ => Direction::Unknown,
            };
            let copy = MemoryCopy::new(place(&row), direction, row.number(6));
            let peers = [row.number(8), row.number(9)];
            self.push(&row, "MEMORY_COPY", RecordKind::Copy(MemoryCopy { peers, ..copy }))
        })
    }

    pub(super) fn memsets(&mut self, table: &str) -> Result<()> {
        let table = self.database.table(table, &format!("{WORK} bytes"));
        self.database.each(&format!("SELECT * FROM {table}"), |row| {
            self.push(&row, "", RecordKind::copy(place(&row), Direction::Set, row.number(6)))
        })
    }

    pub(super) fn decompressions(&mut self, table: &str) -> Result<()> {
        let table = self.database.table(table, &format!("{WORK} sourceBytes"));
        self.database.each(&format!("SELECT * FROM {table}"), |row| {
            let kind = RecordKind::copy(place(&row), Direction::Unknown, row.number(6));
            self.push(&row, "MEMORY_DECOMPRESS", kind)
        })
    }
}
