#![allow(unused)]

use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::*;

fn total() {
    sum_i64(rocpd_region::start);
}

fn main() {}
