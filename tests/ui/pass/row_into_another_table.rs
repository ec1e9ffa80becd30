#![allow(unused)]

use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::*;

fn add(row: &NewStringRow) {
    diesel::insert_into(rocpd_string::table).values(row);
}

fn main() {}
