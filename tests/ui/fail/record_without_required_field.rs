#![allow(unused)]

use rocpd_model::records::{NewNode, Node};

fn node() -> Node {
    NewNode { hash: 1 }.build()
}

fn main() {}
