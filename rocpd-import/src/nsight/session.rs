//! What an export says of the recording as a whole. The stored environment is never read.

use foldhash::HashMap;
use rocpd_model::Text;

use super::process_and_thread;
use crate::Format;
use crate::Result;
use crate::database::Database;
use crate::stage::Process;

pub(super) struct Session {
    /// What to add to the export's times, so that they count from 1970.
    pub base: i64,
    host: Option<Text>,
    gpu_name: Option<Text>,
    /// By process id.
    ranks: HashMap<i64, u64>,
}

impl Session {
    pub fn read(database: &Database<'_>) -> Result<Self> {
        // Each value is taken only if all rows agree, as they may not in an export of several machines.
        let setting = |table: &str, name: &str| {
            let table = database.table(table, "name value");
            database.text(&format!(
                "SELECT MIN(value) FROM {table} WHERE name = '{name}' HAVING COUNT(DISTINCT value) = 1"
            ))
        };
        let normalized = setting("META_DATA_EXPORT", "EXPORT_PARAM_TIME_NORMALIZE")?;
        let base = if normalized.is_some_and(|value| value.eq_ignore_ascii_case("true")) {
            0
        } else {
            let start = database.table("TARGET_INFO_SESSION_START_TIME", "utcEpochNs");
            database.number(&format!("SELECT MIN(utcEpochNs) FROM {start}"))?.unwrap_or(0)
        };
        let gpus = database.table("TARGET_INFO_GPU", "name");
        let gpu_name = database
            .text(&format!("SELECT MIN(name) FROM {gpus} HAVING COUNT(DISTINCT name) = 1"))?;
        let mut ranks = HashMap::default();
        let table = database.table("MPI_RANKS", "globalTid rank");
        database.each(&format!("SELECT * FROM {table}"), |row| {
            let (pid, _) = process_and_thread(row.number(0));
            ranks.extend(row.number(1).map(|rank: u64| (pid, rank)));
            Ok(())
        })?;
        Ok(Self { base, host: setting("TARGET_INFO_SYSTEM_ENV", "Hostname")?, gpu_name, ranks })
    }

    pub fn process(&self, pid: i64) -> Process<'_> {
        Process {
            rank: self.ranks.get(&pid).copied(),
            host: self.host.clone(),
            gpu_name: self.gpu_name.as_deref(),
            ..Process::new(Format::Nsight, pid)
        }
    }
}
