use diesel::prelude::*;
use rocpd_model::rows::{Connection, FromRow as _};
use rocpd_model::{Reader, SchemaVersion, V3, V4, v3_0_0, v4_0_0};
use rocpd_schema_macros::{FromRow, Insert};
use rocpd_tests::Folder;

use crate::start;

type Nanoseconds = u64;

#[derive(FromRow, Debug, PartialEq)]
#[rocpd(view = "kernels", versions = ["3.0.0", "4"])]
struct Kernel {
    name: Option<String>,
    #[rocpd(column = "duration")]
    time: Nanoseconds,
    agent_type: Option<String>,
    kernel_id: i64,
    end: Option<i64>,
}

#[derive(Insert)]
#[rocpd(table = "rocpd_info_node", versions = ["3.0.0", "4.0.0"])]
struct NewMachine<'a> {
    hash: u64,
    machine_id: &'a str,
    hostname: Option<&'a str>,
}

#[derive(FromRow, Debug, PartialEq)]
#[rocpd(table = "rocpd_info_node", versions = ["4.0.0"])]
struct Machine {
    id: v4_0_0::InfoNodeId,
    guid: String,
    hash: u64,
}

#[test]
fn one_struct_reads_a_view_of_two_versions() {
    let folder = Folder::default();
    let open = |version: SchemaVersion| {
        let (mut writer, context) = start(&folder.path(version.name()), version);
        writer.write_kernel_dispatch(&context.dispatch(0, 5)).unwrap();
        writer.write_kernel_dispatch(&context.dispatch(10, 50)).unwrap();
        writer.finish().unwrap();
        Reader::open(folder.path(version.name())).unwrap()
    };
    let mut old = open(SchemaVersion::V3_0_0).first_partition().connection(V3).unwrap();
    let mut new = open(SchemaVersion::V4_0_0).first_partition().connection(V4).unwrap();
    let slow = Kernel {
        name: Some("A".into()),
        time: 40,
        agent_type: Some("GPU".into()),
        kernel_id: 1,
        end: Some(50),
    };
    assert_eq!(
        Kernel::load_with(&mut old, |query| query.filter(v3_0_0::kernels::duration.gt(10)))
            .unwrap(),
        [slow]
    );
    assert_eq!(Kernel::load(&mut old).unwrap(), Kernel::load(&mut new).unwrap());
}

#[test]
fn a_struct_of_some_columns_inserts_with_defaults_for_the_rest() {
    let mut connection = Connection::<V4>::in_memory("own").unwrap();
    let id =
        connection.insert(&NewMachine { hash: u64::MAX, machine_id: "m", hostname: None }).unwrap();
    assert_eq!(
        Machine::load(&mut connection).unwrap(),
        [Machine { id, guid: "own".to_owned(), hash: u64::MAX }]
    );
}
