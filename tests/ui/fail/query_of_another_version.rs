#![allow(unused)]

use rocpd_model::rows::prelude::*;
use rocpd_model::{V4, v3_0_0};

fn count(connection: &mut Connection<V4>) {
    connection.get_result::<i64>(v3_0_0::rocpd_region::table.count());
}

fn main() {}
