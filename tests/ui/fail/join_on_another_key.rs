#![allow(unused)]

use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::*;

fn condition() {
    rocpd_arg::event_id.eq(rocpd_region::id);
}

fn main() {}
