use rocpd_model::rows::Id;
use rocpd_model::{Profile, records};

rocpd_schema_macros::queries!(mod queries = "queries/pass/on_queue.sql");

fn total(profile: &mut Profile, id: Id<records::Queue>) -> Option<i64> {
    queries::on_queue(profile, id).unwrap().total_ns
}

fn main() {}
