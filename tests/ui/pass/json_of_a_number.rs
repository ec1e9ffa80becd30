#![allow(unused)]

use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::*;

fn parsed() {
    JsonColumns::json(rocpd_region::extdata);
}

fn main() {}
