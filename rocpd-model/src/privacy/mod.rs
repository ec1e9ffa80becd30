//! Decides what is private, for conversions, reports, exports and the recorder alike.
//!
//! | What | Is removed |
//! |---|---|
//! | Tokens and passwords ([`Secrets`]) | From every conversion, report and export |
//! | The values of environment variables that do not affect performance | From every conversion |
//! | Users, hosts, folders and [private fields](crate::FieldDescription::is_private) | By [`Conversion::redact`](crate::Conversion::redact) |

mod anonymizer;
mod environment;
mod names;
mod paths;
mod secrets;
mod texts;

pub(crate) use anonymizer::Anonymizer;
pub(crate) use environment::{EnvironmentFilter, is_environment, variables};
pub use environment::{is_requested, secret_variables};
pub use secrets::Secrets;
pub(crate) use texts::{is_field, rewrite_texts};

/// How a machine id begins if an importer made it up, because the trace names no host.
pub const UNKNOWN_MACHINE_PREFIX: &str = "unknown-";

/// How the alias of a host name begins in a redacted profile.
pub const HOST_ALIAS_PREFIX: &str = "redacted-";
