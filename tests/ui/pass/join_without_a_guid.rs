#![allow(unused)]

use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::*;

fn condition() {
    rocpd_string::string.eq_in_partition(rocpd_arg::name);
}

fn main() {}
