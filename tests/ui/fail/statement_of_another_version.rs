#![allow(unused)]

use rocpd_model::rows::prelude::*;
use rocpd_model::{V4, v3_0_0};

fn clear(connection: &mut Connection<V4>) {
    connection.execute(diesel::delete(v3_0_0::rocpd_region::table));
}

fn main() {}
