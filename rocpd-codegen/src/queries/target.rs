//! The tables that some queries are written for.

use crate::catalog::{self, Catalog, Checker};
use crate::fault::Faults;
use crate::plan::Plan;
use crate::{Script, Template, emit};

/// The attached schema in which a connection has the tables that all versions share.
const RECORDS: &str = "records";

/// What queries are checked against, and which connections their functions take.
#[derive(Debug, Clone)]
pub struct Target {
    pub(crate) kind: TargetKind,
    /// Never empty.
    pub(crate) catalogs: Vec<Catalog>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum TargetKind {
    Records,
    Versions,
    /// With the path of the schema's module, as the module of the queries sees it.
    Schema(String),
}

impl Target {
    /// The tables that are the same in every version, from the SQL that the generator wrote of them.
    pub fn records(sql: &str) -> Result<Self, Faults> {
        let scripts = vec![Script::new("records.sql", sql)];
        let mut catalogs = crate::catalogs(&[Template { name: RECORDS.to_owned(), scripts }])?;
        catalogs.iter_mut().for_each(catalog::take_kinds_from_types);
        Ok(Self { kind: TargetKind::Records, catalogs })
    }

    /// The tables that are the same in all of `versions`, which come oldest first.
    pub fn records_of(versions: &[Catalog]) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let plan = Plan::new(versions, &mut faults);
        faults.finish()?;
        Self::records(&emit::record_tables::sql(&plan))
    }

    /// The own tables and views of one version and of some others. Ids have the types of `first`.
    pub fn versions(first: Catalog, others: impl IntoIterator<Item = Catalog>) -> Self {
        Self { kind: TargetKind::Versions, catalogs: [first].into_iter().chain(others).collect() }
    }

    /// A schema whose row-level API is in `module`, a path that begins beside the queries' module.
    pub fn schema(catalog: Catalog, module: &syn::Path) -> Self {
        let mut parts: Vec<String> =
            module.segments.iter().map(|segment| segment.ident.to_string()).collect();
        match parts.first().map(String::as_str) {
            _ if module.leading_colon.is_some() => parts.insert(0, String::new()),
            Some("crate") => {}
            Some("self") => parts[0] = "super".to_owned(),
            _ => parts.insert(0, "super".to_owned()),
        }
        Self { kind: TargetKind::Schema(parts.join("::")), catalogs: vec![catalog] }
    }

    pub(super) fn checkers(&self) -> Vec<Checker<'_>> {
        let schema = (self.kind == TargetKind::Records).then_some(RECORDS);
        self.catalogs.iter().map(|catalog| Checker::new(catalog, schema)).collect()
    }
}
