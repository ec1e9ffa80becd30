#![allow(unused)]

use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::*;

fn query() {
    let joined = rocpd_arg::table.inner_join(rocpd_event::table);
    joined.group_by((rocpd_arg::name, rocpd_event::stack_id)).select(rocpd_event::stack_id);
}

fn main() {}
