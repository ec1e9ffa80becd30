#![allow(unused)]

use rocpd_model::V3;
use rocpd_model::rows::Connection;
use rocpd_model::v3_0_0::NewStringRow as Row;

fn add(connection: &mut Connection<V3>, row: &Row) {
    connection.insert(row);
}

fn main() {}
