#![allow(unused)]

use rocpd_model::rows::prelude::*;
use rocpd_model::{V3_0_2, v3_0_2};

fn count(connection: &mut Connection<V3_0_2>) {
    let joined = v3_0_2::rocpd_event::table.inner_join(v3_0_2::rocpd_kernel_dispatch::table);
    connection.get_result::<i64>(joined.count());
}

fn main() {}
