//! On random data, no column of a random query holds anything but its inferred type.

use fastrand::Rng;
use rusqlite::Connection;
use rusqlite::types::ValueRef;

use super::{signature, target};

const QUERIES: u64 = 1000;
const DATA_SETS: usize = 6;
const COLUMNS: [&str; 8] = ["i", "ni", "r", "nr", "t", "nt", "b", "nb"];
const DEFINITIONS: &str = "i INT NOT NULL, ni INT, r REAL NOT NULL, nr REAL, \
    t TEXT NOT NULL, nt TEXT, b BLOB NOT NULL, nb BLOB";
const VALUES: [&[&str]; 4] = [
    &["0", "1", "-2", "7"],
    &["0.0", "0.5", "-3.0"],
    &["''", "'a'", "'12'", "'%s'"],
    &["x''", "x'41'"],
];

/// Each `#` is a further expression.
const EXPRESSIONS: &str = "# + #; # - #; # * #; # / #; # % #; # / 2; # % 0.5; # || #; - #; + #; ~ #; \
    NOT #; # & #; # << #; # = #; # < #; # AND #; # OR #; # IS #; # IS NOT #; # IS NULL; # NOTNULL; \
    # IS TRUE; # IS DISTINCT FROM #; # LIKE #; # GLOB #; # BETWEEN # AND #; # IN (#, #); # IN (); \
    (#, #) = (#, #); (#); (#); (#); # COLLATE NOCASE; CAST(# AS INTEGER); CAST(# AS TEXT); \
    CAST(# AS REAL); CAST(# AS BLOB); CAST(# AS NUMERIC); CASE WHEN # THEN # END; \
    CASE WHEN # THEN # ELSE # END; CASE # WHEN # THEN # ELSE # END; coalesce(#, #); ifnull(#, #); \
    nullif(#, #); iif(#, #, #); iif(#, #); min(#, #); max(#, #); abs(#); round(#); round(#, #); \
    length(#); lower(#); substr(#, #); substr(#, #, #); trim(#); ltrim(#, #); replace(#, #, #); \
    instr(#, #); hex(#); unhex(#); printf(#); printf(#, #); quote(#); typeof(#); concat(#, #); \
    concat_ws(#, #); char(#); unicode(#); sign(#); date(#); zeroblob(#); json_valid(#); likely(#)";
const AGGREGATES: &str = "count(*); count(#); sum(#); total(#); avg(#); min(#); max(#); \
    group_concat(#); group_concat(#, #); max(#) FILTER (WHERE #)";
const WINDOWS: &str = "row_number(); rank(); ntile(2); percent_rank(); lag(#); lead(#, 1, #); \
    lag(#, #, #); first_value(#); nth_value(#, 2); sum(#); max(#); count(#)";
const FRAMES: &str = "; ORDER BY #; PARTITION BY #; ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING";
const JOINS: &str = ",; JOIN; LEFT JOIN; RIGHT JOIN; FULL JOIN";

struct Writer {
    random: Rng,
    /// The names of the FROM items in scope.
    tables: Vec<String>,
    aliases: usize,
}

impl Writer {
    fn pick(&mut self, options: &'static str) -> &'static str {
        self.random.choice(options.split(';').collect::<Vec<_>>()).unwrap().trim()
    }

    fn fill(&mut self, pattern: &str, depth: u32) -> String {
        let mut parts = pattern.split('#');
        let mut sql = parts.next().unwrap().to_owned();
        for part in parts {
            sql += &(self.expression(depth) + part);
        }
        sql
    }

    fn leaf(&mut self) -> String {
        let table = self.random.choice(&self.tables);
        match (self.random.u8(..10), table) {
            (0, _) => "NULL".to_owned(),
            (3.., Some(table)) => format!("{table}.{}", self.random.choice(COLUMNS).unwrap()),
            _ => {
                let values = self.random.choice(VALUES).unwrap();
                self.random.choice(values).unwrap().to_string()
            }
        }
    }

    fn expression(&mut self, depth: u32) -> String {
        let Some(depth) = depth.checked_sub(1) else { return self.leaf() };
        match self.random.u8(..12) {
            0..3 => self.leaf(),
            3 => {
                let pattern = self.pick("(@); EXISTS (@); # IN (@); # NOT IN (@)");
                self.fill(pattern, 0).replace('@', &self.select(depth, Some(1)))
            }
            _ => {
                let pattern = self.pick(EXPRESSIONS);
                self.fill(pattern, depth)
            }
        }
    }

    fn source(&mut self, depth: u32) -> String {
        let table = match self.random.u8(..5) {
            0 if depth > 0 => format!("({})", self.select(depth - 1, None)),
            _ => self.pick("a; b; c; empty").to_owned(),
        };
        self.aliases += 1;
        format!("{table} AS t{}", self.aliases)
    }

    /// With `width`, it has so many random columns, and without, the columns of a table.
    fn select(&mut self, depth: u32, width: Option<usize>) -> String {
        let outer = self.tables.clone();
        let mut from = String::new();
        let mut own = Vec::new();
        for position in 0..self.random.usize(1..=3) {
            let join = if position == 0 { "" } else { self.pick(JOINS) };
            from += &format!(" {join} {}", self.source(depth));
            own.push(format!("t{}", self.aliases));
            if position > 0 && join != "," {
                let constraint = self.pick("USING (i); USING (ni); ON 0; ON 1; ON @.i > 0");
                from += &format!(" {}", constraint.replace('@', &own[position]));
            }
        }
        self.tables.extend(own.clone());
        let items = match width {
            Some(width) => (0..width).map(|_| self.item(depth)).collect::<Vec<_>>().join(", "),
            None => format!("{}.*", self.random.choice(own).unwrap()),
        };
        let rest =
            self.pick("; ; ; WHERE #; WHERE 0; GROUP BY # + 0; WHERE 0 GROUP BY # + 0; LIMIT 0");
        let sql = format!("SELECT {items} FROM {from} {}", self.fill(rest, 0));
        self.tables = outer;
        sql
    }

    fn item(&mut self, depth: u32) -> String {
        let pattern = match self.random.u8(..10) {
            0 => self.pick(AGGREGATES).to_owned(),
            1 => format!("coalesce({}, #)", self.pick(AGGREGATES)),
            2 => format!("{} OVER ({})", self.pick(WINDOWS), self.pick(FRAMES)),
            _ => return self.expression(depth),
        };
        self.fill(&pattern, depth.saturating_sub(1))
    }

    fn query(&mut self) -> String {
        let first = self.select(2, Some(2));
        match self.random.u8(..8) {
            0 => format!("{first} {} {}", self.pick("UNION ALL; EXCEPT"), self.select(1, Some(2))),
            1 => format!("WITH w(x, y) AS ({first}) SELECT y, x FROM a LEFT JOIN w ON x = i"),
            2 => format!("WITH w(x, y) AS ({first} UNION SELECT y, x FROM w) SELECT * FROM w"),
            3 => {
                self.tables = vec!["a".to_owned()];
                self.fill("UPDATE a SET ni = NULL RETURNING #, #", 2)
            }
            _ => first,
        }
    }
}

fn fill_tables(sqlite: &Connection, random: &mut Rng) {
    for table in ["a", "b", "c"] {
        sqlite.execute_batch(&format!("DELETE FROM {table}")).unwrap();
        for _ in 0..random.usize(..4) {
            let mut row = Vec::new();
            for values in VALUES {
                row.push(*random.choice(values).unwrap());
                row.push(if random.bool() { "NULL" } else { random.choice(values).unwrap() });
            }
            sqlite
                .execute_batch(&format!("INSERT INTO {table} VALUES ({})", row.join(", ")))
                .unwrap();
        }
    }
}

fn fits(cell: ValueRef<'_>, field: &str) -> bool {
    let (_, rust_type) = field.split_once(':').unwrap();
    let inner = rust_type.strip_prefix("Option<").and_then(|inner| inner.strip_suffix('>'));
    match (cell, inner.unwrap_or(rust_type)) {
        (ValueRef::Null, _) => inner.is_some(),
        (ValueRef::Integer(0 | 1), "bool")
        | (ValueRef::Integer(_), "i64" | "f64")
        | (ValueRef::Real(_), "f64")
        | (ValueRef::Text(_), "String")
        | (ValueRef::Blob(_), "Vec<u8>") => true,
        _ => false,
    }
}

#[test]
fn no_value_contradicts_its_inferred_type() {
    let schema =
        ["a", "b", "c", "empty"].map(|name| format!("CREATE TABLE {name} ({DEFINITIONS});"));
    let target = target(&schema.concat());
    let sqlite = Connection::open_in_memory().unwrap();
    sqlite.execute_batch(&schema.concat()).unwrap();
    let mut required_cells = 0;
    let mut wrong = Vec::new();
    for seed in 0..QUERIES {
        let mut writer = Writer { random: Rng::with_seed(seed), tables: Vec::new(), aliases: 0 };
        let sql = writer.query();
        // Some are not valid, and some mix types, which is an error and never a guess.
        let Ok(mut statement) = sqlite.prepare(&sql) else { continue };
        let Ok((fields, _)) = signature(&target, &format!("-- name: q :many\n{sql}")) else {
            continue;
        };
        for _ in 0..DATA_SETS {
            fill_tables(&sqlite, &mut writer.random);
            let mut rows = statement.raw_query();
            // A query can fail as it runs, as on a negative size, and then has no further values.
            while let Ok(Some(row)) = rows.next() {
                for (column, field) in fields.iter().enumerate() {
                    let cell = row.get_ref(column).unwrap();
                    required_cells += usize::from(!field.contains("Option"));
                    if !fits(cell, field) {
                        wrong.push(format!(
                            "seed {seed}: {field} is {:?} in {sql}",
                            cell.data_type()
                        ));
                    }
                }
            }
        }
    }
    wrong.dedup();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(required_cells > 1000, "only {required_cells} cells were inferred as not null");
}
