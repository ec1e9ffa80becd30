#![allow(unused)]

use rocpd_model::V4;
use rocpd_model::rows::Connection;
use rocpd_model::v4_0_0::NewStringRow;

fn add(connection: &mut Connection<V4>, row: &NewStringRow) {
    connection.insert(row);
}

fn main() {}
