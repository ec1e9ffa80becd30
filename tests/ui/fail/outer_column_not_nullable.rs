#![allow(unused)]

use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::*;

fn query() {
    rocpd_event::table.left_join(rocpd_arg::table).select(rocpd_arg::name);
}

fn main() {}
