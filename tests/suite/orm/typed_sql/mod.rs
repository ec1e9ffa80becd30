//! Named queries, from their SQL to their rows.

mod changes;
mod outside;
mod own_schema;
mod profile;
mod recipes;
