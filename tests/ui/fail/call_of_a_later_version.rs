#![allow(unused)]

use rocpd_model::records::Category;
use rocpd_model::{V3, V4, Writer};

fn add(writer: &mut Writer<V3>, category: &Category) {
    writer.register_category(category);
}

fn main() {}
