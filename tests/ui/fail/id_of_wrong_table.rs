#![allow(unused)]

use rocpd_model::v3_0_0::{ArgRow, EventId, RegionId};

fn move_to(arg: &mut ArgRow, id: RegionId) {
    arg.event_id = id;
}

fn main() {}
