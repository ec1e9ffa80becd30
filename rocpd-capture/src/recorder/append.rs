//! Adds to the file of a recorder whose process has ended.

use std::path::Path;

use rocpd_model::records::{Node, Process};
use rocpd_model::{AnyWriter, Reader};

use crate::host::Origin;
use crate::items::Item;
use crate::link::Linker;
use crate::{Error, Result};

/// Writes items that did not reach the file in time. All that they refer to must be described before
/// them, again and in the same way.
pub fn append(path: &Path, locking: bool, items: impl IntoIterator<Item = Item>) -> Result<()> {
    let reader = Reader::open(path)?;
    let partition = reader.first_partition();
    let node = partition.read::<Node>()?.next().transpose()?;
    let Some(((_, node), (_, process))) =
        node.zip(partition.read::<Process>()?.next().transpose()?)
    else {
        return Err(Error::file(path, "it has no process"));
    };
    let Process { pid, ppid, command, environment, init, fini, .. } = process;
    let writer = AnyWriter::options(partition.version()).lossy(true).locking(locking).open(path)?;
    let mut linker =
        Linker::new(writer, &Origin { node, pid, ppid, command, environment, init, fini }, 0)?;
    items.into_iter().try_for_each(|item| linker.write(&item))?;
    Ok(linker.finish()?)
}
